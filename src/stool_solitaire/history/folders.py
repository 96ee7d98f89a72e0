"""Where the store is kept, and where games may be waiting to join it."""

import errno
import os
import sys
from pathlib import Path

from platformdirs import user_data_path

NAME = "stool-solitaire"
STORE = "history.sqlite3"
UNSAVED = "stool-unsaved-{}.jsonl"  # An export of games that the store would not take.


def data_folder() -> Path:
    """Return the folder that holds the store, or raise `OSError` if there can be none."""
    try:
        if chosen := os.environ.get("STOOL_HOME"):
            return Path(chosen).expanduser()
        # The Microsoft Store's Python has its own AppData, which goes when it is uninstalled.
        if sys.platform == "win32":
            return Path.home() / "Saved Games" / NAME
        # Here the answer of platformdirs depends on its version.
        if sys.platform == "darwin":
            return Path.home() / "Library/Application Support" / NAME
        return user_data_path(NAME).expanduser()
    except (RuntimeError, KeyError):
        cause = "there is no such home folder; set STOOL_HOME to a folder for your games"
        raise OSError(errno.ENOENT, cause) from None


def strays() -> list[Path]:
    """Return the exports of unsaved games, and any store where an earlier release kept one."""
    folder = data_folder()
    stores = [earlier / STORE for earlier in _earlier_folders()]
    ours = (folder / STORE).resolve()  # It may be a link to one of those.
    others = [path for path in stores if path.is_file() and path.resolve() != ours]
    return [*others, *sorted(folder.glob(UNSAVED.format("*")))]


def _earlier_folders() -> list[Path]:
    if os.environ.get("STOOL_HOME"):
        return []
    if sys.platform == "win32" and (local := os.environ.get("LOCALAPPDATA")):
        pattern = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{NAME}"
        return [*Path(local).glob(pattern), Path(local, NAME)]
    if sys.platform == "darwin" and (data_home := os.environ.get("XDG_DATA_HOME")):
        return [Path(data_home, NAME)]
    return []

"""Where the store is kept, and where games may be waiting to join it."""

import errno
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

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
        if sys.platform == "darwin":
            return Path.home() / "Library/Application Support" / NAME
        data_home = Path(os.environ.get("XDG_DATA_HOME", ""))
        return (data_home if data_home.is_absolute() else Path.home() / ".local/share") / NAME
    except (RuntimeError, KeyError):
        cause = "there is no such home folder; set STOOL_HOME to a folder for your games"
        raise OSError(errno.ENOENT, cause) from None


def handover_paths(id_: str) -> Iterator[Path]:
    """Yield the places for an export of unsaved games, the best first."""
    for find_folder in (data_folder, Path.home, Path.cwd, tempfile.gettempdir):
        with suppress(OSError, RuntimeError):
            yield Path(find_folder(), UNSAVED.format(_owner() + id_))


def _owner() -> str:
    """Mark the exports of a store in a chosen folder, so that no other store takes them up."""
    chosen = os.environ.get("STOOL_HOME")
    return f"{crc32(os.fsencode(chosen)):08x}-" if chosen else ""


def strays() -> list[Path]:
    """Return the exports of unsaved games, and any store where an earlier release kept one."""
    folder = data_folder()
    stores = [earlier / STORE for earlier in _earlier_folders()]
    ours = (folder / STORE).resolve()  # It may be a link to one of those.
    others = [path for path in stores if path.is_file() and path.resolve() != ours]
    exports = set(folder.glob(UNSAVED.format("*")))
    with suppress(OSError, RuntimeError):
        exports.update(Path.home().glob(UNSAVED.format(f"{_owner()}????????")))
    return [*others, *sorted(exports)]


def _earlier_folders() -> list[Path]:
    if os.environ.get("STOOL_HOME"):
        return []
    if sys.platform == "win32" and (local := os.environ.get("LOCALAPPDATA")):
        pattern = f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{NAME}"
        return [*Path(local).glob(pattern), Path(local, NAME)]
    data_home = os.environ.get("XDG_DATA_HOME", "").strip()
    with suppress(RuntimeError):  # It was once followed on macOS too, and when it began with "~".
        return [Path(data_home, NAME).expanduser()] if data_home else []
    return []

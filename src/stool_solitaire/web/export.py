"""Writing the app to a folder, without touching any file that is someone else's."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path

from stool_solitaire.files import replacing
from stool_solitaire.web import site

RECEIPT = ".stool-solitaire.json"


class NotOursError(Exception):
    """An export would overwrite a file that no export wrote."""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _written_before(folder: Path) -> dict[str, str]:
    """Return the digests of the files that the last export wrote."""
    try:
        return dict(json.loads((folder / RECEIPT).read_bytes())["files"])
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (ValueError, KeyError, TypeError):
        raise NotOursError(f"{folder / RECEIPT} is not from an export") from None


def export(folder: Path) -> None:
    """Write the site, replacing only files that an export wrote and nobody has changed since."""
    files, before = site.files(), _written_before(folder)

    def is_ours(name: str) -> bool:
        path = folder / name
        if path.is_symlink() or not path.is_file():
            return False
        content = path.read_bytes()
        return content == files.get(name) or _digest(content) == before.get(name)

    for name in files:
        path = folder / name
        if (path.is_symlink() or path.exists()) and not is_ours(name):
            raise NotOursError(f"{path} is not from an export, or was changed since")
        if path.parent != folder and (path.parent.is_symlink() or path.parent.is_file()):
            raise NotOursError(f"{path.parent} is not from an export")
    receipt = json.dumps({"files": {name: _digest(content) for name, content in files.items()}})
    for name, content in (files | {RECEIPT: receipt.encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with replacing(folder / name) as file:
            file.write(content)
    for name in before.keys() - files.keys():
        if (folder / name).resolve().is_relative_to(folder.resolve()) and is_ours(name):
            (folder / name).unlink()
            with suppress(OSError):  # A folder that still holds anything stays.
                os.removedirs((folder / name).parent)

"""Writing files so that a crash, a full disk or a slip loses nothing."""

import errno
import os
import re
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

_DESCRIPTOR = re.compile(r"/dev/std(out|err)|/(dev|proc/\w+)/fd/\d+")


class NotWritableError(OSError):
    """A path is one that the player should not have named."""


def is_stream(path: Path) -> bool:
    """Say whether a path is a device, a pipe or an open descriptor, such as /dev/stdout."""
    is_descriptor = bool(_DESCRIPTOR.fullmatch(str(path.absolute())))
    return is_descriptor or (path.exists() and not path.is_file())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, and take its place only once everything is on the disk.

    Links are followed. A stream is added to, since it cannot be replaced.
    """
    if is_stream(path):
        with path.open("ab") as file:
            yield file
        return
    path = Path(os.path.realpath(path))
    if path.is_symlink():
        raise NotWritableError(errno.ELOOP, "its links go round in a circle", str(path))
    mode = path.stat().st_mode if path.exists() else None
    if mode is not None and not (mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise NotWritableError(errno.EACCES, "it is read-only", str(path))
    with _drafting(path, mode) as file:
        yield file


def copy_aside(path: Path) -> Path:
    """Copy a file that is being replaced, with its permissions, to a free name beside it."""
    names = (path.with_stem(f"{path.stem}.old-{number}") for number in count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    with path.open("rb") as old, _drafting(aside, path.stat().st_mode) as copy:
        shutil.copyfileobj(old, copy)
    return aside


@contextmanager
def _drafting(path: Path, mode: int | None) -> Iterator[BinaryIO]:
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    try:
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()

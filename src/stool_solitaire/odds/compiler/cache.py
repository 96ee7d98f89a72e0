"""Keeping compiled kernels between runs.

Numba's own files are trusted even when they are damaged, and are still used after a change to a
function that the kernel calls from another file. These files are used only if their seal holds.
"""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.serialize import dumps

from stool_solitaire.files import replacing

PACKAGE = Path(__file__).parents[2]
_SEAL_BYTES = sha256().digest_size


@cache
def _ingredients() -> bytes:
    """Return a digest of all that goes into a kernel: the compiler's version, and our source."""
    sources = sorted([*PACKAGE.glob("odds/**/*.py"), *PACKAGE.glob("core/*.py")])
    return sha256(b"".join([numba.__version__.encode(), *map(Path.read_bytes, sources)])).digest()


def _seal(content: bytes) -> bytes:
    return sha256(_ingredients() + content).digest()


class _SealedFiles:
    """One function's files, one for each set of argument types, processor and Python."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name

    def _path(self, key: tuple[object, ...]) -> Path:
        types, processor = key[:2]
        variant = sha256(f"{types} {processor} {sys.implementation.cache_tag}".encode())
        return self._folder / f"{self._name}-{variant.hexdigest()[:16]}.nbc"

    def load(self, key: tuple[object, ...]) -> object:
        """Return what was saved, or None if it is missing, damaged or out of date."""
        with suppress(OSError):
            saved = self._path(key).read_bytes()
            seal, content = saved[:_SEAL_BYTES], saved[_SEAL_BYTES:]
            if seal == _seal(content):
                return pickle.loads(content)
        return None

    def save(self, key: tuple[object, ...], compiled: object) -> None:
        """Replace the file, in one step."""
        content = dumps(compiled)
        with replacing(self._path(key)) as file:
            file.write(_seal(content) + content)


class KernelCache(FunctionCache):  # type: ignore[misc]
    """Numba's cache, in the folder that Numba chooses, but with sealed files."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _SealedFiles(Path(self.cache_path), function.__name__)

    def save_overload(self, signature: object, compiled: object) -> None:
        """Keep a kernel if the disk allows. If not, the next run compiles it again."""
        with suppress(OSError):
            super().save_overload(signature, compiled)

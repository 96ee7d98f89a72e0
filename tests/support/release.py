"""The released program, taken from git's history, to run beside this one."""

import compileall
import io
import subprocess
import sys
import tarfile
from pathlib import Path

from tests.support import PROJECT

RELEASE = "d35de36"


def unpack_release(folder: Path) -> Path | None:
    """Put the release's source in a folder and return its path, or None without the history."""
    command = ["git", "archive", RELEASE, "src"]
    archive = subprocess.run(command, cwd=PROJECT, capture_output=True, timeout=60)
    if archive.returncode:
        return None
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    compileall.compile_dir(folder, quiet=1)  # As installing it does.
    return folder / "src"


def released_python(source: Path, code: str) -> list[str]:
    """Return a command that runs some code with the release as `stool_solitaire`."""
    return [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(source)!r})\n{code}"]


def released_stool(source: Path) -> list[str]:
    return released_python(source, "import stool_solitaire.__main__")

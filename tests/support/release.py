"""The released programs, taken from git's history, to run beside this one."""

import compileall
import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tests.support import PROJECT

RELEASES = {1: "d35de36", 2: "57d1af3"}  # By the format version that each writes.


def unpack_release(folder: Path, commit: str = RELEASES[1]) -> Path | None:
    """Put a release's source in a folder and return its path, or None without the history."""
    command = ["git", "archive", commit, "src"]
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


def released_site(source: Path) -> dict[str, bytes]:
    """Return every file of a release's phone app, by its path."""
    with tempfile.TemporaryDirectory() as folder:
        command = [*released_stool(source), "web", "--export", folder]
        subprocess.run(command, check=True, capture_output=True, timeout=60)
        files = (path for path in Path(folder).rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

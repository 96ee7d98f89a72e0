"""The phone apps that were released, taken from git's history."""

import io
import subprocess
import sys
from zipfile import ZipFile

from tests.support import PROJECT

RELEASES = ("d35de36", "57d1af3", "76f6e3f", "b33fe0c")


def released_site(commit, folder):
    """Return every file of a release's phone app by its path, or None without the history."""
    # The clone may be another user's, and tests have a home of their own, with no git settings.
    command = ["git", "-c", f"safe.directory={PROJECT}", "archive", "--format=zip", commit, "src"]
    archive = subprocess.run(command, cwd=PROJECT, capture_output=True, timeout=60)
    if archive.returncode:
        return None
    ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    site = folder / "site"
    command = [sys.executable, "-m", "stool_solitaire", "web", "--export", site]
    subprocess.run(command, cwd=folder / "src", check=True, capture_output=True, timeout=60)
    files = (path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path.read_bytes() for path in files}

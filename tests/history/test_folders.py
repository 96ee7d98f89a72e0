"""The store's folder depends on the system alone, and a released store is still found."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from stool_solitaire.history import folders
from tests.support import FIXTURES
from tests.support.history import exported, fixture_games, resumed

MICROSOFT_STORE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local"


@pytest.mark.parametrize(
    ("system", "released", "now"),
    [
        ("win32", "data", "Saved Games"),
        ("win32", f"data/{MICROSOFT_STORE}", "Saved Games"),
        ("darwin", "data", "Library/Application Support"),
    ],
)
def test_a_store_in_a_released_place_joins_the_history(
    tmp_path, monkeypatch, system, released, now
):
    monkeypatch.delenv("STOOL_HOME")
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    for name in ("LOCALAPPDATA", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "data"))
    old = tmp_path / released / "stool-solitaire"
    old.mkdir(parents=True)
    shutil.copy(FIXTURES / "store-v3.sqlite3", old / "history.sqlite3")
    assert resumed().settings.glasses
    shutil.rmtree(old)
    assert exported() == fixture_games("export-v3")
    assert folders.data_folder() == tmp_path / now / "stool-solitaire"

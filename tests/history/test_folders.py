"""The store's folder depends on the system alone, and a released store is still found."""

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from stool_solitaire.history import folders
from tests.support import FIXTURES
from tests.support.history import exported, fixture_games, make_moves, record, resumed, sitting_at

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


@pytest.mark.parametrize("released", ["d", ".local/share"])
def test_a_data_home_that_begins_with_a_tilde_finds_a_store_in_either_place(
    tmp_path, monkeypatch, released
):
    monkeypatch.delenv("STOOL_HOME")
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="linux"))
    for name, value in {"HOME": tmp_path, "USERPROFILE": tmp_path, "XDG_DATA_HOME": "~/d"}.items():
        monkeypatch.setenv(name, str(value))
    (old := tmp_path / released / "stool-solitaire").mkdir(parents=True)
    shutil.copy(FIXTURES / "store-v3.sqlite3", old / "history.sqlite3")
    assert exported() == fixture_games("export-v3")


def test_a_game_that_was_handed_over_to_the_home_folder_joins_its_own_store(
    home, tmp_path, monkeypatch
):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    home.write_text("This is in the way of the store's folder.")
    make_moves(sitting_at(108, fresh=True)).autosave.close()
    home.unlink()
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("STOOL_HOME", str(tmp_path / "another"))
        assert record().classic.won == 0
    assert record().classic.won == 1

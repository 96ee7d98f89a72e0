"""Every version of the store opens whole, and moving on from one is all or nothing."""

import shutil
import sqlite3
import subprocess
import sys

import pytest

from stool_solitaire import Rules
from stool_solitaire.history import tables
from stool_solitaire.history.settings import Settings
from stool_solitaire.sitting.screen import screen
from tests.support import FIXTURES, invoke, stool
from tests.support.history import (
    FakeClock,
    exported,
    fixture_games,
    games_in,
    lay,
    record,
    resumed,
    sql,
)

RELEASED = ["v1", "v2", "v3", "v3-all-modes", "v4", "v4-all-modes", "v5"]
EXPORT = (FIXTURES / "export-v1.jsonl").read_text()
# Migrates a store, and dies after this many of SQLite's steps, with its work spilt to the disk.
KILLED = """
import itertools, os, sys
from stool_solitaire.history import store, tables, versions
migrate, steps = versions.migrate, itertools.count()
def migrate_and_die(connection):
    connection.execute("PRAGMA cache_size = 0")
    connection.set_trace_callback(lambda _: next(steps) == int(sys.argv[1]) and os._exit(9))
    migrate(connection)
    os._exit(9)
versions.migrate = migrate_and_die
store.Store(print).read(tables.settings)
"""


@pytest.fixture
def version_1(path):
    return shutil.copy(FIXTURES / "store-v1.sqlite3", path)


def test_a_version_1_store_opens_whole(version_1):
    sitting = resumed()
    assert sitting.table.play.saved.cards == 120
    assert sitting.table.play.position == 7
    assert sitting.settings == Settings(Rules(shift=True), spread=True, glasses=True)
    assert sql(version_1, "PRAGMA user_version") == [(5,)]


@pytest.mark.parametrize("version", RELEASED)
def test_a_store_keeps_every_game_as_it_was(path, version):
    shutil.copy(FIXTURES / f"store-{version}.sqlite3", path)
    assert resumed().settings.glasses
    assert exported() == fixture_games(f"export-{version}")
    assert list(path.parent.iterdir()) == [path]


def test_a_daily_try_of_52_cards_is_resumed_counted_and_reviewed_as_it_was(path):
    shutil.copy(FIXTURES / "store-v4-all-modes.sqlite3", path)
    clock = FakeClock("2026-12-28T20:00-05:00")
    sitting = resumed(clock=clock)
    assert (screen(sitting).position, screen(sitting).deck) == (5, 45)
    assert len(screen(lay(sitting, "L" * 47)).graph.made) == 51
    assert record(clock=clock).daily.current == 2


def test_a_version_3_store_keeps_each_modes_place(path):
    shutil.copy(FIXTURES / "store-v3-all-modes.sqlite3", path)
    sitting = resumed()
    assert (sitting.table.play.saved.cards, sitting.table.play.saved.slips) == (21, 1)
    for mode, moves in {"choice": 1, "classic": 3}.items():
        sitting.do(mode)
        assert sitting.table.play.position == moves


@pytest.mark.parametrize("version", RELEASED)
def test_an_export_comes_back_as_it_went_in_and_twice_adds_nothing(version):
    file = FIXTURES / f"export-{version}.jsonl"
    invoke("import", file)
    assert invoke("import", file).stdout.startswith("Added 0 games; 0 updated")
    assert exported() == fixture_games(file.stem)


@pytest.mark.parametrize(("version", "step"), [(1, 999), (2, 12), (3, 8), (3, 20), (3, 999)])
def test_a_migration_that_is_killed_loses_nothing(path, version, step):
    shutil.copy(FIXTURES / f"store-v{version}.sqlite3", path)
    assert subprocess.run([sys.executable, "-c", KILLED, str(step)], timeout=60).returncode == 9
    assert sql(path, "PRAGMA user_version") == [(version,)]
    assert exported() == fixture_games(f"export-v{version}")


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_migration_names_a_game_whose_score_was_changed_and_does_not_count_it(path, version):
    shutil.copy(FIXTURES / f"store-v{version}.sqlite3", path)
    sql(path, "UPDATE games SET cards_left = 2 WHERE deal = 108")
    assert (
        'game "8387ee9b89c694616f79673a86289ddc", of 2026-12-25, is damaged'
        in invoke("stats").stderr
    )
    assert exported() == [
        line for line in fixture_games(f"export-v{version}") if ":108," not in line
    ]


def test_the_store_calls_no_function_that_sqlite_3_26_lacks(version_1, monkeypatch):
    called, connect = set(), sqlite3.connect

    def note(action, _, name, *__):
        if action == sqlite3.SQLITE_FUNCTION:
            called.add(name)
        return sqlite3.SQLITE_OK

    def watched(*args, **options):
        connection = connect(*args, **options)
        connection.set_authorizer(note)
        return connection

    monkeypatch.setattr(sqlite3, "connect", watched)
    invoke("daily", typed="1\nm\nv\n")
    assert "instr" in called
    ours = {name for name in called if not name.startswith("sqlite_")}  # ALTER TABLE calls those.
    assert ours <= {"count", "instr", "like", "substr", "printf"}


def test_a_migration_that_fails_changes_nothing(version_1, monkeypatch):
    before = version_1.read_bytes()
    monkeypatch.setattr(tables, "put", lambda connection, _: connection.execute("oops"))
    assert invoke("stats").returncode == 1
    assert version_1.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")
def test_a_version_1_store_on_a_full_disk_is_read_played_from_and_unharmed(version_1):
    import resource

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    result = stool("--relaxed", typed="\n" * 99, preexec_fn=fill_disk)
    assert "You win" in result.stdout
    assert result.stderr.count("not being saved") == 1
    assert '"deal":120' in result.stderr  # No file can hold the game, so it is printed.
    assert games_in(stool("export", preexec_fn=fill_disk).stdout) == games_in(EXPORT)
    assert record().classic.won == 1


@pytest.mark.parametrize("command", ["stats", "games", "record 4", "export", "import -"])
def test_a_store_from_a_newer_version_is_refused_and_left_untouched(version_1, command):
    sql(version_1, "PRAGMA user_version = 999")
    before = version_1.read_bytes()
    result = invoke(*command.split(), typed=EXPORT)
    assert result.returncode == 1
    assert "newer" in result.stderr
    assert version_1.read_bytes() == before


def test_with_a_store_from_a_newer_version_the_game_warns_once_and_plays(version_1):
    sql(version_1, "PRAGMA user_version = 999")
    before = version_1.read_bytes()
    game = stool("--deal", 108, "--relaxed", typed="\n" * 99)
    assert "You win" in game.stdout
    assert game.stderr.count("from a newer") == 1
    assert version_1.read_bytes() == before

"""A damaged store is set aside, and all that can be read of it is saved."""

import random
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count

import pytest

from stool_solitaire.history import logged, rescue, tables
from stool_solitaire.history.lines import to_line
from stool_solitaire.history.saved import Score
from stool_solitaire.history.store import Store
from tests.support import FIXTURES, answer, invoke, needs_links, stool
from tests.support.history import exported, fixture_games, resumed, sql, store, stored_games

PAGE = rescue.PAGE_SIZE
DAMAGE = {
    "garbage": lambda path: path.write_bytes(random.Random(1).randbytes(9000)),
    "one byte": lambda path: path.write_bytes(b"S"),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "pages zeroed": lambda path: path.write_bytes(path.read_bytes()[:PAGE].ljust(7 * PAGE, b"\0")),
    "another program's": lambda path: sql(path, "PRAGMA user_version = 0"),
    "table gone": lambda path: sql(path, "DROP TABLE games"),
    "a letter of the schema": lambda path: path.write_bytes(
        path.read_bytes().replace(b"CREATE TABLE games", b"CREATE TABLE gamez")
    ),
    "changed games": lambda path: path.write_bytes(path.read_bytes().replace(b"fresh", b"frush")),
}


def filled(path, how_many=600):
    wins = [Score(mode="classic", left=0) for _ in range(how_many)]
    games = logged.as_batch(wins, "", datetime(2026, 1, 1, tzinfo=UTC), [])
    store(*games)
    Store(print).write(tables.change_settings, {"shift": True, "lap": True})
    return games


def spoil_first_byte(path):
    path.write_bytes(b"?" + path.read_bytes()[1:])


def zero_pages(path, *pages):
    data = bytearray(path.read_bytes())
    for page in pages:
        data[page * PAGE : (page + 1) * PAGE] = bytes(PAGE)
    path.write_bytes(data)
    return data


@pytest.mark.parametrize("version", [1, 2, 4])
@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_store_is_kept_unchanged_and_play_goes_on(path, kind, version):
    shutil.copy(FIXTURES / f"store-v{version}.sqlite3", path)
    DAMAGE[kind](path)
    damaged = path.read_bytes()
    said = invoke("--deal", 788, "--no-choice", "--no-shift", typed="d\n").stderr
    (aside,) = path.parent.glob("*damaged*")
    assert aside.read_bytes() == damaged
    assert str(aside) in said
    assert resumed().table.play.saved.cards == 788
    assert resumed().table.play.position == 1


@pytest.mark.parametrize("version", [1, 2, 4])
def test_a_spoiled_header_costs_no_game_and_no_setting(path, version):
    shutil.copy(FIXTURES / f"store-v{version}.sqlite3", path)
    spoil_first_byte(path)
    export = (FIXTURES / f"export-v{version}.jsonl").read_text()
    result = invoke("export")
    assert result.stdout.splitlines()[1:] == export.splitlines()[1:]
    assert f"rescued from it: {len(export.splitlines()) - 1}." in result.stderr
    assert resumed().settings.glasses


@pytest.mark.parametrize("seed", range(2))
def test_every_game_that_is_still_in_the_file_is_rescued(path, seed):
    games = filled(path)
    data = zero_pages(
        path, 0, 1, *random.Random(seed).sample(range(path.stat().st_size // PAGE), 4)
    )
    intact = [game for game in games if to_line(game).encode() in data]
    assert answer("stats")["won"] >= len(intact) > 400
    assert set(intact) <= set(stored_games()) <= set(games)


def test_a_rescue_stopped_at_any_moment_ends_with_all_that_an_unbroken_one_saves(path, monkeypatch):
    games = filled(path, 30)
    spoil_first_byte(path)
    damaged, steps = path.read_bytes(), None

    def stopping(function):
        def stop_or_go(*args, **named):
            if next(steps) == stop_at:
                raise KeyboardInterrupt
            return function(*args, **named)

        return stop_or_go

    monkeypatch.setattr(tables, "put", stopping(tables.put))
    monkeypatch.setattr(type(path), "rename", stopping(type(path).rename))
    for first_stop in [0, 1, 2, 3, 20, 32]:
        for file in path.parent.iterdir():
            file.unlink()
        path.write_bytes(damaged)
        for stop_at in (first_stop, 12, None):  # noqa: B007
            steps = count()
            with suppress(KeyboardInterrupt):
                Store(print).read(tables.settings)
        assert set(stored_games()) == set(games)
        assert Store(print).read(tables.settings).lap
        assert [file.read_bytes() for file in path.parent.glob("*damaged*.sqlite3")] == [damaged]


def test_ten_commands_at_once_on_a_damaged_store_all_work(path):
    filled(path, 30)
    spoil_first_byte(path)
    with ThreadPoolExecutor(10) as players:
        results = list(players.map(lambda left: stool("record", left), range(2, 22, 2)))
    assert [result.stderr for result in results if result.returncode] == []
    assert answer("stats")["played"] == 40


@needs_links
def test_a_store_that_is_a_link_stays_one(path, tmp_path):
    target = shutil.copy(FIXTURES / "store-v1.sqlite3", tmp_path / "mine #1?%.db")
    spoil_first_byte(target)
    path.symlink_to(target)
    assert answer("stats")["played"] == 3
    assert path.readlink() == target
    assert len(sql(target, "SELECT id FROM games")) == 5


def test_import_takes_a_store_that_was_set_aside(path, tmp_path):
    aside = shutil.copy(FIXTURES / "store-v2.sqlite3", tmp_path / "history.damaged-1.sqlite3")
    spoil_first_byte(aside)
    invoke("import", aside)
    assert exported() == fixture_games("export-v2")


def test_a_file_is_imported_for_what_it_holds_whatever_its_name(tmp_path):
    export = shutil.copy(FIXTURES / "export-v1.jsonl", tmp_path / "export.sqlite3")
    (tmp_path / "junk.sqlite3").write_text("junk")
    assert "no game can be read" in invoke("import", tmp_path / "junk.sqlite3").stderr
    assert invoke("import", export).stdout.startswith("Added 5 games")


def test_import_refuses_a_store_from_a_newer_version(tmp_path):
    newer = shutil.copy(FIXTURES / "store-v3.sqlite3", tmp_path / "copy")
    sql(newer, "PRAGMA user_version = 6")
    assert "newer" in invoke("import", newer).stderr
    assert stored_games() == []


def imported_from(path, home, monkeypatch):
    monkeypatch.setenv("STOOL_HOME", str(home / "another"))
    return invoke("import", path).stderr


def test_an_import_says_when_games_may_be_missing(path, home, monkeypatch):
    filled(path, 90)
    zero_pages(path, path.stat().st_size // PAGE - 1)
    assert "some games may be missing" in imported_from(path, home, monkeypatch)


@pytest.mark.parametrize("size", [512, 1024])
def test_a_sound_store_with_other_pages_is_imported_whole(path, home, monkeypatch, size):
    games = filled(path, 90)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA page_size = {size}; VACUUM")
    assert imported_from(path, home, monkeypatch) == ""
    assert set(stored_games()) == set(games)


def test_a_store_that_crashed_in_a_transaction_is_imported_with_its_journal(
    path, home, monkeypatch
):
    games = filled(path, 90)
    crash = """
import os, sqlite3, sys
store = sqlite3.connect(sys.argv[1])
store.executescript("PRAGMA cache_size = 0; BEGIN; DELETE FROM games WHERE 1")
os._exit(9)
"""
    subprocess.run([sys.executable, "-c", crash, path], timeout=60)
    assert path.with_name(f"{path.name}-journal").exists()
    assert imported_from(path, home, monkeypatch) == ""
    assert set(stored_games()) == set(games)

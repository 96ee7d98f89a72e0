"""Damage is named and never passed on as sound, and nothing else is taken for damage."""

import json
import random
import sqlite3

import pytest

from stool_solitaire.history import statistics, tables
from stool_solitaire.history.store import Store, StoreError
from tests.support import FIXTURES, invoke
from tests.support.history import exported, fixture_games, record, sql

COMMANDS = [["export"], ["stats", "--json"], ["games", "--csv"]]


def answers(path, data, command):
    for file in path.parent.iterdir():
        file.unlink()
    path.write_bytes(data)
    return invoke(*command)


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize("name", ["tally", "export-short", "csv-control", "stats-traceback"])
def test_a_flipped_bit_is_announced_and_the_file_is_kept(path, name, command):
    data = (FIXTURES / f"flip-{name}.sqlite3").read_bytes()
    result = answers(path, data, command)
    assert (result.returncode, "damaged" in result.stderr) == (0, True)
    assert result.stdout.replace("\n", "").isprintable()
    assert [file.read_bytes() for file in path.parent.glob("*damaged*")] == [data]
    assert set(exported()) <= set(fixture_games("export-v2"))
    invoke("import", FIXTURES / "export-v2.jsonl")
    assert exported() == fixture_games("export-v2")


def test_a_tally_that_fails_its_checksum_is_named_and_not_counted(path):
    result = answers(path, (FIXTURES / "flip-tally.sqlite3").read_bytes(), ["stats", "--json"])
    assert 'game "f5e3793a6e15d92cfd3be720202de065", of 2026-12-25, is damaged' in result.stderr
    assert json.loads(result.stdout)["tallied"] == 0
    assert "f5e3793a" in invoke("import", FIXTURES / "flip-tally.sqlite3").stderr


def check_flips(path, version, seed, how_many):
    """Flip single bits, in bytes that are in use. Return how many were announced."""
    data, chance, announced = (
        (FIXTURES / f"store-v{version}.sqlite3").read_bytes(),
        random.Random(seed),
        0,
    )
    right = [answers(path, data, command).stdout for command in COMMANDS]
    used = [place for place, byte in enumerate(data) if byte]
    for trial in range(how_many):
        flipped, place, bit = bytearray(data), chance.choice(used), chance.randrange(8)
        flipped[place] ^= 1 << bit
        result = answers(path, flipped, COMMANDS[trial % len(COMMANDS)])
        is_announced = "damaged" in result.stderr or "is from a newer" in result.stderr
        assert is_announced or result.stdout == right[trial % len(COMMANDS)], (place, bit)
        assert set(exported()) <= set(right[0].splitlines()), (place, bit)
        announced += is_announced
    return announced


@pytest.mark.parametrize("version", [3, 4])
def test_no_flipped_bit_changes_an_answer_unannounced(path, version):
    assert check_flips(path, version, seed=1, how_many=30) > 10


@pytest.mark.parametrize("query", ["SELECT cards_lfet FROM games", "SELECT * FROM gmaes", "oops"])
def test_a_bad_query_of_our_own_leaves_the_file_alone(path, query):
    invoke("import", FIXTURES / "export-v4.jsonl")
    sql(path, "CREATE TABLE notes (text)")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="cannot be used"):
        Store(print).write(lambda db: db.execute(query))
    assert [file.read_bytes() for file in path.parent.iterdir()] == [before]


@pytest.mark.parametrize("error", [ValueError, TypeError])
@pytest.mark.parametrize(
    "place", [(statistics, "streak"), (tables, "from_json")], ids=lambda p: p[1]
)
def test_a_fault_in_our_own_code_leaves_the_file_alone(path, monkeypatch, error, place):
    def fail(*_):
        raise error

    invoke("import", FIXTURES / "export-v3.jsonl")
    before = path.read_bytes()
    monkeypatch.setattr(*place, fail)
    with pytest.raises(error):
        record()
    assert [file.read_bytes() for file in path.parent.iterdir()] == [before]


def test_a_rescue_works_where_sqlite_cannot_serialize(path, monkeypatch):
    class Plain(sqlite3.Connection):
        serialize = deserialize = None

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Plain))
    path.write_bytes(b"?" + (FIXTURES / "store-v3.sqlite3").read_bytes()[1:])
    assert exported() == fixture_games("export-v3")

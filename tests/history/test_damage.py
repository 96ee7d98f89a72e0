"""Damage is named and never passed on as sound, and nothing else is taken for damage."""

import json
import random

import pytest

from stool_solitaire.history import rescue, statistics, tables
from stool_solitaire.history.store import Store, StoreError
from tests.support import FIXTURES, invoke
from tests.support.history import exported, fixture_games, games_in, record, sql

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


def check_flips(path, data, bits):
    """Every game comes back, or the player is told; and the store can then be written."""
    right = set(games_in(answers(path, data, ["export"]).stdout))
    for bit in bits:
        flipped = bytearray(data)
        flipped[bit // 8] ^= 1 << bit % 8
        result = answers(path, flipped, ["export"])
        found = set(games_in(result.stdout))
        assert found == right or (found < right and "may be missing" in result.stderr), bit
        assert invoke("record", 6).returncode == 0, bit


def current_store(path):
    invoke("import", FIXTURES / "export-v4-all-modes.jsonl")
    return path.read_bytes()


@pytest.mark.parametrize(("version", "flips"), [("v3", 20), ("v4", 20), ("now", 200)])
def test_no_flipped_bit_loses_a_game_unsaid_or_locks_the_player_out(path, version, flips):
    stored = FIXTURES / f"store-{version}.sqlite3"
    data = current_store(path) if version == "now" else stored.read_bytes()
    in_use = [8 * place + bit for place, byte in enumerate(data) if byte for bit in range(8)]
    check_flips(path, data, random.Random(1).sample(in_use, flips))


@pytest.mark.parametrize("bit", [0, 1, 2, 7])
def test_a_flip_in_the_version_or_a_pages_first_byte_costs_no_game(path, bit):
    data = current_store(path)
    right, write_version, user_version = exported(), 18, 63
    page_of_games = data.index(b'{"id":') // rescue.PAGE_SIZE * rescue.PAGE_SIZE
    for place in (write_version, user_version, user_version - 3, page_of_games):
        flipped = bytearray(data)
        flipped[place] ^= 1 << bit
        assert answers(path, flipped, ["record", 6]).returncode == 0, place
        assert set(right) < set(exported()), place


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

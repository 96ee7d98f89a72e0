"""The record keeps puzzles apart from games, and never forgets a miss."""

from itertools import permutations

import pytest

from stool_solitaire.choice.puzzles import TOTAL, safe_picks
from tests.support import answer, invoke
from tests.support.history import FakeClock, lay, resumed


@pytest.fixture
def sit_at():
    """Open a puzzle in a window that is never closed, as if it were killed."""
    clock = FakeClock()

    def open_puzzle(number):
        sitting = resumed(clock=clock)
        sitting.do("puzzle", number)
        return sitting

    return open_puzzle


def solve(sitting, picks=99):
    for _ in range(picks):
        game = sitting.table.play.game
        if not game.over:
            lay(sitting, safe_picks(game.view)[0] if game.view else "L")


def miss(sitting):
    lay(sitting, {"L": "R", "R": "L"}[safe_picks(sitting.table.play.game.view)])


def progress():
    puzzles = answer("stats")["puzzles"]
    return puzzles["solved"], puzzles["clean"]


def test_puzzles_are_in_no_total_level_or_list_of_games(sit_at):
    empty = answer("stats")
    solve(sit_at(1))
    miss(sit_at(2))
    assert answer("stats") == empty | {"puzzles": {"solved": 1, "clean": 1, "total": TOTAL}}
    lists = [[], *(["--only", name] for name in ("wins", "unfinished"))]
    assert [answer("games", *flags)["games"] for flags in lists] == [[], [], []]


def test_a_half_solved_puzzle_keeps_its_place_and_its_miss_through_a_kill(sit_at):
    miss(sit_at(20))
    solve(sit_at(20), 1)
    sitting = resumed()
    assert (sitting.table.play.saved.cards, sitting.table.play.position) == (20, 1)
    solve(sitting)
    assert progress() == (1, 0)


def test_a_second_window_cannot_wipe_out_a_miss(sit_at):
    first, second = sit_at(20), sit_at(20)
    miss(first)
    solve(second)
    assert progress() == (1, 0)


def test_progress_travels_and_merges_in_any_order(home, monkeypatch, sit_at):
    exports = []
    for device, tries in enumerate([[miss, solve], [solve, miss], [solve, solve]]):
        monkeypatch.setenv("STOOL_HOME", str(home / str(device)))
        for number, play in enumerate(tries, start=1):
            play(sit_at(number))
        exports.append(invoke("export").stdout)
    for device, order in enumerate(permutations(exports)):
        monkeypatch.setenv("STOOL_HOME", str(home / str(device)))
        for export in order:
            invoke("import", "-", typed=export)
        assert progress() == (2, 1)


def test_a_clean_puzzle_keeps_its_star_though_the_clock_is_then_put_back():
    clock = FakeClock("2027-01-01T12:00+00:00")
    sitting = resumed(clock=clock)
    sitting.do("puzzle", 20)
    solve(sitting)
    clock.set("2026-01-01T12:00+00:00")
    sitting.do("replay")
    miss(sitting)
    assert progress() == (1, 1)

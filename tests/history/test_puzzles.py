"""The record keeps puzzles apart from games, and never forgets a miss."""

from itertools import permutations

import pytest

from stool_solitaire.choice.puzzles import TOTAL, safe_picks
from stool_solitaire.history import queries
from stool_solitaire.history.store import Store
from tests.support import answer, invoke
from tests.support.history import FakeClock, lay, resumed, sql, stored_games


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
        game = sitting.play.game
        if not game.over:
            lay(sitting, safe_picks(game.view)[0] if game.view else "L")


def miss(sitting):
    lay(sitting, {"L": "R", "R": "L"}[safe_picks(sitting.play.game.view)])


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
    assert (sitting.play.saved.puzzle, sitting.play.position) == (20, 1)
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


@pytest.mark.parametrize("wrong", [{"moves": 40}, {"puzzle": TOTAL + 1}], ids=str)
def test_a_try_that_does_not_replay_is_named_and_kept_and_play_goes_on(path, sit_at, wrong):
    solve(sit_at(1))
    solve(sit_at(20), 1)
    bad = stored_games()[-1]._replace(**wrong)
    sql(path, "DELETE FROM games WHERE puzzle = 20")
    Store(print).write(queries.save, [bad])
    for command, status in (["--plain"], 0), (["export"], 0), (["--game", bad.id], 2):
        result = invoke(*command)
        assert result.stderr.count(f"at puzzle {bad.puzzle} does not replay: ") == 1
        assert result.returncode == status
    assert invoke("import", "-", typed=invoke("export").stdout).returncode == 0
    assert (bad in stored_games(), progress(), [*path.parent.iterdir()]) == (True, (1, 1), [path])

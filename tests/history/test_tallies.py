"""A lifetime of games with real cards, entered by the commands, counts each game once."""

import csv
from itertools import permutations

import pytest

from tests.support import answer, invoke

TALLY = ("record", "--games", 600, "--wins", 4)
WINS = ("record", 0, 0, 0, 0, "--date", 1998)


def totals():
    stats = answer("stats")
    return stats["played"], stats["won"]


def test_a_tally_counts_towards_played_won_best_and_luck_and_invents_nothing():
    invoke(*TALLY, "--shift")
    stats = answer("stats")
    assert stats["luck"]["expected"] == pytest.approx(600 / 70.1, rel=0.01)
    assert (stats["played"], stats["won"], stats["left"], stats["wins"]) == (600, 4, {}, [])
    invoke("record", 12, "--shift")
    assert [answer("stats")[key] for key in ("best", "since_last_win")] == [0, 1]
    assert "Best result: 0 left. Games since a win: Unknown." in invoke("stats", "--plain").stdout


@pytest.mark.parametrize("order", [*permutations([TALLY, (*WINS, "--in-tally")])])
def test_wins_in_a_tally_count_once_in_either_order(order):
    assert [invoke(*command).returncode for command in order] == [0, 0]
    assert totals() == (600, 4)
    refused = invoke("record", 0, "--date", 2001, "--in-tally")
    assert (refused.returncode, totals()) == (2, (600, 4))
    assert "a tally with 4 wins cannot hold the 5" in refused.stderr


@pytest.mark.parametrize("order", [(TALLY, WINS), (WINS, TALLY), (WINS[:-2], TALLY)])
@pytest.mark.parametrize(
    ("flag", "after"), [("--in-tally", (600, 4)), ("--beside-tally", (604, 8))]
)
def test_without_the_flag_they_count_beside_it_until_the_player_answers(order, flag, after):
    assert "--in-tally" in [invoke(*command) for command in order][-1].stderr
    assert totals() == (604, 8)
    assert "Lucky" not in invoke("stats").stdout
    invoke("record", flag)
    assert totals() == after


def test_two_devices_that_each_hold_half_of_it_agree_once_merged(home, monkeypatch):
    exports = {}
    for device, command in {"a": TALLY, "b": (*WINS, "--in-tally")}.items():
        monkeypatch.setenv("STOOL_HOME", str(home / device))
        invoke(*command)
        exports[device] = invoke("export").stdout
    for device, other in permutations(exports):
        monkeypatch.setenv("STOOL_HOME", str(home / device))
        invoke("import", "-", typed=exports[other])
        assert totals() == (600, 4)


def test_the_flag_alone_leaves_out_the_games_that_were_logged_since_the_tally():
    for command in (TALLY, ("record", 6, 8), WINS, ("record", "--in-tally")):
        invoke(*command)
    assert totals() == (602, 4)


def test_a_correction_takes_the_flag_too():
    for command in (WINS, TALLY, ("record", "--correct", "--games", 601, "--in-tally")):
        invoke(*command)
    assert totals() == (601, 4)
    invoke("record", "--correct", answer("stats")["wins"][0]["id"], "--beside-tally")
    assert totals() == (602, 5)


def test_four_remembered_wins_are_given_their_games_and_are_never_lucky():
    assert "4 wins take about 570 games" in invoke("record", 0, 0, 0, 0).stdout
    invoke("record", 6, 12)
    said = invoke("stats", "--plain").stdout
    assert ("4 wins take about 570 games" in said, "Lucky" in said) == (True, False)


def test_a_tally_is_corrected_in_place_and_an_old_export_does_not_undo_that():
    invoke(*TALLY)
    before, (listed,) = invoke("export").stdout, answer("games")["games"]
    (row,) = csv.DictReader(invoke("games", "--csv").stdout.splitlines())
    assert (row["day"], row["won"], row["wins"]) == ("", "", "4")
    invoke("record", "--correct", "--games", 650, "--date", "1990-2020")
    invoke("import", "-", typed=before)
    (tally,) = answer("games")["games"]
    assert (tally["id"], tally["date"], totals()) == (listed["id"], "1990-2020", (650, 4))


def test_choice_with_real_cards_counts_in_choice_alone():
    invoke("record", 0, 4, "--choice")
    invoke("record", "--games", 30, "--wins", 9, "--choice")
    choice = answer("stats")["choice"]
    assert (choice["played"], choice["won"], choice["level"], totals()) == (32, 10, None, (0, 0))

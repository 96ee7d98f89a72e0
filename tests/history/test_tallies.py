"""A lifetime of games with real cards, entered by the commands, counts each game once."""

import csv
from itertools import permutations
from operator import methodcaller

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from stool_solitaire.history.saved import new_id
from stool_solitaire.history.store import Store
from stool_solitaire.sitting.logbook import Logbook
from tests.support import FIXTURES, answer, invoke
from tests.support.history import CLASSIC, FakeClock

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


@pytest.mark.parametrize("order", [(TALLY, WINS), (WINS, TALLY)])
def test_the_dates_decide_and_say_so_until_the_player_overrules_them(order):
    assert "Counted once" in [invoke(*command) for command in order][-1].stdout
    assert totals() == (600, 4)
    invoke("record", "--beside-tally")
    assert totals() == (604, 8)
    assert "tick that it is in your tally" in invoke("stats", "--plain").stdout


@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(data=st.data(), years=st.sampled_from(["", "1990-2020", "since 1990", "2003"]))
def test_the_order_of_logging_makes_no_difference(monkeypatch, home, data, years):
    dates = st.sampled_from(["", "today", "yesterday", "1985", "1998", "2003-07", "the 1990s"])
    games = data.draw(st.lists(st.tuples(st.sampled_from([0, 6]), dates), max_size=5))
    steps = [methodcaller("log", [left], CLASSIC, date) for left, date in games]
    steps.append(methodcaller("log_tally", 600, 5, CLASSIC, years))
    found = []
    for order in (steps, data.draw(st.permutations(steps))):
        monkeypatch.setenv("STOOL_HOME", str(home / new_id()))
        logbook = Logbook(Store(print), FakeClock())
        for step in order:
            step(logbook)
        found.append(logbook.record().classic[:2])
    assert found[0] == found[1]


def test_the_flag_alone_speaks_of_every_tally():
    for rule in ("--shift", "--flush"):
        invoke("record", 0, rule)
        invoke(*TALLY, rule)
    invoke("record", "--in-tally")
    assert totals() == (1200, 8)


def test_a_stored_win_beside_its_tally_stays_there():
    invoke("import", FIXTURES / "export-v4-all-modes.jsonl")
    invoke("record", 6, "--date", 1999)
    assert totals() == (606, 6)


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
    assert "4 wins take about 570 games" in invoke("record", "--wins", 4).stdout
    assert "4 wins take about 570 games" in invoke(*WINS).stdout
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

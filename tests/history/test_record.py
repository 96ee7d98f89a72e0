"""Logging real cards, listing games, and the statistics, through the commands."""

import csv
import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from stool_solitaire import Rules
from stool_solitaire.choice.ladder import stored_ladder
from stool_solitaire.cli import stool
from stool_solitaire.history.store import Store
from stool_solitaire.sitting import sitting
from stool_solitaire.sitting.logbook import Logbook
from tests.support import FIXTURES, answer, invoke
from tests.support.history import (
    CLASSIC,
    WINNING_PICKS,
    FakeClock,
    lay,
    make_moves,
    record,
    sitting_at,
    store,
    stored_games,
)

EXPORT = FIXTURES / "export-v2.jsonl"


def test_the_record_is_kept_by_rule_set():
    for scores, flags in [("8 0 6", ""), ("0", "--shift"), ("6", ""), ("2", "--shift")]:
        invoke("record", *scores.split(), *flags.split())
    found = record().by_rules
    assert [totals.played for totals in found.values()] == [4, 2]
    assert [totals.since_last_win for totals in found.values()] == [2, 1]
    assert record().classic.left[6] == 2


def test_an_old_win_keeps_its_date_and_its_place_in_the_list():
    invoke("record", 6)
    invoke("record", 0, "--date", "1900")
    invoke("record", 0, "--date", "4 July 1998")
    assert [game.get("date") for game in answer("games")["games"]] == [None, "1998-07-04", "1900"]
    assert answer("stats")["since_last_win"] == 1
    assert "Taken back: 1998-07-04, won" in invoke("record", "--undo").stdout


def test_an_entry_is_removed_by_the_start_of_its_id_and_restored():
    invoke("record", 0, 6)
    win = answer("games")["games"][1]["id"]
    invoke("record", "--remove", win[:8])
    assert answer("stats")["won"] == 0
    assert [game["id"] for game in answer("games", "--only", "removed")["games"]] == [win]
    assert "already removed" in invoke("record", "--remove", win).stderr
    assert "Put back" in invoke("record", "--restore").stdout
    assert answer("stats")["won"] == 1


def test_a_game_that_was_played_here_cannot_be_removed():
    make_moves(sitting_at(1, fresh=True))
    assert invoke("record", "--remove", stored_games()[0].id).returncode == 2
    assert invoke("record", "--undo").returncode == 2
    assert record().classic.played == 1


def test_logging_under_basic_rules_says_how_to_file_it_under_those_last_played():
    sitting_at(1, Rules(shift=True, win_at=2))
    assert "with --shift --win-at 2." in invoke("record", 0).stderr
    assert list(record().by_rules) == [Rules()]
    assert invoke("record", 0, "--no-shift").stderr == ""


def test_the_advice_to_refile_takes_back_every_game_that_was_logged():
    sitting_at(1, Rules(shift=True))
    assert "--undo 3 times" in invoke("record", 0, 8, 12).stderr


def test_an_id_that_is_not_text_names_no_game_and_harms_nothing(home):
    invoke("record", 6)
    assert "names no game" in invoke("record", "--remove", "\udce9abc").stderr
    assert not list(home.glob("*damaged*"))


def test_choice_is_counted_apart_and_classic_keys_count_classic_alone(monkeypatch):
    monkeypatch.setattr(sitting, "at_once", lambda *_: None)  # No game is reviewed.
    lay(sitting_at(1, None, fresh=True), f"{WINNING_PICKS}L")
    helped = lay(sitting_at(1, None, fresh=True), "L")
    helped.do("undo")
    lay(helped, f"{WINNING_PICKS}L")
    lay(sitting_at(1, None, fresh=True), "LR" * 26)
    stats = answer("stats")
    assert stats["played"] == 0
    assert stats["luck"]["expected"] == 0
    assert stats["choice"] == {
        **{"played": 3, "won": 2, "won_without_help": 1, "abandoned": 0, "practice": 0},
        **{"tallied": 0, "mean_left": pytest.approx(20 / 3), "level": None},
    }


@pytest.mark.parametrize("command", ["stats", "games"])
def test_plain_answers_have_words_and_figures_but_no_bars_or_columns(command):
    invoke("import", EXPORT)
    text = invoke(command, "--plain").stdout
    assert "600" in text
    assert text.isascii()
    assert "#" not in text
    assert "   " not in text


def test_games_lists_all_that_are_not_removed_newest_first():
    invoke("import", EXPORT)
    exported = [json.loads(line) for line in EXPORT.read_text().splitlines()[1:]]
    expected = [game["id"] for game in reversed(exported) if game["status"] != "removed"]
    assert [game["id"] for game in answer("games")["games"]] == expected
    assert [line.split()[0] for line in invoke("games").stdout.splitlines()] == [
        id_[:8] for id_ in expected
    ]


def test_no_cell_of_the_csv_can_become_a_formula():
    invoke("import", "-", typed=EXPORT.read_text().replace('"id":"', '"id":"-A1-'))
    rows = list(csv.DictReader(invoke("games", "--csv").stdout.splitlines()))
    assert len(rows) == len(answer("games")["games"]) > 5
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@\t"))]


def test_a_listed_game_is_taken_up_if_unfinished_and_else_replayed():
    invoke("import", EXPORT)
    listed = {game["deal"]: game["id"] for game in answer("games")["games"]}
    assert "You win" in invoke("--game", listed[120], "--relaxed", typed="\n" * 99).stdout
    assert answer("stats")["won"] == 7
    invoke("--game", listed[108][:8], typed="\n" * 99)
    assert answer("stats")["practice"] == 2
    assert "real cards" in invoke("--game", listed[None]).stderr


def test_the_level_is_read_from_the_last_20_stored_costs_without_help():
    invoke("import", EXPORT)
    game = next(
        game for game in stored_games() if game.mode == "choice" and game.status == "finished"
    )
    costs = [{"cost": 60 + n % 2} for n in range(20)] + [{"cost": 20 + n % 2} for n in range(20)]
    costs += [{"cost": 0, "helped": True}, {"cost": 0, "counts": False}]
    games = [
        replace(game, id=f"g{n}", time=f"2027-01-01T00:{n:02}:00.000Z", mistakes=1, **fields)
        for n, fields in enumerate(costs)
    ]
    store(*games)
    coach = stored_ladder()[-1].probability
    assert answer("stats")["choice"]["level"] == pytest.approx(coach - 0.205)
    said = invoke("stats", "--plain").stdout
    assert all(words in said for words in ("last 20 games", "ladder", "rising"))


def test_restore_puts_back_what_was_removed_last_though_the_clock_was_put_back():
    clock = FakeClock("2999-01-01T12:00+00:00")
    logbook = Logbook(Store(print), clock)
    logbook.log([2, 4], CLASSIC)
    logbook.remove(logbook.listed("real")[0])
    invoke("record", "--undo")
    assert "2 left" in invoke("record", "--restore").stdout


def test_an_entry_that_another_window_removed_is_not_brought_back_by_a_correction():
    invoke("record", "--games", 600, "--wins", 4)
    logbook = Logbook(Store(print))
    (tally,) = logbook.listed("real")
    invoke("record", "--undo")
    with pytest.raises(ValueError, match="another window"):
        logbook.correct(replace(tally, games=601))
    assert answer("stats")["played"] == 0


def test_an_entry_is_moved_to_another_game_by_its_id():
    invoke("record", 0, "--choice")
    invoke("record", "--correct", stored_games()[0].id, "--shift")
    assert (record().choice.played, list(record().by_rules)) == (0, [Rules(shift=True)])


def test_a_list_can_be_kept_to_one_game_and_says_when_it_is_empty():
    invoke("record", 0, 4, "--choice")
    assert len(answer("games", "--only", "wins", "--game", "choice")["games"]) == 1
    assert invoke("games", "--only", "wins", "--game", "classic").stdout == "No such games.\n"


@pytest.mark.parametrize("is_old", [False, True])
def test_wins_are_coloured_except_in_an_old_windows_console(monkeypatch, is_old):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: is_old)
    invoke("record", 0)
    assert ("\x1b[" in CliRunner().invoke(stool, ["games"], color=True).stdout) != is_old


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("6 --shfit", "'--shift'"),
        ("-2", "from 0 to 52"),
        ("6 --choice --shift", "no house rules"),
        ("--games 9", "both --games and --wins"),
        ("--correct --wins 1", "there is no tally"),
        ("--in-tally", "there is no tally"),
        ("0 --date 2020-1990", "is not a date"),
    ],
)
def test_a_mistaken_entry_is_refused_with_its_cause(typed, cause):
    result = invoke("record", *typed.split())
    assert (result.returncode, stored_games()) == (2, [])
    assert cause in result.stderr

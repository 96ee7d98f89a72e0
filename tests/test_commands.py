import json
import os
import subprocess
import sys
from dataclasses import replace
from datetime import date, datetime, timedelta, timezone
from itertools import chain
from types import SimpleNamespace

import pytest
import segno

from stool_solitaire import Rules, __version__, choice, deal
from stool_solitaire.cli import stool as group
from stool_solitaire.cli.web import _print_code
from tests.support import FIXTURES, STOOL, answer, invoke, stool
from tests.support.history import WINNING_PICKS, record, resumed

DECKS = FIXTURES / "decks"


def typed(picks):
    return "".join({"L": "1\n", "R": "2\n"}[pick] for pick in picks)


def test_version():
    assert stool("--version").stdout == f"Stool Solitaire {__version__}\n"


@pytest.mark.parametrize("command", ["", *group.list_commands(None)])
def test_help_leads_with_examples(command):
    assert invoke(*command.split(), "--help").stdout.splitlines()[2].strip().startswith("Example")


@pytest.mark.parametrize("args", ["--help", "--plain", "odds", "stats", "games", "exact --ranks 3"])
def test_quick_commands_import_nothing_heavy(args):
    result = stool(*args.split(), env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert imported & {"click", "textual", "rich", "numpy", "bs4"} == {"click"}


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--deal -1", "deal number"),
        ("--deal 9007199254740992", "deal number"),
        ("--deal 1 --winnable", "--deal and --winnable"),
        ("--deck -", "needs a file"),
        ("--deck nowhere.txt", "nowhere.txt"),
        ("--win-at 53", "0 to 52"),
        ("--no-plain", "terminal"),
        ("--choice --shift", "no house rules, so it cannot take --shift"),
        ("--choice --win-at 2", "--win-at 2"),
        ("--game abcdef", "names no game"),
        ("daily --date 2026-02-30", "not a date"),
        ("daily --date 2999-01-01", "not out yet"),
        ("daily --date 2020", "not one day"),
        ("daily --date=", "not a date"),
        ("rules --choice --flush", "no house rules"),
        ("check", "no cards"),
        ("check - --deal 1", "not both"),
        ("check --deal 1 --choice --reverse", "no house rules"),
        ("check --deal 1 --picks LR", "needs --choice"),
        ("check --deal 1 --choice --picks LR", "takes 51 picks, not 2"),
        ("check --deal 1 --choice --picks LRX", 'pick 3 is "X"'),
        ("games --csv --json", "--csv and --json"),
        ("record 6 3", "even"),
        ("record -2", "0 to 52"),
        ("record", "number of cards"),
        ("record 2 --undo", "by itself"),
        ("record --games 3 --wins 4", "more wins than games"),
        ("record --games 1000001 --wins 4", "from 1 to 1000000"),
        ("record --games 3", "--games and --wins"),
        ("record 2 --games 3 --wins 1", "one at a time"),
        ("record 0 --date 2999", "future"),
        ("record 0 --date 04/07/98", "ambiguous"),
        ("record 0 --date 1899", "back to 1900"),
        ("record --undo", "no game"),
        ("record --restore", "no removed game"),
        ("record --remove abcdef", "names no game"),
        ("export nowhere/out.jsonl", "folder"),
        ("odds --games 0", "number of games"),
        ("odds --games 1.5", "number of games"),
        ("odds --games 1e99", "number of games"),
        ("odds --after AS --without as", "both drawn and missing"),
        ("odds --after KS --ranks 4", "KS is not in"),
        ("odds --after ZZ", "ZZ"),
        ("odds --ranks 1 --without ACADAHAS", "no game"),
        ("odds --games 1e14 --plot nowhere/odds.png", "cannot write"),
        ("odds --games 1e14 --plot odds.gif", ".png or .svg"),
        ("exact --ranks 14", "stool odds"),
        ("exact --shift", "stool odds"),
        ("web --lan --export site", "--export and --lan"),
        ("web --export=", "folder's name"),
        ("web --port 70000", "port"),
    ],
)
def test_bad_input_exits_2_names_its_cause_and_stores_nothing(args, cause, home, monkeypatch):
    monkeypatch.chdir(home.parent)
    result = invoke(*args.split())
    assert result.returncode == 2
    assert cause in result.stderr.splitlines()[-1]
    assert result.stdout == ""
    assert list(home.parent.iterdir()) == []


@pytest.mark.parametrize(
    ("slip", "meant"), [("choice", "--choice"), ("--daily", "daily"), ("classic", "--no-choice")]
)
def test_a_game_is_found_with_or_without_dashes(slip, meant):
    assert invoke(slip, "--help").stdout == invoke(meant, "--help").stdout


def test_a_number_may_have_its_thousands_apart():
    assert "1,200 games" in invoke("record", "--games", "1,200", "--wins", 7).stdout


@pytest.mark.parametrize("args", ["{}", "check {}", "stats {}", "--{}", "export {}/a", "import {}"])
def test_an_escape_code_in_an_argument_stays_text(args, tmp_path):
    result = stool(*args.format("\x1b[31m\x1b]0;X\x07").split(), cwd=tmp_path)
    assert "X" in result.stderr
    assert "\x1b" not in result.stderr + result.stdout


def test_check_answers_from_a_file_standard_input_or_a_deal():
    piped = stool("check", "--json", typed=(DECKS / "clean.txt").read_text()).stdout
    assert (
        answer("check", DECKS / "excel.csv") == json.loads(piped) == answer("check", "--deal", 108)
    )
    assert json.loads(piped)["won"]


def test_check_shows_its_steps_and_keeps_notices_apart():
    result = invoke("check", "--steps", typed="Tuesday\n5H 9C 2D 8S KC")
    assert "suit match takes 2D 8S" in result.stdout.splitlines()[2]
    assert result.stdout.endswith("3 cards left.\nHand, from the bottom: 5H 9C KC\n")
    assert '"Tuesday"' in result.stderr
    assert "5 cards, not 52" in result.stderr


def test_check_plays_choice_with_picks_as_people_type_them_or_with_the_coachs():
    spaced = " ".join(WINNING_PICKS.lower())
    assert answer("check", "--deal", 1, "--choice", "--picks", spaced)["won"]
    coachs = choice.play(deal(2), choice.coach)
    assert answer("check", "--deal", 2, "--choice")["picks"] == coachs.picks
    assert "%" not in invoke("check", "--deal", 1, "--choice", "--picks", "L" * 51).stdout


def test_the_qr_code_is_drawn_through_the_console_api_where_windows_shows_no_escapes(
    monkeypatch, capsys
):
    drawn, address = [], "http://127.0.0.1:8152/"
    renderer = SimpleNamespace(legacy_windows_render=lambda segments, _: drawn.extend(segments))
    monkeypatch.setitem(sys.modules, "rich._windows_renderer", renderer)
    monkeypatch.setitem(sys.modules, "rich._win32_console", SimpleNamespace(LegacyWindowsTerm=id))
    monkeypatch.setattr("rich.console.WINDOWS", True)
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setattr("rich.console.get_fileno", lambda _: 1)
    monkeypatch.setattr("stool_solitaire.cli.web.can_show_suits", lambda: False)
    _print_code(address)
    is_dark = [each.style.bgcolor.number == 16 for each in drawn if each.style]
    assert is_dark == [*chain(*segno.make(address, micro=False).matrix_iter(border=2))]
    assert capsys.readouterr().out == ""


def test_rules_teaches_the_rules_chosen():
    assert "Same suit: the two between them leave." in invoke("rules").stdout
    assert "Same suit: all four leave." in invoke("rules", "--reverse").stdout
    assert "rank match takes 5H 9C KC 5S  hand: empty" in invoke("rules", "--choice").stdout


def test_play_resumes_unless_a_flag_asks_for_something_else():
    invoke("--shift", "--relaxed", typed="\n\n")
    first = resumed().table.play.saved
    for args in ([], ["--shift"], ["--no-flush"], ["--no-choice"]):
        invoke(*args)
        assert resumed().table.play.saved == first
    assert "Your next deal will have the new rules" in invoke("--flush").stdout
    for args in (["--deal", 108], ["--winnable"], ["--deal", first.cards]):
        invoke(*args, typed="\n")
    assert (resumed().table.play.saved.id, record().classic.abandoned) == (first.id, 0)
    invoke("--new", "--deal", 108, "--no-shift")
    assert record().classic.abandoned == 1
    assert resumed().table.play.game.rules == Rules(flush=True)
    assert answer("check", "--deal", 1)["rules"]["flush"] is False


@pytest.mark.parametrize("flags", [["--winnable"], ["--deal", 5], ["--shift"]])
def test_a_flag_that_deals_from_another_mode_gives_nothing_up(flags):
    invoke(typed="d\npuzzle\n")
    assert "Classic" in invoke(*flags).stdout
    assert record().classic.abandoned == 0


def test_choice_is_remembered_and_house_rules_wait_for_classic():
    invoke("--shift")
    invoke("--choice", typed=typed("LR"))
    invoke(typed=typed("R"))
    assert "--no-choice" in invoke("--flush").stderr
    assert resumed().table.play.saved.picks == "LRR"
    invoke("--no-choice")
    assert resumed().table.play.game.rules == Rules(shift=True)


def test_short_is_remembered_but_a_plain_deal_number_is_all_52_cards():
    invoke("--choice", typed=typed("L"))
    assert not resumed().table.play.saved.short
    assert "Your next deal will be a short game" in invoke("--short").stdout
    assert "Short deal" in invoke("--new").stdout
    assert "Choice, Deal 7" in invoke("--deal", 7).stdout
    assert "Short deal 7" in invoke("--deal", 7, "--short", typed=typed("LR" * 10)).stdout
    assert [game.get("short") for game in answer("games")["games"]][:1] == [True]
    assert "Short deal" not in invoke("--no-short", "--new").stdout


def test_a_short_deal_is_checked_and_reviewed_by_its_19_picks():
    picks = ["--deal", 7, "--short", "--picks", "LR" * 9 + "L"]
    assert len(answer("check", *picks)["deck"]) == 20
    assert answer("review", *picks)["left"] == answer("check", *picks)["left"]
    for refused in (["check", "--short"], ["review", "--short"], ["--short", "--no-choice"]):
        assert "--short" in invoke(*refused).stderr


def test_a_typed_deck_and_a_winnable_deal_are_practice():
    for args in (["--deck", DECKS / "glyphs.txt"], ["--winnable"]):
        assert "You win" in invoke(*args, "--relaxed", typed="\n" * 99).stdout
    assert record().classic.played == 0
    assert record().classic.practice == 2


def test_the_daily_deal_leaves_a_game_waiting_and_once_done_prints_its_result():
    today = date.today()
    invoke("--relaxed", typed="\n\n")
    waiting = resumed().table.play.saved
    invoke("daily", "--date", today, typed=typed("LL"))
    invoke("--no-choice")
    invoke("daily", "--date", today, typed=typed("L" * 50))
    again = resumed().table.play.saved
    assert replace(again, time=waiting.time, order=waiting.order) == waiting
    heading, result, *shape = invoke("daily", "--date", today, "--ascii").stdout.splitlines()
    assert heading == f"Stool Solitaire: daily {today}"
    assert "mistake" in result
    assert [(len(row), row.isascii()) for row in shape] == [(10, True)] * 2
    invoke("daily", "--date", today - timedelta(days=1), typed=typed("L" * 52))
    assert answer("stats")["daily"] == {"played": 1, "streak": 1, "longest": 1}


@pytest.mark.parametrize("hours", [14, -11])
def test_today_is_the_players_local_date(hours):
    def today():
        return datetime.now(timezone(timedelta(hours=hours))).date().isoformat()

    before = today()
    stool("daily", typed=typed("L"), env={"TZ": f"ZZZ{-hours}"})
    saved = resumed().table.play.saved
    assert saved.daily in (before, today())
    assert saved.counts


@pytest.mark.parametrize("args", ["--relaxed", "export", "games", "check --deal 1 --steps"])
@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe otherwise")
def test_a_closed_pipe_gives_no_traceback(args):
    reading, writing = os.pipe()
    os.close(reading)
    streams = {"stdin": subprocess.DEVNULL, "stdout": writing, "stderr": subprocess.PIPE}
    result = subprocess.run([*STOOL, *args.split()], timeout=60, **streams)
    os.close(writing)
    assert result.stderr == b""
    assert result.returncode == 1

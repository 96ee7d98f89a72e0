"""The record's dialogs, which the plain and the full-screen game share."""

import pytest

from stool_solitaire.terminal.plain import PlainGame
from tests.support import FIXTURES, invoke
from tests.support.history import CLASSIC, FakeClock, record, resumed
from tests.terminal.piloting import piloted, playing

NO_DATE = ""
TICK_THE_BOX = "x"
LOG_A_TALLY = ("tally", "600", "4")
LOG_A_WIN = ("real", "0")


@pytest.fixture
def say():
    """Type lines into the plain game, and return its last answer."""
    game = PlainGame(resumed(clock=FakeClock()), ascii_only=True)
    return lambda *lines: [game.answer(line) for line in lines][-1]


def totals():
    return record().classic.played, record().classic.won


def test_a_win_that_meets_a_tally_has_a_tick_box(say):
    assert "tally of 600, as the date decides" in say("record", *LOG_A_TALLY, NO_DATE, *LOG_A_WIN)
    assert "Already in my tally of 600, on" in say(TICK_THE_BOX)
    assert "Counted once" in say(NO_DATE)
    assert totals() == (600, 4)


def test_a_tally_that_meets_an_undated_win_has_a_tick_box(say):
    assert "Includes the games" in say("record", *LOG_A_WIN, NO_DATE, *LOG_A_TALLY)
    assert "for 1990-2026" in say(TICK_THE_BOX, "since 1990")
    assert totals() == (600, 4)
    same = ""
    assert "cannot hold" in say("correct", same, "0", NO_DATE)


def test_a_games_row_shows_its_place_and_changes_it(say):
    say("record", *LOG_A_TALLY, NO_DATE, *LOG_A_WIN, NO_DATE)
    assert totals() == (601, 5)
    assert "Already in my tally of 600, off" in say("all", "1")
    say(TICK_THE_BOX)
    assert totals() == (600, 4)
    assert "in the tally" in say("wins")


def test_wins_with_no_number_of_games_are_told_what_they_take(say):
    assert "4 wins take about 570 games" in say("record", "tally", "", "4")


def test_undo_names_the_last_log_and_takes_all_of_it_back(say):
    say("record", *LOG_A_TALLY, NO_DATE, "real", "6 8 12", "Today")
    assert "Take back 2026-07-04, 6 left, 8 left, 12 left" in say("undo")
    assert "Take back a tally of 600 games and 4 wins" in say("take", "undo")
    say("leave")
    assert totals() == (600, 4)


@pytest.mark.parametrize(("mode", "game"), [("choice", "Choice"), ("puzzle", "Classic")])
def test_real_cards_are_of_choice_only_from_choice_and_can_be_moved(say, mode, game):
    prompt = say(mode, "record", "real")
    assert (game in prompt, "A win is 0" in prompt) == (True, True)
    say("0", NO_DATE, "all", "1", "move")
    assert (record().classic.won, record().choice.won) == ((1, 0) if game == "Choice" else (0, 1))


@pytest.mark.parametrize(("keys", "deal"), [("g", "Deal 108"), ("gg", "Deal 1.")])
def test_a_win_in_either_game_is_found_and_opens_at_its_result(say, keys, deal):
    invoke("import", FIXTURES / "export-v3.jsonl")
    before = record()
    listed = say("record", "wins", *keys).splitlines()
    result = say(next(line[0] for line in listed if f"won, {deal.rstrip('.')}," in line))
    assert deal in result
    assert "You win" in result
    assert (record().classic, record().choice) == (before.classic, before.choice)


def test_a_list_opens_at_the_latest_game_and_keeps_a_page_until_it_is_empty(say):
    resumed().logbook.log([2] * 10, CLASSIC)
    back_to_the_game = ""
    assert "Page 1 of 2" in say("record", "all", "older", back_to_the_game, "record", "all")
    assert "Page 2 of 2" in say("older")
    assert "You are in: All games (9)" in say("1", "remove")
    assert "No such games" in say("wins")


@piloted
async def test_the_smallest_screen_leads_with_the_ladder_and_the_calendar_names_its_months():
    invoke("import", FIXTURES / "export-v3.jsonl")
    sitting = resumed(clock=FakeClock("2027-01-01T12:00+00:00"))
    sitting.do("choice")
    async with playing(sitting, (32, 10)) as player:
        await player.press("v")
        assert "YOU ✦" in player.words
        await player.press("escape", "y", "down", "down")
        assert "December 2026 to January" in player.words

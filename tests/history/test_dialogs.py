"""The record's dialogs, which the plain and the full-screen game share."""

import pytest

from stool_solitaire import Rules
from stool_solitaire.terminal.plain import PlainGame
from tests.support import FIXTURES, invoke
from tests.support.history import FakeClock, record, resumed
from tests.terminal.piloting import piloted, playing


@pytest.fixture
def say():
    """Type lines, which commas divide, into the plain game, and return its last answer."""
    game = PlainGame(resumed(clock=FakeClock()), ascii_only=True)
    return lambda lines: [game.answer(line) for line in lines.split(",")][-1]


def totals():
    return record().classic.played, record().classic.won


@pytest.mark.parametrize("order", ["t,600,4,,g,0,1998", "g,0,1998,t,600,4,1990-2020"])
def test_a_past_game_and_a_tally_lead_to_the_question_in_either_order(say, order):
    assert "Is this game one of the 600" in say(f"v,{order}")
    assert "Counted once" in say("y")
    assert totals() == (600, 4)
    assert "cannot hold" in say("c,,0,")
    say("c,650,,")
    assert totals() == (650, 4)


def test_a_question_that_was_left_can_be_answered_later(say):
    assert "Some games may count twice" in say("v,t,600,4,,g,0,yesterday,,v")
    say("y,n")
    assert totals() == (601, 5)


def test_undo_names_the_last_log_and_takes_all_of_it_back(say):
    say("v,t,600,,,g,6 8 12,Today")
    assert "Take back 2026-07-04, 6 left, 8 left, 12 left" in say("u")
    assert "Take back a tally of 600 games and 0 wins" in say("y,u")
    say("n")
    assert totals() == (600, 0)


def test_real_cards_go_to_the_game_on_the_table_which_is_named(say):
    assert say("choice,v,g").startswith("Cards left. Choice.")
    assert say("0,,o,g").startswith("Cards left. Classic, basic rules.")
    assert (record().choice.won, totals()) == (1, (0, 0))


@pytest.mark.parametrize(("keys", "deal"), [("g", "Deal 108"), ("g,g", "Deal 1.")])
def test_a_win_in_either_game_is_found_and_opens_at_its_result(say, keys, deal):
    invoke("import", FIXTURES / "export-v3.jsonl")
    before = record()
    listed = say(f"v,w,{keys}").splitlines()
    result = say(next(line[0] for line in listed if f"won, {deal.rstrip('.')}," in line))
    assert deal in result
    assert "You win" in result
    assert (record().classic, record().choice) == (before.classic, before.choice)


def test_removing_the_last_pages_only_game_turns_back_a_page(say):
    resumed().logbook.log([2] * 10, Rules())
    assert "Page 2 of 2" in say("v,r,x")
    assert "You are in: All games (9)" in say("1,y")
    assert "No such games" in say("w")


@piloted
async def test_the_smallest_screen_leads_with_the_totals_and_the_calendar_names_its_months():
    invoke("import", FIXTURES / "export-v3.jsonl")
    sitting = resumed(clock=FakeClock("2027-01-01T12:00+00:00"))
    sitting.do("choice")
    async with playing(sitting, (32, 10)) as player:
        await player.press("v")
        assert "Choice Played 33 Won 10 Level" in player.words
        await player.press("escape", "y", "down", "down")
        assert "December to January 2027" in player.words

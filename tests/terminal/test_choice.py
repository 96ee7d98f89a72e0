"""Choice and the daily deal on the full screen."""

from threading import Event

import pytest

from stool_solitaire.choice.review import Review
from stool_solitaire.sitting import showing
from stool_solitaire.sitting import sitting as sitting_module
from stool_solitaire.terminal.drawing.card_art import label
from tests.support.history import WINNING_PICKS, FakeClock, lay, make_moves, record, sitting_at
from tests.terminal.conftest import COSTLIEST
from tests.terminal.piloting import SIZES, WINNING_KEYS, piloted, playing


@pytest.mark.parametrize("pair", [("s", "r"), ("1", "2"), ("left", "right")])
@piloted
async def test_a_burst_of_keys_wins_and_held_keys_stop_at_the_result(pair):
    sitting = sitting_at(1, None, fresh=True)
    async with playing(sitting) as player:
        await player.press(*(pair[key == "r"] for key in WINNING_KEYS), *pair * 5, "space", "enter")
        assert "You win!" in player.text
        assert sitting.play.saved.picks == WINNING_PICKS
    assert record().choice.won_without_help == 1


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_a_result_leads_to_the_costliest_pick_and_another_try(size):
    sitting = lay(sitting_at(1, None, fresh=True), "L" * 51)
    async with playing(sitting, size) as player:
        await player.press("s")
        await player.until(lambda: f"Pick {COSTLIEST + 1} cost most" in player.words)
        assert "The coach left 2" in player.words
        await player.press("h", "h")
        assert all(label(card) in player.text for card in sitting.play.game.offer)
        await player.click("Try again from here")
        await player.press("r")
        assert sitting.play.saved.picks == "L" * COSTLIEST + "R"
    assert record().choice.played == 1


@piloted
async def test_a_hint_marks_a_card_and_undo_takes_a_pick_back():
    sitting = sitting_at(1, None)
    async with playing(sitting, (32, 10)) as player:
        await player.press("s", "r", "u", "h")
        await player.until(lambda: sitting.play.hinted)
        await player.send()
        assert f"✦ {label(sitting.play.game.offer[sitting.play.hinted == 'R'])}" in player.text
        assert "with help" in player.text
    assert sitting.play.saved.picks == "L"


@piloted
async def test_a_slow_coach_holds_up_neither_a_key_nor_quitting(monkeypatch):
    may_answer = Event()
    monkeypatch.setattr(
        sitting_module, "review", lambda *_: may_answer.wait(30) and Review(0, None)
    )
    async with playing(lay(sitting_at(1, None, fresh=True), WINNING_PICKS)) as player:
        await player.press("s")
        assert "The coach is playing" in player.text
        await player.press("n", "s")
        assert "Hand 1" in player.text
    may_answer.set()
    assert record().choice.won == 1


@piloted
async def test_the_daily_deal_waits_for_no_game_and_is_shared():
    sitting = make_moves(sitting_at(108, fresh=True, clock=FakeClock()), 3)
    async with playing(sitting) as player:
        await player.press("y")
        assert "Today: not played yet" in player.text
        await player.press("enter", *"s" * 52)
        await player.until(lambda: "Streak: 1 day" in player.text)
        await player.until(lambda: sitting.play.saved.coach_left)
        await player.press("k")
        assert "daily 2026-07-04" in player.text
        assert player.app.clipboard == showing.share_text(sitting)
        await player.press("escape", "tab")
        assert "Daily deal: done" in player.text
        await player.press("escape", "j")
        assert sitting.play.saved.deal == 108
        assert sitting.play.position == 3
    assert record().classic.abandoned == 0


@piloted
async def test_a_past_day_is_practice_and_a_future_one_is_refused():
    sitting = sitting_at(1, clock=FakeClock())
    async with playing(sitting) as player:
        await player.press("y", "b", "t", *"2027-01-01", "enter")
        assert "The deal for 2027-01-01 is not" in player.text
        await player.press("escape", "1")
        assert "Daily 2026-07-03 · practice" in player.text

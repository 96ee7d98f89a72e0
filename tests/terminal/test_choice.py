"""Choice and the daily deal on the full screen."""

from threading import Event

import pytest

from stool_solitaire.choice.puzzles import safe_picks
from stool_solitaire.sitting import sheets, table
from stool_solitaire.terminal import app
from stool_solitaire.words.mentions import label
from tests.support.history import WINNING_PICKS, FakeClock, lay, make_moves, record, sitting_at
from tests.terminal.conftest import MISTAKES
from tests.terminal.piloting import SIZES, WINNING_KEYS, piloted, playing


@pytest.mark.parametrize("pair", [("s", "r"), ("1", "2"), ("left", "right")])
@piloted
async def test_a_burst_of_keys_wins_and_held_keys_stop_at_the_result(pair):
    sitting = sitting_at(1, None, fresh=True)
    async with playing(sitting) as player:
        await player.press(*(pair[key == "r"] for key in WINNING_KEYS), *pair * 5, "space", "enter")
        assert "You win!" in player.text
        assert sitting.table.play.saved.picks == WINNING_PICKS
    assert record().choice.won_without_help == 1


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_a_result_leads_from_mistake_to_mistake_and_to_another_try(size):
    sitting = lay(sitting_at(1, None, fresh=True), "L" * 51)
    async with playing(sitting, size) as player:
        await player.press("s")
        await player.until(lambda: "Two mistakes" in player.words)
        assert "▲" in player.text
        await player.press("h")
        assert "mistake 1 of 2" in player.text
        await player.press("h")
        assert all(label(card) in player.text for card in sitting.table.play.game.offer)
        await player.press("u", "r")
        assert sitting.table.play.saved.picks == "L" * MISTAKES[1] + "R"
    assert record().choice.played == 1


@piloted
async def test_the_last_closer_is_marked_and_the_review_explains_it_from_the_graph(real_review):
    sitting = lay(sitting_at(12, None), "LLLLLLLLLLLLLLRLLLLRLLLL")
    async with playing(sitting) as player:
        assert "last closer" in player.text
        assert "Closers 1" in player.text
        await player.press("s")
        assert "No win is left: that was the last jack" in player.words
        await player.press("s")
        assert not any(words in player.text for words in ("Closers", "hint", "cleared"))
        await player.click("Finish")
        await player.until(lambda: "▲" in player.text)
        x, y = player.place_of("▲")
        player.app.controls.moved_at -= 10  # A click just after the last card is dropped.
        await player.click((x, y - 1))
        assert sitting.table.play.position == 24
        assert "laid" in player.text
        assert "J♣ is the last jack" in player.words
        await player.press("f")
        assert "A›" in player.text
        await player.press("z", "x")
        assert "J♣ is the last jack" in player.words


@piloted
async def test_a_hint_marks_a_card_and_undo_takes_a_pick_back():
    sitting = lay(sitting_at(1, None), "L" * 37)
    async with playing(sitting, (32, 10)) as player:
        await player.press("s", "r", "u", "h")
        await player.until(lambda: sitting.table.play.hint)
        await player.send()
        assert (
            f"✦ {label(sitting.table.play.game.offer[sitting.table.play.hint.pick == 'R'])}"
            in player.text
        )
    assert sitting.table.play.saved.picks == "L" * 38


@piloted
async def test_a_slow_coach_holds_up_neither_a_key_nor_quitting(monkeypatch):
    may_answer = Event()
    quick = table.review
    monkeypatch.setattr(table, "review", lambda *game: may_answer.wait(30) and quick(*game))
    async with playing(lay(sitting_at(1, None, fresh=True), WINNING_PICKS)) as player:
        await player.press("s")
        assert "The coach is going over" in player.text
        await player.press("n", "s")
        assert "Hand 1" in player.text
    may_answer.set()
    assert record().choice.won == 1


@piloted
async def test_the_daily_deal_gives_nothing_up_and_is_shared():
    sitting = make_moves(sitting_at(108, fresh=True, clock=FakeClock()), 3)
    async with playing(sitting) as player:
        await player.press("y")
        assert "Not played yet" in player.text
        await player.press("enter", *"s" * 52)
        await player.until(lambda: "Streak: 1 day" in player.text)
        await player.until(lambda: sitting.table.play.saved.coach_left)
        await player.press("k")
        assert "daily 2026-07-04" in player.text
        assert player.app.clipboard == sheets.share_text(sitting)
        await player.press("escape", "tab")
        assert f"Daily deal: {sitting.table.play.saved.left} cards left, streak 1" in player.text
        await player.press("escape", "j")
        assert sitting.table.play.saved.cards == 108
        assert sitting.table.play.position == 3
    assert record().classic.abandoned == 0


@piloted
async def test_an_unbegun_daily_deal_gives_way_at_midnight_with_no_key(monkeypatch):
    monkeypatch.setattr(app, "MINUTE", 0.02)
    clock = FakeClock("2026-07-04T23:59+00:00")
    sitting = sitting_at(1, clock=clock)
    sitting.do("daily")
    async with playing(sitting) as player:
        clock.set("2026-07-05T00:00+00:00")
        await player.until(lambda: "Daily 2026-07-05" in player.text)
        assert "It is a new day" in player.text


@piloted
async def test_a_past_day_is_practice_and_a_future_one_is_refused():
    sitting = sitting_at(1, clock=FakeClock())
    async with playing(sitting) as player:
        await player.press("y", "b", "t", *"2027-01-01", "enter")
        assert "The deal for 2027-01-01 is not" in player.text
        await player.press("escape", "1")
        assert "Daily 2026-07-03 · practice" in player.text


@piloted
async def test_the_menu_starts_with_the_modes_and_holds_only_what_applies():
    sitting = make_moves(sitting_at(108, fresh=True), 3)
    async with playing(sitting, (80, 30)) as player:
        await player.press("o", "s", "tab")
        assert "Classic: your game waits" in player.lines[player.place_of("─ Short deal")[1] + 1]
        assert not any(words in player.text for words in ("Relaxed", "House rules"))
        assert "Short game" in player.text
        await player.press("enter")
        assert sitting.table.play.position == 3
        await player.press("tab")
        assert all(words in player.text for words in ("Choice: your game waits", "House rules"))
    assert record().classic.abandoned == record().choice.abandoned == 0


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_a_short_game_is_chosen_before_the_first_pick_and_shows_its_cards(size):
    sitting = sitting_at(7, None)
    async with playing(sitting, size) as player:
        await player.press("e")
        assert "short" in player.lines[0]
        await player.press("s")
        assert all(f"{suit} " in player.text for suit in "♣♦♥♠")
        await player.press(*"rs" * 10)
        assert "16 cards left" in player.words


@piloted
async def test_the_last_lesson_leads_into_a_short_game_by_the_key_for_next():
    sitting = sitting_at(1)
    sitting.do("puzzle", 12)
    while view := sitting.table.play.game.view:
        lay(sitting, safe_picks(view)[0])
    async with playing(sitting) as player:
        await player.press("s")
        assert "Play a short game (N)" in player.text
        await player.press("n")
        assert "Choice · short" in player.text

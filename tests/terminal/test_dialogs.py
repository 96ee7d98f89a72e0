"""Menus, questions, fields and lists on the full screen."""

import pytest
from textual import events

from stool_solitaire import Rules
from stool_solitaire.history.store import StoreError
from tests.support.history import CLASSIC, make_moves, record, resumed, sitting_at
from tests.terminal.piloting import piloted, playing

DIALOGS = [["tab"], ["?"], ["c"], ["t"], ["n"], ["y"], ["y", "b"], ["k"], ["v"], ["v", "r"]]


@piloted
async def test_new_in_mid_game_asks_first():
    sitting = make_moves(sitting_at(1, fresh=True), 3)
    async with playing(sitting) as player:
        await player.press("n", "space", "n", "n", "b", "escape")
        assert sitting.table.play.position == 3
        await player.press("n", "y")
    assert sitting.table.play.position == 0
    assert record().classic.abandoned == 1


@piloted
async def test_rules_and_views_are_remembered_and_rules_wait_for_the_next_deal():
    async with playing(make_moves(sitting_at(1), 3)) as player:
        await player.press("c", "s", "w", "9", "9", "enter")
        assert "from 0 to 52" in player.words
        await player.press("backspace", "enter", "escape", "e", "f", "l", "g")
    settings = resumed().settings
    assert settings.rules == Rules(shift=True, win_at=9)
    for name in ("relaxed", "spread", "lap", "glasses"):
        assert getattr(settings, name), name
    assert resumed().table.play.game.rules == Rules()


@piloted
async def test_a_view_changes_behind_the_menu():
    async with playing(make_moves(sitting_at(1), 3)) as player:
        await player.press("tab", "m")
        assert "░" in player.text
        await player.press("l")
        assert "░" not in player.text


@piloted
async def test_a_burst_of_keys_reaches_each_screen_in_order():
    sitting = sitting_at(1)
    async with playing(sitting) as player:
        await player.press("t", *"788", "enter", "d", "t", *"960", "enter", "d", "?", "q", "z")
    assert sitting.table.play.saved.cards == 960
    assert sitting.table.play.saved.moves == 1
    assert sitting.table.play.position == 0


@pytest.mark.parametrize("before", [[], ["t"]])
@piloted
async def test_a_pasted_deal_number_is_taken(before):
    async with playing(sitting_at(1)) as player:
        await player.press(*before)
        await player.send(events.Paste(" 788\n"), events.Key("enter", "\r"))
        assert player.app.controls.screen.deal == "Deal 788"


@piloted
async def test_a_field_is_mended_from_either_end():
    async with playing(sitting_at(1)) as player:
        await player.press("t", *"9089", "home", "delete", "1", "end", "backspace", "enter")
        assert player.app.controls.screen.deal == "Deal 108"


@piloted
async def test_typed_text_stays_text():
    async with playing(sitting_at(1)) as player:
        await player.press("v", "g", "6", "enter")
        await player.send(events.Paste("[/b]\x1b[2J"), events.Key("enter", "\r"))
        assert r'"[/b]\x1b[2J" is not a date' in player.words


@piloted
async def test_the_left_hand_alone_types_a_deal_number():
    async with playing(sitting_at(1), (32, 10)) as player:
        to_eight_and_back = ["tab"] * 8 + ["space"] + ["tab"] * 4
        await player.press("t", "1", *to_eight_and_back, "space")
        assert player.app.controls.screen.deal == "Deal 18"


@piloted
async def test_real_cards_and_a_tally_are_logged_and_bad_ones_are_refused():
    async with playing(sitting_at(1), (32, 10)) as player:
        await player.press("v", "g", "7", "enter")
        assert "always even" in player.words
        await player.press("backspace", "0", "space", "8", "enter", *"04/07/98", "enter")
        assert "ambiguous" in player.words
        await player.press(*["backspace"] * 8, *"1998", "enter")
        assert "Recorded 2 games for 1998" in player.words
        await player.press("t", *"600", "enter", *"601", "enter")
        assert "more wins than games" in player.words
        await player.press(*["backspace"] * 3, "4", "enter", "enter")
    assert record().classic.played == 600
    assert record().classic.won == 4


@piloted
async def test_every_game_is_reached_by_pages_and_a_logged_one_is_removed_and_restored():
    sitting = sitting_at(1)
    sitting.logbook.log(range(0, 20, 2), CLASSIC)
    async with playing(sitting) as player:
        await player.press("v", "r", "x", "1")
        assert "Move to Choice" in player.text
        await player.press("y")
        assert "Taken back" in player.text
        assert record().classic.won == 0
        await player.press("b", "1", "y")
    assert record().classic.won == 1


@piloted
async def test_the_record_opens_a_win_and_takes_up_an_unfinished_game():
    make_moves(sitting_at(788, fresh=True))
    sitting = make_moves(sitting_at(1, fresh=True), 2)
    sitting.do("daily")
    async with playing(sitting) as player:
        await player.press("v")
        assert "Daily deal" in player.lines[1]
        await player.press("w", "enter")
        assert player.app.controls.screen.deal == "Deal 788"
        assert "You win!" in player.text
        await player.press("v", "r", "f", "1")
    assert sitting.table.play.saved.cards == 1
    assert sitting.table.play.position == 2


@piloted
async def test_a_store_that_fails_is_reported_in_the_record(monkeypatch):
    def fail(_):
        raise StoreError("the store is busy")

    sitting = sitting_at(1)
    monkeypatch.setattr(type(sitting.logbook), "record", fail)
    async with playing(sitting) as player:
        await player.press("v")
        assert "The store is busy." in player.text


@pytest.mark.parametrize(("key", "last"), [("?", "Quit"), ("tab", "More"), ("y", "practice.")])
@piloted
async def test_the_down_arrow_reaches_the_end_of_a_dialog_on_the_smallest_screen(key, last):
    async with playing(sitting_at(1), (32, 10)) as player:
        await player.press(key)
        assert last not in player.text
        for _ in range(40):
            await player.press("down")
            if last in player.text:
                break
        assert last in player.text


@piloted
async def test_every_dialog_has_an_ascii_form_and_survives_a_tiny_window():
    make_moves(sitting_at(108, fresh=True))
    make_moves(sitting_at(1, fresh=True), 3)
    async with playing(resumed(), (32, 10), ascii_only=True) as player:
        for keys in DIALOGS:
            await player.press(*keys)
            assert player.text.isascii(), keys
            assert "< close" in player.text, keys
            await player.press(*["escape"] * len(keys))
        await player.press("t")
        await player.pilot.resize_terminal(3, 2)
        await player.press("down", "escape")
        assert not player.app.controls.stack.top

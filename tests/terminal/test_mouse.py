"""Playing by mouse alone, with the guard against double clicks on."""

import pytest
from textual import events

from stool_solitaire.sitting.screen import screen
from stool_solitaire.terminal import app
from stool_solitaire.terminal.table import SETTLE_SECONDS
from stool_solitaire.words.mentions import label
from tests.support import calls
from tests.support.history import CLASSIC, WINNING_PICKS, lay, make_moves, record, sitting_at
from tests.terminal.piloting import piloted, playing


@piloted
async def test_the_mouse_alone_types_a_deal_number_and_plays():
    sitting = sitting_at(1)
    async with playing(sitting) as player:
        await player.click("menu")
        await player.click("More")
        await player.click("Deal number")
        await player.click("1   ", 0.1)
        await player.click("Rub out")
        for text in ("0   ", "8   ", "Done"):
            await player.click(text)
        for call in calls(108)[:8]:
            await player.click(f"{call.title()} (")
    assert sitting.table.play.saved.cards == 108
    assert sitting.table.play.position == 8


@piloted
async def test_a_card_is_a_button_and_a_double_click_lays_it_once():
    sitting = sitting_at(1, None)
    async with playing(sitting) as player:
        _, right = sitting.table.play.game.offer
        x, y = player.place_of(f"Lay {label(right)}")
        await player.click((x + 12, y - 8), 0.06, 0.2)
        assert sitting.table.play.saved.picks == "R"
        await player.click("Lay", 0.3)
        assert sitting.table.play.saved.picks == "RLL"


@pytest.mark.parametrize("text", ["menu", "hint", "undo", "autoplay", "new", "help", "All cards"])
@piloted
async def test_a_double_click_on_the_table_does_what_one_click_does(text):
    sitting = lay(sitting_at(1, None, fresh=True), "LLL")
    async with playing(sitting) as player:
        await player.click(text)
        await player.until(lambda: not screen(sitting).is_thinking)
        dialog, saved, settings = (
            player.app.controls.stack.top,
            sitting.table.play.saved,
            sitting.settings,
        )
        await player.click_again(0.06, 0.2)
        assert player.app.controls.stack.top is dialog
        assert sitting.table.play.saved == saved
        assert sitting.settings == settings


@piloted
async def test_quick_draws_all_count_and_a_bounce_on_suit_is_no_slip():
    sitting = sitting_at(659)
    async with playing(sitting) as player:
        await player.click("Draw (", 0.06, 0.12)
        assert sitting.table.play.position == 3
    sitting = make_moves(sitting_at(1), 1)
    async with playing(sitting) as player:
        await player.click("Suit (", 0.06)
        assert sitting.table.play.position == 2
        assert sitting.table.play.saved.slips == 0


@piloted
async def test_clicks_that_run_past_the_last_card_leave_the_result(monkeypatch):
    sitting = lay(sitting_at(1, None, fresh=True), WINNING_PICKS)
    async with playing(sitting) as player:
        await player.click("(R)", 0.3)
        ended = player.app.controls.moved_at
        monkeypatch.setattr(app, "monotonic", lambda: ended)
        await player.click("New deal")
        assert "You win!" in player.text
        monkeypatch.setattr(app, "monotonic", lambda: ended + 2 * SETTLE_SECONDS)
        await player.click("New deal")
        assert "Lay either card" in player.text


@pytest.mark.parametrize(
    "keys", [["tab"], ["c"], ["n"], ["y"], ["v"], ["v", "r"], ["v", "r", "c", "1"]]
)
@piloted
async def test_a_double_click_on_any_row_does_what_one_click_does(keys):
    sitting = sitting_at(1)
    sitting.logbook.log([0, 2], CLASSIC)

    def state():
        stack = player.app.controls.stack
        return (
            [each.title for each in stack.dialogs],
            sitting.table.play.saved,
            sitting.settings,
            record(),
        )

    async with playing(sitting, (32, 10)) as player:
        for y in range(10):
            player.app.controls.stack.dialogs.clear()
            sitting.do("classic")
            sitting.do("new")
            sitting.do("draw")
            await player.send(events.AppFocus())
            await player.press(*keys)
            await player.click((8, y))
            after_one = state()
            await player.click_again(0.06, 0.25, 0.45)
            assert state() == after_one, y


@piloted
async def test_pointing_at_a_card_peeks_and_a_click_then_shows_its_move():
    async with playing(lay(sitting_at(7, None), "RLR")) as player:
        x, y = player.place_of("Lay 3♠")
        for place, is_peeking in (((x, y), True), ((0, 0), False), ((x, y), True)):
            await player.send(events.MouseMove(None, *place, 0, 0, 0, False, False, False))
            assert ("The 3♠ takes none" in player.text) == is_peeking
        await player.click((x, y))
        assert "You laid the 3♠" in player.text

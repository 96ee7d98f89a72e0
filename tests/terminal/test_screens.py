"""The full-screen game, through Textual's pilot."""

import asyncio
import functools
from itertools import product
from math import inf

import pytest
from stool_solitaire.terminal.canvas import Look
from stool_solitaire.terminal.card_art import label
from textual.geometry import Size

from stool_solitaire import Rules
from stool_solitaire.terminal import app as app_module
from stool_solitaire.terminal import controls as controls_module
from stool_solitaire.terminal import scene
from stool_solitaire.terminal.app import GameApp
from stool_solitaire.terminal.controls import Controls
from tests.support import calls, keys
from tests.support.history import make_moves, record, resumed, sitting_at

FORTY_CARD_HAND = 659
SIZES = [(80, 24), (40, 20), (32, 10)]
OVERDUE = 1e-9  # A delay that has passed before its timer starts, as any may on a busy machine.


def piloted(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def running(sitting, size=(80, 24)):
    sitting.autosave.in_background = True
    app = GameApp(sitting)
    app.animation_level = "none"
    return app.run_test(size=size)


def text_of(canvas):
    return "\n".join("".join(s.text for s in canvas.segments(y)) for y in range(canvas.height))


def screen(pilot):
    table = pilot.app.table
    return "\n".join(table.render_line(y).text for y in range(table.size.height))


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.02)


async def click(pilot, text):
    y, line = [(y, line) for y, line in enumerate(screen(pilot).splitlines()) if text in line][-1]
    await pilot.click(offset=(line.index(text), y))


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_a_forty_card_hand_is_played_out_at_each_size_through_a_resize(size):
    sitting = make_moves(sitting_at(FORTY_CARD_HAND), len(keys(FORTY_CARD_HAND)) - 4)
    async with running(sitting, size) as pilot:
        for key in keys(FORTY_CARD_HAND)[-4:]:
            before = screen(pilot)
            assert all(label(card) in before for card in sitting.game.window)
            await pilot.resize_terminal(10, 3)
            assert label(sitting.game.window[-1]) in screen(pilot)
            await pilot.resize_terminal(*size)
            assert screen(pilot) == before
            await pilot.press(key)
        assert ("40 left" in screen(pilot), "You win" in screen(pilot)) == (True, False)


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_the_first_screen_teaches_and_the_first_draw_draws(size):
    async with running(sitting_at(108), size) as pilot:
        for words in ("1 and 4", "cards 2 and 3 leave", "all four leave", "Space", "? help"):
            assert words in screen(pilot)
        await pilot.press("space")
        assert "Deck 48" in screen(pilot)
        await pilot.press("question_mark")
        assert "How to play" in screen(pilot)


@piloted
async def test_the_arrows_alone_win_rewind_and_deal_again():
    sitting = sitting_at(108, fresh=True)
    arrows = [{"draw": "down", "suit": "left", "rank": "right"}[call] for call in calls(108)]
    async with running(sitting) as pilot:
        await pilot.press(*arrows, "down", "down", "right", "left")
        assert "You win" in screen(pilot)
        await pilot.press("up", *["down"] * 5, "right", "left")
        assert f"move {len(arrows) - 2} of {len(arrows)}" in screen(pilot)
        await pilot.press("down", "up", "right")
        assert "Deck 52" in screen(pilot)
    assert (record().total.won, record().total.without_a_slip) == (1, 1)


@piloted
async def test_the_mouse_alone_plays_and_works_the_menus(monkeypatch):
    monkeypatch.setattr(app_module, "SETTLE_SECONDS", 0)
    sitting = sitting_at(1)
    async with running(sitting) as pilot:
        for text in ("menu", "Go to a deal", "  1 ", "  0 ", "  8 ", "Done"):
            await click(pilot, text)
        for call in calls(108):
            await click(pilot, f"{call.title()} (")
        assert "You win" in screen(pilot)
        await click(pilot, "New deal")
        assert (sitting.counted, sitting.position) == (True, 0)


@piloted
async def test_a_slip_is_explained_and_a_chain_is_cheered():
    sitting = sitting_at(108)
    async with running(sitting) as pilot:
        await pilot.press("d", "S")
        assert ("No suit match" in screen(pilot), "Slips 1" in screen(pilot)) == (True, True)
        while sitting.game.chain < 2:
            await pilot.press(sitting.game.due[0])
        assert "Chain of 2. Nice!" in screen(pilot)


@piloted
async def test_new_in_mid_game_asks_first():
    sitting = make_moves(sitting_at(1, fresh=True), 3)
    async with running(sitting) as pilot:
        await pilot.press("n", "space", "n", "n", "w", "escape")
        assert (sitting.saved.deal, sitting.position) == (1, 3)
        await pilot.press("n", "y")
    assert (sitting.position, record().total.abandoned) == (0, 1)


@piloted
async def test_rules_and_views_are_remembered_and_rules_wait_for_the_next_deal():
    sitting = make_moves(sitting_at(1), 3)
    async with running(sitting) as pilot:
        await pilot.press("c", "s", "w", "9", "9", "enter")
        assert "Type 0 to 52" in screen(pilot)
        await pilot.press("backspace", "enter", "escape", "e", "f", "l", "g")
    assert resumed().settings == (Rules(shift=True, win_at=9), True, True, True, True)
    assert resumed().game.rules == Rules()


@piloted
async def test_autoplay_asks_pauses_and_finishes_as_practice(monkeypatch):
    monkeypatch.setattr(app_module, "PACES", (0, 0, 999, OVERDUE, OVERDUE))
    sitting = make_moves(sitting_at(108, fresh=True), 45)
    async with running(sitting) as pilot:
        await pilot.press("a")
        assert "will not count" in screen(pilot)
        await pilot.press("y", "space")
        assert (sitting.counted, "Pause" in screen(pilot)) == (True, False)
        await pilot.press("a", "y", "x")
        await until(lambda: sitting.game.over)
    assert (record().total.practice, record().total.played) == (1, 0)


@piloted
async def test_an_animation_comes_to_rest_though_its_frames_are_late(monkeypatch):
    monkeypatch.setattr(app_module, "FRAME_SECONDS", OVERDUE)
    clock = [0.0]
    for module in (app_module, controls_module):
        monkeypatch.setattr(module, "monotonic", lambda: clock[0])
    sitting = make_moves(sitting_at(1), 3)
    async with running(sitting) as pilot:
        await pilot.press(sitting.game.due[0])
        at_rest = screen(pilot)
        pilot.app.animation_level = "full"
        pilot.app.table.redraw()
        assert screen(pilot) != at_rest
        clock[0] += 60
        await until(lambda: screen(pilot) == at_rest)


@piloted
async def test_the_record_screen_replays_a_past_win():
    make_moves(sitting_at(788, fresh=True))
    sitting = sitting_at(1)
    async with running(sitting) as pilot:
        await pilot.press("v")
        assert "1 win, against" in screen(pilot)
        await pilot.press("w", "enter")
    assert (sitting.saved.deal, sitting.counted) == (788, False)


def drawn(sitting, size, look=Look(), seconds=inf):
    return text_of(scene.draw(Controls(sitting, print), Size(*size), look, seconds))


def test_the_four_cards_show_at_any_size_in_any_view():
    sitting = make_moves(sitting_at(FORTY_CARD_HAND), 40)
    sizes = product([32, 33, 39, 40, 47, 55, 56, 57, 80, 200], [10, 11, 15, 16, 19, 20, 24, 60])
    for size, spread, lap in product(sizes, [False, True], [False, True]):
        sitting.settings = sitting.settings._replace(spread=spread, lap=lap)
        text = drawn(sitting, size)
        assert {len(line) for line in text.splitlines()} == {size[0]}
        assert all(label(card) in text for card in sitting.game.window), text
        if spread and size[0] >= 40 and size[1] >= 20:
            assert all(label(card) in text for card in sitting.game.hand), text
        assert (label(sitting.game.discards[-1]) in text) != lap, text


def test_every_screen_can_be_drawn_in_ascii_at_any_size():
    sitting = sitting_at(108, fresh=True)
    controls, look = Controls(sitting, print), Look(ascii_only=True)
    for key in ["", "d", "g", "f", "tab", "left", *keys(108)[1:], "v", "w", "q", "q", "c", "w"]:
        controls.perform(functools.partial(controls.press, key))
        for size in [(1, 1), (10, 3), (32, 10), (80, 24)]:
            text = text_of(scene.draw(controls, Size(*size), look, 0.05))
            # A character with no stand-in would come out as one more question mark.
            assert text.isascii()
            canvas = scene.draw(controls, Size(*size), look, 0.05)
            assert text.count("?") == sum(char == "?" for row in canvas.rows for char, _ in row)


def test_without_colour_cards_one_and_four_still_stand_out():
    text = drawn(make_moves(sitting_at(108), 1), (80, 24), Look(colour=False))
    top = next(line for line in text.splitlines() if "┏" in line)
    assert [char for char in top if char in "┏╭"][-4:] == list("┏╭╭┏")


def test_a_win_is_celebrated_and_then_keeps_still():
    sitting = make_moves(sitting_at(108))
    frames = [drawn(sitting, (80, 24), seconds=seconds) for seconds in (1, 2, 6.99, inf)]
    assert frames[0] != frames[1] != frames[2] == frames[3]
    assert all("You win" in frame for frame in frames)


def test_the_smallest_screen_says_in_full_that_a_game_was_given_up():
    sitting = make_moves(sitting_at(108, fresh=True), 1)
    sitting.deal_fresh()
    assert "abandoned" in sitting.message
    assert sitting.message in " ".join(drawn(sitting, (32, 10)).split())

"""The classic game on the full screen."""

import pytest
from textual import events

from stool_solitaire import Rules
from stool_solitaire.sitting import sitting as sitting_module
from stool_solitaire.terminal import controls, table
from stool_solitaire.words.mentions import label
from tests.support import calls, keys
from tests.support.history import make_moves, record, resumed, sitting_at
from tests.terminal.piloting import SIZES, piloted, playing

FORTY_CARD_HAND = 659
OVERDUE = 1e-9  # A delay that has passed before its timer starts, as any may on a busy machine.


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_a_forty_card_hand_is_played_out_at_each_size_through_a_resize(size):
    sitting = make_moves(sitting_at(FORTY_CARD_HAND), len(keys(FORTY_CARD_HAND)) - 1)
    async with playing(sitting, size) as player:
        before = player.text
        assert all(label(card) in before for card in sitting.table.play.game.window)
        await player.pilot.resize_terminal(10, 3)
        await player.until(lambda: len(player.lines) == 3)
        assert label(sitting.table.play.game.window[-1]) in player.text
        await player.pilot.resize_terminal(*size)
        await player.until(lambda: player.text == before)
        await player.press(keys(FORTY_CARD_HAND)[-1])
        assert "40 cards left" in player.text
        assert "You win" not in player.text


@pytest.mark.parametrize("size", SIZES)
@piloted
async def test_the_first_screen_teaches_and_offers_choice(size):
    async with playing(sitting_at(108), size) as player:
        for words in ("outer two", "inner two go", "all four go", "Draw", "? help"):
            assert words in player.words
        await player.click("Choice")
        assert "Lay either card" in player.words


@piloted
async def test_the_arrows_alone_win_rewind_and_deal_again():
    arrows = [{"draw": "down", "suit": "left", "rank": "right"}[call] for call in calls(108)]
    async with playing(sitting_at(108, fresh=True)) as player:
        await player.press(*arrows, "down", "down", "right", "left")
        assert "You win" in player.text
        assert "Your first win, after 1 game." in player.text
        assert "o Choice" not in player.text
        await player.press("up", *["down"] * 9, "right", "right", "left")
        assert f"move {len(arrows) - 2} of {len(arrows)}" in player.text
        await player.press("down", "up", *["down"] * 4, "right")
        assert "The cards are shuffled" in player.text
    assert record().classic.won == 1
    assert record().classic.without_a_slip == 1


@piloted
async def test_a_held_arrow_stops_at_the_latest_move_and_calls_nothing():
    sitting = make_moves(sitting_at(108), 5)
    async with playing(sitting) as player:
        await player.press("z", "z", *["right"] * 9)
    assert sitting.table.play.position == 5
    assert sitting.table.play.saved.slips == 0


@piloted
async def test_a_slip_is_explained_and_a_chain_is_cheered():
    sitting = sitting_at(108)
    async with playing(sitting) as player:
        await player.press("d", "S")
        assert "No suit match" in player.text
        assert "1 slip" in player.text
        first_chain = next(
            n for n, call in enumerate(calls(108)) if "d" not in keys(108)[n : n + 2]
        )
        await player.press(*keys(108)[1 : first_chain + 2])
        assert "Chain of 2. Nice!" in player.text


@piloted
async def test_the_d_key_draws_under_a_russian_layout_and_other_letters_get_a_word():
    async with playing(sitting_at(108)) as player:
        await player.press("\N{CYRILLIC CAPITAL LETTER VE}")
        assert "Deck 48" in player.text
        await player.press("δ")
        assert "Use Latin letters, or the arrows." in player.text


@piloted
async def test_autoplay_asks_shows_its_speed_pauses_resumes_and_ends_as_practice(monkeypatch):
    monkeypatch.setattr(sitting_module, "PACES", (999, 999, 999, OVERDUE, OVERDUE))
    sitting = make_moves(sitting_at(108, fresh=True), 55)
    async with playing(sitting, (32, 10)) as player:
        await player.press("a")
        assert "will not count" in player.words
        await player.press("y", "z")
        assert "speed 2 of 5" in player.text
        await player.press("space")
        assert sitting.table.play.saved.counts
        await player.click("Resume autoplay")
        await player.press("y", "x", "x")
        await player.until(lambda: sitting.table.play.game.over)
    assert record().classic.practice == 1
    assert record().classic.played == 0


@piloted
async def test_an_animation_comes_to_rest_though_its_frames_are_late(monkeypatch):
    monkeypatch.setattr(table, "FRAME_SECONDS", OVERDUE)
    clock = [0.0]
    for module in (table, controls):
        monkeypatch.setattr(module, "monotonic", lambda: clock[0])
    sitting = make_moves(sitting_at(1), 3)
    async with playing(sitting) as player:
        await player.press(sitting.table.play.game.due[0])
        at_rest = player.text
        player.app.animation_level = "full"
        player.app.table_widget.redraw()
        assert player.text != at_rest
        clock[0] += 60
        await player.until(lambda: player.text == at_rest)


@piloted
async def test_moves_made_in_another_window_show_when_this_one_regains_focus():
    async with playing(make_moves(sitting_at(108, fresh=True), 1)) as player:
        await player.press("n")
        make_moves(resumed(), 1)
        await player.send(events.AppFocus())
        assert "You played on elsewhere" in player.text
        assert "Are you sure?" not in player.text


@piloted
async def test_help_covers_the_rules_in_force_and_h_still_opens_it():
    async with playing(sitting_at(5, Rules(shift=True))) as player:
        await player.press("h")
        assert "Four in a row" in player.words

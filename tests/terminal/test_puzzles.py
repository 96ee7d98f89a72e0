"""Puzzles on the full screen, in the plain game and as a command."""

import re
from math import inf

import pytest
from textual.geometry import Size

from stool_solitaire.choice import puzzles
from stool_solitaire.sitting import sitting as sitting_module
from stool_solitaire.terminal.canvas import Look
from stool_solitaire.terminal.controls import TableControls
from stool_solitaire.terminal.drawing import scene
from stool_solitaire.words.mentions import label, spelt
from tests.support import answer, invoke
from tests.support.history import lay, resumed
from tests.terminal.piloting import SIZES, piloted, playing


def at_puzzle(number):
    sitting = resumed()
    sitting.do("puzzle", number)
    return sitting


@pytest.mark.parametrize("size", SIZES)
def test_every_card_and_the_whole_message_are_in_view_through_a_miss_and_a_solution(size):
    for number in (*range(1, puzzles.LESSONS + 1), *range(25, puzzles.TOTAL + 1, 25)):
        controls = TableControls(at_puzzle(number))
        play = controls.sitting.table.play
        while view := play.game.view:
            safe = puzzles.safe_picks(view)
            for pick in [*{"L", "R"} - {*safe}, safe[0]]:
                controls.refresh()
                canvas = scene.draw(controls, Size(*size), Look(), inf)
                text = " ".join(" ".join("".join(c for c, _ in row) for row in canvas.rows).split())
                assert all(label(card) in text for card in view.hand), text
                assert all(label(card) in text for card in view.offer), text
                for card in view.unseen:
                    row = rf"{label(card)[-1]} ((\w+|·) )*{card.rank_label}\b"
                    assert re.search(row, text), text
                if controls.screen.message.tone == "slip" or not play.position:
                    assert spelt(controls.screen.message.text, label) in text, text
                lay(controls.sitting, pick)


@piloted
async def test_a_miss_is_watched_and_then_the_puzzle_is_solved_and_listed(monkeypatch):
    monkeypatch.setattr(sitting_module, "PACES", (0.001,) * 5)
    async with playing(resumed(), (32, 10)) as player:
        await player.press("p", "s")
        assert "Miss." in player.text
        await player.press("w")
        await player.until(lambda: "not sure to win" in player.words)
        await player.press(*["left"] * 9)
        assert "1 miss" in " ".join(player.app.controls.screen.status.values())
        await player.press("space", *"rrrr", "space", "right")
        assert "Solved" in player.text
        await player.press("n", *"srrr", "c")
        assert "1 +✦···" in player.text
        await player.press("t", *"301", "enter")
        assert "no puzzle 301" in player.words
        await player.press("backspace", "enter")
        assert "Puzzle 30" in player.text


def test_the_plain_game_plays_a_puzzle_blind():
    said = invoke("puzzle", typed="s\nw\n\nh\nh\nr\nr\nr\nr\nc\n\npuzzle 999\n").stdout
    assert "from the bottom: five of diamonds, eight of spades." in said
    assert "Unseen spades: ten, jack." in said
    for words in ("Miss.", "not sure to win", "Lay the six of diamonds", "Solved: 1.", "no puzzle"):
        assert words in said
    assert "Lesson 2 of 12." in invoke("puzzle").stdout
    assert answer("stats")["puzzles"] == {"solved": 1, "clean": 0, "total": 300}
    assert answer("stats")["choice"]["practice"] == 0


def test_the_command_gives_a_puzzle_as_json_and_refuses_other_numbers(home):
    cards = {"hand": ["5D", "8S"], "offer": ["5H", "6D"], "deck": ["JS", "TS"]}
    assert answer("puzzle") == {"number": 1, **cards}
    assert not home.exists()
    for number in (0, -1, 301, "x"):
        result = invoke("puzzle", number)
        assert result.returncode == 2
        assert "from 1 to 300" in result.stderr

"""No logic reads English: with every text in capitals, a game plays, looks and sounds the same."""

import random

import pytest
from textual.geometry import Size

from stool_solitaire import Rules
from stool_solitaire.sitting.screen import screen
from stool_solitaire.terminal import controls, speech
from stool_solitaire.terminal.canvas import Look
from stool_solitaire.terminal.drawing.scene import draw
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.texts import SAYINGS
from tests.support.history import sitting_at

# The fields that hold words for the player, in a screen or in any of its parts.
TEXTS = {"deal", "status", "actions", "text", "tip", "tags", "chance", "description", "favours"}
TEXTS |= {"label", "short", "note", "caption", "goal", "headline", "remarks", "facts", "title"}
MOVES = ["draw", "suit", "rank", "left", "right", "finish"]
LOOKS = ["hint", "peek", "review", "next", "back", "latest"]


def reworded(value, field=""):
    if isinstance(value, str):
        return value.upper() if field in TEXTS else value
    if hasattr(value, "_asdict"):
        return type(value)(*(reworded(part, name) for name, part in value._asdict().items()))
    if field == "counts":
        return {name.upper(): count for name, count in value.items()}
    if isinstance(value, dict):
        return {key: reworded(part, field) for key, part in value.items()}
    return [reworded(part, field) for part in value] if isinstance(value, list) else value


def played(sitting):
    """Act at random, and return all that was drawn or spoken."""
    table, chance, seen = controls.TableControls(sitting), random.Random(1), []
    for turn in range(45):
        table.refresh()
        canvas = draw(table, [Size(80, 24), Size(32, 10)][turn % 2], Look(), seconds=99)
        for y in range(canvas.area.height):
            seen.append([(part.text.upper(), part.style) for part in canvas.segments(y)])
        said = speech.heading(table.screen), speech.position(table.screen)
        seen.append(" ".join(said).upper())
        open_now = [name for name in MOVES * 2 + LOOKS if name in table.screen.actions]
        sitting.do(chance.choice(open_now or ["new"]))
    return seen


@pytest.mark.parametrize("mode", ["classic", "choice", "daily", "puzzle"])
def test_a_game_is_the_same_with_every_text_changed(mode, monkeypatch, tmp_path):
    def start(home):
        monkeypatch.setenv("STOOL_HOME", str(tmp_path / home))
        sitting = sitting_at(7, Rules(), shuffle=lambda: 7)
        sitting.do(mode)
        return sitting

    usual = played(start("usual"))
    monkeypatch.setattr(controls, "screen", lambda sitting: reworded(screen(sitting)))
    for name, action in ACTIONS.items():
        monkeypatch.setitem(ACTIONS, name, reworded(action))
    for name, saying in SAYINGS.items():
        monkeypatch.setitem(SAYINGS, name, saying.upper())
    assert played(start("reworded")) == usual

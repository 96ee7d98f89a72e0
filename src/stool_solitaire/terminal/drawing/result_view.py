"""The stage once a game is over: the result beside all deals or its graph, and the celebration."""

from math import sin
from random import Random
from typing import Any

from textual.geometry import Region

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.game import Game
from stool_solitaire.sitting.play import Play
from stool_solitaire.sitting.showing import Result
from stool_solitaire.terminal.drawing import graph_view, hand_view, layout
from stool_solitaire.terminal.drawing.canvas import GOLD, SOFT, TEXT, Canvas, Ink
from stool_solitaire.terminal.drawing.lettering import large
from stool_solitaire.words import charts

CELEBRATION_SECONDS = 7.0
_CONFETTI = [("♥", "warm"), ("♦", "gold"), ("♣", "soft"), ("♠", "text"), ("✦", "gold")]


def _draw_distribution(canvas: Canvas, area: Region, counts: list[int], left: int) -> None:
    """Chart all deals by cards left, with this game's column marked on the last row."""
    pitch = min(3, area.width // len(counts))
    x = area.x + (area.width - pitch * len(counts)) // 2
    for y, row in enumerate(charts.columns(counts, area.height - 1), area.y):
        for index, char in enumerate(row):
            colour = "gold" if 2 * index == left else "soft" if 2 * index < left else "raised"
            canvas.write(x + index * pitch, y, char * pitch, Ink(colour))
    y, mark = area.bottom - 1, x + left // 2 * pitch + (pitch - 1) // 2
    for tick in range(0, len(DECK), 10):
        place = x + tick // 2 * pitch
        if not mark - 2 <= place <= mark + 5:
            canvas.write(place, y, str(tick), SOFT)
    canvas.write(mark, y, "▲ you", GOLD)


def _draw_large(canvas: Canvas, area: Region, rows: list[str], ink: Ink) -> None:
    for y, row in enumerate(rows, area.y + (area.height - len(rows)) // 2):
        canvas.centre(area, y, row, ink)


def draw(canvas: Canvas, stage: Region, play: Play[Any], result: Result) -> None:
    """Draw the final hand or the banner, what the result stands beside, and the game's facts."""
    has_facts = stage.height > 3 - 2 * bool(play.chart())  # A graph matters more.
    if has_facts:
        facts = " · ".join(result.facts)
        if len(facts) > stage.width:  # The heading has the deal number too.
            facts = " · ".join(result.facts[:2])
        canvas.centre(stage, stage.bottom - 1, facts, TEXT)
    game, chart, graph = play.game, play.chart(), play.graph()
    roomy, left = stage.height >= 11, len(game.hand)
    rows = stage.height - has_facts - roomy
    lower = 0
    if rows > 2 and chart:
        lower = min(10, max(2, rows // 2 - 1))
    elif rows > 1 and play.actions().get("review"):  # The graph's room is kept until it comes.
        lower = min(9, max(2, rows - 4))
    top = Region(0, stage.y, stage.width, rows - lower - roomy)
    beneath = Region(0, top.bottom + roomy, stage.width, lower)
    if lower and chart:
        _draw_distribution(canvas, beneath, chart, left)
    elif lower and graph:
        graph_view.draw(canvas, beneath, graph)

    if game.won:
        banner = large(
            result.headline.upper().strip("!"), top.width - 2, top.height, canvas.look
        ) or ["✦ ♠ ♥ ♣ ♦ ✦"]
        _draw_large(canvas, top, banner[: top.height], GOLD)
    elif top.height >= 5 and isinstance(game, Game):
        hand_view.draw(canvas, layout.spots(top, lap=True, spread=False), game, game, 1)
    elif top:
        hand_view.draw_row(canvas, top.shrink((0, 1, 0, 1)), game.hand)


def draw_confetti(canvas: Canvas, area: Region, seconds: float) -> None:
    """Let suits flutter down over whatever is blank. All land by `CELEBRATION_SECONDS`."""
    chance = Random(0)
    for _ in range(area.area // 4):
        start, fall = chance.uniform(-1, CELEBRATION_SECONDS - 3), chance.uniform(1.5, 3)
        column, (char, colour) = chance.randrange(area.width), chance.choice(_CONFETTI)
        share = (seconds - start) / fall
        x, y = round(column + 2 * sin(3 * seconds + column)), area.y + int(share * area.height)
        if 0 <= share < 1 and all(cell[0] == " " for cell in canvas.rows[y][max(0, x - 2) : x + 3]):
            canvas.write(x, y, char, Ink(colour))

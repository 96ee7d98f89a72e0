"""The stage once a game is over: the result beside all deals or the coach, and the celebration."""

from math import sin
from random import Random
from typing import Any

from textual.geometry import Region

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.game import Game
from stool_solitaire.sitting.play import Play
from stool_solitaire.sitting.showing import Result
from stool_solitaire.terminal.drawing import hand_view, layout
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


def _draw_scores(canvas: Canvas, area: Region, left: int, coach_left: int | None) -> None:
    """Set the player's cards left beside the coach's. The better of the two is in gold."""
    scores = {"You": left, "Coach": coach_left}
    fewest, width = (
        min(left, len(DECK) if coach_left is None else coach_left),
        min(24, area.width // 2),
    )
    for x, (name, score) in zip((-width, 0), scores.items(), strict=True):
        digits = "?" if score is None else str(score)
        rows = large(digits, width - 2, area.height - 1, canvas.look) or [digits]
        place = Region(area.width // 2 + x, area.y, width, area.height)
        _draw_large(canvas, place, [*rows, name], GOLD if score == fewest else SOFT)


def draw(canvas: Canvas, stage: Region, play: Play[Any], result: Result) -> None:
    """Draw the final hand or the banner, what the result stands beside, and the game's facts."""
    if stage.height > 1:
        facts = " · ".join(result.facts)
        if len(facts) > stage.width:  # The heading has the deal number too.
            facts = " · ".join(result.facts[:2])
        canvas.centre(stage, stage.bottom - 1, facts, TEXT)
    game, chart, coach_left = play.game, play.chart(), play.saved.coach_left
    roomy, left = stage.height >= 11, len(game.hand)
    rows = stage.height - (stage.height > 1) - roomy
    lower = 0
    if rows > 2 and chart:
        lower = min(10, max(2, rows // 2 - 1))
    elif rows > 2 and isinstance(game, ChoiceGame):
        lower = max(each for each in (2, 4, 6, 9) if each == 2 or each <= rows * 3 // 5)
    top = Region(0, stage.y, stage.width, rows - lower - roomy)
    beneath = Region(0, top.bottom + roomy, stage.width, lower)
    if lower and chart:
        _draw_distribution(canvas, beneath, chart, left)
    elif lower:
        _draw_scores(canvas, beneath, left, coach_left)

    if game.won:
        banner = large("YOU WIN", top.width - 2, top.height, canvas.look) or ["✦ ♠ ♥ ♣ ♦ ✦"]
        _draw_large(canvas, top, banner[: top.height], GOLD)
    elif top.height >= 5 and isinstance(game, Game):
        hand_view.draw(canvas, layout.spots(top, lap=True, spread=False), game, game, 1)
    else:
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

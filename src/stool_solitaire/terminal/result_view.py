"""The stage once a game is over: where the result falls among all deals, and the party."""

from math import sin
from random import Random

from textual.geometry import Region

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.game import Game
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.odds.tables import stored_odds
from stool_solitaire.terminal import hand_view, layout
from stool_solitaire.terminal.canvas import GOLD, SOFT, TEXT, Canvas, Ink
from stool_solitaire.terminal.lettering import large
from stool_solitaire.words import charts, narration

PARTY_SECONDS = 7.0
_CONFETTI = [("♥", "warm"), ("♦", "gold"), ("♣", "soft"), ("♠", "text"), ("✦", "gold")]


def _draw_distribution(canvas: Canvas, area: Region, game: Game) -> None:
    """Chart all deals by cards left, with this game's column marked on the last row."""
    left, counts = len(game.hand), stored_odds(game.rules).left
    pitch = min(3, area.width // len(counts))
    x = area.x + (area.width - pitch * len(counts)) // 2
    for y, row in enumerate(charts.columns(list(counts.values()), area.height - 1), area.y):
        for index, char in enumerate(row):
            colour = "gold" if 2 * index == left else "soft" if 2 * index < left else "raised"
            canvas.write(x + index * pitch, y, char * pitch, Ink(colour))
    y, mark = area.bottom - 1, x + left // 2 * pitch + (pitch - 1) // 2
    for tick in range(0, len(DECK), 10):
        place = x + tick // 2 * pitch
        if not mark - 2 <= place <= mark + 5:
            canvas.write(place, y, str(tick), SOFT)
    canvas.write(mark, y, "▲ you", GOLD)


def draw(canvas: Canvas, stage: Region, game: Game, saved: SavedGame) -> None:
    facts = " · ".join(narration.facts(saved))
    if len(facts) > stage.width:  # The heading has the deal number too.
        facts = " · ".join(narration.facts(saved)[:2])
    canvas.centre(stage, stage.bottom - 1, facts, TEXT)
    roomy = stage.height >= 11
    rows = stage.height - 1 - roomy
    chart_rows = min(10, max(2, rows // 2 - 1)) if game.size == len(DECK) else 0
    top = Region(0, stage.y, stage.width, rows - chart_rows - roomy)
    if chart_rows:
        _draw_distribution(canvas, Region(0, top.bottom + roomy, stage.width, chart_rows), game)

    if game.won:
        banner = large("YOU WIN", top.width - 2, top.height, canvas.look) or ["✦ ♠ ♥ ♣ ♦ ✦"]
        for y, row in enumerate(banner, top.y + (top.height - len(banner)) // 2):
            canvas.centre(top, y, row, GOLD)
    elif top.height >= 5:
        hand_view.draw(canvas, layout.spots(top, lap=True, spread=False), game, game, 1)
    else:
        hand_view.draw_chips(canvas, top.shrink((0, 1, 0, 1)), game.hand)


def draw_confetti(canvas: Canvas, area: Region, seconds: float) -> None:
    """Let suits flutter down over whatever is blank. All have landed by `PARTY_SECONDS`."""
    chance = Random(0)
    for _ in range(area.area // 4):
        start, fall = chance.uniform(-1, PARTY_SECONDS - 3), chance.uniform(1.5, 3)
        column, (char, colour) = chance.randrange(area.width), chance.choice(_CONFETTI)
        share = (seconds - start) / fall
        x, y = round(column + 2 * sin(3 * seconds + column)), area.y + int(share * area.height)
        if 0 <= share < 1 and all(cell[0] == " " for cell in canvas.rows[y][max(0, x - 2) : x + 3]):
            canvas.write(x, y, char, Ink(colour))

"""The end of a game: its last hand or its banner, its place among all deals, and its graph."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, sin
from random import Random

from textual.geometry import Region

from stool_solitaire.core.cards import DECK
from stool_solitaire.sitting.screen import Graph, Result, Screen
from stool_solitaire.terminal.canvas import GOLD, SOFT, TEXT, Canvas, Ink
from stool_solitaire.terminal.drawing import card_art
from stool_solitaire.terminal.drawing.lettering import large
from stool_solitaire.words import charts

CELEBRATION_SECONDS = 7.0
_CONFETTI = [("♥", "warm"), ("♦", "gold"), ("♣", "soft"), ("♠", "text"), ("✦", "gold")]


def draw(canvas: Canvas, stage: Region, screen: Screen, result: Result, seconds: float) -> None:
    if stage.height > 4:
        stage, facts = stage.split_horizontal(-1)
        canvas.paragraph(facts, " · ".join(result.facts), TEXT)
    has_figure = result.odds or "pick" in screen.actions  # A graph's room is kept until it comes.
    top, figure = stage.split_horizontal(stage.height // 2 if has_figure else stage.height)
    figure = figure.shrink((1 if figure.height > 3 else 0, 1, 0, 1))
    if result.odds:
        _draw_odds(canvas, figure, result.odds, [len(screen.hand), *result.today[1:]])
    elif screen.graph:
        draw_graph(canvas, figure, screen.graph)
    if not result.is_win:
        card_art.draw_row(canvas, top.shrink((0, 1, 0, 1)), screen.hand)
        return
    words = result.headline.upper().strip("!").partition(",")[0]
    banner = large(words, top.width - 2, top.height, canvas.look) or ["✦ ♠ ♥ ♣ ♦ ✦"]
    for y, row in enumerate(banner, top.y + (top.height - len(banner)) // 2):
        canvas.centre(top, y, row, GOLD)
    if seconds < CELEBRATION_SECONDS:
        _draw_confetti(canvas, top, seconds)


def draw_graph(canvas: Canvas, area: Region, graph: Graph, shown: int = -1) -> None:
    """Chart the chance of a win, with each mistake marked. A click on it goes to that pick."""
    step = ceil(len(graph.made) / area.width)
    groups = [range(len(graph.made))[n : n + step] for n in range(0, len(graph.made), step)]
    picks = [next((n for n in group if n in graph.mistakes), group[-1]) for group in groups]
    # A mistake's column rises to the chance that it gave away.
    chances = [graph.best[n] if n in graph.mistakes else graph.made[n] for n in picks]
    rows = charts.columns([round(1000 * chance) for chance in chances], area.height - 1, top=1000)
    pitch = min(2, area.width // len(picks))
    left, axis = area.x + (area.width - pitch * len(picks)) // 2, area.bottom - 1
    first_mark = min(graph.mistakes, default=len(graph.made)) // step * pitch
    if first_mark > len("your chance") and shown < 0:
        canvas.write(left, axis, "your chance", SOFT)
    for column, (pick, group) in enumerate(zip(picks, groups, strict=True)):
        x, ink = left + column * pitch, Ink("warm" if pick in graph.mistakes else "pale")
        if shown in group:
            ink = GOLD
        for y, row in enumerate(rows, area.y):
            bar = row[column] if y < axis - 1 else row[column].replace(" ", "_")
            canvas.write(x, y, bar * pitch, ink)
        if pick in graph.mistakes or shown in group:
            canvas.write(x, axis, "▲" if pick in graph.mistakes else "↑", ink)
        canvas.on_click(Region(x, area.y, pitch, area.height), f"pick {pick + 1}")


def _draw_odds(canvas: Canvas, area: Region, counts: Sequence[int], mine: list[int]) -> None:
    """Chart all deals by cards left, and stack a mark for each of the player's games on them."""
    pitch = min(3, area.width // len(counts))
    x, height = area.x + (area.width - pitch * len(counts)) // 2, area.height - 1
    for y, row in enumerate(charts.columns(counts, height), area.y):
        canvas.write(x, y, "".join(char * pitch for char in row), Ink("raised"))
    y, middle = area.bottom - 1, x + (pitch - 1) // 2
    for left, games in Counter(mine).items():
        column, marks = middle + left // 2 * pitch, ["●"] * min(games, height)
        if games > height > 0:
            marks[-1] = str(games) if games < 10 else "+"  # The stack has no room for them all.
        for level, sign in enumerate(marks, start=1):
            is_on_a_bar = canvas.rows[y - level][column][0] == "█"
            ink = GOLD if (left, level) == (mine[0], len(marks)) else TEXT
            canvas.write(
                column, y - level, sign, ink._replace(ground="raised") if is_on_a_bar else ink
            )
    mark = middle + mine[0] // 2 * pitch
    for tick in range(0, len(DECK), 10):
        column = x + tick // 2 * pitch
        if column not in range(mark - 2, mark + len("▲ you ")):
            canvas.write(column, y, str(tick), SOFT)
    canvas.write(mark, y, "▲ you", GOLD)


def _draw_confetti(canvas: Canvas, area: Region, seconds: float) -> None:
    """Let suits flutter down over whatever is blank. All land by `CELEBRATION_SECONDS`."""
    chance = Random(0)
    for _ in range(area.area // 4):
        start, fall = chance.uniform(-1, CELEBRATION_SECONDS - 3), chance.uniform(1.5, 3)
        column, (char, colour) = chance.randrange(area.width), chance.choice(_CONFETTI)
        share = (seconds - start) / fall
        x, y = round(column + 2 * sin(3 * seconds + column)), area.y + int(share * area.height)
        if 0 <= share < 1 and all(cell[0] == " " for cell in canvas.rows[y][max(0, x - 2) : x + 3]):
            canvas.write(x, y, char, Ink(colour))

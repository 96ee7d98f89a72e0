"""A review's graph: the chance of a win, pick by pick. A click on it goes to that pick."""

from textual.geometry import Region

from stool_solitaire.sitting.play import Graph
from stool_solitaire.terminal.drawing.canvas import SOFT, Canvas, Ink
from stool_solitaire.words import charts

AXIS = "100% "


def draw_columns(canvas: Canvas, area: Region, graph: Graph, shown: int = -1) -> dict[int, int]:
    """Draw the chances, two picks to a column if need be, and return each mistake's column.

    A mistake's column rises to the chance that it gave away.
    """
    step = -(-len(graph.made) // area.width)
    groups = [range(len(graph.made))[n : n + step] for n in range(0, len(graph.made), step)]
    picks = [next((n for n in group if n in graph.mistakes), group[-1]) for group in groups]
    chances = [(graph.best if n in graph.mistakes else graph.made)[n] for n in picks]
    rows = charts.columns([round(1000 * chance) for chance in chances], area.height, top=1000)
    for column, (pick, group) in enumerate(zip(picks, groups, strict=True)):
        colour = "gold" if shown in group else "warm" if pick in graph.mistakes else "pale"
        for y, row in enumerate(rows, area.y):
            char = row[column] if y < area.bottom - 1 else row[column].replace(" ", "_")
            canvas.write(area.x + column, y, char, Ink(colour, canvas.rows[y][area.x][1].ground))
        canvas.on_click(Region(area.x + column, area.y, 1, area.height), f"pick {pick + 1}")
    return {n: area.x + n // step for n in graph.mistakes}


def draw(canvas: Canvas, area: Region, graph: Graph) -> None:
    """Draw the graph in the middle of an area, with its scale, and its mistakes marked below."""
    step = -(-len(graph.made) // (area.width - len(AXIS)))
    width = -(-len(graph.made) // step)
    x = area.x + max(len(AXIS), (area.width - width) // 2)
    plot, y = Region(x, area.y, width, area.height - 1), area.bottom - 1
    marks = draw_columns(canvas, plot, graph)
    if plot.height > 1:
        canvas.write(x - len(AXIS), plot.y, AXIS, SOFT)
        canvas.write(x - len("0% "), y - 1, "0% ", SOFT)
    room = min(marks.values(), default=plot.right) - x
    captions = ("your chance, pick by pick ", "your chance ", "")
    canvas.write(x, y, next(text for text in captions if len(text) <= room), SOFT)
    for column in marks.values():
        canvas.write(column, y, "▲", Ink("warm", bold=True))

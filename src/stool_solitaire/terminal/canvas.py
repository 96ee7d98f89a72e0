"""A grid of characters to draw on, which remembers what a click at each place means."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from textwrap import wrap
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.geometry import Region

# The game paints its own ground, so it reads the same under any terminal theme.
COLOURS = {
    "felt": "#12382f",
    "shade": "#0b2721",
    "raised": "#2a6152",
    "text": "#f3efe2",
    "soft": "#a5c4b7",
    "pale": "#5fa58c",
    "gold": "#f5c451",
    "warm": "#ffb59e",
    "sky": "#9fd3f5",
    "back": "#9c2f3f",
    "pattern": "#d9858c",
    "face": "#fffdf6",
    "dull": "#cfd2c6",
    "black": "#1c1c24",
    "red": "#bd1427",
    "blue": "#0b4fc4",
    "green": "#00662e",
}
_REVERSED = ("gold", "raised")  # The grounds that must still stand out without colour.
_ASCII = str.maketrans(
    "♣♦♥♠·─│╭╮╰╯━┃┏┓┗┛▐░▒▁▂▃▄▅▆▇█▀←→↑↓▲▼×✦…‹›●",
    "CDHS--|++++=#####|::__..==###<>^v^vx*~<>o",
)


class AsciiFilter(LineFilter):
    """Redraws a line for a terminal that has only ASCII."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text.translate(_ASCII).encode("ascii", "replace").decode(), style)
            for text, style, _ in segments
        ]


class Ink(NamedTuple):
    """How a character is drawn, by the names in `COLOURS`."""

    colour: str = "text"
    ground: str = "felt"
    bold: bool = False


TEXT, SOFT, GOLD = Ink(), Ink("soft"), Ink("gold", bold=True)
Cell = tuple[str, Ink]


class Look(NamedTuple):
    """What the terminal can show, and whether the player wants large print."""

    ascii_only: bool = False
    colour: bool = True
    glasses: bool = False

    @property
    def solid(self) -> bool:
        """Whether shapes can be filled with colour. If not, they are outlined."""
        return self.colour and not self.ascii_only


@cache
def _style(ink: Ink, colour: bool) -> Style:
    if colour:
        return Style(color=COLOURS[ink.colour], bgcolor=COLOURS[ink.ground], bold=ink.bold)
    return Style(bold=ink.bold, reverse=ink.ground in _REVERSED)


class Canvas:
    """Whatever falls outside it is cut off, so drawing is safe at any size."""

    def __init__(self, width: int, height: int, look: Look, ink: Ink = TEXT) -> None:
        self.width, self.height, self.look = width, height, look
        self.rows: list[list[Cell]] = [[(" ", ink)] * width for _ in range(height)]
        self._targets: list[tuple[Region, str]] = []

    @property
    def area(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def _put(self, x: int, y: int, cells: list[Cell]) -> None:
        if 0 <= y < self.height and x < self.width:
            visible, start = cells[max(0, -x) : self.width - x], max(0, x)
            self.rows[y][start : start + len(visible)] = visible

    def write(self, x: int, y: int, text: str, ink: Ink = TEXT) -> int:
        """Write some text, and return the column after it."""
        self._put(x, y, [(char, ink) for char in text])
        return x + len(text)

    def centre(self, area: Region, y: int, text: str, ink: Ink = TEXT) -> None:
        """Write a line in the middle of an area's columns."""
        self.write(area.x + (area.width - len(text)) // 2, y, text, ink)

    def paragraph(self, area: Region, text: str, ink: Ink = TEXT) -> None:
        """Wrap text in an area, and centre each line."""
        for y, line in zip(area.line_range, wrap(text, max(1, area.width)), strict=False):
            self.centre(area, y, line, ink)

    def fill(self, area: Region, ink: Ink, char: str = " ") -> None:
        for y in area.line_range:
            self.write(area.x, y, char * area.width, ink)

    def paste(self, x: int, y: int, picture: "Canvas") -> None:
        for offset, row in enumerate(picture.rows):
            self._put(x, y + offset, row)

    def outline(self, area: Region, ink: Ink, *, heavy: bool = False) -> None:
        """Draw a line around the inside of an area."""
        across, down, *corners = list("━┃┏┓┗┛" if heavy else "─│╭╮╰╯")
        for x in (area.x, area.right - 1):
            self.fill(Region(x, area.y, 1, area.height), ink, down)
        self.write(area.x, area.y, (across * (area.width - 2)).join(corners[:2]), ink)
        self.write(area.x, area.bottom - 1, (across * (area.width - 2)).join(corners[2:]), ink)

    def slab(self, area: Region, colour: str) -> None:
        """Fill an area but for half a row at its top and bottom, so that its rim looks even."""
        self.fill(area, Ink(ground=colour))
        self.write(area.x, area.y, "▄" * area.width, Ink(colour))
        self.write(area.x, area.bottom - 1, "▀" * area.width, Ink(colour))

    def on_click(self, area: Region, command: str) -> None:
        """Make an area stand for an action, with any number that it takes after a space."""
        self._targets.append((area, command))

    def command_at(self, x: int, y: int) -> str | None:
        """Return what a click here means."""
        return next((name for area, name in reversed(self._targets) if area.contains(x, y)), None)

    def segments(self, y: int) -> Iterator[Segment]:
        """Yield a row as runs of styled text."""
        for ink, cells in groupby(self.rows[y], itemgetter(1)):
            yield Segment("".join([char for char, _ in cells]), _style(ink, self.look.colour))

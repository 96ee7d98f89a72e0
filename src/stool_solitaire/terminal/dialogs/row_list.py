"""The list that shows a dialog's rows, with a cursor that passes through text to scroll it."""

import re
from textwrap import wrap

from textual.content import Content
from textual.geometry import clamp
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from stool_solitaire.terminal.canvas import COLOURS
from stool_solitaire.terminal.dialogs.dialog import Aside, Figure, Heading, Item, Picture, Row

_GOLD = f"bold {COLOURS['gold']}"


def _with_faces(line: Content) -> Content:
    """Make each card that a picture names look like one."""
    for suits, ink in (("♥♦", "red"), ("♣♠", "black")):
        line = line.highlight_regex(rf"\w+[{suits}]", style=f"{COLOURS[ink]} on {COLOURS['face']}")
    return line


def _lines_of(row: Row, width: int) -> list[Content]:
    """Set a row. It is never read as markup, so a player's text stays text."""
    if isinstance(row, Item):
        label = row.label if len(row.label) + 2 <= width else re.sub("  +", ", ", row.label.strip())
        first, *rest = wrap(label, max(3, width - 2), subsequent_indent="  ")
        style = "" if row.colour == "text" else COLOURS[row.colour]
        head = Content.assemble((first.ljust(width - len(row.key)), style), (row.key, _GOLD))
        return [head, *(Content.styled(line, style) for line in rest)]
    if isinstance(row, Figure):
        return [Content(row.name + row.value.rjust(width - len(row.name)))]
    if isinstance(row, Picture):
        return [_with_faces(Content.styled(line[:width], COLOURS["soft"])) for line in row.lines]
    style = {Heading: _GOLD, Aside: COLOURS["soft"]}.get(type(row), "")
    indent = " " * (len(row) - len(row.lstrip())) if width > 8 else ""
    return [
        Content.styled(line, style) for line in wrap(row, width, subsequent_indent=indent) or [""]
    ]


class RowList(OptionList, can_focus=False):
    """Each option is one line, so the cursor can move before Textual has laid anything out."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self.items: dict[int, Item] = {}  # By their first line.
        self.cursor = self.top = 0
        self._set_lines: list[Content] = []
        self._height = 1

    @property
    def is_at_end(self) -> bool:
        return self.top + self._height >= self.option_count

    def fill(self, rows: list[Row], width: int, room: int) -> None:
        """Show rows in at most `room` lines. A cursor below 0 goes to the first item in view."""
        self._set_lines, self.items = [], {}
        for row in rows:
            if isinstance(row, Item):
                self.items[len(self._set_lines)] = row
            self._set_lines += _lines_of(row, width)
        self.set_options(
            Option(text, disabled=n not in self.items) for n, text in enumerate(self._set_lines)
        )
        self._height = max(1, min(self.option_count, room))
        self.styles.height = self.styles.max_height = self._height
        if self.cursor < 0 or (self.option_count <= room and self.cursor not in self.items):
            self.cursor = min((line for line in self.items if line < self._height), default=0)
            self.top = 0
        self._go_to(self.cursor, middle=self._middle)

    def move(self, step: int) -> None:
        """Go to the next item, through any text on the way, and at the end go round."""
        lines = sorted(self.items)[::step]
        ahead = [line for line in lines if (line - self.cursor) * step > 0]
        start = max(self._middle, self.cursor) if step > 0 else min(self._middle, self.cursor)
        further = start + step * max(1, self._height // 2)
        can_scroll = self._top_for(further) != self.top
        if can_scroll and not (ahead and (further - ahead[0]) * step >= 0):
            self._go_to(further)
        elif lines:
            self._go_to((ahead or lines)[0])

    def turn_page(self, step: int) -> None:
        self._go_to(self._middle + step * self._height)

    def select(self, line: int) -> None:
        """Put the cursor on a line, and scroll only if it is out of view."""
        is_in_view = self.top <= line < self.top + self._height
        self._go_to(line, middle=self._middle if is_in_view else line)

    @property
    def _middle(self) -> int:
        return self.top + self._height // 2

    def _top_for(self, middle: int) -> int:
        return clamp(middle - self._height // 2, 0, self.option_count - self._height)

    def _go_to(self, line: int, middle: int | None = None) -> None:
        self.cursor = clamp(line, 0, self.option_count - 1)
        self.top = self._top_for(line if middle is None else middle)
        if self.highlighted is not None:
            self.replace_option_prompt_at_index(self.highlighted, self._set_lines[self.highlighted])
        self.highlighted = self.cursor if self.cursor in self.items else None
        if self.highlighted is not None:
            # Reversed, it shows even with no colour. A list's own styles cannot reverse a line.
            marked = Content.styled(self._set_lines[self.cursor].plain, "reverse")
            self.replace_option_prompt_at_index(self.cursor, marked)
        self.call_after_refresh(lambda: self.scroll_to(y=self.top, animate=False))

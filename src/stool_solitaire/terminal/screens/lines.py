"""A dialog's rows, set as lines of a given width."""

from textwrap import wrap

from textual.content import Content

from stool_solitaire.terminal.dialogs.dialog import Aside, Figure, Heading, Item, Picture, Row
from stool_solitaire.terminal.drawing.canvas import COLOURS

_GOLD = f"bold {COLOURS['gold']}"


def lines_of(row: Row, width: int) -> list[Content]:
    """Set a row. It is never read as markup, so a player's text stays text."""
    if isinstance(row, Item):
        label = row.label if len(row.label) + 2 <= width else " ".join(row.label.split())
        first, *rest = wrap(label, max(3, width - 2), subsequent_indent="  ")
        style = "" if row.colour == "text" else COLOURS[row.colour]
        head = Content.assemble((first.ljust(width - len(row.key)), style), (row.key, _GOLD))
        return [head, *(Content.styled(line, style) for line in rest)]
    if isinstance(row, Figure):
        return [Content(row.name + row.value.rjust(width - len(row.name)))]
    if isinstance(row, Picture):
        return [Content.styled(line[:width], COLOURS["soft"]) for line in row.lines]
    style = {Heading: _GOLD, Aside: COLOURS["soft"]}.get(type(row), "")
    indent = " " * (len(row) - len(row.lstrip())) * (width > 8)
    return [
        Content.styled(line, style) for line in wrap(row, width, subsequent_indent=indent) or [""]
    ]

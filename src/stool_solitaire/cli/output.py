"""Writing results for a person to read."""

import json
import shutil
import textwrap
from collections.abc import Iterable, Sequence

import click

from stool_solitaire.core.quoting import printable
from stool_solitaire.terminal.capabilities import can_show_suits
from stool_solitaire.words.charts import bar


def notice(text: str) -> None:
    """Tell the player something that is not a result."""
    click.echo(printable(text), err=True)


def paragraphs(texts: Iterable[str]) -> None:
    """Print texts, each wrapped to the terminal's width."""
    width = max(20, min(shutil.get_terminal_size().columns, 80))
    for text in texts:
        click.echo(textwrap.fill(text, width))


def table(rows: Sequence[Sequence[str]]) -> None:
    """Print rows in columns, the first to the left and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        cells = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
        click.echo("   ".join([first.ljust(widths[0]), *cells]).rstrip())


def bars(rows: Sequence[tuple[int, int, str]]) -> None:
    """Chart rows of cards left, how many games that was, and the figure to print."""
    width = max(10, min(shutil.get_terminal_size().columns, 80) - 22)
    most, text_width = max(games for _, games, _ in rows), max(len(text) for *_, text in rows)
    for left, games, text in rows:
        drawn = bar(games / most, width, blocks=can_show_suits())
        click.echo(f"{left:>4}  {text:>{text_width}}  {drawn}".rstrip())


def as_json(data: object) -> None:
    click.echo(json.dumps(data))

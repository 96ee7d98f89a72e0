"""Writing results and progress for a person to read."""

import shutil
import sys
import textwrap
import time
from collections.abc import Iterable, Sequence

import click

from stool_solitaire.core.quoting import printable
from stool_solitaire.terminal.capabilities import can_show_suits


def notice(text: str) -> None:
    """Tell the player something that is not a result."""
    click.echo(printable(text), err=True)


def paragraphs(texts: Iterable[str]) -> None:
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
    from stool_solitaire.words.charts import bar

    width = max(10, min(shutil.get_terminal_size().columns, 80) - 22)
    most, figures = max(games for _, games, _ in rows), max(len(text) for *_, text in rows)
    for left, games, text in rows:
        drawn = bar(games / most, width, blocks=can_show_suits())
        click.echo(f"{left:>4}  {text:>{figures}}  {drawn}".rstrip())


def as_json(data: object) -> None:
    import json

    click.echo(json.dumps(data))


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


class ProgressBar:
    """A bar with the time left, on standard error. A log gets a line now and then instead."""

    WIDTH = 24
    LOG_EVERY = 10.0

    def __init__(self, label: str) -> None:
        self._label = label
        self._live = sys.stderr.isatty()
        self._first: tuple[float, float] | None = None
        self._logged = time.monotonic()
        self._drawn = 0

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn:
            click.echo(f"\r{' ' * self._drawn}\r", nl=False, err=True)

    def show(self, share: float) -> None:
        now, left = time.monotonic(), ""
        # Timing from the first progress leaves out compiling, and work done before a resume.
        if share and not self._first:
            self._first = now, share
        elif self._first and share > self._first[1]:
            pace = (now - self._first[0]) / (share - self._first[1])
            left = f", {duration(pace * (1 - share))} left"
        done = "#" * int(share * self.WIDTH)
        line = f"{self._label} [{done:-<{self.WIDTH}}] {share:.1%}{left}"
        if self._live:
            line = line[: shutil.get_terminal_size().columns - 1]
            click.echo(f"\r{line:<{self._drawn}}", nl=False, err=True)
            self._drawn = len(line)
        elif now - self._logged >= self.LOG_EVERY:
            click.echo(line, err=True)
            self._logged = now

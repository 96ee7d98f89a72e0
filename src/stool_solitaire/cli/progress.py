"""What a long job shows on standard error: its threads, and how far it has got."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Self

import click

from stool_solitaire.cli.output import notice
from stool_solitaire.odds.workers import threads_for
from stool_solitaire.words.numbers import quantity

if TYPE_CHECKING:
    from rich.progress import Progress

SECONDS_BETWEEN_LINES = 10


class ProgressBar:
    """A bar with the time left, which appears at the first `show` and goes at the end of `with`.

    A log or a dumb terminal gets a line now and then instead, as does anyone who asks for `plain`.
    """

    def __init__(self, label: str, *, plain: bool = False) -> None:
        self._label = label
        self._plain = plain or not sys.stderr.isatty() or os.environ.get("TERM") == "dumb"
        self._last_line = monotonic()
        self._bar: Progress | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar:
            self._bar.stop()

    def show(self, share: float) -> None:
        """Show that this share of the job, from 0 to 1, is done. It is cheap to call often."""
        if not self._plain:
            bar = self._bar or self._start()
            bar.update(bar.task_ids[0], completed=share)
        elif monotonic() - self._last_line >= SECONDS_BETWEEN_LINES:
            notice(f"{self._label}: {share:.1%} done.")
            self._last_line = monotonic()

    def _start(self) -> "Progress":
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
        from rich.table import Column

        cut = Column(no_wrap=True, overflow="crop")  # Rich's ellipsis is not ASCII.
        self._bar = Progress(
            TextColumn("{task.description}", markup=False, table_column=cut),
            BarColumn(24, table_column=Column(overflow="crop")),
            TextColumn("{task.percentage:.1f}%", table_column=cut),
            TimeRemainingColumn(table_column=cut),
            TextColumn("left", table_column=cut),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        self._bar.add_task(self._label, total=1)
        self._bar.start()
        return self._bar


@contextmanager
def thread_count(wanted: int | None) -> Iterator[int]:
    """Yield how many threads a job should use. If memory runs out, say so in a sentence."""
    threads = threads_for(wanted)
    if wanted and threads < wanted:
        notice(f"Using {quantity(threads, 'thread')}, as more than one a core would be no faster.")
    try:
        yield threads
    except MemoryError:
        advice = " Try fewer, with --threads." if threads > 1 else ""
        cause = f"there is not enough memory for {quantity(threads, 'thread')}."
        raise click.ClickException(cause + advice) from None

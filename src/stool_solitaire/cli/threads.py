"""How many threads a command uses, and what it says when memory runs out."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from stool_solitaire.cli.output import notice
from stool_solitaire.odds.workers import threads_for
from stool_solitaire.words.numbers import quantity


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

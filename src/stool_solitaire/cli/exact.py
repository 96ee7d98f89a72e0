"""`stool exact`: how many orders of the deck win."""

from contextlib import closing
from decimal import Context
from pathlib import Path

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.options import (
    INSTALL_ODDS,
    BadInputError,
    RuleFlags,
    WholeNumber,
    json_option,
    rule_options,
    threads_option,
)
from stool_solitaire.cli.output import notice
from stool_solitaire.cli.progress import ProgressBar, thread_count
from stool_solitaire.core.rules import BASIC
from stool_solitaire.history.folders import data_folder
from stool_solitaire.odds.exact.checkpoint import CheckpointError
from stool_solitaire.odds.exact.residues import ResidueError, combine, orders
from stool_solitaire.odds.tables import stored_count

DIGITS = 20
FIRST_LONG_COUNT = 8  # Fewer ranks take seconds, and are not worth a checkpoint.
USE_ODDS = " For other decks and rules, stool odds gives an estimate."


@click.command(short_help="Count the winning shuffles exactly.")
@click.option(
    "--ranks",
    type=WholeNumber("the number of ranks", 1, 13, USE_ODDS),
    default=13,
    help="Use this many ranks, and not 13.",
)
@click.option("--recompute", is_flag=True, help="Count afresh. 13 ranks take hours.")
@threads_option
@click.option(
    "--checkpoint",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the count's progress here, and not in the data folder. Implies --recompute.",
)
@rule_options
@json_option
def exact(
    ranks: int,
    recompute: bool,
    threads: int | None,
    checkpoint: Path | None,
    flags: RuleFlags,
    as_json: bool,
) -> None:
    """\b
    Examples:
      stool exact
      stool exact --ranks 7 --recompute

    Says how many orders of the deck win. Only the basic rules can be counted. A count that is
    stopped goes on from where it was when you run the same command again.
    """
    if flags.over() != BASIC:
        raise BadInputError(
            f"the exact count covers the basic rules, not {flags.over()}.{USE_ODDS}"
        )
    is_stored = not (recompute or checkpoint)
    residues = stored_count(ranks)[1] if is_stored else _count(ranks, threads, checkpoint)
    try:
        wins, total = combine(ranks, residues), orders(ranks)
    except ResidueError as error:
        raise click.ClickException(f"{error}, so this count is wrong.") from None

    digits = Context(prec=DIGITS)
    chance = digits.divide(wins, total)
    probability = f"{chance:.{DIGITS - 1 - chance.adjusted()}f}"
    if as_json:
        counts = {"wins": str(wins), "orders": str(total), "probability": probability}
        output.as_json({"ranks": ranks, **counts, "stored": is_stored})
        return
    click.echo(f"{4 * ranks} cards, basic rules ({'stored' if is_stored else 'counted afresh'})\n")
    click.echo(f"Winning orders  {wins:>{len(str(total))}}")
    click.echo(f"All orders      {total}")
    click.echo(f"Probability     {probability}, or 1 in {total / wins:.2f}")


def _count(ranks: int, threads: int | None, chosen: Path | None) -> dict[int, int]:
    """Count afresh, and return the residues by prime. `chosen` is the player's checkpoint."""
    try:
        from stool_solitaire.odds.exact.counter import count
    except ImportError:
        raise BadInputError(f"counting needs Numba; {INSTALL_ODDS}") from None

    path = chosen
    if not path and ranks >= FIRST_LONG_COUNT:
        data_folder().mkdir(parents=True, exist_ok=True)
        path = data_folder() / f"exact-{ranks}.checkpoint.json"
    with thread_count(threads) as threads, closing(count(ranks, threads, path)) as steps:
        try:
            progress = next(steps)
        except CheckpointError as error:
            raise BadInputError(f"{error}. Remove it, or name another with --checkpoint") from None
        except OSError as error:
            raise BadInputError(f"cannot keep a checkpoint at {path}: {error.strerror}") from None
        if progress.done:
            notice(f"Resuming from {path}: {progress.done} of {progress.parts} parts are done.")
        try:
            with ProgressBar("Counting") as bar:
                bar.show(progress.done / progress.parts)
                for progress in steps:
                    bar.show(progress.done / progress.parts)
        except KeyboardInterrupt:
            notice(f"Stopped. The same command goes on from {path}." if path else "Stopped.")
            raise
    if path and not chosen:
        path.unlink(missing_ok=True)
    return progress.residues_for(ranks)

"""`stool record`: log games that were played with real cards."""

from typing import TYPE_CHECKING

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.errors import refuse_together
from stool_solitaire.cli.inputs import open_logbook
from stool_solitaire.cli.options import RuleFlags, WholeNumber, rule_options
from stool_solitaire.core.rules import BASIC

if TYPE_CHECKING:
    from stool_solitaire.sitting.logbook import Logbook

MOST_TALLIED = 1_000_000  # As in history.logged, which is too slow to import for --help.


# Without this setting, a negative count would be reported as an unknown option.
@click.command(
    short_help="Log games played with real cards.",
    context_settings={"ignore_unknown_options": True},
)
@click.argument(
    "left", type=WholeNumber("the number of cards left", 0, 52, " A win is 0."), nargs=-1
)
@click.option(
    "--games",
    type=WholeNumber("the number of games in a tally", 1, MOST_TALLIED),
    help="Log a tally of this many games, whose scores are unknown.",
)
@click.option(
    "--wins", type=WholeNumber("the number of wins", 0, MOST_TALLIED), help="The tally's wins."
)
@click.option("--date", metavar="DATE", help="When they were played: a day, a month or a year.")
@click.option("--undo", is_flag=True, help="Take out the last entry logged.")
@click.option("--remove", metavar="ID", help="Take out an entry that stool games lists.")
@click.option(
    "--restore",
    metavar="[ID]",
    is_flag=False,
    flag_value="",
    help="Put back the last entry taken out, or this one.",
)
@rule_options
def record(
    left: tuple[int, ...],
    games: int | None,
    wins: int | None,
    date: str | None,
    undo: bool,
    remove: str | None,
    restore: str | None,
    flags: RuleFlags,
) -> None:
    """\b
    Examples:
      stool record 6 8 12
      stool record 0 --date 1998-07-04
      stool record --games 600 --wins 4 --shift
      stool record --undo

    Adds games with real cards to your record. LEFT is the number of cards that a game left. Games
    logged one by one count beside a tally: to date one of 4 wins in 600 games, tally 3 in 599.
    """
    is_logging = bool(left) or games is not None or wins is not None
    refuse_together(undo=undo, remove=remove, restore=restore)
    is_changing = undo or remove is not None or restore is not None
    if is_logging == is_changing or (is_changing and (flags or date is not None)):
        raise click.UsageError(
            "Give the number of cards left, or a tally; or --undo, --remove or --restore by itself."
        )
    if (games is None) != (wins is None):
        raise click.UsageError("A tally takes both --games and --wins.")
    if left and games:
        raise click.UsageError("Log scores or a tally, one at a time.")

    with open_logbook() as logbook:
        if is_logging:
            _log(logbook, left, games, wins, date, flags)
        elif restore is not None:
            click.echo(logbook.restore(logbook.find(restore) if restore else None))
        else:
            click.echo(logbook.remove(None if remove is None else logbook.find(remove)))
            output.notice("stool record --restore puts it back.")


def _log(
    logbook: "Logbook",
    left: tuple[int, ...],
    games: int | None,
    wins: int | None,
    date: str | None,
    flags: RuleFlags,
) -> None:
    from stool_solitaire.history.dates import read_date

    day = "" if date is None else read_date(date)
    if games is not None and wins is not None:
        click.echo(logbook.log_tally(games, wins, flags.over(), day))
    else:
        click.echo(logbook.log(left, flags.over(), day))
    if not flags and (last := logbook.remembered_rules()) != BASIC:
        undo = f"stool record --undo{f' {len(left)} times' * (len(left) > 1)}"
        output.notice(
            f"You last played with {last}. To file this under those rules, run {undo}, "
            f"then log it again with {RuleFlags.spelling(last)}."
        )

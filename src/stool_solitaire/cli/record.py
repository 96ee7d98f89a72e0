"""`stool record`: log games that were played with real cards."""

from typing import TYPE_CHECKING

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.errors import BadInputError, refuse_together
from stool_solitaire.cli.inputs import open_logbook
from stool_solitaire.cli.options import RuleFlags, TakingNumbers, WholeNumber, rule_options
from stool_solitaire.core.rules import BASIC

if TYPE_CHECKING:
    from stool_solitaire.history.logged import Played
    from stool_solitaire.history.saved import SavedGame
    from stool_solitaire.sitting.logbook import Logbook

MOST_TALLIED = 1_000_000  # As in history.logged, which is too slow to import for --help.
LEFT = WholeNumber("the number of cards left", 0, 52, " A win is 0.")
PLACES = {True: "in", False: "beside", None: None}


@click.command(cls=TakingNumbers, short_help="Log games played with real cards.")
@click.argument("left", type=LEFT, nargs=-1)
@click.option("--choice", is_flag=True, help="They were games of Choice, and not Classic.")
@click.option(
    "--games",
    type=WholeNumber("the number of games in a tally", 1, MOST_TALLIED),
    help="Log a tally of this many games, whose scores are unknown.",
)
@click.option(
    "--wins", type=WholeNumber("the number of wins", 0, MOST_TALLIED), help="The tally's wins."
)
@click.option(
    "--date", metavar="DATE", help="When they were played: a day, month, year or span of years."
)
@click.option(
    "--in-tally/--beside-tally",
    default=None,
    help="Whether your tally counts them already. With no LEFT, this is said of the dated games "
    "that you logged before.",
)
@click.option(
    "--correct",
    metavar="[ID]",
    is_flag=False,
    flag_value="",
    help="Give --games, --wins or --date to the latest tally under these rules, or to this one.",
)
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
    choice: bool,
    games: int | None,
    wins: int | None,
    date: str | None,
    in_tally: bool | None,
    correct: str | None,
    undo: bool,
    remove: str | None,
    restore: str | None,
    flags: RuleFlags,
) -> None:
    """\b
    Examples:
      stool record 6 8 12
      stool record --games 600 --wins 4 --date 1990-2020
      stool record 0 --date 1998-07-04 --in-tally
      stool record 0 4 --choice
      stool record --undo

    Adds games with real cards to your record. LEFT is the number of cards that a game left. A game
    counts as well as any tally, unless --in-tally says that it is one of the tally's.
    """
    refuse_together(undo=undo, remove=remove, restore=restore, correct=correct)
    has_figures = games is not None or wins is not None
    is_logging = bool(left) or has_figures or (correct is not None and date is not None)
    is_changing = undo or remove is not None or restore is not None
    is_placing = in_tally is not None and not is_logging
    has_details = flags or choice or date is not None
    if is_logging + is_changing + is_placing != 1 or (has_details and not is_logging):
        raise click.UsageError(
            "Give the number of cards left, or a tally; "
            "or --undo, --remove, --restore or --in-tally by itself."
        )
    if left and (has_figures or correct is not None):
        raise click.UsageError("Log scores or a tally, one at a time.")
    if correct is None and (games is None) != (wins is None):
        raise click.UsageError("A tally takes both --games and --wins.")
    if correct is None and date is not None and not date.strip():
        raise BadInputError("the date is empty; write it like 1998-07-04")
    if choice:
        flags.refuse_in_choice()

    of: Played = "choice" if choice else flags.over()
    place = PLACES[in_tally]
    with open_logbook() as logbook:
        if restore is not None:
            click.echo(logbook.restore(logbook.find(restore) if restore else None))
        elif is_changing:
            click.echo(logbook.remove(*[] if remove is None else [logbook.find(remove)]))
            output.notice("stool record --restore puts it back.")
        elif is_placing:
            click.echo(_place(logbook, place or ""))
        elif correct is not None:
            tally = logbook.find(correct) if correct else _latest_tally(logbook, of)
            figures = games or tally.games or 1, (tally.wins or 0) if wins is None else wins
            click.echo(logbook.correct(tally, *figures, tally.day if date is None else date))
        elif games is not None and wins is not None:
            click.echo(logbook.log_tally(games, wins, of, date or "", place))
        else:
            click.echo(logbook.log(left, of, date or "", place))
        is_asking = not is_changing and ask_about_tallies(logbook)
        if is_logging and correct is None:
            if not (is_asking or place) and logbook.tallies(of):
                output.notice(
                    "Single games count beside a tally. For one of its own, add --in-tally."
                )
            if not (flags or choice):
                _offer_last_rules(logbook, len(left))


def _place(logbook: "Logbook", place: str) -> str:
    if not (tallies := logbook.unsettled()):
        raise BadInputError("no dated game is waiting to be put in a tally, or beside one")
    return logbook.place(tallies, place)


def _latest_tally(logbook: "Logbook", of: "Played") -> "SavedGame":
    if not (found := logbook.tallies(of)):
        raise BadInputError("there is no tally under these rules; stool games lists the IDs")
    return found.tallies[0]


def ask_about_tallies(logbook: "Logbook") -> bool:
    """Say how to settle past games that may be counted twice, and whether there are any."""
    from stool_solitaire.words.record import tally_question

    if tallies := logbook.unsettled():
        answers = "If so, run stool record --in-tally; if not, stool record --beside-tally."
        output.notice(f"{tally_question(tallies)} {answers}")
    return bool(tallies)


def _offer_last_rules(logbook: "Logbook", scores: int) -> None:
    if (last := logbook.remembered_rules()) != BASIC:
        undo = f"stool record --undo{f' {scores} times' * (scores > 1)}"
        output.notice(
            f"You last played with {last}. To file this under those rules, run {undo}, "
            f"then log it again with {RuleFlags.spelling(last)}."
        )

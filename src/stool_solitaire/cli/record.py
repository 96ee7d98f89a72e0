"""`stool record`: log games that were played with real cards."""

from dataclasses import replace

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.inputs import open_logbook, open_store
from stool_solitaire.cli.options import (
    BadInputError,
    RuleFlags,
    TakingNumbers,
    WholeNumber,
    refuse_together,
    rule_options,
)
from stool_solitaire.core.rules import BASIC
from stool_solitaire.history import tables
from stool_solitaire.history.logged import MOST_GAMES, Variant
from stool_solitaire.history.saved import Logged, Place, Tally
from stool_solitaire.sitting.logbook import Logbook

USAGE = (
    "Give the number of cards left, or a tally; "
    "or --undo, --remove, --restore or --in-tally by itself."
)
LEFT = WholeNumber("the number of cards left", 0, 52, " A win is 0.")
PLACES: dict[bool | None, Place] = {True: "in", False: "beside", None: ""}


@click.command(cls=TakingNumbers, short_help="Log games played with real cards.")
@click.argument("left", type=LEFT, nargs=-1)
@click.option("--choice/--no-choice", default=None, help="They were games of Choice, or Classic.")
@click.option(
    "--games",
    type=WholeNumber("the number of games in a tally", 1, MOST_GAMES),
    help="Log a tally of this many games, whose scores are unknown.",
)
@click.option(
    "--wins", type=WholeNumber("the number of wins", 0, MOST_GAMES), help="The tally's wins."
)
@click.option(
    "--date", metavar="DATE", help="When they were played: a day, month, year or span of years."
)
@click.option(
    "--in-tally/--beside-tally",
    default=None,
    help="Overrule the dates, and say whether your tally counts them already. With no LEFT, this "
    "is said of the games from the tally's years.",
)
@click.option(
    "--correct",
    metavar="[ID]",
    is_flag=False,
    flag_value="",
    help="Change the latest tally under these rules, or this entry, as the other options say.",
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
    choice: bool | None,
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
      stool record 0 --date 1998-07-04
      stool record 0 4 --choice
      stool record --undo

    Adds games with real cards to your record. LEFT is the number of cards that a game left. A game
    that is dated within a tally's years is one of the tally's, and counts once.
    """
    refuse_together(undo=undo, remove=remove, restore=restore, correct=correct)
    has_figures = games is not None or wins is not None
    has_details = flags or choice is not None or date is not None
    is_taking_back = undo or remove is not None or restore is not None
    if left and (has_figures or correct is not None):
        raise click.UsageError("Log scores or a tally, one at a time.")
    if choice:
        flags.refuse_in_choice()
    variant = Variant("choice") if choice else Variant("classic", flags.over())
    place = PLACES[in_tally]
    with open_logbook() as logbook:
        if is_taking_back:
            if left or has_figures or has_details or place:
                raise click.UsageError(USAGE)
            _take_back(logbook, remove, restore)
        elif correct is not None:
            entry = _entry(logbook, correct) if correct else _latest_tally(logbook, variant)
            moves_to = variant if correct and (flags or choice is not None) else None
            click.echo(_correct(logbook, entry, moves_to, games, wins, date, place))
        elif left or has_figures:
            click.echo(_log(logbook, left, games, wins, variant, date, place))
            if not (flags or choice is not None):
                _offer_last_rules(len(left))
        elif place and not has_details:
            click.echo(_place(logbook, place))
        else:
            raise click.UsageError(USAGE)


def _log(
    logbook: Logbook,
    left: tuple[int, ...],
    games: int | None,
    wins: int | None,
    variant: Variant,
    date: str | None,
    place: Place,
) -> str:
    if date is not None and not date.strip():
        raise BadInputError("the date is empty; write it like 1998-07-04")
    if left:
        return logbook.log(left, variant, date or "", place)
    if wins is None:
        raise click.UsageError("A tally takes both --games and --wins.")
    return logbook.log_tally(games or 0, wins, variant, date or "", place)


def _correct(
    logbook: Logbook,
    entry: Logged,
    moves_to: Variant | None,
    games: int | None,
    wins: int | None,
    date: str | None,
    place: Place,
) -> str:
    has_figures = games is not None or wins is not None
    if not (moves_to or has_figures or date is not None or place):
        raise click.UsageError("--correct needs an option that says what to change.")
    if moves_to:
        entry = replace(entry, **moves_to._asdict())
    if isinstance(entry, Tally):
        entry = replace(
            entry, games=games or entry.games, wins=entry.wins if wins is None else wins
        )
    elif has_figures:
        raise BadInputError("only a tally has --games and --wins")
    return logbook.correct(entry, date, place)


def _take_back(logbook: Logbook, remove: str | None, restore: str | None) -> None:
    if restore is not None:
        click.echo(logbook.restore(_entry(logbook, restore) if restore else logbook.last_removed()))
        return
    entry = logbook.last_log()[-1] if remove is None else _entry(logbook, remove)
    click.echo(logbook.remove(entry))
    output.notice("stool record --restore puts it back.")


def _entry(logbook: Logbook, id_: str) -> Logged:
    if not isinstance(entry := logbook.find(id_), Logged):
        raise BadInputError("only a game with real cards can be removed or changed")
    return entry


def _latest_tally(logbook: Logbook, variant: Variant) -> Tally:
    if not (tallies := logbook.tallied(variant).tallies):
        raise BadInputError("there is no tally under these rules; stool games lists the IDs")
    return tallies[0]


def _place(logbook: Logbook, place: Place) -> str:
    """Say the same of every tally."""
    tallies = [tally for tallied in logbook.record().tallied for tally in tallied.tallies]
    if not tallies:
        raise BadInputError("there is no tally for games to be in, or beside")
    return "\n".join([logbook.correct(tally, None, place) for tally in tallies])


def _offer_last_rules(scores: int) -> None:
    with open_store() as store:
        last = store.read(tables.settings).rules
    if last != BASIC:
        undo = f"stool record --undo {scores} times" if scores > 1 else "stool record --undo"
        output.notice(
            f"You last played with {last}. To file this under those rules, run {undo}, "
            f"then log it again with {RuleFlags.spelling(last)}."
        )

"""`stool play`, `stool daily` and `stool puzzle`: choose a game from the flags, and play it."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from stool_solitaire.choice import puzzles
from stool_solitaire.cli import output
from stool_solitaire.cli.inputs import STANDARD_INPUT, name_of, open_logbook, read_cards
from stool_solitaire.cli.options import (
    BadInputError,
    Command,
    RuleFlags,
    TakingNumbers,
    WholeNumber,
    deal_option,
    json_option,
    refuse_together,
    rule_options,
)
from stool_solitaire.cli.output import notice
from stool_solitaire.core.cards import codes
from stool_solitaire.core.rules import BASIC
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.daily import playable_day
from stool_solitaire.history.dates import read_date
from stool_solitaire.history.puzzles import next_unsolved, progress
from stool_solitaire.history.saved import Played
from stool_solitaire.history.times import local_now
from stool_solitaire.sitting import sheets
from stool_solitaire.sitting.screen import screen
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import plain as plain_game
from stool_solitaire.terminal.capabilities import can_show_suits, can_use_full_screen
from stool_solitaire.words.charts import in_ascii


def _check_plain(context: click.Context, _: click.Parameter, plain: bool | None) -> bool:
    if plain is False and not can_use_full_screen():
        raise click.UsageError("--no-plain needs a terminal that can show a full screen.", context)
    return plain or not can_use_full_screen()


def front_end_options(command: Command) -> Command:
    """Add the options that say how a game is shown."""
    for option in (
        click.option("--ascii/--no-ascii", "ascii_only", default=None, help="Draw in ASCII."),
        click.option("--brief/--no-brief", default=None, help="Keep the plain game's words few."),
        click.option(
            "--plain/--no-plain", default=None, callback=_check_plain, help="Play in words."
        ),
    ):
        command = option(command)
    return command


@contextmanager
def open_sitting(brief: bool | None) -> Iterator[Sitting]:
    """Sit down, and at the end save whatever is left."""
    autosave = Autosave(notice)

    def leave(number: int, _: object) -> None:
        autosave.hand_over()  # Each signal does all of it, so none can cut it short.
        raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if number := getattr(signal, name, None):
            signal.signal(number, leave)
    try:
        sitting = Sitting(autosave)
        if brief is not None:
            sitting.change_settings(brief=brief)
        yield sitting
    finally:
        try:
            autosave.close()
        finally:
            for text in autosave.take_notices():
                notice(text)


def run_game(sitting: Sitting, plain: bool, ascii_only: bool | None) -> None:
    """Play until the player leaves."""
    ascii_only = not can_show_suits() if ascii_only is None else ascii_only
    sitting.autosave.begin_play(in_background=not plain)
    if not plain:
        from stool_solitaire.terminal.app import run_full_screen  # Textual is slow to import.

        raise click.exceptions.Exit(run_full_screen(sitting, ascii_only))
    try:
        plain_game.run(sitting, ascii_only)
    except ValueError as error:
        raise BadInputError(error) from None


@click.command(short_help="Play, or go on with your game (the default).")
@click.option("--choice/--no-choice", default=None, help="Play Choice, the game of skill.")
@click.option("--short/--no-short", default=None, help="Play Choice with 20 cards.")
@click.option("--new", is_flag=True, help="Give up the game under way, and shuffle.")
@deal_option
@click.option("--deck", type=click.File("rb"), metavar="FILE", help="Play the cards in a file.")
@click.option("--winnable", is_flag=True, help="Play a deal that can be won.")
@click.option("--game", metavar="ID", help="Take up or replay a game that stool games lists.")
@click.option("--relaxed/--no-relaxed", default=None, help="Let one key make every move.")
@front_end_options
@rule_options
def play(
    choice: bool | None,
    short: bool | None,
    new: bool,
    deal: int | None,
    deck: BinaryIO | None,
    winnable: bool,
    game: str | None,
    relaxed: bool | None,
    plain: bool,
    brief: bool | None,
    ascii_only: bool | None,
    flags: RuleFlags,
) -> None:
    """\b
    Examples:
      stool play
      stool play --choice
      stool play --short
      stool play --new --shift
      stool play --deal 108 --relaxed

    Goes on where you left off. Classic and Choice each keep their own game. Rules, --choice,
    --short, --relaxed and --brief are remembered. Only fresh shuffles count in your record. Other
    deals are practice, and the game that counts waits.
    """
    refuse_together(deal=deal, deck=deck, winnable=winnable, game=game)
    refuse_together(new=new, game=game)
    if short:
        refuse_together(short=short, deck=deck, game=game, **{"no-choice": choice is False})
        choice = True
    if choice:
        flags.refuse_in_choice()
    if deck and name_of(deck) == STANDARD_INPUT:
        raise click.UsageError("--deck needs a file, because your moves come from standard input.")
    cards = read_cards(deck, name_of(deck)) if deck else None
    listed = None if game is None else _playable(game)

    with open_sitting(brief) as sitting:
        is_choice = sitting.settings.game == "choice" if choice is None else choice
        mode = "choice" if is_choice else "classic"
        if is_choice:
            flags.refuse_in_choice(" Choice is remembered; add --no-choice to play Classic.")
        if choice and short is None and sheets.is_new_to_choice(sitting):
            sitting.change_settings(short=False)  # Only the screens start with a short game.
        is_dealing = new or winnable or cards or deal is not None
        names_a_game = choice is not None or flags.over() != BASIC
        if names_a_game or is_dealing:  # Otherwise a daily deal or a puzzle may go on.
            sitting.do(mode)
        given = {"relaxed": relaxed, "short": short, **flags}
        sitting.change_settings(**{name: on for name, on in given.items() if on is not None})
        if new:
            sitting.do("new")
        if listed:
            sitting.do("game", listed)
            if listed.has_result:
                sitting.do("replay")
        elif cards:
            sitting.do("number", codes(cards))
        elif deal is not None:  # A plain number is all 52 cards, whatever is remembered.
            rules = sitting.settings.rules if mode == "classic" else BASIC
            sitting.do("deal", Played(mode=mode, cards=deal, short=bool(short), rules=rules))
        elif winnable:
            sitting.do("winner")
        run_game(sitting, plain, ascii_only)


def _playable(id_: str) -> Played:
    with open_logbook() as logbook:
        game = logbook.find(id_)
    if not isinstance(game, Played):
        raise BadInputError("that game was played with real cards, so it has no deal to play")
    return game


@click.command(short_help="Play today's deal, the same for everyone.")
@click.option("--date", metavar="DATE", help="Play that day's deal, and not today's.")
@front_end_options
def daily(date: str | None, plain: bool, brief: bool | None, ascii_only: bool | None) -> None:
    """\b
    Examples:
      stool daily
      stool daily --date 2026-07-04

    Plays the day's short game of Choice. Your first try counts, and past days are practice.
    Once a day is done, this prints its result, to send to a friend.
    """
    try:
        day = "today" if date is None else read_date(date, local_now())
        day = playable_day(day, local_now())
    except ValueError as error:
        raise BadInputError(error) from None
    with open_sitting(brief) as sitting:
        sitting.do("daily", day)
        if not screen(sitting).result:
            run_game(sitting, plain, ascii_only)
            return
        text = sheets.share_text(sitting)
        click.echo(in_ascii(text) if ascii_only or not can_show_suits() else text)
        streak = sheets.calendar(sitting).streak
        practice = f"stool play --game {sheets.in_play(sitting).short_id}"
        notice(f"This day is done. {streak} To practise it: {practice}")


@click.command(cls=TakingNumbers, short_help="Solve a puzzle: a sure win, in a minute.")
@click.argument("number", type=WholeNumber("a puzzle's number", 1, puzzles.TOTAL), required=False)
@front_end_options
@json_option
def puzzle(
    number: int | None, plain: bool, brief: bool | None, ascii_only: bool | None, as_json: bool
) -> None:
    """\b
    Examples:
      stool puzzle
      stool puzzle 12

    Plays that puzzle, or else the first that you have not solved. The first 12 are lessons. With
    --json it gives the puzzle's cards, and plays nothing.
    """
    number = number or next_unsolved(progress(Autosave(notice).shelf("puzzle")))
    if as_json:
        game = puzzles.puzzle(number)
        cards = {"hand": game.hand, "offer": game.offer, "deck": game.deck}
        output.as_json({"number": number} | {name: [*map(str, c)] for name, c in cards.items()})
        return
    with open_sitting(brief) as sitting:
        sitting.do("puzzle", number)
        run_game(sitting, plain, ascii_only)

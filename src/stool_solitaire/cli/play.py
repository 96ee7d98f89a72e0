"""`stool play`: choose a game from the flags, and play it."""

from typing import BinaryIO

import click

from stool_solitaire.cli.errors import BadInputError, refuse_together
from stool_solitaire.cli.front_end import front_end_options, open_sitting, run_game
from stool_solitaire.cli.inputs import STANDARD_INPUT, name_of, open_logbook, read_cards
from stool_solitaire.cli.options import RuleFlags, deal_option, rule_options
from stool_solitaire.core.rules import BASIC
from stool_solitaire.history.saved import Played


@click.command(short_help="Play, or go on with your game (the default).")
@click.option("--choice/--no-choice", default=None, help="Play Choice, the game of skill.")
@click.option("--new", is_flag=True, help="Give up this game and shuffle.")
@deal_option
@click.option("--deck", type=click.File("rb"), metavar="FILE", help="Play the cards in a file.")
@click.option("--winnable", is_flag=True, help="Play a deal that can be won.")
@click.option("--game", metavar="ID", help="Take up or replay a game that stool games lists.")
@click.option("--relaxed/--no-relaxed", default=None, help="Let one key make every move.")
@front_end_options
@rule_options
def play(
    choice: bool | None,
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
      stool play --new --shift
      stool play --deal 108 --relaxed

    Goes on where you left off. Classic and Choice each keep their own place. Rules, --choice,
    --relaxed and --brief are remembered. Only fresh shuffles count in your record; other deals are
    practice.
    """
    refuse_together(deal=deal, deck=deck, winnable=winnable, game=game)
    refuse_together(new=new, game=game)
    if choice:
        flags.refuse_in_choice()
    if deck and name_of(deck) == STANDARD_INPUT:
        raise click.UsageError("--deck needs a file, because your moves come from standard input.")
    cards = read_cards(deck, name_of(deck)) if deck else None
    listed = None if game is None else _playable(game)

    with open_sitting(brief) as sitting:
        if choice is None and sitting.settings.choice:
            flags.refuse_in_choice(" Choice is remembered; add --no-choice to play Classic.")
        in_choice = sitting.settings.choice if choice is None else choice
        mode, came_from = "choice" if in_choice else "classic", sitting.table.mode.name
        is_dealing = new or winnable or cards or deal is not None
        turns_on_a_rule = flags.over() != BASIC
        if choice is not None or is_dealing or turns_on_a_rule:
            sitting.do(mode)
        # Check this first: changing the rules also changes a deal that has not begun.
        has_new_rules = flags.over(sitting.play.saved.rules) != sitting.play.saved.rules
        if choice is None and came_from != mode and (is_dealing or has_new_rules):
            sitting.table.deal_beside(mode)  # The player may not know what is under way there.
        given = {"relaxed": relaxed, **flags}
        sitting.change_settings(**{name: on for name, on in given.items() if on is not None})
        if listed:
            sitting.do("replay" if listed.has_result else "game", listed)
        elif cards:
            sitting.do("cards", cards)
        elif deal is not None:
            sitting.do("number", deal)
        elif winnable:
            sitting.do("winner")
        elif new or has_new_rules:
            sitting.do("new")
        run_game(sitting, plain, ascii_only)


def _playable(id_: str) -> Played:
    with open_logbook() as logbook:
        game = logbook.find(id_)
    if not isinstance(game, Played):
        raise BadInputError("that game was played with real cards, so it has no deal to play")
    return game

from typing import BinaryIO

import click

from stool_solitaire.cli.errors import refuse_together
from stool_solitaire.cli.inputs import name_of, read_cards
from stool_solitaire.cli.options import RuleFlags, deal_option, rule_options
from stool_solitaire.cli.output import notice
from stool_solitaire.terminal.capabilities import can_show_suits, can_use_full_screen


@click.command(short_help="Play, or go on with your game (the default).")
@click.option("--new", is_flag=True, help="Give up the unfinished game and shuffle.")
@deal_option
@click.option("--deck", type=click.File("rb"), metavar="FILE", help="Play the cards in a file.")
@click.option("--winnable", is_flag=True, help="Play a deal that can be won.")
@click.option("--relaxed/--no-relaxed", default=None, help="Let one key make every move.")
@click.option("--plain/--no-plain", default=None, help="Play in lines of words.")
@click.option("--ascii/--no-ascii", "ascii_only", default=None, help="Draw with ASCII only.")
@rule_options
def play(
    new: bool,
    deal: int | None,
    deck: BinaryIO | None,
    winnable: bool,
    relaxed: bool | None,
    plain: bool | None,
    ascii_only: bool | None,
    flags: RuleFlags,
) -> None:
    """\b
    Examples:
      stool play
      stool play --new --shift
      stool play --deal 108 --relaxed

    Goes on with your unfinished game, or deals. Rules and --relaxed are remembered. Only fresh
    shuffles count in your record; other deals are practice.
    """
    from stool_solitaire.history.autosave import Autosave
    from stool_solitaire.sitting import Sitting

    refuse_together(deal=deal, deck=deck, winnable=winnable)
    if deck and deck.name == "<stdin>":
        raise click.UsageError("--deck needs a file, because your moves come from standard input.")
    if plain is False and not can_use_full_screen():
        raise click.UsageError("--no-plain needs a terminal that can show a full screen.")
    cards = read_cards(deck, name_of(deck)) if deck else None

    sitting = Sitting(Autosave())
    resumed = sitting.resume()
    sitting.choose(
        rules=flags.over(sitting.settings.rules),
        relaxed=sitting.settings.relaxed if relaxed is None else relaxed,
    )
    if cards:
        sitting.deal_cards(cards)
    elif deal is not None:
        sitting.deal_number(deal)
    elif winnable:
        sitting.deal_winner()
    elif new or not resumed or flags.over(sitting.game.rules) != sitting.game.rules:
        sitting.deal_fresh()

    try:
        if plain or not can_use_full_screen():
            from stool_solitaire.terminal.plain import run

            run(sitting)
        else:
            from stool_solitaire.terminal.app import run_full_screen

            ascii_only = not can_show_suits() if ascii_only is None else ascii_only
            raise click.exceptions.Exit(run_full_screen(sitting, ascii_only))
    finally:
        sitting.autosave.close()
        for text in sitting.autosave.take_notices():
            notice(text)

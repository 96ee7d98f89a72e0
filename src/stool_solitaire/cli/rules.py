"""`stool rules`: teach either game."""

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.options import RuleFlags, rule_options
from stool_solitaire.cli.steps import choice_steps, classic_steps, print_steps
from stool_solitaire.core.cards import from_codes
from stool_solitaire.core.game import Game
from stool_solitaire.core.rules import Rules

EXAMPLE = "5H 9C 2D 8S KC 5S"
CHOICE_EXAMPLE, CHOICE_PICKS = "5S 5H 9C 2D 8S KC", "RRRRR"


@click.command(short_help="Learn the game, with an example.")
@click.option("--choice", is_flag=True, help="Learn Choice, the game of skill.")
@rule_options
def rules(choice: bool, flags: RuleFlags) -> None:
    """\b
    Examples:
      stool rules
      stool rules --choice
      stool rules --shift --flush

    Teaches the game, under the basic rules or those that you choose.
    """
    if choice:
        flags.refuse_in_choice()
        _teach_choice()
    else:
        _teach_classic(flags.over())


def _teach_classic(chosen: Rules) -> None:
    from stool_solitaire.odds.figures import one_in
    from stool_solitaire.odds.tables import stored_odds
    from stool_solitaire.words.classic import lesson

    click.echo(f"Stool Solitaire, {chosen} rules\n")
    for paragraph in lesson(chosen):
        output.paragraphs([paragraph, ""])
    click.echo("For example, with a deck of six cards (5H is the five of hearts):\n")
    print_steps(classic_steps(Game(from_codes(EXAMPLE), chosen)))
    chance = one_in(stored_odds(chosen).probability)
    output.paragraphs(
        ["", f"The shuffle decides it: {chance} deals wins. Your part is to spot the matches."]
    )


def _teach_choice() -> None:
    from stool_solitaire.choice.ladder import stored_ladder
    from stool_solitaire.words.numbers import percent
    from stool_solitaire.words.texts import CHOICE_LESSON

    click.echo("Stool Solitaire, Choice\n")
    for paragraph in CHOICE_LESSON:
        output.paragraphs([paragraph, ""])
    example = f"With the deck {CHOICE_EXAMPLE}, keeping back 5S (the five of spades) wins:"
    output.paragraphs([example, ""])
    print_steps(choice_steps(from_codes(CHOICE_EXAMPLE), CHOICE_PICKS))
    careless, *_, coach = (percent(rung.wins / rung.games) for rung in stored_ladder())
    output.paragraphs(["", f"Careless play wins {careless} of deals, and the coach {coach}."])

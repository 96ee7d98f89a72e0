import click

from stool_solitaire.cli.options import RuleFlags, rule_options

EXAMPLE = "5H 9C 2D 8S KC 5S"


@click.command(short_help="Learn the game, with an example.")
@rule_options
def rules(flags: RuleFlags) -> None:
    """\b
    Examples:
      stool rules
      stool rules --shift --flush

    Teaches the game, under the basic rules or those that you choose.
    """
    from stool_solitaire.cli import output
    from stool_solitaire.cli.check import print_steps
    from stool_solitaire.core.cards import BY_CODE
    from stool_solitaire.core.game import Game
    from stool_solitaire.odds.figures import one_in
    from stool_solitaire.odds.tables import stored_odds
    from stool_solitaire.words import narration

    chosen = flags.over()
    click.echo(f"Stool Solitaire, {chosen} rules\n")
    for paragraph in narration.lesson(chosen):
        output.paragraphs([paragraph, ""])
    click.echo("For example, with a deck of six cards (5H is the five of hearts):\n")
    print_steps(Game(tuple(BY_CODE[code] for code in EXAMPLE.split()), chosen))
    chance = one_in(stored_odds(chosen).probability)
    output.paragraphs(
        ["", f"The shuffle decides it: {chance} deals wins. Your part is to spot the matches."]
    )

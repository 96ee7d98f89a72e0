import click

from stool_solitaire.cli.errors import BadInputError
from stool_solitaire.cli.inputs import open_store
from stool_solitaire.cli.options import RuleFlags, WholeNumber, rule_options


# Without this setting, a negative count would be reported as an unknown option.
@click.command(
    short_help="Log a game played with real cards.",
    context_settings={"ignore_unknown_options": True},
)
@click.argument("left", type=WholeNumber("the number of cards left", 0, 52), required=False)
@click.option("--undo", is_flag=True, help="Take back the last game logged.")
@rule_options
def record(left: int | None, undo: bool, flags: RuleFlags) -> None:
    """\b
    Examples:
      stool record 6
      stool record 0 --shift
      stool record --undo

    Adds a game with real cards to your record. LEFT is the number of cards that were left.
    """
    from stool_solitaire.history import queries
    from stool_solitaire.history.saved import real_game
    from stool_solitaire.words import narration, reports

    if undo == (left is not None) or (undo and flags):
        raise click.UsageError("Give the number of cards left, or --undo by itself.")
    with open_store() as store:
        if left is None:
            game = store.write(queries.take_back_real_game)
            if game is None:
                raise BadInputError("there is no game with real cards to take back")
            click.echo(f"Taken back: {reports.game_in_words(game)}")
            return
        try:
            game = real_game(left, flags.over())
        except ValueError as error:
            raise BadInputError(error) from None
        store.write(queries.save, [game])
    click.echo(f"Recorded, under {game.rules} rules. {narration.score(left, game.rules)}")

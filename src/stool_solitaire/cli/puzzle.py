"""`stool puzzle`: solve an ending of Choice."""

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.front_end import front_end_options, open_sitting, run_game
from stool_solitaire.cli.options import TakingNumbers, WholeNumber, json_option

TOTAL = 300  # As in choice.puzzles, which is too slow to import for --help.


@click.command(cls=TakingNumbers, short_help="Solve a puzzle: a sure win, in a minute.")
@click.argument("number", type=WholeNumber("a puzzle's number", 1, TOTAL), required=False)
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
    from stool_solitaire.choice import puzzles
    from stool_solitaire.history.autosave import Autosave
    from stool_solitaire.history.puzzles import progress
    from stool_solitaire.sitting.puzzle import next_unsolved

    number = number or next_unsolved(progress(Autosave(output.notice).shelf("puzzle")))
    if as_json:
        game = puzzles.puzzle(number)
        cards = {"hand": game.hand, "offer": game.offer, "deck": game.deck}
        output.as_json({"number": number} | {name: [*map(str, c)] for name, c in cards.items()})
        return
    with open_sitting(brief) as sitting:
        sitting.do("puzzle", number)
        run_game(sitting, plain, ascii_only)

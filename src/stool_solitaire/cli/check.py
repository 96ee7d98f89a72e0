import sys
from dataclasses import asdict
from typing import Any, BinaryIO, NoReturn

import click

from stool_solitaire.cli.inputs import name_of, read_cards
from stool_solitaire.cli.options import RuleFlags, deal_option, json_option, rule_options
from stool_solitaire.cli.output import notice
from stool_solitaire.core import deals
from stool_solitaire.core.cards import codes
from stool_solitaire.core.game import MATCHES, Game, moves, play


class DeckFile(click.File):
    def fail(self, message: str, *args: Any, **kwargs: Any) -> NoReturn:
        super().fail(f'{message}. To type cards: echo "5H 9C 2D 5S" | stool check', *args, **kwargs)


def print_steps(start: Game) -> None:
    for number, (game, event) in enumerate(moves(start), start=1):
        move = f"{event.move} match takes" if event.move in MATCHES else event.move
        step = f"{move} {codes(event.cards)}"
        click.echo(f"{number:>3}. {step:<30}hand: {codes(game.hand) or 'empty'}")


@click.command(short_help="Say whether a deck would have won.")
@click.argument("file", type=DeckFile("rb"), required=False)
@deal_option
@click.option("--steps", is_flag=True, help="Show every move.")
@rule_options
@json_option
def check(
    file: BinaryIO | None, deal: int | None, steps: bool, flags: RuleFlags, as_json: bool
) -> None:
    """\b
    Examples:
      stool check deck.txt
      echo "5H 9C 2D 8S KC 5S" | stool check --steps
      stool check --deal 120 --shift

    Plays a deck to its end, first card drawn first. FILE may be a list, a CSV table or JSON;
    without it, or with -, the cards come from standard input.
    """
    from stool_solitaire.cli import output
    from stool_solitaire.words import narration

    if deal is not None:
        if file:
            raise click.UsageError("Give a file or --deal, not both.")
        deck = deals.deal(deal)
    else:
        file = file or sys.stdin.buffer
        if file.isatty():
            end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            notice(f"Type the cards, like AS 10h QC, then {end} on a line of its own.")
        deck = read_cards(file, name_of(file))

    start = Game(deck, flags.over())
    game = play(deck, start.rules)
    if as_json:
        result = {
            "deck": [*map(str, deck)],
            "hand": [*map(str, game.hand)],
            "left": len(game.hand),
            "won": game.won,
            "rules": asdict(game.rules),
        }
        if steps:
            result["steps"] = [
                {"move": e.move, "cards": [*map(str, e.cards)]} for _, e in moves(start)
            ]
        output.as_json(result)
        return
    if steps:
        print_steps(start)
    click.echo(narration.verdict(game))
    if game.hand:
        click.echo(f"Hand, from the bottom: {codes(game.hand)}")

"""`stool check`: play a deck to its end."""

import sys
from dataclasses import asdict
from typing import Any, BinaryIO, NoReturn

import click

from stool_solitaire.cli import output
from stool_solitaire.cli.errors import BadInputError
from stool_solitaire.cli.inputs import name_of, read_cards
from stool_solitaire.cli.options import RuleFlags, deal_option, json_option, rule_options
from stool_solitaire.cli.steps import choice_steps, classic_steps, print_steps
from stool_solitaire.core import deals
from stool_solitaire.core.cards import DECK, Card, codes
from stool_solitaire.core.choice import ChoiceGame, play_picks
from stool_solitaire.core.game import Game, play


class DeckFile(click.File):
    """A file of cards. Its error also says how to type cards instead."""

    def fail(self, message: str, *args: Any, **kwargs: Any) -> NoReturn:
        """Refuse the file, with that advice."""
        super().fail(f'{message}. To type cards: echo "5H 9C 2D 5S" | stool check', *args, **kwargs)


@click.command(short_help="Say whether a deck would have won.")
@click.argument("file", type=DeckFile("rb"), required=False)
@deal_option
@click.option("--steps", "show_steps", is_flag=True, help="Show every move.")
@click.option("--choice", is_flag=True, help="Play Choice, with the coach's picks or --picks.")
@click.option("--picks", metavar="LRRL...", help="Lay the left or the right card, turn by turn.")
@rule_options
@json_option
def check(
    file: BinaryIO | None,
    deal: int | None,
    show_steps: bool,
    choice: bool,
    picks: str | None,
    flags: RuleFlags,
    as_json: bool,
) -> None:
    """\b
    Examples:
      stool check deck.txt
      echo "5H 9C 2D 8S KC 5S" | stool check --steps
      stool check --deal 120 --shift
      stool check --deal 7 --choice

    Plays a deck to its end, first card drawn first. FILE may be a list, a CSV table or JSON;
    without it, or with -, the cards come from standard input.
    """
    from stool_solitaire.words.classic import score

    if choice:
        flags.refuse_in_choice()
    elif picks is not None:
        raise click.UsageError("--picks needs --choice.")
    if file and deal is not None:
        raise click.UsageError("Give a file or --deal, not both.")
    deck = _typed_deck(file) if deal is None else deals.deal(deal)

    rules = flags.over()
    game = _play_choice(deck, picks) if choice else play(deck, rules)
    made = {"picks": game.picks} if isinstance(game, ChoiceGame) else {}
    steps = choice_steps(deck, made["picks"]) if made else classic_steps(Game(deck, rules))
    if as_json:
        result = {
            "deck": [*map(str, deck)],
            "hand": [*map(str, game.hand)],
            "left": len(game.hand),
            "won": game.won,
            "rules": asdict(rules),
        }
        if show_steps:
            result["steps"] = [{"move": e.move, "cards": [*map(str, e.cards)]} for e, _ in steps]
        output.as_json(result | made)
        return
    if show_steps:
        print_steps(steps)
    click.echo(score(len(game.hand), rules, has_odds=len(deck) == len(DECK) and not choice))
    if game.hand:
        click.echo(f"Hand, from the bottom: {codes(game.hand)}")
    if made and picks is None:
        click.echo(f"The coach's picks: {made['picks'] or 'none'}")


def _typed_deck(file: BinaryIO | None) -> tuple[Card, ...]:
    file = file or sys.stdin.buffer
    if file.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        output.notice(f"Type the cards, like AS 10h QC, then {end} on a line of its own.")
    return read_cards(file, name_of(file))


def _play_choice(deck: tuple[Card, ...], picks: str | None) -> ChoiceGame:
    from stool_solitaire import choice

    if picks is None:
        return choice.play(deck, choice.coach)
    try:
        return play_picks(deck, "".join(picks.replace(",", " ").split()).upper())
    except ValueError as error:
        raise BadInputError(f"--picks: {error}") from None

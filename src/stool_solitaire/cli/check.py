"""`stool check` and `stool rules`: play a deck to its end, and show its moves."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any, BinaryIO, NoReturn

import click

from stool_solitaire import choice as coached
from stool_solitaire.choice.ladder import stored_ladder
from stool_solitaire.cli import output
from stool_solitaire.cli.inputs import name_of, numbered_deck, played_out, read_cards
from stool_solitaire.cli.options import (
    RuleFlags,
    deal_option,
    json_option,
    rule_options,
    short_option,
)
from stool_solitaire.core.cards import DECK, Card, codes, from_codes
from stool_solitaire.core.choice import ChoiceGame, hands_after, opening
from stool_solitaire.core.game import MATCHES, Event, Game, moves, play
from stool_solitaire.core.rules import Rules
from stool_solitaire.odds.figures import one_in
from stool_solitaire.odds.tables import stored_odds
from stool_solitaire.words.classic import lesson, score
from stool_solitaire.words.numbers import percent
from stool_solitaire.words.texts import CHOICE_LESSON

Step = tuple[Event, tuple[Card, ...]]  # A move, and the hand after it.


def classic_steps(start: Game) -> Iterator[Step]:
    """Yield the moves of a classic game, to its end."""
    return ((event, game.hand) for game, event in moves(start))


def choice_steps(deck: Iterable[Card], picks: str) -> Iterator[Step]:
    """Yield each card that these picks lay, and each match."""
    game = opening(deck)
    for pick in f"{picks}L":
        hand, (game, events) = game.hand, game.lay(pick)
        yield from zip(events, hands_after(hand, events), strict=True)


def print_steps(steps: Iterable[Step]) -> None:
    """Print each move, numbered, with the hand that it leaves."""
    for number, (event, hand) in enumerate(steps, start=1):
        move = f"{event.move} match takes" if event.move in MATCHES else event.move
        step = f"{move} {codes(event.cards)}"
        click.echo(f"{number:>3}. {step:<30}hand: {codes(hand) or 'empty'}")


class DeckFile(click.File):
    """A file of cards. Its error also says how to type cards instead."""

    def fail(self, message: str, *args: Any, **kwargs: Any) -> NoReturn:
        super().fail(f'{message}. To type cards: echo "5H 9C 2D 5S" | stool check', *args, **kwargs)


@click.command(short_help="Say whether a deck would have won.")
@click.argument("file", type=DeckFile("rb"), required=False)
@deal_option
@short_option
@click.option("--steps", "show_steps", is_flag=True, help="Show every move.")
@click.option("--choice", is_flag=True, help="Play Choice, with the coach's picks or --picks.")
@click.option("--picks", metavar="LRRL...", help="Lay the left or the right card, turn by turn.")
@rule_options
@json_option
def check(
    file: BinaryIO | None,
    deal: int | None,
    short: bool,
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
    if short and deal is None:
        raise click.UsageError("--short needs --deal.")
    choice = choice or short
    if choice:
        flags.refuse_in_choice()
    elif picks is not None:
        raise click.UsageError("--picks needs --choice.")
    if file and deal is not None:
        raise click.UsageError("Give a file or --deal, not both.")
    deck = _typed_deck(file) if deal is None else numbered_deck(deal, short)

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
    return coached.play(deck, coached.coach) if picks is None else played_out(deck, picks)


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
    click.echo(f"Stool Solitaire, {chosen} rules\n")
    for example in lesson(chosen):
        output.paragraphs([example.caption, ""])
    click.echo("For example, with a deck of six cards (5H is the five of hearts):\n")
    print_steps(classic_steps(Game(from_codes(EXAMPLE), chosen)))
    chance = one_in(stored_odds(chosen).probability)
    output.paragraphs(["", f"The shuffle decides it: {chance} deals wins."])


def _teach_choice() -> None:
    click.echo("Stool Solitaire, Choice\n")
    for _, paragraph in CHOICE_LESSON:
        output.paragraphs([paragraph, ""])
    example = f"With the deck {CHOICE_EXAMPLE}, keeping back 5S (the five of spades) wins:"
    output.paragraphs([example, ""])
    print_steps(choice_steps(from_codes(CHOICE_EXAMPLE), CHOICE_PICKS))
    careless, *_, coach = (percent(rung.wins / rung.games) for rung in stored_ladder())
    output.paragraphs(["", f"Careless play wins {careless} of deals, and the coach {coach}."])

"""A game's moves, listed one to a line."""

from collections.abc import Iterable, Iterator

import click

from stool_solitaire.core.cards import Card, codes
from stool_solitaire.core.choice import hands_after, opening
from stool_solitaire.core.game import MATCHES, Event, Game, moves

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

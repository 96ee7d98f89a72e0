"""Exact odds when few cards are unknown, from playing every order of them on the core."""

from collections import Counter
from math import factorial
from typing import NamedTuple

from stool_solitaire.core.cards import Card
from stool_solitaire.core.game import Game, moves, play
from stool_solitaire.core.rules import Rules
from stool_solitaire.odds.figures import Odds
from stool_solitaire.odds.packs import Pack

Cards = tuple[Card, ...]

MOST_UNKNOWN = 8  # They have 40,320 orders.
LAST_CARDS = 6  # From this many cards to come, a player is told of any hope.


class Hope(NamedTuple):
    """How many orders of the last cards win, and which cards those orders begin with."""

    wins: int
    orders: int
    to_come: list[Card]  # Sorted, so that their order tells nothing.
    wanted: list[Card]


def every_order(pack: Pack, rules: Rules) -> Odds:
    """Return the odds over every order of the pack's unknown cards."""
    found = _endings(play(pack.first, _drawing(rules)).hand, pack.rest, rules)
    return Odds(rules, {left: found[left] for left in pack.scores}, seed=None)


def hopes(start: Game) -> dict[int, Hope]:
    """Return a game's hopes, by the number of cards to come. They end when its result is certain.

    A match leaves as many cards to come as there were, so no hope can give a match away.
    """
    found = {}
    # The last position with each number of cards to come has had its matches played.
    for count, game in {len(game.deck): game for game, _ in moves(start)}.items():
        if 0 < count <= LAST_CARDS:
            hope = _hope(game)
            if hope.wins in (0, hope.orders):
                break
            found[count] = hope
    return found


def _hope(game: Game) -> Hope:
    wins = {}
    for card in sorted(game.deck):
        hand = _played_out((*game.hand, card), _drawing(game.rules))
        endings = _endings(hand, tuple(other for other in game.deck if other != card), game.rules)
        wins[card] = sum(orders for left, orders in endings.items() if game.rules.wins(left))
    wanted = [card for card in wins if wins[card]]
    return Hope(sum(wins.values()), factorial(len(wins)), list(wins), wanted)


def _endings(hand: Cards, to_come: Cards, rules: Rules) -> Counter[int]:
    """Count the orders of the cards to come by how many cards they leave."""
    drawing = _drawing(rules)
    # Orders that reach the same hand with the same cards to come are played on as one.
    positions = Counter({(hand, to_come): 1})
    for _ in to_come:
        earlier, positions = positions, Counter()
        for (hand, unknown), orders in earlier.items():
            for index, card in enumerate(unknown):
                others = unknown[:index] + unknown[index + 1 :]
                positions[_played_out((*hand, card), drawing), others] += orders
    left: Counter[int] = Counter()
    for (hand, _unknown), orders in positions.items():
        left[len(_played_out(hand, rules))] += orders
    return left


def _drawing(rules: Rules) -> Rules:
    """Return the rules that hold while cards are to come. Shifting waits for the last one."""
    return Rules(flush=rules.flush, reverse=rules.reverse)


def _played_out(hand: Cards, rules: Rules) -> Cards:
    """Return what is left of a hand when no card is to be drawn."""
    game = Game((), rules, hand)
    while not game.over:
        game, _ = game.advance()
    return game.hand

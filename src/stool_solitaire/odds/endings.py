"""Exact odds when few cards are unknown, from playing every order of them on the core."""

from collections import Counter

from stool_solitaire.core.cards import Card
from stool_solitaire.core.game import Game, play
from stool_solitaire.core.rules import Rules
from stool_solitaire.odds.figures import Odds
from stool_solitaire.odds.packs import Pack

MOST_UNKNOWN = 8  # They have 40,320 orders.


def every_order(pack: Pack, rules: Rules) -> Odds:
    """Return the odds over every order of the pack's unknown cards."""
    drawing = Rules(flush=rules.flush, reverse=rules.reverse)  # Shifting waits for the last card.
    # Orders that reach the same hand with the same cards to come are played on as one.
    positions = Counter({(play(pack.first, drawing).hand, pack.rest): 1})
    for _ in pack.rest:
        earlier, positions = positions, Counter()
        for (hand, unknown), orders in earlier.items():
            for place, card in enumerate(unknown):
                others = unknown[:place] + unknown[place + 1 :]
                positions[_played_out((*hand, card), drawing), others] += orders
    left = dict.fromkeys(pack.scores, 0)
    for (hand, _unknown), orders in positions.items():
        left[len(_played_out(hand, rules))] += orders
    return Odds(rules, left, seed=None)


def _played_out(hand: tuple[Card, ...], rules: Rules) -> tuple[Card, ...]:
    """Return what is left of a hand when no card is to be drawn."""
    game = Game((), rules, hand)
    while not game.over:
        game, _ = game.advance()
    return game.hand

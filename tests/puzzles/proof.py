"""What a puzzle promises, worked out from the core's rules alone."""

from functools import cache

from stool_solitaire.choice.puzzles import TOTAL, puzzle
from stool_solitaire.core.choice import laid_on

BOOK = {number: puzzle(number) for number in range(1, TOTAL + 1)}


@cache
def laid(hand, card):
    return laid_on(hand, card)[0]


@cache
def always_wins(hand, kept, unseen):
    if not unseen:
        return not laid(hand, kept)
    return all(
        always_wins(laid(hand, turned), kept, unseen - {turned})
        or always_wins(laid(hand, kept), turned, unseen - {turned})
        for turned in unseen
    )


def can_win(hand, kept, order):
    if not order:
        return not laid(hand, kept)
    turned, *rest = order
    return can_win(laid(hand, turned), kept, rest) or can_win(laid(hand, kept), turned, rest)


def safe(game):
    hand, (left, right), unseen = game.view
    ways = {"L": (left, right), "R": (right, left)}
    return "".join(p for p, (a, b) in ways.items() if always_wins(laid(hand, a), b, unseen))


def after(game, picks):
    for pick in picks:
        game, _ = game.lay(pick)
    return game


@cache
def solutions(game):
    """Return each way through by safe picks, as its positions from this one to the last card."""
    if not game.view:
        return [(game,)]
    return [(game, *rest) for pick in safe(game) for rest in solutions(after(game, pick))]


def positions(game):
    """Return each position at which a solver can have a pick to make."""
    return list(dict.fromkeys(each for way in solutions(game) for each in way[:-1]))

"""The coach's advice: its pick, and the chances of each pick where they are known exactly."""

from math import factorial
from typing import NamedTuple

from stool_solitaire.choice.ending import endings
from stool_solitaire.choice.playouts import cost, playouts
from stool_solitaire.choice.position import laid, position_of
from stool_solitaire.core.choice import Pick, View

EXACT_FROM = 5
PLAYOUTS_FROM = 20


class Chances(NamedTuple):
    """How many of the orders of the unseen cards each pick wins, with best play."""

    left: int
    right: int
    orders: int


class Advice(NamedTuple):
    """The coach's pick. `chances` is None where they are not known exactly."""

    pick: Pick
    chances: Chances | None


def advise(view: View) -> Advice:
    """Return the coach's advice, which depends on the view alone."""
    hand, left, right, unseen = position = position_of(view)
    if len(unseen) <= EXACT_FROM:
        one, other = endings(position)
        chances = Chances(one[0], other[0], factorial(len(unseen)))
        return Advice("L" if one >= other else "R", chances)
    if len(unseen) <= PLAYOUTS_FROM:
        costs = [sum(size or -10 for size in sizes) for sizes in playouts(position)]
    else:
        costs = [cost(laid(hand, a), b, len(unseen)) for a, b in ((left, right), (right, left))]
    return Advice("L" if costs[0] <= costs[1] else "R", None)

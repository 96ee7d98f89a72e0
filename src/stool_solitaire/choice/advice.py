"""The coach's advice: its pick, and the chances of each pick where they are known exactly."""

from typing import NamedTuple

from stool_solitaire.choice.estimate import WIN
from stool_solitaire.choice.position import position_of
from stool_solitaire.choice.search import Scores, search
from stool_solitaire.core.choice import Pick, View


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
    scores = search(position_of(view))
    return Advice("L" if scores.left >= scores.right else "R", exact_chances(scores))


def exact_chances(scores: Scores) -> Chances | None:
    """Return the wins in a search's scores, if it reached the end of the game."""
    if not scores.exact:
        return None
    # Rounding up gives back what the cards left took off.
    left, right = ((score + WIN - 1) // WIN for score in (scores.left, scores.right))
    return Chances(left, right, scores.orders)

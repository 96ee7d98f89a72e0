"""The coach's advice: its pick, and the chances of each pick where they are known exactly."""

from functools import cache
from math import perm
from typing import NamedTuple

from stool_solitaire.choice.estimate import WIN, estimate
from stool_solitaire.choice.position import Cards, Position, laid, position_of
from stool_solitaire.core.choice import Pick, View

EXACT_FROM = 6  # With this many cards unseen, or fewer, the search goes to the end of the game.
TWO_AHEAD_FROM = 12  # With this many or fewer, it looks two cards ahead.


class Chances(NamedTuple):
    """How many of the orders of the unseen cards each pick wins, with best play."""

    left: int
    right: int
    orders: int


class Advice(NamedTuple):
    """The coach's pick. `chances` is None where they are not known exactly."""

    pick: Pick
    chances: Chances | None


class Scores(NamedTuple):
    """Each pick's score, added up over the orders in which the next cards can turn.

    An order scores its chance of a win, less one for each card in the hand. So of two picks that
    win equally often, or never, the one that leaves fewer cards is ahead.
    """

    left: int
    right: int
    orders: int
    exact: bool


def advise(view: View) -> Advice:
    """Return the coach's advice, which depends on the view alone."""
    scores = search(position_of(view))
    return Advice("L" if scores.left >= scores.right else "R", exact_chances(scores))


def exact_chances(scores: Scores) -> Chances | None:
    """Return the wins in a search's scores, if it reached the end of the game."""
    if not scores.exact:
        return None
    # Each order scored WIN for a win, less the cards left, so rounding up gives the wins.
    left, right = ((score + WIN - 1) // WIN for score in (scores.left, scores.right))
    return Chances(left, right, scores.orders)


def search(position: Position) -> Scores:
    """Score both picks, through every way that the next cards can turn, with best play in each."""

    @cache
    def score(hand: Cards, kept: int, unseen: Cards, ahead: int) -> int:
        if not unseen:
            return -len(laid(hand, kept)) or WIN
        if not ahead:
            return estimate(hand, kept, unseen) - len(hand)
        total, with_kept = 0, laid(hand, kept)
        for place, turned in enumerate(unseen):
            rest = unseen[:place] + unseen[place + 1 :]
            total += max(
                score(laid(hand, turned), kept, rest, ahead - 1),
                score(with_kept, turned, rest, ahead - 1),
            )
        return total

    hand, left, right, unseen = position
    count = len(unseen)
    ahead = count if count <= EXACT_FROM else 2 if count <= TWO_AHEAD_FROM else 1
    scores = Scores(
        left=score(laid(hand, left), right, unseen, ahead),
        right=score(laid(hand, right), left, unseen, ahead),
        orders=perm(count, ahead),
        exact=ahead == count,
    )
    score.cache_clear()  # The function refers to itself, so its cache would outlive this call.
    return scores

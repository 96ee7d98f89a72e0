"""The coach's search: every way in which the next cards can turn, with the better pick after each.

An order scores `WIN` times its worth, less one for each card in the hand. So of two picks that win
equally often, or never, the one that leaves fewer cards is ahead. At the end of the game an order
is worth 1 for a win. Sooner than that, it is worth its estimate.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import perm

from stool_solitaire.choice.estimate import WIN, estimate
from stool_solitaire.choice.position import (
    EXACT_FROM,
    LOSS_KNOWN_FROM,
    After,
    Cards,
    Position,
    can_win,
    laid,
    turns,
)
from stool_solitaire.core.choice import Pick

TWO_AHEAD_FROM = 12  # With this many cards unseen, or fewer, it looks two cards ahead.

Outlook = list[int]  # For each card that can turn next, the total score of the orders it begins.


def _depth(unseen: int) -> int:
    """Return how many cards ahead the search looks."""
    if unseen <= EXACT_FROM:
        return unseen
    return 2 if unseen <= TWO_AHEAD_FROM else 1


def orders(unseen: int) -> int:
    """Return in how many orders the cards that it looks at can turn."""
    return perm(unseen, _depth(unseen))


def worth(score: int) -> int:
    """Return a score without its count of cards."""
    return (score + WIN - 1) // WIN


@lru_cache(maxsize=512)  # A review goes over positions that a hint or autoplay has searched.
def search(position: Position) -> tuple[Outlook, Outlook]:
    """Return the outlook of the left pick, and of the right."""
    hand, left, right, unseen = position
    options = After(hand, left).options(right)
    outlooks = outlooks_of(options, unseen)
    if EXACT_FROM < len(unseen) <= LOSS_KNOWN_FROM:
        for after, outlook in zip(options, outlooks, strict=True):
            if not can_win(after.hand, (after.kept, *unseen)):
                outlook[:] = [score - WIN * worth(score) for score in outlook]
    return outlooks[0], outlooks[1]


def better_pick(outlooks: tuple[Outlook, Outlook]) -> Pick:
    """Return the pick with the higher score."""
    left, right = map(sum, outlooks)
    return "L" if left >= right else "R"


def outlooks_of(options: Iterable[After], unseen: Cards) -> list[Outlook]:
    """Score each hand with its kept card. With no card to turn, the one score is the game's end."""

    @cache
    def score(hand: Cards, kept: int, unseen: Cards, ahead: int) -> int:
        if not unseen:
            return -len(laid(hand, kept)) or WIN
        if not ahead:
            return WIN * estimate(hand, kept, unseen) - len(hand)
        return sum(by_turn(hand, kept, unseen, ahead - 1))

    def by_turn(hand: Cards, kept: int, unseen: Cards, ahead: int) -> Outlook:
        scores, with_kept = [], laid(hand, kept)
        for turned, rest in turns(unseen):
            keeping = score(laid(hand, turned), kept, rest, ahead)
            scores.append(max(keeping, score(with_kept, turned, rest, ahead)))
        return scores

    ahead = _depth(len(unseen)) - 1
    found = [by_turn(*option, unseen, ahead) or [score(*option, (), 0)] for option in options]
    score.cache_clear()  # The function refers to itself, so its cache would outlive this call.
    return found

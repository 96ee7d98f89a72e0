"""The coach's advice: its pick, the chance of each pick, and what sets them apart."""

from typing import NamedTuple

from stool_solitaire.choice.chance import chances_of
from stool_solitaire.choice.estimate import WIN
from stool_solitaire.choice.position import EXACT_FROM, Cards, card_of, position_of
from stool_solitaire.choice.reasons import Reason, reason_for
from stool_solitaire.choice.search import Outlook, better_pick, orders, search, worth
from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import Pick, View

LITTLE = 0.03  # Chances that differ by less are about equal, unless one of them is none.


class Advice(NamedTuple):
    """The coach's pick, and each pick's chance of a win, from 0 to 1."""

    pick: Pick
    left: float
    right: float
    exact: bool = False
    reason: Reason | None = None  # None if they are about equal, or no win is left.
    # The cards that, by turning next, favour the left pick, and those that favour the right.
    favours: tuple[tuple[Card, ...], tuple[Card, ...]] = ((), ())

    @property
    def can_win(self) -> bool:
        return self.left > 0 or self.right > 0

    def chance(self, pick: str) -> float:
        return self.left if pick == "L" else self.right


def advise(view: View) -> Advice:
    """Return the coach's advice, which depends on the view alone."""
    position = position_of(view)
    unseen = position.unseen
    left, right = outlooks = search(position)
    pick, chances = better_pick(outlooks), chances_of(outlooks, len(unseen))
    favours = _favouring(left, right, unseen), _favouring(right, left, unseen)
    worse, better = sorted([chances.left, chances.right])
    reason = reason_for(position, pick) if _is_ahead(better, worse) else None
    return Advice(pick, *chances, reason, favours)


def _is_ahead(one: float, other: float) -> bool:
    return one - other >= LITTLE or (one > 0 and other == 0)


def _favouring(mine: Outlook, other: Outlook, unseen: Cards) -> tuple[Card, ...]:
    """Return the next cards after which the first outlook is clearly the better."""
    count = len(unseen)
    whole = orders(count) * (1 if count <= EXACT_FROM else WIN)
    return tuple(
        card_of(card)
        for card, *scores in zip(unseen, mine, other, strict=False)
        if _is_ahead(*(count * worth(score) / whole for score in scores))
    )

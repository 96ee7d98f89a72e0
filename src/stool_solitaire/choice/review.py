"""A finished game beside the coach's, and the pick in it that cost most."""

from collections.abc import Iterable
from typing import NamedTuple

from stool_solitaire.choice import coach, play
from stool_solitaire.choice.advice import Chances, exact_chances, search
from stool_solitaire.choice.estimate import WIN
from stool_solitaire.choice.position import position_of
from stool_solitaire.core.cards import DECK, Card
from stool_solitaire.core.choice import opening, play_picks

# The least loss of winning chance that is worth saying. A smaller estimate may be mere error.
LEAST_EXACT_LOSS = WIN // 100
LEAST_ESTIMATED_LOSS = WIN // 10


class CostlyPick(NamedTuple):
    """A pick, counted from 0, where the other card was better. `chances` is None unless exact."""

    index: int  # type: ignore[assignment]  # It hides the tuple's method, which nobody needs.
    chances: Chances | None


class Review(NamedTuple):
    """The cards that the coach leaves on the same deck, and the costliest pick, if any."""

    coach_left: int
    costliest: CostlyPick | None


def review(cards: Iterable[Card], picks: str) -> Review:
    """Review a finished game, or raise `ValueError` if the picks do not fit the deck."""
    deck = tuple(cards)
    costliest = None if play_picks(deck, picks).won else _costliest(deck, picks)
    return Review(len(play(deck, coach).hand), costliest)


def _costliest(deck: tuple[Card, ...], picks: str) -> CostlyPick | None:
    game, costliest, most = opening(deck), None, 0
    for index, pick in enumerate(picks):
        assert game.view
        scores = search(position_of(game.view))
        game, _ = game.lay(pick)
        chances = exact_chances(scores)
        if not chances and len(deck) < len(DECK):
            continue  # The estimates were learnt on full decks, and a short one may have no win.
        lead = WIN * (chances.left - chances.right) if chances else scores.left - scores.right
        loss = (lead if pick == "R" else -lead) // scores.orders
        # Of equal losses the later is shown, since it is the easier to understand.
        if loss >= max(most, LEAST_EXACT_LOSS if chances else LEAST_ESTIMATED_LOSS):
            costliest, most = CostlyPick(index, chances), loss
    return costliest

"""A finished game beside the coach's, and the pick in it that cost most."""

from collections.abc import Iterable
from typing import NamedTuple

from stool_solitaire.choice import coach, play
from stool_solitaire.choice.advice import PLAYOUTS_FROM, Chances, advise
from stool_solitaire.choice.playouts import SHUFFLES, playouts
from stool_solitaire.choice.position import position_of
from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import opening, play_picks

CLEAR_LOSS = 150  # In thousandths of a win. An estimate below this may be noise.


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
        view, (game, _) = game.view, game.lay(pick)
        if not view or len(view.unseen) > PLAYOUTS_FROM:
            continue
        better, chances = advise(view)
        if better == pick:
            continue
        if chances:
            loss = 1000 * abs(chances.left - chances.right) // chances.orders
        else:
            left, right = (sizes.count(0) for sizes in playouts(position_of(view)))
            loss = 1000 * max(0, left - right if pick == "R" else right - left) // SHUFFLES
        if loss > most and (chances or loss >= CLEAR_LOSS):
            costliest, most = CostlyPick(index, chances), loss
    return costliest

"""A game's picks beside the coach's: what each one cost, and which were mistakes."""

from collections.abc import Iterable
from typing import NamedTuple

from stool_solitaire.choice import coach, play
from stool_solitaire.choice.advice import Advice, advise
from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import opening

MISTAKE = 10  # Points. A cheaper pick is a mistake only if it gives up the last chance.
PARTS = 10_000  # Costs are added in whole parts of a point, so that every machine agrees.


class Mistake(NamedTuple):
    """A pick, counted from 0, and its cost in points."""

    index: int  # type: ignore[assignment]  # It hides the tuple's method, which nobody needs.
    cost: float


class Review(NamedTuple):
    """The cards that the coach leaves on the same deck, and its view of each pick."""

    coach_left: int
    advice: list[Advice]
    cost: float  # The points of chance that all the picks gave away.
    mistakes: list[Mistake]
    made: list[float]  # The chance of a win after each pick.

    @property
    def best(self) -> list[float]:
        """The chance of a win after the better card, at each pick."""
        return [max(advice.left, advice.right) for advice in self.advice]

    @property
    def costliest(self) -> int:
        """The pick that gave away the most, counted from 0."""
        costs = [best - made for best, made in zip(self.best, self.made, strict=True)]
        return costs.index(max(costs)) if costs else 0


def _points(chance: float) -> int:
    """Round a chance as it is shown, so that the figures agree with the verdict."""
    return int(100 * chance + 0.5)


def review(cards: Iterable[Card], picks: str) -> Review:
    """Review a game, or its first picks. Raise `ValueError` if they do not fit the deck."""
    deck = tuple(cards)
    game, cost = opening(deck), 0
    advice, chances, mistakes = [], [], []
    for index, pick in enumerate(picks):
        if not game.view:
            raise ValueError(f"this deck takes {index} picks, not {len(picks)}")
        advice.append(said := advise(game.view))
        game, _ = game.lay(pick)
        best, made = max(said.left, said.right), said.chance(pick)
        chances.append(made)
        lost = int(100 * PARTS * (best - made) + 0.5)
        cost += lost
        if _points(best) - _points(made) >= MISTAKE or (best > 0 and made == 0):
            mistakes.append(Mistake(index, lost / PARTS))
    return Review(len(play(deck, coach).hand), advice, cost / PARTS, mistakes, chances)

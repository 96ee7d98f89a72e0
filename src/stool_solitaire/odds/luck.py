"""How a player's wins compare with what the odds predict."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from stool_solitaire.core.rules import Rules
from stool_solitaire.odds.tables import stored_odds

MOST_SUMMED = 200  # Beyond this many expected wins and losses, the normal curve is as good.


class Luck(NamedTuple):
    """The wins expected, and how many players would do as well or as badly."""

    expected: float
    as_many: float  # The share of players who, in the same games, would win at least as often.
    as_few: float


def _binomial(games: int, chance: float) -> list[float]:
    """Return the chance of 0, 1, 2, ... wins, as far as it matters."""
    terms = [(1 - chance) ** games]
    for wins in range(1, min(games, 2 * MOST_SUMMED) + 1):
        terms.append(terms[-1] * (games - wins + 1) / wins * chance / (1 - chance))
    return terms


def _distribution(groups: list[tuple[int, float]]) -> dict[int, float]:
    total = {0: 1.0}
    for games, chance in groups:
        # Count whichever of wins and losses is the rarer, so that the terms stay few.
        rare = enumerate(_binomial(games, min(chance, 1 - chance)))
        terms = [(n if chance <= 0.5 else games - n, share) for n, share in rare if share > 1e-15]
        combined: dict[int, float] = {}
        for wins, share in total.items():
            for more, other in terms:
                combined[wins + more] = combined.get(wins + more, 0) + share * other
        total = combined
    return total


def luck(played: Mapping[Rules, int], won: int) -> Luck:
    """Weigh a number of wins, given how many games were played under each set of rules."""
    groups = [(games, stored_odds(rules).probability) for rules, games in played.items()]
    expected = sum(games * chance for games, chance in groups)
    if sum(games * min(chance, 1 - chance) for games, chance in groups) > MOST_SUMMED:
        from statistics import NormalDist  # It is slow to import, and few records need it.

        curve = NormalDist(0, sqrt(sum(games * chance * (1 - chance) for games, chance in groups)))
        return Luck(expected, curve.cdf(expected - won + 0.5), curve.cdf(won + 0.5 - expected))
    shares = _distribution(groups).items()
    as_many = sum(share for wins, share in shares if wins >= won)
    return Luck(expected, min(as_many, 1), min(sum(s for wins, s in shares if wins <= won), 1))

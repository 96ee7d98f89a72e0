"""A player's level: the share of wins that their picks deserve, from what their games cost."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from stool_solitaire.choice.ladder import stored_ladder

GAMES = 20  # The newest games give the level, and as many before them give its trend.
FEWEST = 5  # Fewer games than this place nobody on the ladder, and show no trend.

Trend = Literal["rising", "falling", "unclear"]


class Step(NamedTuple):
    """A player on the ladder, the habit that it adds, and the share of games that it wins."""

    name: str
    habit: str
    share: float


class Level(NamedTuple):
    """The coach's share of wins, less the mean cost of `games` games."""

    share: float
    games: int
    trend: Trend | None  # None without enough earlier games to compare.
    rung: Step | None  # The last one that it has reached. With few games, both are None.
    next_rung: Step | None


def level(costs: Sequence[int]) -> Level | None:
    """Return the level for games' costs in whole points, newest first, or None with no game."""
    recent, earlier = costs[:GAMES], costs[GAMES : 2 * GAMES]
    if not recent:
        return None
    # The first player has no habit, so it is nothing to aim for.
    ladder = [Step(rung.name, rung.habit, rung.probability) for rung in stored_ladder()[1:]]
    share = max(ladder[-1].share - sum(recent) / (100 * len(recent)), 0.0)
    steps = ladder if len(recent) >= FEWEST else []
    rung = next((step for step in reversed(steps) if step.share <= share), None)
    next_rung = next((step for step in steps if step.share > share), None)
    trend = _trend(recent, earlier) if len(earlier) >= FEWEST else None
    return Level(share, len(recent), trend, rung, next_rung)


def _trend(recent: Sequence[int], earlier: Sequence[int]) -> Trend:
    """Call a change only if it is over twice its standard error, which luck seldom gives."""
    gain = sum(earlier) / len(earlier) - sum(recent) / len(recent)
    spread = (_scatter(recent) + _scatter(earlier)) / (len(recent) + len(earlier) - 2)
    if gain * gain <= 4 * spread * (1 / len(recent) + 1 / len(earlier)):
        return "unclear"
    return "rising" if gain > 0 else "falling"


def _scatter(costs: Sequence[int]) -> float:
    """Return the sum of the squares of the costs' distances from their mean."""
    return sum(cost * cost for cost in costs) - sum(costs) ** 2 / len(costs)

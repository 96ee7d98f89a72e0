"""How many games left each number of cards, and the figures that follow from that."""

from dataclasses import dataclass
from math import ceil, gcd, log, log1p, sqrt

from stool_solitaire.core.rules import Rules


def wilson(wins: int, games: int, confidence: float = 0.95) -> tuple[float, float]:
    """Return Wilson's interval for the chance of a win."""
    from statistics import NormalDist  # It is slow to import, and the game has no need of it.

    # The digits after these are noise, which would show in JSON.
    z = round(NormalDist().inv_cdf((1 + confidence) / 2), 15)
    centre = wins + z * z / 2
    margin = z * sqrt(wins * (games - wins) / games + z * z / 4)
    low, high = ((centre + side * margin) / (games + z * z) for side in (-1, 1))
    return low if wins else 0.0, high if wins < games else 1.0


def one_in(chance: float) -> str:
    """Write an estimated chance like "1 in 142" or "1 in 5.3"."""
    if not chance:
        return "never"
    if chance < 0.101 or chance == 1:
        return f"1 in {1 / chance:,.0f}"
    return f"1 in {1 / chance:.{1 if chance < 0.5 else 2}f}"


def exactly(wins: int, orders: int) -> str:
    """Write an exact chance: "impossible", "certain", or like "exactly 2 in 3"."""
    if wins in (0, orders):
        return "certain" if wins else "impossible"
    common = gcd(wins, orders)
    return f"exactly {wins // common:,} in {orders // common:,}"


def games_for_even_chance(chance: float) -> int | None:
    """Return the fewest games that hold a win at least half the time, if any number does."""
    if not chance:
        return None
    return 1 if chance >= 0.5 else ceil(log(0.5) / log1p(-chance))


@dataclass(frozen=True)
class Odds:
    """The results of many games under one set of rules."""

    rules: Rules
    left: dict[int, int]  # How many games ended with each number of cards left.
    seed: int | None  # None if the games were not random, but each possible order once.

    @property
    def is_exact(self) -> bool:
        """Whether every order was played, so that the figures are not estimates."""
        return self.seed is None

    @property
    def games(self) -> int:
        """How many games were played."""
        return sum(self.left.values())

    @property
    def wins(self) -> int:
        """How many of the games were won."""
        return sum(games for left, games in self.left.items() if self.rules.wins(left))

    @property
    def probability(self) -> float:
        """The share of games that were won."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `probability`. That of an exact figure has no width."""
        if self.is_exact:
            return self.probability, self.probability
        return wilson(self.wins, self.games)

    @property
    def mean_left(self) -> float:
        """The mean number of cards that a game left."""
        return sum(left * games for left, games in self.left.items()) / self.games

    def share_up_to(self, most: int) -> float:
        """Return the share of games that left `most` cards or fewer."""
        return sum(games for left, games in self.left.items() if left <= most) / self.games

"""How a player did over many games."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Results:
    """The games that a player played and won, and the mean of the cards that they left."""

    games: int
    wins: int
    mean_left: float

    @property
    def probability(self) -> float:
        """The share of games that were won."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `probability`."""
        from stool_solitaire.odds.figures import wilson  # The game starts sooner without the odds.

        return wilson(self.wins, self.games)

"""How often players win, from a careless one up to the coach. `make ladder` rebuilds the table."""

import json
from dataclasses import dataclass
from pathlib import Path

from stool_solitaire.odds.figures import wilson

TABLE = Path(__file__).with_name("ladder.json")


@dataclass(frozen=True)
class Results:
    """The games that a player played and won, and the mean of the cards that they left."""

    games: int
    wins: int
    mean_left: float

    @property
    def probability(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval of `probability`."""
        return wilson(self.wins, self.games)


@dataclass(frozen=True)
class Rung(Results):
    """One player's results, and what it does that the player below does not."""

    name: str
    habit: str


def stored_ladder() -> list[Rung]:
    """Return the stored results, weakest player first."""
    return [
        Rung(row["games"], row["wins"], row["left"] / row["games"], row["name"], row["habit"])
        for row in json.loads(TABLE.read_bytes())["rungs"]
    ]

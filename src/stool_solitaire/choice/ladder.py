"""How often players win, from a careless one up to the coach. `make ladder` rebuilds the table."""

import json
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).with_name("ladder.json")


class Rung(NamedTuple):
    """One player's results."""

    name: str
    games: int
    wins: int
    mean_left: float


def stored_ladder() -> list[Rung]:
    """Return the stored results, weakest player first."""
    return [
        Rung(row["name"], row["games"], row["wins"], row["left"] / row["games"])
        for row in json.loads(TABLE.read_bytes())["rungs"]
    ]

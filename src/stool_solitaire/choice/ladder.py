"""How often players win, from a careless one up to the coach. `make ladder` rebuilds the table."""

import json
from dataclasses import dataclass
from pathlib import Path

from stool_solitaire.choice.results import Results

TABLE = Path(__file__).with_name("ladder.json")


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

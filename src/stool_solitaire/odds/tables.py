"""The figures that ship with the package. `make tables` and `make exact` rebuild them."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.odds.figures import Odds

if TYPE_CHECKING:
    from fractions import Fraction

DATA = Path(__file__).parent / "data"

# Under reverse a suit match already removes all four cards, so flush adds nothing to it.
RULE_SETS = [
    Rules(shift=shift, flush=flush, reverse=reverse)
    for flush, reverse in ((False, False), (True, False), (False, True))
    for shift in (False, True)
]


def same_play(rules: Rules) -> Rules:
    """Return the one of `RULE_SETS` under which every deck plays out the same."""
    return replace(rules, flush=rules.flush and not rules.reverse, win_at=0)


@cache
def stored(name: str) -> dict[str, Any]:
    """Return the contents of a data file: "simulated" or "exact"."""
    data: dict[str, Any] = json.loads((DATA / f"{name}.json").read_bytes())
    return data


def stored_odds(rules: Rules = BASIC) -> Odds:
    """Return the stored simulation of a full deck under any rules."""
    table = stored("simulated")["tables"][str(same_play(rules))]
    return Odds(rules, {2 * n: games for n, games in enumerate(table["left"])}, table["seed"])


def stored_count(ranks: int) -> tuple[int, dict[int, int]]:
    """Return the winning orders of a deck, and their residues by prime."""
    count = stored("exact")["counts"].get(str(ranks))
    if count is None:
        raise ValueError(f"ranks must be a whole number from 1 to 13, not {ranks!r}")
    return int(count["wins"]), dict(zip(count["primes"], count["residues"], strict=True))


def exact_chance(ranks: int = 13) -> "Fraction":
    """Return the exact chance of a win under the basic rules, with `ranks` cards in each suit."""
    from fractions import Fraction

    from stool_solitaire.odds.exact.residues import orders

    return Fraction(stored_count(ranks)[0], orders(ranks))

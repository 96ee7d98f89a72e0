"""A pick's chance of a win if the coach plays on, from the search's scores.

The network judges by its own play, and the coach, who searches, wins more than that. So a stored
curve for each count of unseen cards turns an estimate into the share of such games that are won.
"""

import json
from pathlib import Path
from typing import NamedTuple

from stool_solitaire.choice.estimate import WIN
from stool_solitaire.choice.position import EXACT_FROM
from stool_solitaire.choice.search import Outlook, orders, worth

# For each count, the wins in a thousand games with an estimate of 0, a tenth, two tenths and so on.
CURVES = json.loads(Path(__file__).with_name("calibration.json").read_bytes())["curves"]
STEP = WIN // 10
LEAST, MOST = 0.001, 0.99  # An estimate never rules a win out, and never promises one.


class Chances(NamedTuple):
    """Each pick's chance of a win, from 0 to 1. A chance of 0 is exact, even beside an estimate."""

    left: float
    right: float
    exact: bool


def chances_of(outlooks: tuple[Outlook, Outlook], unseen: int) -> Chances:
    """Return the chances in a search with this many cards unseen."""
    left, right = (_chance(worth(sum(outlook)), unseen) for outlook in outlooks)
    return Chances(left, right, unseen <= EXACT_FROM or not (left or right))


def _chance(total: int, unseen: int) -> float:
    """Divide whole numbers, and only once, so that every machine gives the same float."""
    if unseen <= EXACT_FROM or not total:
        return total / orders(unseen)
    tenth, beyond = divmod(min(total // orders(unseen), WIN - 1), STEP)
    low, high = CURVES[str(unseen)][tenth : tenth + 2]
    return float(max(LEAST, min((low * STEP + (high - low) * beyond) / (1000 * STEP), MOST)))

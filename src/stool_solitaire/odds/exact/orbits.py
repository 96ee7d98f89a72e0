"""The subsets of the deck that inclusion and exclusion needs, up to renaming ranks and suits.

A rank's *type* is the set of suits in which a subset holds it, as four bits. A subset's *census*
says how many ranks it has of each of the 16 types.
"""

from itertools import permutations
from math import factorial, perm

import numpy as np
from numpy.typing import NDArray

from stool_solitaire.odds.compiler import inlined, kernel
from stool_solitaire.odds.compiler.vectors import align_stack

TYPES = 16
Census = NDArray[np.uint8]

_RENAMINGS = np.array(
    [
        [sum(1 << new for old, new in enumerate(order) if kind >> old & 1) for kind in range(TYPES)]
        for order in permutations(range(4))
    ]
)
_SUITS_MISSING = np.array([4 - kind.bit_count() for kind in range(TYPES)])
_FACTORIALS = np.array([factorial(n) for n in range(14)])


@inlined
def _orbit_size(census: Census) -> int:
    """Count the censuses that renaming suits makes of this one.

    Return 0 unless it is the least of them, so that each orbit is counted once.
    """
    unchanged = 0
    for renaming in range(len(_RENAMINGS)):
        kind = 0
        while kind < TYPES and census[_RENAMINGS[renaming, kind]] == census[kind]:
            kind += 1
        if kind == TYPES:
            unchanged += 1
        elif census[_RENAMINGS[renaming, kind]] < census[kind]:
            return 0
    return len(_RENAMINGS) // unchanged


@inlined
def _step(census: Census) -> bool:
    """Turn a census into the next one with as many ranks, or return False after the last."""
    kind = 0
    while census[kind] == 0:
        kind += 1
    if kind == TYPES - 1:
        return False
    moved = census[kind]
    census[kind] = 0
    census[0] = moved - 1
    census[kind + 1] += 1
    return True


@kernel
def orbits(ranks: int) -> tuple[Census, NDArray[np.int64]]:
    """Return one census for each orbit, and how many subsets each stands for, with their sign."""
    align_stack()
    censuses = np.empty((1024, TYPES), np.uint8)
    weights = np.empty(1024, np.int64)
    found = 0
    census = np.zeros(TYPES, np.uint8)
    census[0] = ranks
    while True:
        size = _orbit_size(census)
        if size:
            weight = size * _FACTORIALS[ranks]
            for kind in range(TYPES):
                weight //= _FACTORIALS[census[kind]]
                if census[kind] * _SUITS_MISSING[kind] % 2:
                    weight = -weight
            if found == len(weights):
                censuses = np.concatenate((censuses, censuses))
                weights = np.concatenate((weights, weights))
            for kind in range(TYPES):  # Numba is slow to compile the copying of a whole row.
                censuses[found, kind] = census[kind]
            weights[found] = weight
            found += 1
        if not _step(census):
            return censuses[:found], weights[:found]


def weights_by_deck(census: Census, weight: int) -> list[int]:
    """Return an orbit's weight in the decks of 1, 2, ... ranks, given it in the largest.

    A subset that leaves out a rank altogether is also a subset of the deck without that rank, so
    counting one deck counts every shorter one on the way.
    """
    ranks, unused = int(census.sum()), int(census[0])
    return [weight * perm(unused, fewer) // perm(ranks, fewer) for fewer in range(ranks)][::-1]

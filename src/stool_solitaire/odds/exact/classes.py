"""Numbering a subset's classes of card, and the pairs of them. docs/exact.md defines the words."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stool_solitaire.odds.compiler import allocating
from stool_solitaire.odds.exact.modular import LANES
from stool_solitaire.odds.exact.orbits import TYPES, Census

Integers = NDArray[np.int64]

SUITS = 4
MOST_CLASSES = 32  # Each of the four suits is in eight of the types.


class Classes(NamedTuple):
    """The classes, suit by suit. The floor comes last, as a fifth suit of the empty type."""

    floor: int  # The floor's number, which is also how many other classes there are.
    suit_starts: Integers  # The first class of each suit.
    suit: Integers  # Each class's suit.
    kind: Integers  # Each class's type.
    ranks: Integers  # How many ranks have that type.
    mates: Integers  # How many other suits that type has.
    kinds: Integers  # The types that occur, and the empty one.
    members: Integers  # The class of each type and suit, or the floor if there is none.


class Pairs(NamedTuple):
    """The pairs (b, c), at b * floor + c. A pair of floors follows, then padding up to a block."""

    suit: NDArray[np.int16]  # The suit of c.
    children: Integers  # Where the contexts (b, c, d) start, among all contexts.


@allocating
def _filled(size: int, value: int) -> Integers:
    return np.full(size, value, np.int64)


@allocating
def classes_of(census: Census) -> Classes:
    """List the classes of a subset."""
    size = MOST_CLASSES + 1
    suit, kind, ranks, mates = (
        _filled(size, SUITS),
        _filled(size, 0),
        _filled(size, 0),
        _filled(size, 0),
    )
    suit_starts, floor = _filled(SUITS + 1, 0), 0
    for held in range(SUITS):
        for each in range(TYPES):
            if census[each] and each >> held & 1:
                suit[floor], kind[floor], ranks[floor] = held, each, census[each]
                for other in range(SUITS):
                    mates[floor] += other != held and each >> other & 1
                floor += 1
        suit_starts[held + 1] = floor
    members = _filled(TYPES * SUITS, floor).reshape(TYPES, SUITS)
    for index in range(floor):
        members[kind[index], suit[index]] = index
    kinds, found = _filled(TYPES, 0), 1
    for each in range(1, TYPES):
        if census[each]:
            kinds[found] = each
            found += 1
    return Classes(floor, suit_starts, suit, kind, ranks, mates, kinds[:found], members)


@allocating
def pairs_of(classes: Classes) -> Pairs:
    """List the pairs of classes that can top a hand."""
    floor = classes.floor
    width = ((floor + 1) * floor // LANES + 1) * LANES
    suit = np.full(width, SUITS + 1, np.int16)
    children = _filled(width, floor * width + floor * floor)
    for pair in range((floor + 1) * floor):
        b, c = divmod(pair, floor)
        suit[pair], children[pair] = classes.suit[c], b * width + c * floor
    return Pairs(suit, children)

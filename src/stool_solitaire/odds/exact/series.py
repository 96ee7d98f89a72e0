"""Count the winning words of one subset of the deck, modulo primes, by solving power series.

The names are those of docs/exact.md. A context (a, b, c) is split into the class a and the *pair*
(b, c), and a vector holds a *block* of pairs. Residues take 16 bits, and those that are used
together share a lane: idle with land, and each exit's all with its own. One term of a convolution
is then one `dot`, which most processors do in one instruction.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stool_solitaire.odds.compiler import allocating, inlined, kernel
from stool_solitaire.odds.compiler.vectors import Vector, align_stack, aligned, load, store, vector
from stool_solitaire.odds.exact.classes import (
    MOST_CLASSES,
    SUITS,
    Classes,
    Integers,
    Pairs,
    classes_of,
    pairs_of,
)
from stool_solitaire.odds.exact.modular import LANES, Prime, prime_of, reduced, reduced_small
from stool_solitaire.odds.exact.orbits import Census
from stool_solitaire.odds.exact.packed import columns, dot, pack

Residues = NDArray[np.int16]
Packed = NDArray[np.int32]

AHEAD = 4  # One read of the history works on this many terms of a convolution.

# The first three exits have only odd powers of z, and the next two only even ones. So a term's
# number is half its power.
R1, R3, S2, R2, S1, IDLE, LAND = range(7)
STAY = IDLE  # In the history, idle and land share their lanes, under this name.
KEPT = 6  # So the history has six rows for each term.
VIA = (IDLE, R2, S1, R1, LAND)  # The series that each exit's `via` is.

# Where each kind of sum starts among the scratch rows.
OTHER_SUITS, BY_TYPE, OWN, BY_CLASS, SCRATCH_ROWS = 0, 5, 21, 37, 37 + MOST_CLASSES + 1


class Series(NamedTuple):
    """The terms that have been found so far, for every context."""

    history: Packed  # By block, then by a, then as `_at` says.
    newest: Residues  # The last term of each series, by series, then by a * pairs + pair.
    scratch: Residues  # Rows of sums for the block in hand.


def workspace(ranks: int) -> Packed:
    """Return room for the series of the largest subset. Only the part in use is ever touched."""
    return aligned((MOST_CLASSES + 2) ** 3 * (2 * ranks + AHEAD + 2) * KEPT, np.int32)


@inlined
def _row(scratch: Residues, row: int | np.int64) -> Vector:
    return load(scratch, (row * LANES,), LANES)


@inlined
def _weighted_sum(classes: Classes, scratch: Residues, suit: int, prime: Prime) -> Vector:
    """Add up the scratch rows of one suit's classes, each times its number of ranks."""
    total = vector(0, np.int32, LANES)
    for d in range(np.uint64(classes.suit_starts[suit]), np.uint64(classes.suit_starts[suit + 1])):
        value = _row(scratch, BY_CLASS + np.int64(d))
        total += dot(pack(value, value), vector(classes.ranks[d], np.int32, LANES))
    return reduced(total, prime)


@inlined
def _sum_over_d(
    classes: Classes, pairs: Pairs, series: Series, block: int, exit_: int, prime: Prime
) -> None:
    """Put an exit's newest X(b, c, d) in the scratch rows, with the sums that all and own need."""
    scratch, zero = series.scratch, vector(0, np.int16, LANES)
    for first in range(0, classes.floor, 8):
        eight = columns(series.newest[exit_, first:], pairs.children[block * LANES :], LANES)
        for offset in range(8):
            store(scratch, ((BY_CLASS + first + offset) * LANES,), eight[offset])
    store(scratch, ((BY_CLASS + classes.floor) * LANES,), zero)

    suit_of_c = load(pairs.suit, (block * LANES,), LANES)
    total = own = zero
    for suit in range(SUITS):
        by_suit = _weighted_sum(classes, scratch, suit, prime)
        store(scratch, ((OTHER_SUITS + suit) * LANES,), by_suit)
        total += by_suit
        own |= by_suit & (suit_of_c == suit)
    total = reduced_small(total, prime)
    for suit in range(SUITS):
        store(scratch, ((OTHER_SUITS + suit) * LANES,), total - _row(scratch, OTHER_SUITS + suit))
    store(scratch, ((OTHER_SUITS + SUITS) * LANES,), total)

    for index in range(len(classes.kinds)):
        kind, by_type, same_rank = classes.kinds[index], zero, zero
        for suit in range(SUITS):
            value = _row(scratch, BY_CLASS + classes.members[np.uint64(kind), suit])
            by_type += value
            same_rank |= value & (suit_of_c == suit)
        store(scratch, ((BY_TYPE + kind) * LANES,), by_type)
        store(scratch, ((OWN + kind) * LANES,), reduced_small(own - same_rank, prime))


@inlined
def _at(series: int, term: int) -> tuple[int]:
    """Return where a context's history keeps a term."""
    return ((term * KEPT + series) * LANES,)


@inlined
def _file_sums(
    classes: Classes,
    series: Series,
    block: int,
    exit_: int,
    term: int,
    first: int,
    suit_of_c: Vector,
    prime: Prime,
) -> None:
    """Add a term of all and own to the history, for each a from `first` to the floor."""
    scratch = series.scratch
    for a in range(np.uint64(first), np.uint64(classes.floor + 1)):
        suit, kind = classes.suit[a], classes.kind[a]
        same_rank = _row(scratch, BY_TYPE + kind) - _row(scratch, BY_CLASS + np.int64(a))
        all_ = reduced_small(_row(scratch, OTHER_SUITS + suit) - same_rank, prime)
        own = _row(scratch, OWN + kind) & (suit_of_c != suit)
        store(series.history, (block, a, *_at(exit_, term)), pack(all_, own))


@inlined
def _begin_via(history: Packed, exit_: int, terms: int) -> Vector:
    """Convolve the first `terms` terms of STAY and an exit.

    Reading the history is what takes the time, so the same read begins the next three sums. They
    wait where the exit's terms to come will go.
    """
    total = next1 = next2 = next3 = stay = stay1 = stay2 = vector(0, np.int32, LANES)
    for term in range(terms):
        stay3, stay2, stay1 = stay2, stay1, stay
        stay = load(history, _at(STAY, terms - 1 - term), LANES)
        sums = load(history, _at(exit_, term), LANES)
        total += dot(stay, sums)
        next1 += dot(stay1, sums)
        next2 += dot(stay2, sums)
        next3 += dot(stay3, sums)
    store(history, _at(exit_, terms + 1), next1)
    store(history, _at(exit_, terms + 2), next2)
    store(history, _at(exit_, terms + 3), next3)
    return total


@inlined
def _finish_via(history: Packed, exit_: int, terms: int, fresh: int) -> Vector:
    """Add, to a waiting sum, the products that involve the `fresh` terms made since it began."""
    total, mirrored = load(history, _at(exit_, terms), LANES), vector(0, np.int32, LANES)
    for old in range(fresh):
        new = terms - 1 - old
        total += dot(load(history, _at(STAY, new), LANES), load(history, _at(exit_, old), LANES))
        mirrored += dot(load(history, _at(STAY, old), LANES), load(history, _at(exit_, new), LANES))
    return total + mirrored


@inlined
def _vias(
    series: Series, block: int, first: int, exits: range, terms: int, fresh: int, prime: Prime
) -> None:
    """Find the next term of each exit's `via`, for each a from `first` to the floor."""
    blocks, rows, _ = series.history.shape
    for a in range(np.uint64(first), np.uint64(rows)):
        history = series.history[np.uint64(block), a]
        context = (np.int64(a) * blocks + block) * LANES
        for exit_ in exits:
            if fresh:
                via = _finish_via(history, exit_, terms, fresh)
            else:
                via = _begin_via(history, exit_, terms)
            store(series.newest, (VIA[exit_], context), reduced(via, prime))


@inlined
def _match_with_a(
    classes: Classes, series: Series, block: int, a: int, term: int, suit_of_c: Vector, prime: Prime
) -> None:
    """File the newest idle and land, and make R3 and S2 from them."""
    newest, context = series.newest, (a * len(series.history) + block) * LANES
    idle = load(newest, (IDLE, context), LANES) if term else vector(1, np.int16, LANES)
    land = load(newest, (LAND, context), LANES)
    store(series.history, (block, a, *_at(STAY, term)), pack(idle, land))
    same_suit = suit_of_c == classes.suit[a]
    in_type = classes.kind[a] >> suit_of_c & 1 != 0
    r3 = idle * classes.mates[a] + (land & (in_type ^ same_suit))
    s2 = idle * np.int16(a != classes.floor) + (land & same_suit)
    store(newest, (R3, context), reduced_small(r3, prime))
    store(newest, (S2, context), reduced_small(s2, prime))


@inlined
def _solve(classes: Classes, pairs: Pairs, series: Series, prime: Prime, words: Integers) -> None:
    """Fill `words` with the coefficients of z**4, z**8 and so on in idle on an empty hand."""
    floor, blocks, cards = classes.floor, len(series.history), SUITS * len(words)
    empty_hand = floor * len(pairs.suit) + (floor + 1) * floor
    for order in range(1, cards + 1):
        terms, odd = order // 2, order % 2
        # How many terms ago the waiting sums were begun. The last of them is the last needed.
        fresh = (terms + 1 - cards // 2) % AHEAD
        if terms - fresh < AHEAD - 1:
            fresh = 0
        for step in range(blocks):
            # Going up and down in turn starts each pass on the blocks that are still in the cache.
            block = step if odd else blocks - 1 - step
            suit_of_c = load(pairs.suit, (block * LANES,), LANES)
            # If a is a card then so are b and c, and only `cards - 3` are left to draw.
            first = floor if order > cards - 3 or block * LANES >= floor * floor else 0
            if terms:
                for exit_ in range(R2, IDLE) if odd else range(R1, R2):
                    _sum_over_d(classes, pairs, series, block, exit_, prime)
                    _file_sums(classes, series, block, exit_, terms - 1, first, suit_of_c, prime)
            if odd:
                _vias(series, block, first, range(R2, IDLE), terms, fresh, prime)
                for a in range(first, floor + 1):
                    _match_with_a(classes, series, block, a, terms, suit_of_c, prime)
            else:
                _vias(series, block, first, range(R1, R2), terms, fresh, prime)
        if order % SUITS == 0:
            words[order // SUITS - 1] = series.newest[IDLE, empty_hand]


@allocating
def _series_in(room: Packed, classes: Classes, pairs: Pairs, cards: np.int64) -> Series:
    """Divide a workspace among the series of one subset."""
    blocks, rows, terms = len(pairs.suit) // LANES, classes.floor + 1, cards // 2 + AHEAD
    contexts = blocks * rows * LANES
    size = contexts * KEPT * terms
    history = room[:size].reshape(blocks, rows, -1)
    rest = room[size:].view(np.int16)
    newest = rest[: 7 * contexts].reshape(7, contexts)
    return Series(history, newest, rest[7 * contexts :][: SCRATCH_ROWS * LANES])


@kernel
def winning_words(census: Census, primes: Integers, room: Packed) -> Integers:
    """Count the winning sequences of 4, 8, ... cards, with repeats allowed.

    The result has a row for each prime, and a column for each length.
    """
    align_stack()
    ranks = np.int64(census.sum())
    classes = classes_of(census)
    pairs = pairs_of(classes)
    series = _series_in(room, classes, pairs, SUITS * ranks)
    counts = np.empty((len(primes), ranks), np.int64)
    for index, value in enumerate(primes):
        _solve(classes, pairs, series, prime_of(value), counts[index])
    return counts

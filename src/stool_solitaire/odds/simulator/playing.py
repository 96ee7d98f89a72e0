"""Play a batch of games side by side, one in each lane, with no branch that depends on a card.

Cards leave in pairs, so a hand is two interleaved *stacks*, and a new card is only ever compared
with cards of the stack that it does not join. A stack is six *planes*, one for each bit of a card's
code. Its bottom card is each plane's highest bit, and it grows towards the lowest.

The planes hold where each card agrees with the newest one, so every match shows at once, as ones.
One addition then carries through a whole chain of matches, and no card ever has to move.
"""

import numpy as np

from stool_solitaire.odds.compiler import REGISTER_BYTES, inlined
from stool_solitaire.odds.compiler.vectors import Vector, any_lane, count_ones, load, store, vector
from stool_solitaire.odds.simulator.batch import BATCH, Codes, Decks

Planes = tuple[Vector, Vector, Vector, Vector, Vector, Vector]  # Two of suit, then four of rank.
# The near stack, which has the top card; the far stack; and the top card's bit, or 0 if none.
Hand = tuple[Planes, Planes, Vector]

LANES = REGISTER_BYTES // 2


@inlined
def _planes_of(code: Vector) -> Planes:
    """Turn each bit of a code into a plane of all ones or all zeros."""
    return (
        code & 1 != 0,
        code & 2 != 0,
        code & 4 != 0,
        code & 8 != 0,
        code & 16 != 0,
        code & 32 != 0,
    )


@inlined
def _flipped(stack: Planes, change: Planes) -> Planes:
    a, b, c, d, e, f = stack
    return a ^ change[0], b ^ change[1], c ^ change[2], d ^ change[3], e ^ change[4], f ^ change[5]


@inlined
def _filled(stack: Planes, mask: Vector) -> Planes:
    a, b, c, d, e, f = stack
    return a | mask, b | mask, c | mask, d | mask, e | mask, f | mask


@inlined
def _lay(hand: Hand, change: Planes, odd: bool, flush: bool, reverse: bool) -> Hand:
    """Lay a card, and play the chain that it starts.

    `change` is how it differs from the card laid before. `odd` says whether the hand's size is.
    """
    near, far, top = _flipped(hand[0], change), _flipped(hand[1], change), hand[2]
    same_suit = near[0] & near[1]
    same_rank = near[2] & near[3] & near[4] & near[5]

    # A bit is set if, were the hand's top card there, the new card would take two cards, or four.
    takes_two, takes_four = same_suit >> 1, same_rank >> 1
    if reverse:
        takes_two, takes_four = takes_four, takes_two
    elif flush:
        flushes = same_suit & takes_two & (far[0] & far[1]) >> np.int64(odd)
        takes_two, takes_four = takes_two ^ flushes, takes_four | flushes

    top = (takes_two + top) & (takes_two ^ -1)  # The carry stops where the chain does.
    # The new card goes on the far stack. It agrees with itself, so its bits are ones.
    if odd:  # The far stack was one card shorter than the near one, and now they are level.
        far = _filled(far, top + top - 1)
    else:  # They were level, so the top moves on by a bit; from an empty hand, to the highest.
        far = _filled(far, top - 1)
        top, takes_four = (top - 1 >> 1) + 1, takes_four >> 1
    # Taking four moves the top back two bits. It ends the chain, as the rest has no match in it.
    return far, near, top + 3 * (top & takes_four)


@inlined
def _change_at(decks: Decks, index: int, game: int, hand: Hand) -> Planes:
    """Return how a card differs from the one before it, in planes as wide as the hand's."""
    change = load(decks, (index, game), LANES) ^ load(decks, (max(index - 1, 0), game), LANES)
    return _planes_of(hand[2] & 0 | change)  # A result has the type of its left operand.


@inlined
def _draw_pairs(
    hand: Hand, decks: Decks, game: int, index: int, flush: bool, reverse: bool
) -> tuple[Hand, int]:
    """Play on, two cards at a time, until under two are left or some hand fills its planes.

    Return the hand, and the index that was reached.
    """
    while index + 1 < len(decks) and not any_lane(hand[2] & 1):
        hand = _lay(hand, _change_at(decks, index, game, hand), False, flush, reverse)
        hand = _lay(hand, _change_at(decks, index + 1, game, hand), True, flush, reverse)
        index += 2
    return hand, index


@inlined
def _wide(plane: Vector) -> Vector:
    return vector(plane, np.uint32, LANES) << 16


@inlined
def _widened(stack: Planes) -> Planes:
    a, b, c, d, e, f = stack
    return _wide(a), _wide(b), _wide(c), _wide(d), _wide(e), _wide(f)


@inlined
def _take_bottom(stack: Planes) -> tuple[Planes, Planes]:
    """Return how a stack's bottom card differs from the newest, and the stack without it."""
    a, b, c, d, e, f = stack
    bottom = a >> 31 == 0, b >> 31 == 0, c >> 31 == 0, d >> 31 == 0, e >> 31 == 0, f >> 31 == 0
    return bottom, (a << 1, b << 1, c << 1, d << 1, e << 1, f << 1)


@inlined
def _shift_out(hand: Hand, odd: bool, flush: bool, reverse: bool) -> Hand:
    """Shift until every game is over.

    Three fruitless shifts have tried the only pairs that shifting can bring together. So a game
    that is over can go on shifting, with no match, until the others are over too.
    """
    fruitless = 0
    while fruitless < 3:
        near, far, top = hand
        if odd:
            bottom, near = _take_bottom(near)
            hand = _lay((near, far, top << 1), bottom, False, flush, reverse)
        else:
            bottom, far = _take_bottom(far)
            hand = _lay((near, far, top), bottom, True, flush, reverse)
        fruitless = 0 if any_lane(hand[2] ^ top) else fruitless + 1
    return hand


@inlined
def _play(decks: Decks, left: Codes, shift: bool, flush: bool, reverse: bool) -> None:
    size, zero = len(decks), vector(0, np.uint16, LANES)
    empty = zero, zero, zero, zero, zero, zero
    for game in range(0, BATCH, LANES):
        # Planes of 16 bits are twice as fast as those of 32, and few hands outgrow them.
        (near, far, top), index = _draw_pairs((empty, empty, zero), decks, game, 0, flush, reverse)
        hand = _widened(near), _widened(far), _wide(top)
        hand, index = _draw_pairs(hand, decks, game, index, flush, reverse)
        if index < size:
            hand = _lay(hand, _change_at(decks, index, game, hand), False, flush, reverse)
        if shift:
            hand = _shift_out(hand, size % 2 == 1, flush, reverse)
        store(left, (game,), 2 * count_ones(0 - hand[2]) - size % 2)


@inlined
def play_batch(decks: Decks, left: Codes, shift: bool, flush: bool, reverse: bool) -> None:
    """Play a batch of decks, and write in `left` how many cards each game left."""
    # Passing constants makes the compiler build a loop for each rule, with no test in it.
    if reverse:
        _play(decks, left, shift, False, True)
    elif flush:
        _play(decks, left, shift, True, False)
    else:
        _play(decks, left, shift, False, False)

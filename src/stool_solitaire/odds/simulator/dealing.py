"""Shuffle a batch of decks side by side. They are the very decks that `shuffles.py` describes."""

import numpy as np

from stool_solitaire.core.deals import GAMMA, MIXERS
from stool_solitaire.odds.compiler import REGISTER_BYTES, inlined
from stool_solitaire.odds.compiler.vectors import Vector, high_part, load, store, vector
from stool_solitaire.odds.packs import BY_RANK
from stool_solitaire.odds.simulator.batch import BATCH, Codes, Decks
from stool_solitaire.odds.simulator.shuffles import DRAWS_PER_WORD, FRACTION_BITS, WORDS_PER_GAME

SHORT_BITS = FRACTION_BITS - 32
DRAW_LANES = REGISTER_BYTES  # So that the draws for one index, a byte each, fill a register.
SWAP_LANES = 4 * REGISTER_BYTES  # Enough to keep the processor busy, and still fit in registers.
_GAMMA = np.uint64(GAMMA)
_MIXER_1, _MIXER_2 = map(np.uint64, MIXERS)
_GAME_OFFSETS = np.arange(BATCH, dtype=np.uint64) * np.uint64(WORDS_PER_GAME) * _GAMMA
# Each index, in every lane. Loading one is quicker than repeating an integer.
_NUMBERS = np.arange(len(BY_RANK), dtype=np.uint8)[:, None].repeat(REGISTER_BYTES, axis=1)


@inlined
def _shortened(fraction: Vector, outcomes: int) -> Vector:
    """Return a fraction of 24 bits that gives the same draws, in lanes half as wide.

    Each of the draws' `outcomes` comes from its own stretch of fractions, which is over two steps
    of 24 bits long. So rounding towards the middle of the stretch stays within it.
    """
    within_stretch = high_part(fraction * np.uint32(outcomes), np.uint32)
    is_in_first_half = (within_stretch ^ -1) >> SHORT_BITS - 1 & 1
    return high_part(fraction, np.uint32) + is_in_first_half


@inlined
def _draw(decks: Decks, state: np.uint64) -> None:
    """Fill the decks with random draws: index n gets a number from 0 to n."""
    for start in range(0, len(decks), DRAWS_PER_WORD):
        state += _GAMMA
        outcomes = (start + 1) * (start + 2) * (start + 3) * (start + 4)
        for game in range(0, BATCH, DRAW_LANES):
            z = load(_GAME_OFFSETS, (game,), DRAW_LANES) + state
            z = (z ^ z >> 30) * _MIXER_1
            z = (z ^ z >> 27) * _MIXER_2
            fraction = _shortened(z ^ z >> 31, outcomes)
            for index in range(start, min(start + DRAWS_PER_WORD, len(decks))):
                fraction = (fraction & (1 << SHORT_BITS) - 1) * (index + 1)
                store(decks, (index, game), high_part(fraction, np.uint8))


@inlined
def _replaced(card: Vector, old: Vector, new: Vector) -> Vector:
    found = card == old
    return found & new | (found ^ -1) & card


@inlined
def _number(index: int) -> Vector:
    return vector(load(_NUMBERS, (index, 0), REGISTER_BYTES), np.uint8, SWAP_LANES)


@inlined
def _swap(decks: Decks) -> None:
    """Run Fisher and Yates's shuffle, by following each draw through the swaps that come later."""
    for game in range(0, BATCH, SWAP_LANES):
        for index in range(0, len(decks) - 1, 2):  # Two at a time, to halve the reading.
            second = load(decks, (index + 1, game), SWAP_LANES)
            first = _replaced(load(decks, (index, game), SWAP_LANES), second, _number(index + 1))
            for later in range(index + 2, len(decks)):
                draw, number = load(decks, (later, game), SWAP_LANES), _number(later)
                first, second = _replaced(first, draw, number), _replaced(second, draw, number)
            store(decks, (index, game), first)
            store(decks, (index + 1, game), second)


@inlined
def _rename(decks: Decks, codes: Codes) -> None:
    """Turn slots into the codes of their cards. `pack_of` sees to it that most are the same."""
    for slot in range(len(codes)):
        if codes[slot] != slot:  # Such a code is beyond every slot, so is never renamed again.
            for index in range(len(decks)):
                for game in range(0, BATCH, SWAP_LANES):
                    found = load(decks, (index, game), SWAP_LANES)
                    store(decks, (index, game), _replaced(found, slot, codes[slot]))


@inlined
def shuffle_batch(decks: Decks, codes: Codes, state: np.uint64, first_game: int) -> None:
    """Fill the decks with `codes`, shuffled for the batch that begins with `first_game`."""
    _draw(decks, state + np.uint64(first_game * WORDS_PER_GAME) * _GAMMA)
    _swap(decks)
    _rename(decks, codes)

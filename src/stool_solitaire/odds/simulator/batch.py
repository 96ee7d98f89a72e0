"""How the kernel holds the decks of many games at once."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from stool_solitaire.core.cards import Card
from stool_solitaire.odds.compiler.vectors import aligned
from stool_solitaire.odds.packs import BY_RANK, Pack

Codes = NDArray[np.uint8]  # A card's code is its rank, from 0, times four, plus its suit.
Decks = NDArray[np.uint8]  # The codes of a batch, by index in the deck and then by game.

BATCH = 256  # So many decks fit the processor's fastest cache.


def codes_of(cards: Iterable[Card]) -> Codes:
    """Return the cards' codes."""
    return np.array([BY_RANK.index(card) for card in cards], np.uint8)


def blank_decks(pack: Pack) -> Decks:
    """Lay out a batch, with the cards that every game draws first."""
    decks: Decks = aligned(pack.size * BATCH, np.uint8).reshape(pack.size, BATCH)
    decks[: len(pack.first)] = codes_of(pack.first)[:, None]
    return decks

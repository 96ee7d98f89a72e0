"""Which decks a simulation plays. The kernel makes the very same decks, many at a time.

A game's shuffle depends only on the seed and the game's index, so counts cannot depend on how the
games are shared out. docs/odds.md gives the method and bounds its bias.
"""

from stool_solitaire.core.cards import DECK, Card
from stool_solitaire.core.deals import GAMMA, mix
from stool_solitaire.odds.packs import Pack

FRACTION_BITS = 56
DRAWS_PER_WORD = 4
WORDS_PER_GAME = len(DECK) // DRAWS_PER_WORD


def shuffled(pack: Pack, seed: int, game: int) -> tuple[Card, ...]:
    """Return the deck of one game in a seed's sequence, first card drawn first."""
    state = mix(seed) + game * WORDS_PER_GAME * GAMMA
    slots: list[int] = []
    for index in range(len(pack.rest)):
        if index % DRAWS_PER_WORD == 0:
            state += GAMMA
            fraction = mix(state)
        fraction = fraction % 2**FRACTION_BITS * (index + 1)
        draw = fraction >> FRACTION_BITS
        slots.append(index)
        slots[index], slots[draw] = slots[draw], index
    return (*pack.first, *(card for _, card in sorted(zip(slots, pack.rest, strict=True))))

"""Deal numbers. Each names one order of the deck for ever, so nothing here may change."""

from stool_solitaire.core.cards import DECK, Card

LAST_DEAL = 2**53 - 1  # The largest whole number that JavaScript and JSON hold exactly.
SHORT_DECK = 20  # A short game of Choice is played with this many of a deal's first cards.
GAMMA = 0x9E3779B97F4A7C15
MIXERS = (0xBF58476D1CE4E5B9, 0x94D049BB133111EB)
_MASK = 2**64 - 1


def mix(state: int) -> int:
    """Return SplitMix64's output for a state."""
    z = state & _MASK
    z = (z ^ z >> 30) * MIXERS[0] & _MASK
    z = (z ^ z >> 27) * MIXERS[1] & _MASK
    return z ^ z >> 31


def deal(number: int) -> tuple[Card, ...]:
    """Return the deck that a deal number names, first card drawn first."""
    if isinstance(number, bool) or not isinstance(number, int) or not 0 <= number <= LAST_DEAL:
        raise ValueError(f"a deal number is a whole number from 0 to {LAST_DEAL}, not {number!r}")
    cards, state = list(DECK), number
    for index in range(len(cards) - 1, 0, -1):
        state += GAMMA
        other = mix(state) * (index + 1) >> 64
        cards[index], cards[other] = cards[other], cards[index]
    return tuple(cards)

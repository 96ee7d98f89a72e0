"""The 52 cards, and their names."""

from collections.abc import Iterable
from typing import NamedTuple

RANK_CODES = "A23456789TJQK"
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class DeckError(ValueError):
    """Some text, or some cards, cannot be a deck. The message gives the cause and its place."""


class Card(NamedTuple):
    """A playing card. Its rank is from 1 (ace) to 13 (king), and its suit is C, D, H or S.

    >>> card = Card(10, "H")
    >>> str(card), card.name
    ('TH', 'ten of hearts')
    """

    rank: int
    suit: str

    def __str__(self) -> str:
        return RANK_CODES[self.rank - 1] + self.suit

    @property
    def rank_label(self) -> str:
        """The rank as screens show it, such as "10" or "K"."""
        return "10" if self.rank == 10 else RANK_CODES[self.rank - 1]

    @property
    def rank_name(self) -> str:
        """The rank as it is spoken, such as "ten"."""
        return RANK_NAMES[self.rank - 1]

    @property
    def name(self) -> str:
        """The card as it is spoken, such as "ten of hearts"."""
        return f"{self.rank_name} of {SUIT_NAMES[self.suit]}"


DECK = tuple(Card(rank, suit) for suit in SUIT_NAMES for rank in range(1, 14))
BY_CODE = {str(card): card for card in DECK}
_EVERY_CARD = frozenset(DECK)


def codes(cards: Iterable[Card]) -> str:
    """Write cards as the program does, such as "5H TC"."""
    return " ".join(map(str, cards))


def from_codes(text: str) -> tuple[Card, ...]:
    """Read what `codes` wrote."""
    return checked(BY_CODE[code] for code in text.split())


def checked(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return the cards, if each is a real one and none is there twice."""
    if isinstance(cards, str | bytes):
        raise DeckError(f"{cards!r} is text; parse_cards reads cards from text")
    deck = tuple(cards)
    if len(_EVERY_CARD.intersection(deck)) < len(deck):
        for index, card in enumerate(deck):
            if card not in _EVERY_CARD:
                raise DeckError(f"{card!r} is not a Card; parse_cards reads cards from text")
            if card in deck[:index]:
                raise DeckError(f"{card} appears twice")
    return deck

"""Cards as small numbers, and the rules again in that form, since the coach needs speed."""

from typing import NamedTuple

from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import View

RANK, SUIT = 0b001111, 0b110000  # The bits of a card's number.
_OF_RANK = [frozenset(range(rank, 64, 16)) for rank in range(14)]
Cards = tuple[int, ...]


class Position(NamedTuple):
    """A view in numbers. The unseen cards are sorted, so that their order tells nothing."""

    hand: Cards
    left: int
    right: int
    unseen: Cards


def number(card: Card) -> int:
    """Return a card's number."""
    return "CDHS".index(card.suit) << 4 | card.rank


def card_of(number: int) -> Card:
    """Return the card that has a number."""
    return Card(number & RANK, "CDHS"[number >> 4])


def position_of(view: View) -> Position:
    """Return a view in numbers."""
    left, right = map(number, view.offer)
    unseen = tuple(sorted(map(number, view.unseen)))
    return Position(tuple(map(number, view.hand)), left, right, unseen)


def closers(hand: Cards, kept: int, unseen: Cards) -> list[int]:
    """Return the cards to come that have the rank of a hand's bottom card."""
    return [card for card in (kept, *unseen) if not (card ^ hand[0]) & RANK] if hand else []


def is_dead(hand: Cards, kept: int, unseen: Cards) -> bool:
    """Return whether a hand has no closer."""
    return bool(hand) and _OF_RANK[hand[0] & RANK].isdisjoint((kept, *unseen))


def laid(hand: Cards, card: int) -> Cards:
    """Return a hand after a card is laid on it, and its matches are played."""
    hand += (card,)
    while len(hand) > 3:
        difference = hand[-4] ^ hand[-1]
        if not difference & SUIT:
            hand = hand[:-3] + hand[-1:]
        elif not difference & RANK:
            hand = hand[:-4]
        else:
            break
    return hand

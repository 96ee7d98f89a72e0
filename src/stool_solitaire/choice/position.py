"""Cards as small numbers, and the rules again in that form, since the coach needs speed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import ChoiceGame, View

RANK, SUIT = 0b001111, 0b110000  # The bits of a card's number.
_OF_RANK = [frozenset(range(rank, 64, 16)) for rank in range(14)]
Cards = tuple[int, ...]
EXACT_FROM = 6  # With this many cards unseen, or fewer, all their orders are quick to try.
LOSS_KNOWN_FROM = 8  # With this many, a slower search can tell whether any order wins.


class Position(NamedTuple):
    """A view in numbers. The unseen cards are sorted, so that their order tells nothing."""

    hand: Cards
    left: int
    right: int
    unseen: Cards


class After(NamedTuple):
    """What a pick leaves."""

    hand: Cards
    kept: int

    def options(self, turned: int) -> tuple["After", "After"]:
        """Return what is left by laying the kept card, and by laying the one that has turned."""
        hand, kept = self
        return After(laid(hand, kept), turned), After(laid(hand, turned), kept)


class Line(NamedTuple):
    """One way in which a game can go on to its end."""

    order: tuple[Card, ...]  # The unseen cards, as they turn.
    picks: str  # The last card has no letter.


def number(card: Card) -> int:
    return "CDHS".index(card.suit) << 4 | card.rank


def card_of(number: int) -> Card:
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


def turns(cards: Cards) -> Iterator[tuple[int, Cards]]:
    """Yield each card that can come next, with the rest."""
    for index, card in enumerate(cards):
        yield card, cards[:index] + cards[index + 1 :]


def can_win(hand: Cards, cards: Cards) -> bool:
    """Say whether these cards, laid in some order, leave the hand empty.

    Given the right turns, a player can lay the kept card and the unseen ones in any order.
    """
    if len(cards) == 1:
        return not laid(hand, cards[0])
    if hand and _OF_RANK[hand[0] & RANK].isdisjoint(cards):
        return False
    return any(can_win(laid(hand, card), rest) for card, rest in turns(cards))


@lru_cache(100)
def is_lost(game: ChoiceGame, searches_from: int = EXACT_FROM) -> bool:
    """Say whether no win is left. With too many cards unseen to search, only a dead hand shows."""
    if not game.view:
        return not game.lay("L")[0].won
    hand, left, right, unseen = position_of(game.view)
    options = After(hand, left).options(right)
    if len(unseen) > searches_from:
        return all(is_dead(*after, unseen) for after in options)
    return not any(can_win(after.hand, (after.kept, *unseen)) for after in options)

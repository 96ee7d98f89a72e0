"""The classic game, as an immutable value, and the one move that is due in it."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from stool_solitaire.core.cards import Card, checked
from stool_solitaire.core.rules import BASIC, Rules

WINDOW = 4  # How many cards at the top of the hand count.
SHIFTS = 4  # How many fruitless shifts in a row end the game.


class Move(StrEnum):
    """What can happen to the cards. LAY belongs to Choice; DRAW and SHIFT to Classic."""

    LAY = "lay"
    DRAW = "draw"
    SHIFT = "shift"
    SUIT = "suit"
    RANK = "rank"
    END = "end"


MATCHES = (Move.SUIT, Move.RANK)


class Event(NamedTuple):
    """A move, and the cards that it drew, laid, shifted or removed."""

    move: Move
    cards: tuple[Card, ...] = ()


class Game(NamedTuple):
    """A position in the classic game. `Game(cards, rules)` is the opening one.

    >>> from stool_solitaire import deal
    >>> game, event = Game(deal(1)).advance()
    >>> print(event.move, *game.hand)
    draw 9S 7S QH 4S
    """

    deck: tuple[Card, ...]  # Face down, next to be drawn first.
    rules: Rules = BASIC
    hand: tuple[Card, ...] = ()  # Bottom card first.
    discards: tuple[Card, ...] = ()
    fruitless_shifts: int = 0
    chain: int = 0  # Matches since the last draw or shift.
    longest_chain: int = 0

    @property
    def size(self) -> int:
        """How many cards the game is played with."""
        return len(self.deck) + len(self.hand) + len(self.discards)

    @property
    def window(self) -> tuple[Card, ...]:
        """Cards 1 to 4, or as many as the hand has."""
        return self.hand[-WINDOW:]

    @property
    def due(self) -> Move:
        """The one move that the rules allow now."""
        hand = self.hand
        if len(hand) < WINDOW:
            return Move.DRAW if self.deck else Move.END
        if hand[-WINDOW].suit == hand[-1].suit:
            return Move.SUIT
        if hand[-WINDOW].rank == hand[-1].rank:
            return Move.RANK
        if self.deck:
            return Move.DRAW
        return Move.SHIFT if self.rules.shift and self.fruitless_shifts < SHIFTS else Move.END

    @property
    def over(self) -> bool:
        """Whether no move is left."""
        return self.due is Move.END

    @property
    def won(self) -> bool:
        """Whether the game is over, with few enough cards left."""
        return self.over and self.rules.wins(len(self.hand))

    def advance(self) -> tuple["Game", Event]:
        """Make the move that is due. A game that is over stays as it is."""
        deck, rules, hand, discards, fruitless, chain, longest = self
        move = self.due
        if move is Move.DRAW:
            count = max(1, WINDOW - len(hand))
            cards, deck, chain = deck[:count], deck[count:], 0
            hand += cards
        elif move is Move.SHIFT:
            cards, fruitless, chain = hand[:1], fruitless + 1, 0
            hand = hand[1:] + cards
        elif move is Move.END:
            return self, Event(move)
        else:
            window, hand = hand[-WINDOW:], hand[:-WINDOW]
            if _removes_all(move, window, rules):
                cards = window
            else:
                cards, hand = window[1:-1], (*hand, window[0], window[-1])
            discards, fruitless, chain = discards + cards, 0, chain + 1
            longest = max(longest, chain)
        return Game(deck, rules, hand, discards, fruitless, chain, longest), Event(move, cards)


def _removes_all(match: Move, window: tuple[Card, ...], rules: Rules) -> bool:
    if match is Move.RANK:
        return not rules.reverse
    return rules.reverse or (rules.flush and len({card.suit for card in window}) == 1)


def moves(game: Game) -> Iterator[tuple[Game, Event]]:
    """Yield each move that is left, with the game after it."""
    while True:
        game, event = game.advance()
        if event.move is Move.END:
            return
        yield game, event


def play(cards: Iterable[Card], rules: Rules = BASIC) -> Game:
    """Play a deck, first card drawn first, and return the finished game."""
    game, event = Game(checked(cards), rules).advance()
    while event.move is not Move.END:
        game, event = game.advance()
    return game

"""Choice, the game of skill: two cards lie face up, and the player lays either one."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from stool_solitaire.core.cards import Card, checked
from stool_solitaire.core.game import MATCHES, WINDOW, Event, Game, Move
from stool_solitaire.core.quoting import quoted

Pick = Literal["L", "R"]
PICKS: tuple[Pick, Pick] = ("L", "R")


class View(NamedTuple):
    """All that a player can know when making a pick."""

    hand: tuple[Card, ...]  # Bottom card first.
    offer: tuple[Card, Card]  # Left, then right.
    unseen: frozenset[Card]

    def hand_after(self, pick: str) -> tuple[Card, ...]:
        """Return the hand after the left card ("L") or the right ("R"), and its matches."""
        return ChoiceGame((), self.offer, self.hand).lay(pick)[0].hand


class ChoiceGame(NamedTuple):
    """A position in Choice. `opening` gives the first one."""

    deck: tuple[Card, ...]  # Face down, next to be turned first.
    offer: tuple[Card | None, Card | None]  # A side stays empty once the deck is out.
    hand: tuple[Card, ...] = ()  # Bottom card first.
    discards: tuple[Card, ...] = ()
    picks: str = ""  # The last card is laid with no choice, so it has no letter.
    chain: int = 0  # Matches that the last card made.
    longest_chain: int = 0

    @property
    def over(self) -> bool:
        """Whether every card has been laid."""
        return self.offer == (None, None)

    @property
    def won(self) -> bool:
        """Whether the game is over, with an empty hand."""
        return self.over and not self.hand

    @property
    def marked(self) -> Card | None:
        """The card that the next one laid will be compared with, if the hand is big enough."""
        return self.hand[1 - WINDOW] if len(self.hand) >= WINDOW - 1 else None

    @property
    def closers(self) -> tuple[Card, ...]:
        """The cards that can take the bottom card: those of its rank, on offer or unseen."""
        return self._to_come(self.hand[0].rank) if self.hand else ()

    @property
    def is_dead(self) -> bool:
        """Whether the hand has no closer, so that no win is left."""
        return bool(self.hand) and not self.closers

    def warning(self, card: Card | None) -> str:
        """Say if a card is the "last" closer, a "dead" bottom card, or a "risky" clear."""
        if not (card and (view := self.view)):
            return ""
        if not self.hand:
            return "dead" if self._to_come(card.rank) == (card,) else ""
        if not laid_on(self.hand, card)[0]:
            (kept,) = set(view.offer) - {card}
            return "risky" if all(each.rank != kept.rank for each in self.deck) else ""
        return "last" if self.closers == (card,) else ""

    def _to_come(self, rank: int) -> tuple[Card, ...]:
        """Return a rank's cards, in an order that tells nothing of the deck's."""
        return tuple(
            sorted(card for card in (*self.offer, *self.deck) if card and card.rank == rank)
        )

    @property
    def view(self) -> View | None:
        """What the player sees, or None if there is no pick to make."""
        left, right = self.offer
        return View(self.hand, (left, right), frozenset(self.deck)) if left and right else None

    def lay(self, pick: str) -> tuple["ChoiceGame", tuple[Event, ...]]:
        """Lay the left or right card, and play its matches. Either pick lays the last card."""
        if pick not in PICKS:
            raise ValueError(f'a pick is "L" or "R", not {pick!r}')
        left, right = self.offer
        card = (left or right) if pick == "L" else (right or left)
        if card is None:
            return self, ()
        turned = self.deck[0] if self.deck else None
        hand, matches = laid_on(self.hand, card)
        game = ChoiceGame(
            deck=self.deck[1:],
            offer=(turned, right) if card == left else (left, turned),
            hand=hand,
            discards=self.discards + tuple(card for match in matches for card in match.cards),
            picks=self.picks + pick if left and right else self.picks,
            chain=len(matches),
            longest_chain=max(self.longest_chain, len(matches)),
        )
        return game, (Event(Move.LAY, (card,)), *matches)


def opening(cards: Iterable[Card]) -> ChoiceGame:
    """Return the position before the first pick, with a deck's first two cards on offer."""
    deck = checked(cards)
    left, right, *_ = *deck[:2], None, None
    return ChoiceGame(deck[2:], (left, right))


def laid_on(hand: tuple[Card, ...], card: Card) -> tuple[tuple[Card, ...], list[Event]]:
    """Return a hand after a card is laid on it, and the matches that this made."""
    game, matches = Game((), hand=(*hand, card)), []
    while game.due in MATCHES:
        game, match = game.advance()
        matches.append(match)
    return game.hand, matches


def hands_after(hand: tuple[Card, ...], events: Iterable[Event]) -> Iterator[tuple[Card, ...]]:
    """Yield the hand after each of a pick's events, given the hand before the pick."""
    for event in events:
        is_laid = event.move is Move.LAY
        hand = hand + event.cards if is_laid else tuple(c for c in hand if c not in event.cards)
        yield hand


def play_picks(cards: Iterable[Card], picks: str) -> ChoiceGame:
    """Play a whole game from its picks, or raise `ValueError` if they do not fit the deck."""
    game = opening(cards)
    for number, pick in enumerate(picks, start=1):
        if pick not in PICKS:
            raise ValueError(f"pick {number} is {quoted(pick)}, and each pick is L or R")
    needed = len(game.deck) + 1 if game.view else 0
    if len(picks) != needed:
        raise ValueError(f"this deck takes {needed} picks, not {len(picks)}")
    for pick in f"{picks}L":
        game, _ = game.lay(pick)
    return game

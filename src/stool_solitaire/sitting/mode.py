"""What every way to play has in common: a place of its own, and a way to deal."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from stool_solitaire.core.cards import Card, codes
from stool_solitaire.history.saved import Played
from stool_solitaire.sitting.house import House
from stool_solitaire.sitting.play import Play
from stool_solitaire.words.actions import ACTIONS

Cards = int | Sequence[Card]  # A deal number, or a deck.


def as_source(cards: Cards) -> int | str:
    """Write a deck as a saved game holds it."""
    return cards if isinstance(cards, int) else codes(cards)


class Mode(ABC):
    """A way to play. Its games say `name` as their mode, and the action of that name enters it."""

    name: str
    deals_in: str  # The mode whose games New deal and its like open.

    def __init__(self, house: House) -> None:
        self.house = house

    @abstractmethod
    def open(self, saved: Played) -> Play[Any]:
        """Replay one of its games."""

    @abstractmethod
    def deal(self, cards: Cards) -> Played:
        """Set up these cards as practice."""

    @abstractmethod
    def winner_search(self) -> tuple[Any, ...]:
        """Return a job that finds a deal which can be won, and its arguments."""

    def fresh(self, after: Played | None = None) -> Played:
        """Shuffle a game that counts."""
        return replace(self.deal(self.house.shuffle()), counts=True)

    def unfinished(self) -> list[Played]:
        """Return its unfinished games. The first is its place."""
        return [game for game in self.house.autosave.shelf("unfinished") if game.mode == self.name]

    def place(self, which: Any = None) -> Played:
        """Return the game that entering the mode puts on the table."""
        return next(iter(self.unfinished()), None) or self.fresh()

    def resumed(self) -> Played | None:
        """Return the game that a restart puts on the table, if it stays in this mode."""
        return self.place()

    def at_stake(self, on_table: Played) -> Played | None:
        """Return the game that a new deal in this mode would give up."""
        is_here = on_table.mode == self.name and on_table.status == "unfinished"
        game = on_table if is_here else next(iter(self.unfinished()), None)
        return game if game and game.has_begun else None

    def successor(self, unbegun: Played) -> Played | None:
        """Return the game that takes the place of one that was only looked at, if any does."""
        return None

    def begun(self, game: Played) -> Played:
        """Settle whatever depends on the moment of a game's first move."""
        return game

    def title(self) -> str:
        """Name its place, for the way back to it."""
        return ACTIONS[self.name].label

    def state(self) -> str:
        """Say how the player stands in it, for the menu."""
        return "Under way" if any(game.has_begun for game in self.unfinished()[:1]) else ""

    def suggests(self) -> list[str]:
        """Return the actions that a game offers before its first move."""
        return []

    def pitch(self) -> str:
        """Say why a player who has yet to begin a game might come here instead."""
        return ""

    def standing(self, result: Played) -> str:
        """Say what a result means for the record, if that is worth a sentence."""
        return ""

    def waiting(self, on_table: Played) -> Played | None:
        """Return another of its games that is under way: the one that counts, if any does."""
        others = [game for game in self.unfinished() if game.id != on_table.id]
        return max(others, key=lambda game: game.counts, default=None)

    def onward(self) -> str:
        """Return the mode that the way on from a result leads to, or nothing for a new deal."""
        return self.name if self.unfinished() else ""

    def offered_beside(self, result: Played) -> str:
        """Return any mode to offer for as long as a result is on show."""
        return ""

    def invitation(self, result: Played) -> str:
        """Note that a game was finished, and return any mode to invite the player to."""
        return ""

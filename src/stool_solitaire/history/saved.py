"""A saved game: one that was played here, or one that was logged from real cards.

docs/storage.md explains the fields.
"""

import os
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from stool_solitaire.choice.puzzles import LESSONS
from stool_solitaire.core.cards import Card, from_codes
from stool_solitaire.core.deals import SHORT_DECK, deal
from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.history.times import local_time

Place = Literal["in", "beside", ""]  # Whether a tally counts a game too, if the player has said.


def new_id() -> str:
    """Return a random ID, which no game on any device will share."""
    return os.urandom(16).hex()


@dataclass(frozen=True, kw_only=True, slots=True)
class _Saved:
    id: str = field(default_factory=new_id)
    mode: str  # "classic", "choice", "daily" or "puzzle". Real cards have only the first two.
    rules: Rules = BASIC
    time: str = ""
    created: str = ""
    revised: str = ""

    @property
    def short_id(self) -> str:
        """The start of a random ID. Any other is given whole, as it may share its start."""
        return self.id[:8] if len(self.id) == 32 else self.id

    @property
    def is_choice(self) -> bool:
        """Whether it is played by the rules of Choice, as the daily deal and the puzzles are."""
        return self.mode != "classic"

    @property
    def day(self) -> str:
        """The date to list it under."""
        return local_time(datetime.fromisoformat(self.time)).date().isoformat()


@dataclass(frozen=True, kw_only=True, slots=True)
class Played(_Saved):
    """A game's cards, the moves that were made, and the marks that they left on it."""

    cards: int | str  # The number of a deal or of a puzzle, or a typed deck such as "5H 9C".
    short: bool = False
    counts: bool = False  # A game that does not count towards the record is practice.
    order: str = ""  # It stands in for `time` in `recency`, if the clock had gone back.

    moves: int = 0
    picks: str = ""
    chain: int = 0
    left: int | None = None
    abandoned: bool = False

    slips: int = 0  # In a puzzle, its misses.
    slipped: bool = False
    relaxed: bool = False
    helped: bool = False
    autoplayed: bool = False

    coach_left: int | None = None
    cost: int | None = None
    mistakes: int = 0

    @property
    def deck(self) -> tuple[Card, ...]:
        """The cards of any game but a puzzle, first drawn first."""
        if isinstance(self.cards, str):
            return from_codes(self.cards)
        return deal(self.cards)[:SHORT_DECK] if self.short else deal(self.cards)

    @property
    def is_numbered(self) -> bool:
        """Whether a number names its cards, so that a friend can play them too."""
        return isinstance(self.cards, int)

    @property
    def is_lesson(self) -> bool:
        return self.mode == "puzzle" and int(self.cards) <= LESSONS

    @property
    def daily(self) -> str:
        """The date of a daily deal, whose number ends in that date, or else nothing."""
        digits = str(self.cards)[-8:]
        return f"{digits[:4]}-{digits[4:6]}-{digits[6:]}" if self.mode == "daily" else ""

    @property
    def status(self) -> str:
        """One of "unfinished", "abandoned" and "finished"."""
        if self.has_result:
            return "finished"
        return "abandoned" if self.abandoned else "unfinished"

    @property
    def has_result(self) -> bool:
        return self.left is not None

    @property
    def has_begun(self) -> bool:
        """Whether a card was played, help was taken or a puzzle was missed."""
        return self.moves > 0 or self.helped or self.slips > 0

    @property
    def has_no_slip(self) -> bool:
        """Whether it was finished with every match spotted, which Relaxed does not ask."""
        return self.has_result and not (self.slips or self.relaxed)

    @property
    def won(self) -> bool:
        return self.left is not None and self.rules.wins(self.left)

    @property
    def recency(self) -> str:
        """When it last changed, by a clock that never goes back."""
        return self.order or self.time


@dataclass(frozen=True, kw_only=True, slots=True)
class _Logged(_Saved):
    date: str = ""  # As the player gave it.
    batch: str = ""  # When it was logged, by a clock that never goes back. One Log shares one.
    removed: bool = False

    counts = has_begun = True

    @property
    def status(self) -> str:
        return "removed" if self.removed else "finished"


@dataclass(frozen=True, kw_only=True, slots=True)
class Score(_Logged):
    """One game with real cards."""

    left: int
    place: Place = ""

    @property
    def won(self) -> bool:
        return self.rules.wins(self.left)

    @property
    def day(self) -> str:
        return self.date or super(Score, self).day


@dataclass(frozen=True, kw_only=True, slots=True)
class Tally(_Logged):
    """Many games with real cards, whose scores are unknown."""

    games: int
    wins: int

    won = False  # It is not one game.

    @property
    def day(self) -> str:
        return self.date


Logged = Score | Tally
SavedGame = Played | Logged

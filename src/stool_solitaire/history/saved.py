"""A saved game, which is the same in the store, in an export and on the phone."""

import json
import os
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from stool_solitaire.core.cards import Card, from_codes
from stool_solitaire.core.choice import ChoiceGame, opening
from stool_solitaire.core.deals import deal
from stool_solitaire.core.rules import Rules
from stool_solitaire.history.times import is_span

_COMPACT = json.JSONEncoder(separators=(",", ":"))


class Kind(StrEnum):
    """Where a game came from, which decides whether it counts."""

    FRESH = "fresh"  # A fresh shuffle, or the first try at a daily deal.
    PRACTICE = "practice"
    REAL = "real"
    TALLY = "tally"


class Status(StrEnum):
    """How far a game has got. Only an entry for real cards can be removed."""

    UNFINISHED = "unfinished"
    ABANDONED = "abandoned"
    FINISHED = "finished"
    REMOVED = "removed"


class SavedGame(NamedTuple):
    """A game's cards, its rules and what the player did. docs/storage.md explains each field."""

    id: str
    time: str
    kind: Kind
    status: Status
    rules: Rules
    deal: int | None = None
    deck: str | None = None
    moves: int = 0
    left: int | None = None
    chain: int = 0
    slips: int = 0
    slipped: bool = False
    relaxed: bool = False
    # Version 2 of the formats added these.
    picks: str | None = None
    helped: bool = False
    autoplayed: bool = False
    daily: str | None = None
    date: str | None = None
    games: int | None = None
    wins: int | None = None
    created: str | None = None
    revised: str | None = None
    coach_left: int | None = None
    # Version 3 added the rest.
    cost: int | None = None
    mistakes: int | None = None
    puzzle: int | None = None
    tally: str | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        """The deck, first card drawn first."""
        return from_codes(self.deck or "") if self.deal is None else deal(self.deal)

    @property
    def opening(self) -> ChoiceGame:
        """The position that a game of Choice starts from. A puzzle outside the book raises."""
        if self.puzzle is None:
            return opening(self.cards)
        from stool_solitaire.choice.puzzles import puzzle  # Most runs need no book.

        return puzzle(self.puzzle)

    @property
    def short_id(self) -> str:
        """The start of a random ID. Any other is given whole, as it may share its start."""
        return self.id[:8] if len(self.id) == 32 else self.id

    @property
    def is_choice(self) -> bool:
        """Whether this is a game of Choice."""
        return self.picks is not None

    @property
    def mode(self) -> str:
        """The name of the way to play that it belongs to."""
        if self.puzzle is not None:
            return "puzzle"
        return "daily" if self.daily else "choice" if self.is_choice else "classic"

    @property
    def is_logged(self) -> bool:
        """Whether it was played with real cards, and only its result is known."""
        return self.kind in (Kind.REAL, Kind.TALLY)

    @property
    def counts(self) -> bool:
        """Whether it counts towards the record."""
        return self.kind is not Kind.PRACTICE

    @property
    def has_begun(self) -> bool:
        """Whether a move was made, help was taken (as by an undo) or a puzzle was missed."""
        return self.moves > 0 or self.is_logged or self.helped or bool(self.puzzle and self.slips)

    @property
    def is_discarded(self) -> bool:
        """Whether it was left before it had begun. Such a game is not kept."""
        return self.status is Status.ABANDONED and not self.has_begun

    @property
    def has_result(self) -> bool:
        """Whether it was played to its end."""
        return self.status in (Status.FINISHED, Status.REMOVED)

    @property
    def won(self) -> bool:
        """Whether its score wins under its rules."""
        return self.left is not None and self.rules.wins(self.left)

    @property
    def day(self) -> str:
        """The date that the player gave, or else that of its last change. A tally may have none."""
        if self.date or self.kind is Kind.TALLY:
            return self.date or ""
        return datetime.fromisoformat(self.time).astimezone().date().isoformat()

    @property
    def version(self) -> int:
        """The first version of the formats that can hold it."""
        if self[len(FIELDS[1]) :] == _DEFAULTS[len(FIELDS[1]) :]:
            return 1
        has_new_field = self[len(FIELDS[2]) :] != _DEFAULTS[len(FIELDS[2]) :]
        has_new_value = (self.is_logged and self.is_choice) or is_span(self.date or "")
        return 3 if has_new_field or has_new_value else 2

    def to_json(self) -> dict[str, Any]:
        """Leave out the later fields that say nothing, so that an old version can hold the rest."""
        data: dict[str, Any] = dict(zip(FIELDS[1], self, strict=False))
        data.update(kind=self.kind.value, status=self.status.value, rules=dict(vars(self.rules)))
        if self.version > 1:
            new = zip(self._fields[len(data) :], self[len(data) :], strict=True)
            data |= {name: value for name, value in new if value is not None and value is not False}
        return data

    def to_line(self) -> str:
        """Write it as an export does."""
        return _COMPACT.encode(self.to_json())


# The fields that each version of the formats has.
FIELDS = {
    1: SavedGame._fields[: SavedGame._fields.index("picks")],
    2: SavedGame._fields[: SavedGame._fields.index("cost")],
    3: SavedGame._fields,
}
VERSION = max(FIELDS)
_DEFAULTS = tuple(map(SavedGame._field_defaults.get, SavedGame._fields))


def new_id() -> str:
    """Return a random ID, which no game on any device will share."""
    return os.urandom(16).hex()

"""A saved game, which is the same in the store, in an export and on the phone."""

import json
import os
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from stool_solitaire.core.cards import Card, from_codes
from stool_solitaire.core.deals import deal
from stool_solitaire.core.rules import Rules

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
    # Version 2 of the formats added the rest.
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

    @property
    def cards(self) -> tuple[Card, ...]:
        """The deck, first card drawn first."""
        return from_codes(self.deck or "") if self.deal is None else deal(self.deal)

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
        """Whether a move was made or help was taken, as an undone first pick was."""
        return self.moves > 0 or self.is_logged or self.helped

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
        """The date that the player gave, or else the local date of its last change."""
        return self.date or datetime.fromisoformat(self.time).astimezone().date().isoformat()

    @property
    def needs_version_2(self) -> bool:
        """Whether it holds anything that format version 1 cannot say."""
        return self[len(VERSION_1_FIELDS) :] != _NOTHING_NEW

    def to_json(self) -> dict[str, Any]:
        """Leave out the version 2 fields that say nothing, so that version 1 can hold the rest."""
        data: dict[str, Any] = dict(zip(VERSION_1_FIELDS, self, strict=False))
        data.update(kind=self.kind.value, status=self.status.value, rules=dict(vars(self.rules)))
        if self.needs_version_2:
            new = zip(VERSION_2_FIELDS, self[len(data) :], strict=True)
            data |= {name: value for name, value in new if value is not None and value is not False}
        return data

    def to_line(self) -> str:
        """Write it as an export does."""
        return _COMPACT.encode(self.to_json())


VERSION_1_FIELDS = SavedGame._fields[: SavedGame._fields.index("picks")]
VERSION_2_FIELDS = SavedGame._fields[len(VERSION_1_FIELDS) :]
_NOTHING_NEW = tuple(SavedGame._field_defaults[name] for name in VERSION_2_FIELDS)


def new_id() -> str:
    """Return a random ID, which no game on any device will share."""
    return os.urandom(16).hex()

"""Games played with real cards, which are logged one by one or as a tally.

A single game says only that it is "in" or "beside" the tallies of its game and rules, and names
none. So the two can be logged in either order, or on different devices.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple, TypeVar

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.history.dates import read_date
from stool_solitaire.history.saved import Logged, SavedGame, Score, Tally
from stool_solitaire.history.times import (
    FIRST_YEAR,
    MILLISECOND,
    first_day,
    is_span,
    local_timestamp,
    timestamp,
    timestamp_after,
)

Entry = TypeVar("Entry", bound=Logged)

MOST_GAMES = 1_000_000
EARLIEST = f"{FIRST_YEAR}-01-01T00:00:00.000Z"


class Variant(NamedTuple):
    """What a game must share with a tally to be in it."""

    mode: str
    rules: Rules = BASIC


class Tallied(NamedTuple):
    """What is logged of one variant."""

    tallies: list[Tally]
    inside: list[Score]  # The single games that are said to be in the tallies.
    outside: list[Score]

    @property
    def games(self) -> int:
        """How many games the tallies hold."""
        return sum(tally.games for tally in self.tallies)

    @property
    def wins(self) -> int:
        """How many of those were won."""
        return sum(tally.wins for tally in self.tallies)

    @property
    def wins_inside(self) -> int:
        """How many of those wins are also logged one by one."""
        return sum(game.won for game in self.inside)

    @property
    def is_overfull(self) -> bool:
        """Whether more wins, or more losses, are said to be in the tallies than they hold."""
        losses_inside = len(self.inside) - self.wins_inside
        has_too_many = self.wins_inside > self.wins or losses_inside > self.games - self.wins
        return bool(self.tallies) and has_too_many


def variant_of(game: SavedGame) -> Variant:
    return Variant(game.mode, game.rules)


def tallied(games: Iterable[SavedGame], variant: Variant) -> Tallied:
    """Sort out the entries of one variant that are in the record, and keep their order."""
    entries = [
        game
        for game in games
        if isinstance(game, Logged) and not game.removed and variant_of(game) == variant
    ]
    scores = [entry for entry in entries if isinstance(entry, Score)]
    return Tallied(
        tallies=[entry for entry in entries if isinstance(entry, Tally)],
        inside=[score for score in scores if score.place == "in"],
        outside=[score for score in scores if score.place != "in"],
    )


def check_figures(entry: Logged) -> None:
    """Raise `ValueError` if no game can end with its score, or no tally hold its numbers."""
    if isinstance(entry, Score):
        if entry.left not in range(0, len(DECK) + 1, 2):
            cause = "it is always even, from 0 to 52"
            raise ValueError(f"a game cannot end with {entry.left} left: {cause}")
    elif not 1 <= entry.games <= MOST_GAMES:
        raise ValueError("a tally holds from one game to a million")
    elif entry.wins > entry.games:
        raise ValueError("a tally cannot have more wins than games")


def batch_of(entry: Logged) -> str:
    """Return when an entry was logged. One that names no batch is a batch by itself."""
    return entry.batch or timestamp(datetime.fromisoformat(entry.created or entry.time))


def as_batch(
    entries: Sequence[Logged], date: str, now: datetime, earlier: Iterable[Logged]
) -> list[Logged]:
    """Stamp the entries of one Log. They are a millisecond apart, to keep their order in lists."""
    batch = timestamp_after(max(map(batch_of, earlier), default=""), now)
    return [
        dated(replace(entry, batch=batch), date, now + place * MILLISECOND)
        for place, entry in enumerate(entries)
    ]


def dated(entry: Entry, typed: str, now: datetime) -> Entry:
    """Give an entry the date that was typed, if any was, or raise `ValueError`."""
    if not typed.strip():
        return replace(entry, time=timestamp(now), date="")
    date = read_date(typed, now)
    day = first_day(date[-4:] if is_span(date) else date)
    if day > now.date().isoformat():
        raise ValueError(f"{date} is in the future")
    # Lists are sorted by `time`, so it becomes this time of day on the player's own date.
    moment = datetime.fromisoformat(day + local_timestamp(now)[len(day) :])
    time = max(timestamp(moment), EARLIEST)
    return replace(entry, time=time, date=date, created=entry.created or local_timestamp(now))

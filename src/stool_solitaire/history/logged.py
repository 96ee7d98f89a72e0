"""Games played with real cards, which are logged one by one or as a tally.

A single game says only that it is "in" or "beside" the tallies of its game and rules, and names
none. The dates decide that when the later of the two is logged, unless the player says otherwise.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple, TypeVar

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.history.dates import read_date
from stool_solitaire.history.saved import Logged, Place, SavedGame, Score, Tally
from stool_solitaire.history.times import (
    FIRST_YEAR,
    MILLISECOND,
    first_day,
    is_span,
    local_time,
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


def is_within(game: Score, tally: Tally) -> bool:
    """Say whether a game is dated within a tally's years, or before the day of one with none."""
    if not game.date:
        return False
    logged_on = local_time(datetime.fromisoformat(batch_of(tally))).date().isoformat()
    began = first_day(_ends(game.date)[0])
    return (began <= logged_on and _covers(tally, game.date)) if tally.date else began < logged_on


def could_be_in(game: Score, tally: Tally) -> bool:
    """A game with no date could be in a tally too, if it was logged first and in its years."""
    is_earlier = not game.date and batch_of(game) < batch_of(tally)
    return is_within(game, tally) or (is_earlier and (not tally.date or _covers(tally, game.day)))


def _ends(date: str) -> tuple[str, str]:
    return (date[:4], date[-4:]) if is_span(date) else (date, date)


def _covers(tally: Tally, date: str) -> bool:
    """Dates are compared as far as both go, so 1998 is neither before nor after 1998-07."""
    (start, end), (first, last) = _ends(tally.date), _ends(date)
    return start[: len(first)] <= first and last[: len(end)] <= end


def with_places(entry: Logged, others: Tallied, place: Place) -> list[Logged]:
    """Return an entry, and any games that it takes in. The dates decide, unless `place` does."""
    if isinstance(entry, Score):
        is_in = any(is_within(entry, tally) for tally in others.tallies)
        return [replace(entry, place=place or entry.place or ("in" if is_in else ""))]
    belongs = could_be_in if place else is_within
    games = [game for game in others.outside if not game.place and belongs(game, entry)]
    if place == "beside":
        games += [game for game in others.inside if belongs(game, entry)]
    return [entry, *(replace(game, place=place or "in") for game in games)]


def as_listed(games: Sequence[SavedGame]) -> list[SavedGame]:
    """A game keeps its place when its tally is removed, but is not shown as being in it."""
    kept = {variant_of(game) for game in games if isinstance(game, Tally) and not game.removed}
    return [
        replace(game, place="")
        if isinstance(game, Score) and variant_of(game) not in kept
        else game
        for game in games
    ]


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
        dated(replace(entry, batch=batch), date, now + index * MILLISECOND)
        for index, entry in enumerate(entries)
    ]


def dated(entry: Entry, typed: str, now: datetime) -> Entry:
    """Give an entry the date that was typed, if any was, or raise `ValueError`."""
    if not typed.strip():
        return replace(entry, time=timestamp(now), date="")
    date = read_date(typed, now)
    day = first_day(_ends(date)[1])
    if day > now.date().isoformat():
        raise ValueError(f"{date} is in the future")
    # Lists are sorted by `time`, so it becomes this time of day on the player's own date.
    moment = datetime.fromisoformat(day + local_timestamp(now)[len(day) :])
    time = max(timestamp(moment), EARLIEST)
    return replace(entry, time=time, date=date, created=entry.created or local_timestamp(now))

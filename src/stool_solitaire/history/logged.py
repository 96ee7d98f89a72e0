"""Games played with real cards, which are logged one by one or as a tally."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.history.dates import read_date
from stool_solitaire.history.saved import Kind, SavedGame, Status, new_id
from stool_solitaire.history.times import (
    FIRST_YEAR,
    ends,
    first_day,
    local_timestamp,
    timestamp,
    timestamp_after,
)

Played = Rules | Literal["choice"]  # Classic under some rules, or Choice, which has none.

MOST_GAMES = 1_000_000
STEP = timedelta(milliseconds=1)
EARLIEST = f"{FIRST_YEAR}-01-01T00:00:00.000Z"


def check_score(left: int) -> None:
    """Raise `ValueError` if no game can end with this many cards left."""
    if left not in range(0, len(DECK) + 1, 2):
        raise ValueError(f"a game cannot end with {left} left: it is always even, from 0 to 52")


def check_tally(games: int, wins: int) -> None:
    """Raise `ValueError` if a tally cannot hold these numbers."""
    if not 1 <= games <= MOST_GAMES:
        raise ValueError("a tally holds from one game to a million")
    if wins > games:
        raise ValueError("a tally cannot have more wins than games")


def logged_at(entry: SavedGame) -> datetime:
    """Return when an entry was logged, whatever date it was given."""
    return datetime.fromisoformat(entry.created or entry.time)


def blank(of: Played) -> SavedGame:
    """Make an entry that says only which game it is of."""
    rules, picks = (of, None) if isinstance(of, Rules) else (BASIC, "")
    return SavedGame("", "", Kind.REAL, Status.FINISHED, rules, picks=picks)


def real_games(scores: Sequence[int], like: SavedGame) -> list[SavedGame]:
    """Make a game for each score, or raise `ValueError`."""
    if not scores:
        raise ValueError("give the number of cards left")
    for left in scores:
        check_score(left)
    return [like._replace(left=left) for left in scores]


def tally(games: int, wins: int, like: SavedGame) -> SavedGame:
    """Make an entry for games whose scores are unknown, or raise `ValueError`."""
    check_tally(games, wins)
    return like._replace(kind=Kind.TALLY, games=games, wins=wins)


def stamped(
    entries: Sequence[SavedGame], date: str, now: datetime, last: SavedGame | None = None
) -> list[SavedGame]:
    """Give one Log's entries their IDs, their typed date and their place after the last entry.

    They are a step apart, and Logs are further, so the order and the Logs can be told afterwards.
    """
    start = max(now, logged_at(last) + 2 * STEP).astimezone(now.tzinfo) if last else now
    # An entry from a clock that was days fast must not move the day of every later one.
    clock = start if start - now < timedelta(days=1) else now
    found = []
    for place, entry in enumerate(entries):
        made = entry._replace(id=new_id(), time=timestamp(clock + place * STEP))
        if date.strip() or clock != start:
            made = made._replace(created=local_timestamp(start + place * STEP))
        found.append(_dated(made, date, clock + place * STEP) if date.strip() else made)
    return found


def _dated(entry: SavedGame, typed: str, now: datetime) -> SavedGame:
    """Lists are sorted by `time`, so set it to this time of day on the player's own date."""
    date = read_date(typed, now)
    day = first_day(ends(date)[1])
    if day > now.date().isoformat():
        raise ValueError(f"{date} is in the future")
    moment = datetime.fromisoformat(day + local_timestamp(now)[10:])
    return entry._replace(time=max(timestamp(moment), EARLIEST), date=date)


def last_log(entries: Sequence[SavedGame]) -> list[SavedGame]:
    """Return those that were logged with the first of these, the newest, in their own order."""
    found = list(entries[:1])
    for entry in entries[1:]:
        if logged_at(found[0]) - logged_at(entry) != STEP:
            break
        found.insert(0, entry)
    return found


def corrected(entry: SavedGame, games: int, wins: int, date: str, now: datetime) -> SavedGame:
    """Give a tally other figures, and the date that was typed, or raise `ValueError`."""
    entry = tally(games, wins, entry)
    if date.strip() == (entry.date or ""):
        return entry
    logged = logged_at(entry).astimezone(now.tzinfo)
    entry = entry._replace(time=timestamp(logged), created=local_timestamp(logged), date=None)
    return _dated(entry, date, now) if date.strip() else entry


def revised(entry: SavedGame, now: datetime) -> SavedGame:
    """Mark an entry as changed, so that the change wins wherever copies of it meet."""
    return entry._replace(revised=timestamp_after(entry.revised, now))

"""Games played with real cards, which are logged one by one or as a tally."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.rules import Rules
from stool_solitaire.history.dates import read_date
from stool_solitaire.history.saved import Kind, SavedGame, Status, new_id
from stool_solitaire.history.times import (
    first_day,
    local_timestamp,
    timestamp,
    timestamp_after,
)

MOST_GAMES = 1_000_000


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


def real_games(scores: Sequence[int], rules: Rules, date: str, now: datetime) -> list[SavedGame]:
    """Make a game for each score. They are a millisecond apart, so that they keep their order."""
    for left in scores:
        check_score(left)
    return [
        _entry(Kind.REAL, rules, date, now + timedelta(milliseconds=place))._replace(left=left)
        for place, left in enumerate(scores)
    ]


def tally(games: int, wins: int, rules: Rules, date: str, now: datetime) -> SavedGame:
    """Make an entry for games whose scores are unknown, or raise `ValueError`."""
    check_tally(games, wins)
    return _entry(Kind.TALLY, rules, date, now)._replace(games=games, wins=wins)


def _entry(kind: Kind, rules: Rules, typed_date: str, now: datetime) -> SavedGame:
    entry = SavedGame(new_id(), timestamp(now), kind, Status.FINISHED, rules)
    if not typed_date.strip():
        return entry
    date = read_date(typed_date)
    if date > now.date().isoformat():
        raise ValueError(f"{date} is in the future")
    # Lists are sorted by `time`, so set it to the date that the player gave.
    time = min(first_day(date) + entry.time[10:], entry.time)
    return entry._replace(time=time, date=date, created=local_timestamp(now))


def with_status(entry: SavedGame, status: Status, now: datetime) -> SavedGame:
    """Remove or restore an entry. It keeps its result, so that the change can travel in exports."""
    return entry._replace(status=status, revised=timestamp_after(entry.revised, now))

"""The daily deal: its number, whether a try counts, and the streak."""

from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from stool_solitaire.choice.position import is_lost
from stool_solitaire.core.choice import opening
from stool_solitaire.core.deals import SHORT_DECK, deal
from stool_solitaire.core.quoting import quoted
from stool_solitaire.history.dates import read_date
from stool_solitaire.history.saved import Played

DAY = timedelta(days=1)
EARLIEST_ZONE = timedelta(hours=14)  # Kiribati's, where each day comes first.
WEEKS_SHOWN = 4
NEXT_DEAL = 100_000_000  # It leaves the date's digits as they are.


class Day(NamedTuple):
    """A day of the calendar. Its state is won, lost, begun, open, missed or future."""

    date: str
    state: str
    left: int | None = None


class Streak(NamedTuple):
    """How many days' deals were finished: in all, in the current run and in the longest."""

    played: int
    current: int
    longest: int


def deal_for(day: str, short: bool = True) -> int:
    """Return a day's deal number: its date, unless that short game is lost from the start."""
    number = int(day.replace("-", ""))
    while short and is_lost(opening(deal(number)[:SHORT_DECK])):
        number += NEXT_DEAL
    return number


def playable_day(typed: str, now: datetime) -> str:
    """Return the day that was typed, or today if none was. Raise `ValueError` if it has no deal."""
    day = read_date(typed, now) if typed else now.date().isoformat()
    if len(day) < len("1998-07-04"):
        raise ValueError(f"{quoted(typed)} is not one day; write it like 2026-07-04")
    if date.fromisoformat(day) > now.date() + DAY:
        raise ValueError(f"the deal for {day} is not out yet")
    return day


def is_in_time(day: str, now: datetime) -> bool:
    """Say whether a first try begun now counts: on its day, or once that has come somewhere."""
    return now.date() <= date.fromisoformat(day) <= (now.astimezone(UTC) + EARLIEST_ZONE).date()


def counted_results(tries: Iterable[Played]) -> dict[str, Played]:
    """Return the finished try that counts, for each day that has one."""
    return {game.daily: game for game in tries if game.counts and game.has_result}


def streak(tries: Sequence[Played], now: datetime) -> Streak:
    """Count runs of days. Each day lies in the player's own time zone on that day.

    So a date that a flight skips lasts no time, and is not a missed day.
    """
    results = counted_results(tries)
    run = current = longest = 0
    today = datetime.combine(now.date(), time(), now.tzinfo)
    under_way = {game.daily for game in tries if game.counts and game.has_begun} - results.keys()
    if (now.date() - DAY).isoformat() in under_way:
        today -= DAY  # Yesterday's try can still be finished, so no day is missed yet.
    end = datetime.min.replace(tzinfo=UTC)
    last_day = date.min
    for name, game in sorted(results.items()):
        day = date.fromisoformat(name)
        zone = datetime.fromisoformat(game.created).tzinfo
        start = datetime.combine(day, time(), zone)
        run = run + 1 if _follows(start, last_day, end) else 1
        longest, last_day, end = max(longest, run), day, start + DAY
        if day <= now.date() + DAY and _follows(today, day, end):
            current = max(current, run)
    return Streak(len(results), current, longest)


def _follows(start: datetime, last_day: date, end: datetime) -> bool:
    return start.date() <= last_day + DAY or start - end < DAY / 2


def calendar(tries: list[Played], now: datetime) -> list[Day]:
    """Return the last weeks, each from Monday to Sunday."""
    results, today = counted_results(tries), now.date()
    unfinished = {game.daily for game in tries if game.counts and not game.has_result}
    tried = {game.daily for game in tries if game.created}

    def day_of(day: date) -> Day:
        name = day.isoformat()
        if result := results.get(name):
            return Day(name, "won" if result.won else "lost", result.left)
        if name in unfinished:
            return Day(name, "begun")
        if day > today:
            return Day(name, "future")
        return Day(name, "open" if day == today and name not in tried else "missed")

    first = today - (today.weekday() + 7 * (WEEKS_SHOWN - 1)) * DAY
    return [day_of(first + days * DAY) for days in range(7 * WEEKS_SHOWN)]

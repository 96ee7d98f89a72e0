"""The clock, and times and dates as they are stored."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

Clock = Callable[[], datetime]  # It gives the player's local time, with its offset from UTC.

FIRST_YEAR, LAST_YEAR = 1900, 2999
EARLIEST_NOW = datetime(1971, 1, 2, tzinfo=UTC)
_TIME = re.compile(
    r"([12]\d{3}-\d\d-\d\d)T(\d\d)(?::?([0-5]\d)(?::?([0-5]\d))?)?(?:\.(\d*))?"
    r"(?:Z|([+-])(\d\d):(\d\d))",
    re.ASCII,
)


def local_now() -> datetime:
    """Read the clock. One that has been reset to 1970 would date games that cannot be stored."""
    return max(datetime.now(UTC), EARLIEST_NOW).astimezone()


def timestamp(moment: datetime) -> str:
    """Write a moment in UTC, so that sorting the text sorts by time."""
    return local_timestamp(moment.astimezone(UTC)).replace("+00:00", "Z")


def local_timestamp(moment: datetime) -> str:
    """Write a moment with its offset, which tells what the date was for the player."""
    return moment.isoformat(timespec="milliseconds")


def timestamp_after(earlier: str | None, now: datetime) -> str:
    """Write now, or a moment just after `earlier` if the clock has not passed it."""
    soonest = datetime.fromisoformat(earlier) + timedelta(milliseconds=1) if earlier else now
    return timestamp(max(now, soonest))


def read_time(text: str) -> str | None:
    """Turn an ISO 8601 time into a `timestamp`, or return None if it is no time."""
    found = _TIME.fullmatch(text)
    if not found or not is_date(found[1]):
        return None
    hours, minutes, seconds, ahead_hours, ahead_minutes = (
        int(part or 0) for part in found.group(2, 3, 4, 7, 8)
    )
    milliseconds = int((found[5] or "")[:3].ljust(3, "0"))
    clock = timedelta(hours=hours, minutes=minutes, seconds=seconds, milliseconds=milliseconds)
    ahead = timedelta(hours=ahead_hours, minutes=ahead_minutes)
    if clock > timedelta(days=1) or ahead.days:
        return None
    midnight = datetime.fromisoformat(f"{found[1]}T00:00Z")
    written = timestamp(midnight + clock + (ahead if found[6] == "-" else -ahead))
    return written if is_date(written[:4]) else None


def first_day(text: str) -> str:
    """Return the first day of a year, month or day that is written in ISO 8601."""
    return f"{text}-01-01"[:10]


def ends(text: str) -> tuple[str, str]:
    """Return the two years of a span, or else a date twice."""
    return (text[:4], text[5:]) if is_span(text) else (text, text)


def is_date(text: str) -> bool:
    """Say whether this is a real year, month or day in ISO 8601, and one that can be stored."""
    try:
        year = date.fromisoformat(first_day(text)).year
    except ValueError:
        return False
    return bool(re.fullmatch(r"\d{4}(-\d\d){0,2}", text, re.A)) and FIRST_YEAR <= year <= LAST_YEAR


def is_span(text: str) -> bool:
    """Say whether this is a span of years, such as 1990-2020."""
    first, _, last = text.partition("-")
    return len(first) == len(last) == 4 and is_date(first) and is_date(last) and first < last

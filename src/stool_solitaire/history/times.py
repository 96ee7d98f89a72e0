"""The clock, and times and dates as they are stored."""

import re
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

Clock = Callable[[], datetime]  # It gives the player's local time, with its offset from UTC.

FIRST_YEAR, LAST_YEAR = 1900, 2999
MILLISECOND = timedelta(milliseconds=1)
# Before 1973 a zone's offset could have seconds, which JavaScript cannot read.
EARLIEST_CLOCK = datetime(1973, 1, 1, tzinfo=UTC)
LATEST_CLOCK = datetime(LAST_YEAR, 1, 1, tzinfo=UTC)
_HOURS_AND_MINUTES = r"([01]\d|2[0-3]):[0-5]\d"
_TIME = rf".{{10}}T{_HOURS_AND_MINUTES}(:[0-5]\d(\.\d+)?)?(Z|[+-]{_HOURS_AND_MINUTES})"


def local_time(moment: datetime) -> datetime:
    """Put a moment in the player's zone, and within the years that every device can handle."""
    return min(max(moment, EARLIEST_CLOCK), LATEST_CLOCK).astimezone()


def local_now() -> datetime:
    return local_time(datetime.now(UTC))


def timestamp(moment: datetime) -> str:
    """Write a moment in UTC, so that sorting the text sorts by time."""
    return local_timestamp(moment.astimezone(UTC)).replace("+00:00", "Z")


def local_timestamp(moment: datetime) -> str:
    """Write a moment with its offset, which tells what the date was for the player."""
    return moment.isoformat(timespec="milliseconds")


def timestamp_after(earlier: str, now: datetime) -> str:
    """Write now, or a moment just after `earlier` if the clock has not passed it."""
    if timestamp(now) > earlier:
        return timestamp(now)
    return read_time(timestamp(datetime.fromisoformat(earlier) + MILLISECOND)) or earlier


def read_time(text: str) -> str | None:
    """Turn an ISO 8601 time into a `timestamp`, or return None if it is no time."""
    if not (re.fullmatch(_TIME, text, re.ASCII) and is_date(text[:10])):
        return None
    written = timestamp(datetime.fromisoformat(text))
    return written if is_date(written[:10]) else None


def first_day(text: str) -> str:
    """Return the first day of a year, month or day that is written in ISO 8601."""
    return f"{text}-01-01"[:10]


def is_date(text: str) -> bool:
    """Say whether this is a real year, month or day in ISO 8601, and one that can be stored."""
    if not re.fullmatch(r"\d{4}(-\d\d){0,2}", text, re.ASCII):
        return False
    try:
        return FIRST_YEAR <= date.fromisoformat(first_day(text)).year <= LAST_YEAR
    except ValueError:
        return False


def is_span(text: str) -> bool:
    """Say whether this is a span of years, such as 1990-2020."""
    first, _, last = text.partition("-")
    are_years = all(len(year) == 4 and is_date(year) for year in (first, last))
    return are_years and first < last

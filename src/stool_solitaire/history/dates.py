"""Dates as people type them."""

import re
from datetime import datetime, timedelta

from stool_solitaire.core.quoting import quoted
from stool_solitaire.history.times import FIRST_YEAR, is_date, is_span

MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_DAYS_AGO = ("today", "yesterday")
_FILLERS = ("of", "the", "from", "to", "until")
_UP_TO_NOW = "-|–|on|onwards?|(-|–|to|until) ?(now|today|present)"
_OPEN_SPAN = re.compile(rf"(from|since) [0-9]{{4}}|(from |since )?[0-9]{{4}} ?({_UP_TO_NOW})")


def read_date(text: str, now: datetime | None = None) -> str:
    """Turn a typed day, month, year or span of years into digits, or raise `ValueError`.

    It never guesses. Given the time, it also reads "today", "since 1990" and "the 1990s".
    """
    spaced = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", text.strip().lower())
    parts = re.findall(r"[0-9]+|[^\W0-9_]+", re.sub(r"(\d)(st|nd|rd|th)\b", r"\1", spaced))
    parts = [part for part in parts if part not in _FILLERS]
    if now and len(parts) == 1 and parts[0] in _DAYS_AGO:
        return (now.date() - timedelta(_DAYS_AGO.index(parts[0]))).isoformat()
    if now and _OPEN_SPAN.fullmatch(spaced):
        since = next(part for part in parts if part.isdigit())
        parts = [since, str(now.year)] if int(since) < now.year else [since]
    if now and re.fullmatch(r"(the )?\d{3}0['’]?s", spaced):
        parts = list(dict.fromkeys([parts[0], str(min(int(parts[0]) + 9, now.year))]))
    if is_span(span := "-".join(parts)):
        if re.search(r"\d[\s,;&]+\d", spaced):
            raise ValueError(f"{quoted(text)} is two years; log each by itself, or write {span}")
        return span
    dates = sorted({"-".join(part.zfill(2) for part in each) for each in _readings(parts)})
    possible = [each for each in dates if is_date(each)]
    if len(possible) == 1:
        return possible[0]
    if possible or (len(parts) == 3 and all(len(part) < 3 and part.isdigit() for part in parts)):
        raise ValueError(f"the date {quoted(text)} is ambiguous; write it like 1998-07-04")
    if dates and dates[0] < str(FIRST_YEAR):
        raise ValueError(f"dates go back to {FIRST_YEAR}, and {quoted(text)} is earlier")
    raise ValueError(f"{quoted(text)} is not a date; write it like 1998-07-04")


def _readings(parts: list[str]) -> list[list[str]]:
    """Return each order of year, month and day that the parts of a date could mean."""
    years = [part for part in parts if re.fullmatch("[0-9]{4}", part)]
    if len(years) != 1:
        return []
    rest = [part for part in parts if part != years[0]]
    for index, part in enumerate(rest):
        for month, name in enumerate(MONTHS, start=1):
            if len(part) >= 3 and name.startswith(part):
                return [[*years, str(month), *rest[:index], *rest[index + 1 :]]]
    return [years + rest] if parts[0] == years[0] else [years + rest, years + rest[::-1]]

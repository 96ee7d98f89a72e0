"""The export format: JSON Lines, with a header and then a game a line."""

import json
from collections.abc import Iterable, Iterator

from stool_solitaire.history.checking import checked_game
from stool_solitaire.history.saved import VERSION, SavedGame

FORMAT = "stool-solitaire"
LONGEST_LINE = 64 * 1024
NOT_AN_EXPORT = "this is not a Stool Solitaire export; choose a file that Export wrote"


class BadExportError(ValueError):
    """A file cannot be imported. The message names the line."""


def header(version: int) -> str:
    """Return an export's first line."""
    return json.dumps({"format": FORMAT, "version": version})


def parse_line(line: str, fault: str = "it is not JSON") -> object:
    """Return a line's JSON, or raise `ValueError` with the reason why it has none."""
    if len(line.rstrip("\n").encode()) > LONGEST_LINE:
        raise ValueError("it is over 64 KiB long")
    if line.strip() in ("{", "["):
        raise ValueError("this JSON is spread over several lines, and an export has a game a line")
    try:
        return json.loads(line.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise ValueError(fault) from None


def version_of(data: object) -> int:
    """Return the version that a header names, or raise `ValueError` if it cannot be read."""
    if isinstance(data, list):
        raise ValueError("this is one JSON list, and an export has a game a line")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError(NOT_AN_EXPORT)
    version = data.get("version")
    if (
        isinstance(version, bool)
        or not isinstance(version, int | float)
        or version % 1
        or version < 1
    ):
        raise ValueError("the export's version is missing")
    if version > VERSION:
        raise ValueError("this export is from a newer Stool Solitaire; upgrade to import it")
    return int(version)


def read_export(lines: Iterable[str]) -> Iterator[SavedGame]:
    """Yield each game that has begun, or raise `BadExportError` at the first bad line."""
    version = None
    for number, line in enumerate(lines, start=1):
        if not line.replace("\ufeff", "").strip() and len(line) <= LONGEST_LINE:
            continue
        try:
            data = parse_line(line) if version else parse_line(line, NOT_AN_EXPORT)
            # A header may come again, since exports may be joined.
            if not version or (isinstance(data, dict) and "format" in data):
                version = version_of(data)
            elif (game := checked_game(data, version)).has_begun:
                yield game
        except ValueError as error:
            raise BadExportError(f"line {number}: {error}") from None
    if not version:
        raise BadExportError("line 1: the file is empty")

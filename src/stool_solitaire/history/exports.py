"""The export format: JSON Lines, with a header and then a game a line."""

import io
import json
from collections.abc import Iterable, Iterator

from stool_solitaire.history.checking import checked_game
from stool_solitaire.history.lines import VERSION, to_line
from stool_solitaire.history.lists import newest_first
from stool_solitaire.history.saved import SavedGame

FORMAT = "stool-solitaire"
LONGEST_LINE = 64 * 1024
NOT_AN_EXPORT = "this is not a Stool Solitaire export; choose a file that Export wrote"


def export_lines(games: Iterable[SavedGame]) -> list[str]:
    """Write the header, and then each game that has begun, oldest first."""
    begun = (game for game in reversed(newest_first(games)) if game.has_begun)
    return [json.dumps({"format": FORMAT, "version": VERSION}), *map(to_line, begun)]


def lines_of(file: io.BufferedReader) -> Iterator[str]:
    """Yield a file's lines, cutting any that is too long for an export."""
    # Windows PowerShell turns `stool export > file` into UTF-16.
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
    return iter(lambda: text.readline(LONGEST_LINE + 2), "")


def read_export(lines: Iterable[str]) -> Iterator[SavedGame]:
    """Yield each game that has begun, or raise `ValueError` to name the first bad line."""
    has_header = False
    for number, line in enumerate(lines, start=1):
        if not line.replace("\ufeff", "").strip() and len(line) <= LONGEST_LINE:
            continue
        try:
            data = _parse(line, "it is not JSON" if has_header else NOT_AN_EXPORT)
            # A header may come again, since exports may be joined.
            if not has_header or (isinstance(data, dict) and "format" in data):
                _check_header(data)
                has_header = True
            elif (game := checked_game(data)).has_begun:
                yield game
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    if not has_header:
        raise ValueError("line 1: the file is empty")


def _parse(line: str, fault: str) -> object:
    if len(line.rstrip("\n").encode()) > LONGEST_LINE:
        raise ValueError("it is over 64 KiB long")
    if line.strip() in ("{", "["):
        raise ValueError("this JSON is spread over several lines, and an export has a game a line")
    try:
        return json.loads(line.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise ValueError(fault) from None


def _check_header(data: object) -> None:
    if isinstance(data, list):
        raise ValueError("this is one JSON list, and an export has a game a line")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError(NOT_AN_EXPORT)
    version = data.get("version", 0)
    if type(version) not in (int, float) or version % 1 or version < 1:
        raise ValueError("the export's version is missing")
    if version > VERSION:
        raise ValueError("this export is from a newer Stool Solitaire; upgrade to import it")

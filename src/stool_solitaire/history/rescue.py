"""Saving what can be read of a damaged store, or of any other file of games.

A damaged store is first renamed to end in `.rescuing`, and loses that ending only when all is
saved. So a rescue that is stopped, however that happens, goes on at the next start.
"""

import io
import os
import re
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from stool_solitaire.core.quoting import quoted
from stool_solitaire.history import exports, tables, versions
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.history.tables import DamagedStoreError
from stool_solitaire.history.versions import OLD_COLUMNS, game_in_row

Row = tuple[Any, ...]

UNFINISHED = ".rescuing"
MOST_NAMED = 10
MAY_BE_MISSING = (
    "The file is damaged, so some games may be missing. Importing a backup restores them."
)
LINE = re.compile(rb'\{"id":"[^{}]*\{[^{}]*\}[^{}]*\}')  # The inner braces hold the rules.
# These are from SQLite's file format.
MARK = b"SQLite format 3\0"
WRITE_VERSION = slice(18, 19)
INTEGER_SIZES = (1, 2, 3, 4, 6)  # In bytes.
PAGE_SIZE = 4096
TABLE_LEAF = 13  # The first byte of a page that holds a table's rows.
SCHEMA_COLUMNS = 5  # A row with more values than SQLite's own list of tables is a game's.


class Contents(NamedTuple):
    """What a file holds."""

    games: list[SavedGame]
    settings: list[Row]
    damaged: list[str]  # What to say of any games that are left out.

    def add_to(self, connection: sqlite3.Connection) -> None:
        """Merge the games into a store, and fill in the settings that it lacks."""
        tables.merge(connection, self.games)
        connection.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", self.settings)


def contents_of(file: io.BufferedReader, name: str) -> Contents:
    """Read an export or a store, whichever the file is, or raise `ValueError`."""
    start = file.peek(len(MARK))
    # Damage may have spoilt the mark.
    is_set_aside = name.endswith((".sqlite3", UNFINISHED)) and b"{" not in start[:8]
    if not (start.startswith(MARK) or is_set_aside):
        return Contents(list(exports.read_export(exports.lines_of(file))), [], [])
    found = read_store(file, journal=Path(f"{name}-journal"))
    if found.damaged == [MAY_BE_MISSING] and not found.games:
        raise ValueError("a store in which no game can be read")
    return found


def read_store(file: io.BufferedReader, journal: Path) -> Contents:
    """Read a store of any version. SQLite opens a copy, as its journal may have to change it."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "store")
        with copy.open("wb") as output:
            shutil.copyfileobj(file, output)
        if journal.is_file():
            shutil.copyfile(journal, f"{copy}-journal")
        with suppress(sqlite3.Error, DamagedStoreError, UnicodeDecodeError):
            return _sound_contents(copy)
        return _salvaged(copy)


def _sound_contents(path: Path) -> Contents:
    with closing(sqlite3.connect(path)) as connection:
        if not (versions.is_whole(connection) and versions.format_version(connection)):
            raise DamagedStoreError
        games = [game_in_row(row) for row in connection.execute("SELECT * FROM games")]
        if not all(games):
            raise DamagedStoreError
        settings = connection.execute("SELECT * FROM settings").fetchall()
    return Contents([*filter(None, games)], settings, [])


def _salvaged(path: Path) -> Contents:
    """Read what is left of a store, whatever has become of its header or of some of its pages."""
    data = path.read_bytes()
    games, settings, spoilt = list(_vouched_lines(data)), [], {}
    known = {game.id for game in games}
    for row in _readable_rows(data, scratch=path.with_name("page")):
        name, text, checksum, *_ = row
        if name in known:
            continue
        if game := game_in_row(row):
            games.append(game)
        elif row[SCHEMA_COLUMNS] is not None:
            day = re.search(r"\d{4}-\d\d-\d\d", str(text))
            when = f", of {day[0]}," if day else ""
            spoilt[name] = f"The game {quoted(str(name), 64)}{when} is damaged, and is left out."
        elif isinstance(text, str) and checksum is None:
            settings.append((name, text))
    damaged = [*spoilt.values()]
    if len(damaged) > MOST_NAMED:
        damaged[MOST_NAMED:] = [f"So are {len(damaged) - MOST_NAMED:,} more."]
    return Contents(games, settings, [*damaged, MAY_BE_MISSING])


def _vouched_lines(data: bytes) -> Iterator[SavedGame]:
    """Find lines anywhere in a file. In its row, each is followed at once by its checksum."""
    for found in LINE.finditer(data):
        after = data[found.end() : found.end() + max(INTEGER_SIZES)]
        checksums = [int.from_bytes(after[:size]) for size in INTEGER_SIZES]
        yield from filter(None, (tables.vouched_game(found[0], each) for each in checksums))


def forbids_writing(path: Path) -> bool:
    """Say whether a file's own header tells SQLite not to write it, which only damage does."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(PAGE_SIZE)[WRITE_VERSION] > b"\2"
    return False


def set_aside(path: Path, damaged: os.stat_result) -> None:
    """Move a damaged store out of the way, unless another process has already done so."""
    moment = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    aside = path.with_name(f"{path.stem}.damaged-{moment}.sqlite3")
    # The journal goes first. Once the store has gone, any journal is a new store's.
    for old, new in (f"{path}-journal", f"{aside}-journal"), (path, f"{aside}{UNFINISHED}"):
        with suppress(FileNotFoundError):
            if os.path.samestat(damaged, path.stat()):
                Path(old).rename(new)


def waiting_beside(path: Path) -> list[Path]:
    """Return the damaged files whose rescue has not been finished."""
    found = path.parent.glob(f"*.damaged-*{UNFINISHED}")
    return sorted(file for file in found if file.name.startswith(f"{path.stem}.damaged-"))


def lenient_text(text: bytes) -> str:
    """Decode a value so that garbled text spoils its own row, and not the whole query."""
    return text.decode(errors="replace")


def _readable_rows(data: bytes, scratch: Path) -> Iterator[Row]:
    """Hand each page of rows to SQLite, as the second and last page of a database of its own.

    That finds the settings, and the games of the versions that kept no lines.
    """
    columns = ", ".join(f"c{number}" for number in range(len(OLD_COLUMNS)))
    with closing(sqlite3.connect(scratch)) as connection:
        connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        connection.executescript(f"PRAGMA synchronous = OFF; CREATE TABLE page ({columns})")
    for start in range(0, len(data), PAGE_SIZE):
        if (data[start] ^ TABLE_LEAF).bit_count() <= 1:  # A bit of that byte may have flipped.
            with scratch.open("r+b") as database:
                database.seek(PAGE_SIZE)
                page = bytes([TABLE_LEAF]) + data[start + 1 : start + PAGE_SIZE]
                database.write(page.ljust(PAGE_SIZE, b"\0"))
            yield from _rows_of(scratch)


def _rows_of(scratch: Path) -> list[Row]:
    """Read a page from both ends, so that one bad row does not hide the rest."""
    rows: dict[int, Row] = {}
    with closing(sqlite3.connect(scratch)) as connection:
        connection.text_factory = lenient_text
        for order in ("ASC", "DESC"):
            with suppress(sqlite3.Error):
                for row in connection.execute(f"SELECT rowid, * FROM page ORDER BY 1 {order}"):
                    rows[row[0]] = row[1:]
    return list(rows.values())

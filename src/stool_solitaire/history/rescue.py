"""Saving what can be read of a damaged store.

The damaged file is first renamed to end in `.rescuing`, and loses that ending only when all is
saved. So a rescue that is stopped, however that happens, goes on at the next start.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from stool_solitaire.history import queries
from stool_solitaire.history.rows import COLUMNS, from_row, sound_game
from stool_solitaire.history.settings import Settings

Row = tuple[Any, ...]
Writer = Callable[[Callable[[sqlite3.Connection], Any]], Any]

UNFINISHED = ".rescuing"
PAGE_SIZE = 4096
TABLE_LEAF = 13  # The first byte of a page that holds a table's rows, in SQLite's file format.
BATCH = 1000
REPORT_SECONDS = 1.0


def set_aside(path: Path, damaged: os.stat_result) -> None:
    """Move a damaged store out of the way, unless another process has already done so."""
    moment = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    aside = path.with_name(f"{path.stem}.damaged-{moment}.sqlite3")
    with suppress(FileNotFoundError):
        if os.path.samestat(damaged, path.stat()):
            path.rename(f"{aside}{UNFINISHED}")
            Path(f"{path}-journal").rename(f"{aside}-journal")


def waiting_beside(path: Path) -> list[Path]:
    """Return the damaged files whose rescue has not been finished."""
    found = path.parent.glob(f"*.damaged-*{UNFINISHED}")
    return sorted(file for file in found if file.name.startswith(f"{path.stem}.damaged-"))


def rescue(damaged: Path, write: Writer, tell_progress: Callable[[str], None]) -> str:
    """Save a damaged file's games and settings, and return what to tell the player."""
    kept, rescued, reported = damaged.with_suffix(""), set(), time.monotonic()
    tell_progress("Your history was damaged. Rescuing what can be read.")
    # If the file has gone, another process has finished the job.
    with suppress(FileNotFoundError):
        with damaged.open("rb") as file:
            rows = readable_rows(file)
            while batch := list(islice(rows, BATCH)):
                rescued |= write(partial(_save, rows=batch))
                if time.monotonic() - reported > REPORT_SECONDS:
                    tell_progress(f"Rescued so far: {len(rescued):,}.")
                    reported = time.monotonic()
        damaged.rename(kept)
    return (
        f"Your history was damaged. Games rescued from it: {len(rescued):,}. "
        f"The file is kept, unchanged, as {kept}"
    )


def _save(connection: sqlite3.Connection, rows: list[Row]) -> set[str]:
    """Save the rows that are games or settings, and return the IDs of the games."""
    saved = set()
    for row in rows:
        if row[0] in Settings._fields and isinstance(row[1], str) and row[2] is None:
            connection.execute("INSERT OR IGNORE INTO settings VALUES (?, ?)", row[:2])
        elif _is_saved(connection, row):
            saved.add(row[0])
        elif game := sound_game(row):
            queries.merge(connection, [game])
            saved.add(game.id)
    return saved


def _is_saved(connection: sqlite3.Connection, row: Row) -> bool:
    """Say whether a rescue that was stopped got this far, so that the game needs no replay."""
    try:
        return from_row(row) == queries.game(connection, row[0])
    except (ValueError, TypeError):
        return False


@cache
def _first_page() -> bytes:
    """Return the first page of a database whose second, and last, page is a table's only one."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(f"PRAGMA page_size = {PAGE_SIZE}; CREATE TABLE page ({COLUMNS})")
        return connection.serialize()[:PAGE_SIZE]


def readable_rows(file: BinaryIO) -> Iterator[Row]:
    """Yield the rows of every table, whatever has become of the file's header or other pages.

    Each page of rows is handed to SQLite as a database of its own, and read from both ends.
    """
    for page in iter(partial(file.read, PAGE_SIZE), b""):
        if page[0] != TABLE_LEAF:
            continue
        rows: dict[int, Row] = {}
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.text_factory = lambda text: text.decode(errors="replace")
            connection.deserialize(_first_page() + page.ljust(PAGE_SIZE, b"\0"))
            for order in ("ASC", "DESC"):
                with suppress(sqlite3.Error):
                    for row in connection.execute(f"SELECT rowid, * FROM page ORDER BY 1 {order}"):
                        rows[row[0]] = row[1:]
        yield from rows.values()

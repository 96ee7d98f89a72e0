"""Saving what can be read of a damaged store.

The damaged file is first renamed to end in `.rescuing`, and loses that ending only when all is
saved. So a rescue that is stopped, however that happens, goes on at the next start.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from stool_solitaire.core.quoting import quoted
from stool_solitaire.history import queries
from stool_solitaire.history.rows import COLUMNS, column, lenient_text, sound_game
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.history.settings import Settings
from stool_solitaire.history.times import is_date

Row = tuple[Any, ...]
Writer = Callable[[Callable[[sqlite3.Connection], Any]], Any]

UNFINISHED = ".rescuing"
PAGE_SIZE = 4096
TABLE_LEAF = 13  # The first byte of a page that holds a table's rows, in SQLite's file format.
BATCH = 1000
MOST_NAMED = 10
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


def left_out(row: Row) -> str:
    """Name a damaged game, by whatever can still be read of it."""
    what = "tally" if column(row, "kind") == "tally" else "game"
    if type(column(row, "puzzle")) is int:
        what = f"try at puzzle {column(row, 'puzzle')}"
    day = str(column(row, "date") or column(row, "time"))[:10]
    name = quoted(str(column(row, "id")), 64) + f", of {day}," * is_date(day)
    return f"The {what} {name} is damaged, and is left out."


def rescue(damaged: Path, write: Writer, tell_progress: Callable[[str], None]) -> str:
    """Save a damaged file's games and settings, and return what to tell the player."""
    kept, rescued, reported = damaged.with_suffix(""), set(), time.monotonic()
    notices: list[str] = []
    tell_progress("Your history was damaged. Rescuing what can be read.")
    # If the file has gone, another process has finished the job.
    with suppress(FileNotFoundError):
        with damaged.open("rb") as file:
            settings: list[Row] = []
            games = sound_games(readable_rows(file), notices.append, settings.append)
            while batch := list(islice(games, BATCH)):
                write(partial(queries.merge, copies=batch))
                rescued |= {game.id for game in batch}
                if time.monotonic() - reported > REPORT_SECONDS:
                    tell_progress(f"Rescued so far: {len(rescued):,}.")
                    reported = time.monotonic()
        write(partial(_save_settings, rows=settings))
        damaged.rename(kept)
    if len(notices) > MOST_NAMED:
        notices[MOST_NAMED:] = [f"So are {len(notices) - MOST_NAMED:,} more."]
    said = f"Your history was damaged. Games rescued from it: {len(rescued):,}."
    return " ".join([said, *notices, f"The file is kept, unchanged, as {kept}"])


def sound_games(
    rows: Iterable[Row],
    tell: Callable[[str], None],
    take_setting: Callable[[Row], None] = lambda _: None,
) -> Iterator[SavedGame]:
    """Yield the games among the rows of a file's tables, and name those that are damaged."""
    for row in rows:
        if game := sound_game(row):
            yield game
        elif column(row, "moves") is not None or column(row, "chain") is not None:
            tell(left_out(row))
        elif row[0] in Settings._fields and isinstance(row[1], str):
            take_setting(row[:2])


def _save_settings(connection: sqlite3.Connection, rows: list[Row]) -> None:
    connection.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", rows)


def readable_rows(file: BinaryIO) -> Iterator[Row]:
    """Yield the rows of every table, whatever has become of the file's header or other pages.

    Each page of rows is handed to SQLite as the second and last page of a database of its own.
    """
    from tempfile import TemporaryDirectory  # It is slow to import, and seldom needed.

    with TemporaryDirectory() as folder:
        scratch = Path(folder, "page.sqlite3")
        with closing(sqlite3.connect(scratch)) as connection:
            connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
            connection.executescript(f"PRAGMA synchronous = OFF; CREATE TABLE page ({COLUMNS})")
        for page in iter(partial(file.read, PAGE_SIZE), b""):
            if page[0] == TABLE_LEAF:
                with scratch.open("r+b") as database:
                    database.seek(PAGE_SIZE)
                    database.write(page.ljust(PAGE_SIZE, b"\0"))
                yield from _rows_of(scratch)


def _rows_of(scratch: Path) -> Iterable[Row]:
    """Read a page from both ends, so that one bad row does not hide the rest."""
    rows: dict[int, Row] = {}
    with closing(sqlite3.connect(scratch)) as connection:
        connection.text_factory = lenient_text
        for order in ("ASC", "DESC"):
            with suppress(sqlite3.Error):
                for row in connection.execute(f"SELECT rowid, * FROM page ORDER BY 1 {order}"):
                    rows[row[0]] = row[1:]
    return rows.values()

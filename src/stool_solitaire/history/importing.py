"""Adding a file's games to the store, through a temporary database.

That keeps the games out of memory, and the store unlocked while the file is read.
"""

import io
import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import chain
from sqlite3 import Connection, connect

from stool_solitaire.history import exports, queries, rescue
from stool_solitaire.history.rows import COLUMNS, INTO_GAMES, from_row, to_row
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.history.schema import MIGRATIONS

SQLITE_MARK = b"SQLite format 3\0"
_SQLITE_VERSION = slice(60, 64)


def lines_of(file: io.BufferedReader) -> Iterator[str]:
    """Yield a file's lines, cutting any that is too long for an export."""
    # Windows PowerShell turns `stool export > file` into UTF-16.
    text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), errors="replace")
    return iter(lambda: text.readline(exports.LONGEST_LINE + 2), "")


def games_in(
    file: io.BufferedReader, name: str, tell: Callable[[str], None]
) -> Iterator[SavedGame]:
    """Yield the games in an export, or those that can be read in a store that was set aside."""
    start = file.peek(_SQLITE_VERSION.stop)
    is_set_aside = name.endswith((".sqlite3", rescue.UNFINISHED)) and b"{" not in start[:8]
    if not (start.startswith(SQLITE_MARK) or is_set_aside):  # Damage may have spoilt the mark.
        return exports.read_export(lines_of(file))
    if start.startswith(SQLITE_MARK) and len(MIGRATIONS) < int.from_bytes(start[_SQLITE_VERSION]):
        raise exports.BadExportError("a store from a newer Stool Solitaire; upgrade to import it")
    games = (
        game for game in rescue.sound_games(rescue.readable_rows(file), tell) if game.has_begun
    )
    if not (first := next(games, None)):
        raise exports.BadExportError("a store in which no game can be read")
    return chain([first], games)


def staged(games: Iterator[SavedGame]) -> Connection:
    """Read all the games into a temporary database, so that a bad line stops the import whole."""
    stage = connect("")
    try:
        with stage:
            stage.execute(f"CREATE TABLE games ({COLUMNS})")
            stage.executemany(f"INSERT {INTO_GAMES}", map(to_row, games))
    except BaseException:
        stage.close()
        raise
    return stage


def merge(connection: Connection, stage: Connection) -> Counter[str]:
    """Merge in the staged games, and count those that were added, updated and known."""
    with closing(stage.execute("SELECT * FROM games")) as rows:
        return queries.merge(connection, map(from_row, rows))

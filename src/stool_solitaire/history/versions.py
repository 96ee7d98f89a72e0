"""Telling a store's format version, and bringing an older one up to date."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any

from stool_solitaire.history import tables
from stool_solitaire.history.checking import checked_game
from stool_solitaire.history.lines import BLANK, VERSION, as_line, without_blanks
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.history.tables import DamagedStoreError

# Up to version 3 a game had a column for each field. Each version added its own at the end.
OLD_COLUMNS = (
    *("id", "time", "kind", "status", "shift", "flush", "reverse", "win_at", "deal", "deck"),
    *("moves", "left", "chain", "slips", "slipped", "relaxed"),
    *("picks", "helped", "autoplayed", "daily", "date", "games", "wins", "created", "revised"),
    *("coach_left", "checksum"),
    *("cost", "mistakes", "puzzle", "tally"),
)

_BY_COLUMNS = {16: 1, 27: 2, 31: 3, 9: 4}  # The older versions, by the width of their table.
MOST_VERSIONS = 1000  # No release will have a higher number.


class NewerStoreError(ValueError):
    """The store was written by a later release."""


def format_version(connection: sqlite3.Connection) -> int:
    """Return the store's version, which is 0 if it is new. Raise if it is not ours to change."""
    version, parts = connection.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if not 0 <= version <= MOST_VERSIONS or (version == 0 and parts):
        raise DamagedStoreError
    if version not in (0, VERSION) and _is_a_flipped_bit(connection, version):
        raise DamagedStoreError
    if version > VERSION:
        raise NewerStoreError("a store from a newer Stool Solitaire; upgrade to import it")
    return int(version)


def _is_a_flipped_bit(connection: sqlite3.Connection, version: int) -> bool:
    """Say whether the table of games is that of a version one bit away from this one."""
    query = "SELECT sql FROM sqlite_master WHERE name = 'games'"
    (table,) = connection.execute(query).fetchone() or [""]
    older = _BY_COLUMNS.get(table.count(",") + 1, version)
    found = VERSION if table == tables.GAMES_TABLE[0] else older
    return (found ^ version).bit_count() == 1


def is_whole(connection: sqlite3.Connection) -> bool:
    """Say whether SQLite finds no fault with the file, and it has the tables of its version."""
    version = format_version(connection)
    sound = "type IN ('table', 'index') AND tbl_name IN ('games', 'settings')"
    parts = dict(connection.execute(f"SELECT name, sql FROM sqlite_master WHERE {sound}"))
    if version == VERSION:
        has_tables = {tables.SETTINGS_TABLE, *tables.GAMES_TABLE} <= set(parts.values())
    else:
        has_tables = version == 0 or {"games", "settings"} <= parts.keys()
    return has_tables and connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the store up to date. The caller's transaction makes that all or nothing."""
    version = format_version(connection)
    if version == VERSION:
        return
    if not is_whole(connection):
        raise DamagedStoreError
    rows = connection.execute("SELECT * FROM games").fetchall() if version else []
    connection.execute("DROP TABLE games" if version else tables.SETTINGS_TABLE)
    for statement in tables.GAMES_TABLE:
        connection.execute(statement)
    for row in rows:
        if not (game := game_in_row(row)):
            raise DamagedStoreError
        tables.put(connection, game)
    connection.execute(f"PRAGMA user_version = {VERSION}")


def game_in_row(row: Sequence[Any]) -> SavedGame | None:
    """Return the game in a row of any version, unless it is damaged."""
    _, line, checksum, *_ = row
    return tables.vouched_game(str(line).encode(), checksum) or _game_in_old_row(row)


def _game_in_old_row(row: Sequence[Any]) -> SavedGame | None:
    """Return an old row's game if it matches its checksum or, where it has none, if it replays."""
    fields = dict(zip(OLD_COLUMNS, row, strict=False))
    checksum = fields.pop("checksum", None)
    try:
        rules = {name: bool(fields.pop(name)) for name in ("shift", "flush", "reverse")}
        fields["rules"] = rules | {"win_at": fields.pop("win_at")}
        fields |= {name: bool(value) for name, value in fields.items() if BLANK[name] is False}
        line = as_line(without_blanks(fields))
        if checksum is None:
            return checked_game(json.loads(line))
    except (ValueError, TypeError, KeyError):
        return None
    return tables.vouched_game(line.encode(), checksum)

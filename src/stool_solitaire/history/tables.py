"""The store's two tables. All the SQL here works from SQLite 3.26 on."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import partial
from sqlite3 import Connection
from typing import Any
from zlib import crc32

from stool_solitaire.history.lines import VERSION, from_json, to_line
from stool_solitaire.history.lists import SHELVES, shelved
from stool_solitaire.history.merging import changes
from stool_solitaire.history.saved import Played, SavedGame
from stool_solitaire.history.settings import Settings, read_settings

SETTINGS_TABLE = "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)"
# A game is its line. The columns after the checksum only find the games on each shelf.
GAMES_TABLE = (
    f"CREATE TABLE games (/* version {VERSION} */ "
    "id TEXT NOT NULL UNIQUE, line TEXT NOT NULL, checksum INTEGER NOT NULL, "
    f"recency TEXT NOT NULL, {', '.join(f'{name} INTEGER NOT NULL' for name in SHELVES)})",
    *(f"CREATE INDEX {name}_shelf ON games (recency, id) WHERE {name}" for name in SHELVES),
)


class DamagedStoreError(Exception):
    """The file holds something that this program would never have written."""


def vouched_game(line: bytes | None, checksum: object) -> SavedGame | None:
    """Return a line's game if it matches its checksum, which spares replaying it."""
    return from_json(json.loads(line.decode())) if line and crc32(line) == checksum else None


def games(connection: Connection, clause: str = "", *values: object) -> list[SavedGame]:
    """Return the games that an SQL clause picks, or raise `DamagedStoreError`."""
    found = []
    query = f"SELECT CAST(line AS BLOB), checksum FROM games {clause}"
    # An open cursor would keep the file open, and Windows could not move a damaged one aside.
    with closing(connection.execute(query, values)) as rows:
        for row in rows:
            if not (game := vouched_game(*row)):
                raise DamagedStoreError
            found.append(game)
    return found


def game(connection: Connection, id_: str) -> SavedGame | None:
    return next(iter(games(connection, "WHERE id = ?", id_)), None)


def shelf(connection: Connection, name: str, most: int | None = None) -> list[Played]:
    """Return the games on a shelf, or its latest few, without reading any others."""
    clause = f"WHERE {name} ORDER BY recency DESC, id DESC LIMIT ?"
    return shelved(name, games(connection, clause, most or -1))


def count(connection: Connection, name: str, until: str) -> int:
    """Count the games that were on a shelf at some moment, without reading any."""
    query = f"SELECT count(*) FROM games WHERE {name} AND recency <= ?"
    return int(connection.execute(query, [until]).fetchone()[0])


def put(connection: Connection, game: SavedGame) -> None:
    """Write a game's row, in place of any that has its ID."""
    line = to_line(game)
    recency = game.recency if isinstance(game, Played) else game.time
    shelves = [isinstance(game, Played) and belongs(game) for belongs in SHELVES.values()]
    row = [game.id, line, crc32(line.encode()), recency, *shelves]
    connection.execute(f"REPLACE INTO games VALUES ({', '.join('?' for _ in row)})", row)


def merge(connection: Connection, copies: Iterable[SavedGame]) -> Counter[str]:
    """Merge in copies of games, and count those that were "added", "updated" and "known"."""
    changed, outcomes = changes(
        copies, partial(game, connection), partial(shelf, connection, "daily")
    )
    for id_, kept in changed.items():
        if kept:
            put(connection, kept)
        else:
            connection.execute("DELETE FROM games WHERE id = ?", [id_])
    return outcomes


def settings(connection: Connection) -> Settings:
    """Return the settings. Any that is missing or garbled takes its default."""
    found = {}
    for name, value in connection.execute("SELECT name, value FROM settings").fetchall():
        with suppress(ValueError, TypeError):
            found[name] = json.loads(value)
    return read_settings(found)


def change_settings(connection: Connection, chosen: dict[str, Any]) -> None:
    """Change the stored settings, and not this window's, so as to keep another window's choices."""
    before = settings(connection)
    old, new = before.to_json(), before.changed(chosen).to_json()
    rows = [(name, json.dumps(value)) for name, value in new.items() if value != old[name]]
    connection.executemany("REPLACE INTO settings VALUES (?, ?)", rows)

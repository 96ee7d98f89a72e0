"""Confirming that a store is damaged, so that no error of our own ever moves a healthy one."""

import sqlite3
from contextlib import closing
from zlib import crc32

from stool_solitaire.core.rules import RULE_HINTS, SWITCHES
from stool_solitaire.history import schema
from stool_solitaire.history.rows import COLUMNS, FLAGS, sound_game
from stool_solitaire.history.saved import FIELDS, SavedGame

_UNREADABLE = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def error_code(error: Exception) -> int:
    """Return SQLite's primary code for an error, or 0 if it has none."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_broken(connection: sqlite3.Connection) -> bool:
    """Say whether SQLite finds fault with the file, or it lacks a part that its version has."""
    try:
        version = schema.format_version(connection)
        layout = _layout(connection)
        verdict = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except (schema.DamagedStoreError, UnicodeDecodeError):
        return True
    except sqlite3.Error as error:
        if error_code(error) not in _UNREADABLE:
            raise
        return True
    with closing(sqlite3.connect(":memory:")) as model:
        for statements in schema.MIGRATIONS[:version]:
            model.executescript(";".join(statements))
        expected = _layout(model)
    return verdict != "ok" or not expected <= layout


def _layout(connection: sqlite3.Connection) -> set[tuple[str | None, ...]]:
    """Return each table and index, with a table's columns."""
    columns = "SELECT group_concat(name) FROM pragma_table_info(part.name)"
    parts = f"SELECT type, name, tbl_name, ({columns}) FROM sqlite_master AS part"
    return set(connection.execute(parts))


def audit(connection: sqlite3.Connection) -> None:
    """Raise `DamagedStoreError` unless the file is whole, and every game matches its checksum."""
    if is_broken(connection) or not all(
        sound_game(row, thorough=False) for row in suspect_rows(connection)
    ):
        raise schema.DamagedStoreError


def suspect_rows(connection: sqlite3.Connection) -> sqlite3.Cursor:
    """Find the rows that need a closer look. SQLite writes their lines far faster than Python."""
    connection.create_function("crc32", 1, crc32, deterministic=True)
    pieces = [_piece(name) for name in SavedGame._fields]
    # `quote` tells text from bytes, which differ by one bit in the file.
    quoted = f"printf('{{{'%s' * len(pieces)}}}', {', '.join(pieces)})"
    line = f"""CAST(replace(replace({quoted}, '''', '"'), 'NULL', 'null') AS BLOB)"""
    return connection.execute(f"SELECT {COLUMNS} FROM games WHERE checksum IS NOT crc32({line})")


def _piece(name: str) -> str:
    """Return the SQL that writes a field as `SavedGame.to_line` does."""
    key = f"""'{"" if name in ("id", SWITCHES[0]) else ","}"{name}":'"""
    column = "cards_left" if name == "left" else name
    if name == "rules":
        return f"printf('%s{{%s%s%s%s}}', {key}, {', '.join(map(_piece, RULE_HINTS))})"
    is_flag = name in FLAGS or name in SWITCHES
    piece = f"{key} || " + (f"iif({column}, 'true', 'false')" if is_flag else f"quote({column})")
    if name in FIELDS[1] or name in RULE_HINTS:
        return piece
    return f"iif({column if is_flag else f'{column} IS NOT NULL'}, {piece}, '')"

"""The store's tables, the steps from each format version to the next, and a game as a row."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from sqlite3 import Connection
from typing import Any
from zlib import crc32

from stool_solitaire.core.rules import Rules
from stool_solitaire.history.checking import checked_game
from stool_solitaire.history.saved import Kind, SavedGame, Status
from stool_solitaire.history.times import is_date

# MIGRATIONS[n] turns version n into n + 1. Released steps never change: add one.
MIGRATIONS = [
    [
        """CREATE TABLE games (
            id TEXT NOT NULL UNIQUE, time TEXT NOT NULL, kind TEXT NOT NULL, status TEXT NOT NULL,
            shift INTEGER NOT NULL, flush INTEGER NOT NULL, reverse INTEGER NOT NULL,
            win_at INTEGER NOT NULL, deal INTEGER, deck TEXT, moves INTEGER NOT NULL,
            cards_left INTEGER, chain INTEGER NOT NULL, slips INTEGER NOT NULL,
            slipped INTEGER NOT NULL, relaxed INTEGER NOT NULL
        )""",
        "CREATE INDEX unfinished ON games (time) WHERE status = 'unfinished'",
        "CREATE INDEX ended ON games (time) WHERE status != 'unfinished'",
        """CREATE INDEX results
            ON games (shift, flush, reverse, win_at, cards_left, kind, slips, relaxed, chain)
            WHERE status != 'unfinished'""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ],
    [
        *(
            f"ALTER TABLE games ADD {column}"
            for column in (
                *("picks TEXT", "helped INTEGER", "autoplayed INTEGER", "daily TEXT", "date TEXT"),
                *("games INTEGER", "wins INTEGER", "created TEXT", "revised TEXT"),
                *("coach_left INTEGER", "checksum INTEGER"),
            )
        ),
        "DROP INDEX ended",
        "DROP INDEX results",
        "CREATE INDEX by_time ON games (time)",
        # It holds all that the classic record counts, in the order that the record is grouped in.
        """CREATE INDEX classic_results
            ON games (shift, flush, reverse, win_at, cards_left, kind, slips, relaxed, chain)
            WHERE status IN ('abandoned', 'finished') AND picks IS NULL""",
        "CREATE INDEX choice_games ON games (time) WHERE picks IS NOT NULL",
        "CREATE INDEX tallies ON games (time) WHERE kind = 'tally'",
        "CREATE INDEX daily_tries ON games (daily) WHERE daily IS NOT NULL",
    ],
]

RULES = "shift, flush, reverse, win_at"
COLUMNS = (
    f"id, time, kind, status, {RULES}, deal, deck, moves, cards_left, chain, slips, slipped, "
    "relaxed, picks, helped, autoplayed, daily, date, games, wins, created, revised, coach_left, "
    "checksum"
)
DAILY_COLUMN = COLUMNS.split(", ").index("daily")
INTO_GAMES = f"INTO games ({COLUMNS}) VALUES ({', '.join('?' for _ in COLUMNS.split(','))})"


class NewerStoreError(Exception):
    """The store was written by a later release."""


class DamagedStoreError(Exception):
    """The file holds something that this program would never have written."""


def format_version(connection: Connection) -> int:
    """Return the store's version, or raise if it is not ours to change."""
    version, tables = connection.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerStoreError
    if version < 0 or (version == 0 and tables):
        raise DamagedStoreError
    return int(version)


def migrate(connection: Connection) -> None:
    """Bring the store up to date. The caller's transaction makes that all or nothing."""
    for version in range(format_version(connection), len(MIGRATIONS)):
        for statement in MIGRATIONS[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version + 1}")


def checksum(line: str) -> int:
    """Sum up a game's line. A row that still fits its checksum need not be replayed."""
    return crc32(line.encode())


def rules_to_row(rules: Rules) -> tuple[bool, bool, bool, int]:
    return rules.shift, rules.flush, rules.reverse, rules.win_at


@cache
def rules_from_row(shift: int, flush: int, reverse: int, win_at: int) -> Rules:
    return Rules(shift=bool(shift), flush=bool(flush), reverse=bool(reverse), win_at=win_at)


def to_row(game: SavedGame) -> tuple[object, ...]:
    id_, time, kind, status, rules, *rest = game
    return (
        id_,
        time,
        kind.value,
        status.value,
        *rules_to_row(rules),
        *rest,
        checksum(game.to_line()),
    )


def from_row(row: Sequence[Any]) -> SavedGame:
    """Return a row's game, unchecked. A garbled row may raise `ValueError` or `TypeError`."""
    slipped, relaxed, picks, helped, autoplayed = row[14:19]
    return SavedGame._make(
        (
            *(row[0], row[1], Kind(row[2]), Status(row[3]), rules_from_row(*row[4:8]), *row[8:14]),
            *(bool(slipped), bool(relaxed), picks, bool(helped), bool(autoplayed), *row[19:-1]),
        )
    )


def is_listable(game: SavedGame) -> bool:
    """Make the quick check that a game needs before it is shown in a list."""
    counts = game.deal, game.left, game.games, game.wins, game.coach_left
    is_dated = is_date(game.date) if game.date else datetime.fromisoformat(game.time).year > 1970
    return is_dated and all(isinstance(count, int | None) for count in counts)


def sound_game(row: Sequence[Any]) -> SavedGame | None:
    """Return a row's game if it can have happened, by its checksum or else by replaying it."""
    with suppress(ValueError, TypeError):
        game = from_row(row)
        is_vouched_for = row[-1] == checksum(game.to_line()) and is_listable(game)
        return game if is_vouched_for else checked_game(game.to_json())
    return None

"""The store's tables, and the steps from each format version to the next."""

from sqlite3 import Connection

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
    [
        *(
            f"ALTER TABLE games ADD {column}"
            for column in ("cost INTEGER", "mistakes INTEGER", "puzzle INTEGER", "tally TEXT")
        ),
        "CREATE INDEX costed ON games (time) WHERE cost IS NOT NULL",
        "CREATE INDEX logged ON games (time) WHERE kind IN ('real', 'tally')",
        "CREATE INDEX puzzle_tries ON games (puzzle) WHERE puzzle IS NOT NULL",
    ],
]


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

"""What is read from the store and written to it. `Store.read` and `Store.write` run these."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from sqlite3 import Connection
from typing import Any

from stool_solitaire.core.rules import Rules
from stool_solitaire.history.merging import later_tries, merged, with_marks
from stool_solitaire.history.rows import (
    COLUMNS,
    INTO_GAMES,
    RULES,
    column,
    from_row,
    is_listable,
    rules_to_row,
    sound_game,
    to_row,
)
from stool_solitaire.history.saved import SavedGame, Status
from stool_solitaire.history.schema import DamagedStoreError
from stool_solitaire.history.settings import Settings, read_settings

ENDED = "status IN ('abandoned', 'finished')"
CLASSIC_RESULT = f"{ENDED} AND picks IS NULL"
NEWEST_FIRST = "ORDER BY time DESC, id DESC"
_LOGGED = "kind IN ('real', 'tally')"
BEGUN = f"(moves > 0 OR {_LOGGED} OR helped IS 1)"
LISTS = {
    "all": f"{BEGUN} AND status != 'removed'",
    "wins": "status = 'finished' AND kind != 'practice' AND (cards_left <= win_at OR wins > 0)",
    "unfinished": f"{BEGUN} AND status = 'unfinished'",
    "real": f"{_LOGGED} AND status = 'finished'",
    "removed": "status = 'removed'",
}


@contextmanager
def reading_rows() -> Iterator[None]:
    """Treat a value that makes no sense as damage to the store."""
    try:
        yield
    except (ValueError, TypeError) as error:
        raise DamagedStoreError(error) from error


def games_where(connection: Connection, clause: str, *values: object) -> list[SavedGame]:
    """Return games whose fields make sense. Any that may go on the table are checked in full."""
    games = []
    with reading_rows():
        for row in connection.execute(f"SELECT {COLUMNS} FROM games WHERE {clause}", values):
            game = from_row(row)
            may_be_shown = game.status is Status.UNFINISHED or game.daily
            if not (sound_game(row) if may_be_shown else is_listable(game)):
                raise DamagedStoreError
            games.append(game)
    return games


def _first(connection: Connection, clause: str, *values: object) -> SavedGame | None:
    return next(iter(games_where(connection, f"{clause} LIMIT 1", *values)), None)


def game(connection: Connection, id_: str) -> SavedGame | None:
    """Return the game with this ID, if there is one."""
    return _first(connection, "id = ?", id_)


def games_starting(connection: Connection, start: str) -> list[SavedGame]:
    """Return the game with this ID, or else up to two whose IDs start so."""
    whole = games_where(connection, "id = ?", start)
    return whole or games_where(connection, "id > ? AND id < ? LIMIT 2", start, f"{start}~")


def unfinished(connection: Connection) -> SavedGame | None:
    """Return the unfinished game that was played last."""
    return _first(connection, "status = 'unfinished' ORDER BY time DESC, rowid DESC")


def waiting(connection: Connection, besides: str) -> SavedGame | None:
    """Return another game that is under way: one that counts if there is one, and the latest."""
    order = "ORDER BY kind = 'practice', time DESC"
    return _first(connection, f"{LISTS['unfinished']} AND id != ? {order}", besides)


def last_result(connection: Connection) -> SavedGame | None:
    """Return the game that was played to its end last."""
    return _first(connection, f"status = 'finished' AND NOT {_LOGGED} {NEWEST_FIRST}")


def unfinished_games(connection: Connection) -> list[SavedGame]:
    """Return the unfinished games, the one that was played last first."""
    return games_where(connection, "status = 'unfinished' ORDER BY time DESC, rowid DESC")


def daily_games(connection: Connection) -> list[SavedGame]:
    """Return every try at a daily deal that has begun."""
    return games_where(connection, f"daily IS NOT NULL AND {BEGUN}")


def page(connection: Connection, name: str, start: int, size: int) -> list[SavedGame]:
    """Return part of one of the `LISTS`, newest first. A size of -1 takes all the rest."""
    return games_where(connection, f"{LISTS[name]} {NEWEST_FIRST} LIMIT ? OFFSET ?", size, start)


def length(connection: Connection, name: str) -> int:
    """Count the games in one of the `LISTS`."""
    return int(connection.execute(f"SELECT count(*) FROM games WHERE {LISTS[name]}").fetchone()[0])


def last_logged(connection: Connection) -> SavedGame | None:
    """Return the entry for real cards that was logged last, whatever its date."""
    order = "ORDER BY julianday(coalesce(created, time)) DESC, rowid DESC"
    return _first(connection, f"{LISTS['real']} {order}")


def last_removed(connection: Connection) -> SavedGame | None:
    """Return the entry that was taken out of the record last."""
    return _first(connection, f"{LISTS['removed']} ORDER BY revised DESC")


def has_tally(connection: Connection) -> bool:
    """Say whether the record holds a tally."""
    return _first(connection, "kind = 'tally' AND status = 'finished'") is not None


def best(connection: Connection, rules: Rules) -> int | None:
    """Return the fewest cards left in a classic game that counts, under these rules."""
    fewest: int | None = connection.execute(
        f"""SELECT min(cards_left) FROM games
        WHERE {CLASSIC_RESULT} AND kind != 'practice' AND ({RULES}) = (?, ?, ?, ?)""",
        rules_to_row(rules),
    ).fetchone()[0]
    return fewest


def save(connection: Connection, games: Iterable[SavedGame]) -> None:
    """Store what the player has just done. A game left before its first move leaves no trace."""
    for each in games:
        stored = game(connection, each.id)
        if each.status is Status.ABANDONED and not each.has_begun:
            connection.execute(f"DELETE FROM games WHERE id = ? AND NOT {BEGUN}", [each.id])
        elif stored and not stored.has_result:
            merge(connection, to_row(with_marks(each, stored)))
        else:
            merge(connection, to_row(each))


def merge(connection: Connection, row: Sequence[Any]) -> str:
    """Merge in a copy of a game, and say whether it was "added", "updated" or "known"."""
    outcome = "added"
    if not connection.execute(f"INSERT OR IGNORE {INTO_GAMES}", row).rowcount:
        by_id = f"SELECT {COLUMNS} FROM games WHERE id = ?"
        found = connection.execute(by_id, [column(row, "id")]).fetchone()
        if found == tuple(row):
            return "known"
        copy, stored = from_row(row), sound_game(found)
        kept, *endings = merged(copy, stored) if stored else [copy]  # A copy mends a damaged game.
        outcomes = [merge(connection, to_row(ending)) for ending in endings]
        outcome = "known" if kept == stored and "added" not in outcomes else "updated"
        if kept != stored:
            _update(connection, kept)
    if outcome != "known" and (day := column(row, "daily")):
        for later in later_tries(games_where(connection, "daily = ?", day)):
            _update(connection, later)
    return outcome


def _update(connection: Connection, game: SavedGame) -> None:
    connection.execute(f"REPLACE {INTO_GAMES}", to_row(game))


def settings(connection: Connection) -> Settings:
    """Return the settings. Any that is missing or garbled takes its default."""
    found = {}
    for name, value in connection.execute("SELECT name, value FROM settings").fetchall():
        with suppress(ValueError, TypeError):
            found[name] = json.loads(value)
    return read_settings(found)


def change_settings(connection: Connection, changes: dict[str, Any]) -> Settings:
    """Change the stored settings, and not this window's, so as to keep another window's choices."""
    before = settings(connection)
    old, after = before.to_json(), before.changed(changes)
    rows = [(name, json.dumps(new)) for name, new in after.to_json().items() if new != old[name]]
    connection.executemany("REPLACE INTO settings VALUES (?, ?)", rows)
    return after

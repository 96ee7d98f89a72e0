"""What is read from the store and written to it. `Store.read` and `Store.write` run these."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from sqlite3 import Connection
from typing import Any

from stool_solitaire.core.rules import Rules
from stool_solitaire.history.merging import Changes, changes, later_tries, played_on
from stool_solitaire.history.rows import (
    COLUMNS,
    INTO_GAMES,
    RULES,
    rules_to_row,
    sound_game,
    to_row,
)
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.history.schema import DamagedStoreError
from stool_solitaire.history.settings import Settings, read_settings

ENDED = "status IN ('abandoned', 'finished')"
CLASSIC_RESULT = f"{ENDED} AND picks IS NULL"
NEWEST_FIRST = "ORDER BY time DESC, id DESC"
_LOGGED = "kind IN ('real', 'tally')"
RECENT_COSTS = 40
BEGUN = f"(moves > 0 OR {_LOGGED} OR helped IS 1 OR (puzzle IS NOT NULL AND slips > 0))"
_LISTED = f"{BEGUN} AND puzzle IS NULL"
_PLAYED_OUT = f"status = 'finished' AND NOT {_LOGGED} AND puzzle IS NULL"
LISTS = {
    "all": f"{_LISTED} AND status != 'removed'",
    "wins": "status = 'finished' AND kind != 'practice' AND (cards_left <= win_at OR wins > 0)",
    "unfinished": f"{_LISTED} AND status = 'unfinished'",
    "real": f"{_LOGGED} AND status = 'finished'",
    "removed": "status = 'removed'",
}


def games_where(connection: Connection, clause: str, *values: object) -> list[SavedGame]:
    """Return some games, or raise `DamagedStoreError` if one of them is damaged."""
    games = []
    for row in connection.execute(f"SELECT {COLUMNS} FROM games WHERE {clause}", values):
        if not (game := sound_game(row, thorough=False)):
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


def has_played(connection: Connection, deal: int) -> bool:
    """Say whether a deal was begun in Choice by its number, and not as a daily deal."""
    played = f"picks IS NOT NULL AND deal = ? AND daily IS NULL AND {BEGUN}"
    return _first(connection, played, deal) is not None


def last_result(connection: Connection) -> SavedGame | None:
    """Return the game that was played to its end last."""
    return _first(connection, f"{_PLAYED_OUT} {NEWEST_FIRST}")


def last_choice_result(connection: Connection) -> SavedGame | None:
    """Return the game of Choice that was played to its end last."""
    return _first(connection, f"{_PLAYED_OUT} AND picks IS NOT NULL {NEWEST_FIRST}")


def puzzle_tries(connection: Connection) -> list[SavedGame]:
    """Return every try at a puzzle."""
    return games_where(connection, "puzzle > 0")


def costed_games(connection: Connection) -> list[SavedGame]:
    """Return the latest games that count, had no help and have a cost, newest first."""
    costed = "cost IS NOT NULL AND kind = 'fresh' AND helped IS NOT 1"
    return games_where(connection, f"{costed} {NEWEST_FIRST} LIMIT ?", RECENT_COSTS)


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
    """Store what the player has just done."""
    merge(connection, (played_on(each, _sound(connection, each.id)) for each in games))


def merge(connection: Connection, copies: Iterable[SavedGame]) -> Counter[str]:
    """Merge in copies of games, and count those that were "added", "updated" and "known"."""
    outcomes: Counter[str] = Counter()
    days = set()
    for copy in copies:
        is_new = not connection.execute("SELECT 1 FROM games WHERE id = ?", [copy.id]).fetchone()
        changed = changes(copy, cache(partial(_sound, connection)))
        _write(connection, changed)
        outcomes["known" if not changed else "added" if is_new else "updated"] += 1
        if changed and copy.daily:
            days.add(copy.daily)
    for day in days:
        later = later_tries(games_where(connection, "daily = ?", day))
        _write(connection, {game.id: game for game in later})
    return outcomes


def _sound(connection: Connection, id_: str) -> SavedGame | None:
    """Return a stored game unless it is damaged, so that any good copy mends it."""
    row = connection.execute(f"SELECT {COLUMNS} FROM games WHERE id = ?", [id_]).fetchone()
    return sound_game(row) if row else None


def _write(connection: Connection, changed: Changes) -> None:
    for id_, game in changed.items():
        if game:
            connection.execute(f"REPLACE {INTO_GAMES}", to_row(game))
        else:
            connection.execute("DELETE FROM games WHERE id = ?", [id_])


def settings(connection: Connection) -> Settings:
    """Return the settings. Any that is missing or garbled takes its default."""
    found = {}
    for name, value in connection.execute("SELECT name, value FROM settings").fetchall():
        with suppress(ValueError, TypeError):
            found[name] = json.loads(value)
    return read_settings(found)


def change_settings(connection: Connection, chosen: dict[str, Any]) -> Settings:
    """Change the stored settings, and not this window's, so as to keep another window's choices."""
    before = settings(connection)
    old, after = before.to_json(), before.changed(chosen)
    rows = [(name, json.dumps(new)) for name, new in after.to_json().items() if new != old[name]]
    connection.executemany("REPLACE INTO settings VALUES (?, ?)", rows)
    return after

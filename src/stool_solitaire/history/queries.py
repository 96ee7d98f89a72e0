"""What is read from the store and written to it. `Store.read` and `Store.write` run these."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from sqlite3 import Connection, DataError
from typing import Any

from stool_solitaire.core.rules import Rules
from stool_solitaire.history.damage import audit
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
from stool_solitaire.history.settings import Settings, read_settings

RECENT_COSTS = 40
BATCH = 1000
ENDED = "status IN ('abandoned', 'finished')"
CLASSIC_RESULT = f"{ENDED} AND picks IS NULL"
NEWEST_FIRST = "ORDER BY time DESC, id DESC"
_LOGGED = "kind IN ('real', 'tally')"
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
GAMES = {"": "true", "classic": "picks IS NULL", "choice": "picks IS NOT NULL"}


def games_where(connection: Connection, clause: str, *values: object) -> list[SavedGame]:
    """Return some games, or raise `DamagedStoreError` if one of them is damaged."""
    games = []
    for row in connection.execute(f"SELECT {COLUMNS} FROM games WHERE {clause}", values):
        if not (game := sound_game(row, thorough=False)):
            audit(connection)  # It checks the same row by other means, in case the fault is ours.
            raise DataError("a game could not be read, though it is not damaged")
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


def page(connection: Connection, name: str, of: str, start: int, size: int) -> list[SavedGame]:
    """Return part of one of the `LISTS`, kept to one of the `GAMES`, newest first."""
    listed = f"{LISTS[name]} AND {GAMES[of]}"
    return games_where(connection, f"{listed} {NEWEST_FIRST} LIMIT ? OFFSET ?", size, start)


def page_after(connection: Connection, name: str, of: str, last: SavedGame) -> list[SavedGame]:
    """Go on with a list. Unlike a numbered page, this costs no more at the list's end."""
    older = f"{LISTS[name]} AND {GAMES[of]} AND time <= ? AND (time, id) < (?, ?)"
    values = last.time, last.time, last.id, BATCH
    return games_where(connection, f"{older} {NEWEST_FIRST} LIMIT ?", *values)


def length(connection: Connection, name: str, of: str) -> int:
    """Count the games in a list."""
    count = f"SELECT count(*) FROM games WHERE {LISTS[name]} AND {GAMES[of]}"
    return int(connection.execute(count).fetchone()[0])


def last_logged(connection: Connection, count: int) -> list[SavedGame]:
    """Return the entries for real cards that were logged last, whatever their dates."""
    order = "ORDER BY julianday(coalesce(created, time)) DESC, id DESC"
    return games_where(connection, f"{LISTS['real']} {order} LIMIT ?", count)


def last_removed(connection: Connection) -> SavedGame | None:
    """Return the entry that was taken out of the record last."""
    return _first(connection, f"{LISTS['removed']} ORDER BY revised DESC")


def tally_entries(connection: Connection) -> list[SavedGame]:
    """Return the tallies, and the games that may be in one, newest first."""
    bearing = "kind = 'tally' OR date IS NOT NULL OR tally IS NOT NULL"
    return games_where(connection, f"{LISTS['real']} AND ({bearing}) {NEWEST_FIRST}")


def best(connection: Connection, rules: Rules) -> int | None:
    """Return the fewest cards left in a classic game that counts, under these rules."""
    counted = f"{CLASSIC_RESULT} AND kind != 'practice' AND ({RULES}) = (?, ?, ?, ?)"
    fewest: int | None = connection.execute(
        f"""SELECT min(fewest) FROM (SELECT min(cards_left) AS fewest FROM games WHERE {counted}
        UNION SELECT win_at FROM games INDEXED BY tallies
            WHERE kind = 'tally' AND wins > 0 AND {counted})""",
        rules_to_row(rules) * 2,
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

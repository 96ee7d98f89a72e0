"""The record as the player uses it: reading it, and logging games played with real cards.

Each method raises `ValueError` for bad input and `StoreError` if the store fails, and then has
changed nothing. Those that change the record return what to tell the player.
"""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from stool_solitaire.core.quoting import quoted
from stool_solitaire.core.rules import Rules
from stool_solitaire.history import logged, queries, statistics
from stool_solitaire.history.saved import SavedGame, Status
from stool_solitaire.history.store import Store
from stool_solitaire.history.times import Clock, local_now
from stool_solitaire.words import classic, games
from stool_solitaire.words.numbers import quantity
from stool_solitaire.words.texts import TALLY_NOTE

SHORTEST_ID = 4


class Page(NamedTuple):
    """Some of a list's games, and how many the whole list has."""

    games: list[SavedGame]
    total: int


def action_for(game: SavedGame) -> tuple[str, str]:
    """Return what can be done with a listed game, and its label.

    "game" is the sitting's action, and "remove" and "restore" are the logbook's methods.
    """
    if game.is_logged:
        return ("restore", "Restore") if game.status is Status.REMOVED else ("remove", "Remove")
    labels = {Status.UNFINISHED: "Take up", Status.FINISHED: "Open"}
    return "game", labels.get(game.status, "Replay")


class Logbook:
    """Reads and changes the player's record, outside any game in play."""

    def __init__(self, store: Store, clock: Clock = local_now) -> None:
        self._store, self._clock = store, clock

    def record(self) -> statistics.Record:
        """Count up the player's record."""
        self._store.audit()
        return self._store.read(statistics.record, self._clock())

    def page(self, name: str, start: int, size: int) -> Page:
        """Return part of one of the lists in `texts.LISTS`, newest first."""

        def read(connection: Connection) -> Page:
            found = queries.page(connection, name, start, size)
            return Page(found, queries.length(connection, name))

        self._store.audit()
        return self._store.read(read)

    def latest(self, count: int) -> list[SavedGame]:
        """Return the newest games, without the cost of counting the rest."""
        return self._store.read(queries.page, "all", 0, count)

    def last_choice_result(self) -> SavedGame | None:
        """Return the game of Choice that was played to its end last, if there is one."""
        return self._store.read(queries.last_choice_result)

    def remembered_rules(self) -> Rules:
        """Return the rules that are set for the next classic deal."""
        return self._store.read(queries.settings).rules

    def find(self, id_: str) -> SavedGame:
        """Return the game with this ID. Its first few characters will do."""
        found = self._store.read(queries.games_starting, id_) if id_.isascii() else []
        if len(found) == 1 and (found[0].id == id_ or len(id_) >= SHORTEST_ID):
            return found[0]
        cause = "is too short to name one game" if found else "names no game"
        raise ValueError(f"the ID {quoted(id_)} {cause}; stool games lists them")

    def log(self, scores: Sequence[int], rules: Rules, date: str = "") -> str:
        """Log games by their cards left. The date is as it was typed, if one was."""
        entries = logged.real_games(scores, rules, date, self._clock())
        if not entries:
            raise ValueError("give the number of cards left")
        self._store.write(queries.save, entries)
        said = [f"Recorded{_details(entries)}, under {rules} rules."]
        if len(entries) == 1:
            said.append(classic.score(scores[0], rules))
        if entries[0].date and self._store.read(queries.has_tally):
            said.append(TALLY_NOTE)
        return " ".join(said)

    def log_tally(self, played: int, wins: int, rules: Rules, date: str = "") -> str:
        """Log games whose scores are unknown."""
        entry = logged.tally(played, wins, rules, date, self._clock())
        self._store.write(queries.save, [entry])
        tally = f"{quantity(played, 'game')} and {quantity(wins, 'win')}"
        return f"Recorded a tally of {tally}{_details([entry])}, under {rules} rules. {TALLY_NOTE}"

    def remove(self, game: SavedGame | None = None) -> str:
        """Take a logged game out of the record, or else the one that was logged last."""
        game = game or self._store.read(queries.last_logged)
        if not game:
            raise ValueError("there is no game with real cards to take back")
        if not game.is_logged:
            raise ValueError("only a game with real cards can be removed")
        return f"Taken back: {self._change(game, Status.REMOVED)}"

    def restore(self, game: SavedGame | None = None) -> str:
        """Put back a game that was taken out, or else the one that was taken out last."""
        game = game or self._store.read(queries.last_removed)
        if not game:
            raise ValueError("there is no removed game to put back")
        return f"Put back: {self._change(game, Status.FINISHED)}"

    def _change(self, game: SavedGame, status: Status) -> str:
        def change(connection: Connection) -> None:
            stored = queries.game(connection, game.id) or game
            if stored.status is status or not stored.is_logged:
                state = "was already removed" if status is Status.REMOVED else "is not removed"
                raise ValueError(f"that game {state}")
            queries.save(connection, [logged.with_status(stored, status, self._clock())])

        self._store.write(change)
        return f"{game.day}, {games.outcome(game)} ({game.rules} rules)."


def _details(entries: list[SavedGame]) -> str:
    several = f" {quantity(len(entries), 'game')}" if len(entries) > 1 else ""
    return several + (f" for {entries[0].date}" if entries[0].date else "")

"""The record as the player uses it: reading it, and logging games played with real cards.

Each method raises `ValueError` for bad input and `StoreError` if the store fails, and then has
changed nothing. Those that change the record return what to tell the player.
"""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from stool_solitaire.core.quoting import quoted
from stool_solitaire.core.rules import Rules
from stool_solitaire.history import logged, queries, statistics
from stool_solitaire.history.checking import misfit
from stool_solitaire.history.logged import Played
from stool_solitaire.history.saved import Kind, SavedGame, Status
from stool_solitaire.history.store import Store
from stool_solitaire.history.tallies import Tallied, game_of, tallied
from stool_solitaire.history.times import Clock, local_now
from stool_solitaire.words import record as words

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

    def page(self, name: str, start: int, size: int, of: str = "") -> Page:
        """Return part of a list, newest first. `record_texts` names the lists and their games."""

        def read(connection: Connection) -> Page:
            found = queries.page(connection, name, of, start, size)
            return Page(found, queries.length(connection, name, of))

        self._store.audit()
        return self._store.read(read)

    def latest(self, count: int) -> list[SavedGame]:
        """Return the newest games, without the cost of counting the rest."""
        return self._store.read(queries.page, "all", "", 0, count)

    def every(self, name: str, of: str = "") -> Iterator[SavedGame]:
        """Yield a whole list, a few at a time. The store is free between them."""
        self._store.audit()
        games = self._store.read(queries.page, name, of, 0, queries.BATCH)
        while games:
            yield from games
            games = self._store.read(queries.page_after, name, of, games[-1])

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
            if fault := misfit(found[0]):
                raise ValueError(f"your {fault}")
            return found[0]
        cause = "is too short to name one game" if found else "names no game"
        raise ValueError(f"the ID {quoted(id_)} {cause}; stool games lists them")

    def tallies(self, of: Played) -> Tallied | None:
        """Return the tallies of a game, if there are any."""
        return self._store.read(_tallies, logged.blank(of))

    def unsettled(self) -> Tallied | None:
        """Return tallies that may hold past games which the player has not been asked about."""
        found = tallied(self._store.read(queries.tally_entries))
        return next((each for each in found if each.unplaced), None)

    def last_log(self) -> list[SavedGame]:
        """Return the entries that were logged last, at one go, or raise if there are none."""
        if found := logged.last_log(self._store.read(queries.last_logged, queries.BATCH)):
            return found
        raise ValueError("there is no game with real cards to take back")

    def log(
        self, scores: Sequence[int], of: Played, date: str = "", place: str | None = None
    ) -> str:
        """Log games by their cards left. They may have a `place`, "in" a tally or "beside" it."""
        return self._log(logged.real_games(scores, logged.blank(of)._replace(tally=place)), date)

    def log_tally(
        self, played: int, wins: int, of: Played, date: str = "", place: str | None = None
    ) -> str:
        """Log games whose scores are unknown. A `place` is given to the past games before it."""
        return self._log([logged.tally(played, wins, logged.blank(of))], date, place)

    def correct(self, tally: SavedGame, played: int, wins: int, date: str) -> str:
        """Give a tally other figures, and another date or none."""
        if tally.kind is not Kind.TALLY or tally.status is Status.REMOVED:
            raise ValueError("only a tally that is in the record can be corrected")
        entry = logged.corrected(tally, played, wins, date, self._clock())
        self._store.write(self._revise, [entry])
        return f"Corrected: {words.entries([entry])}."

    def place(self, tallies: Tallied, place: str) -> str:
        """Say that the past games are "in" their tally, or "beside" it."""
        games = [game._replace(tally=place) for game in tallies.unplaced]
        return words.placed(self._store.write(self._revise, games) or tallies, place)

    def remove(self, *games: SavedGame) -> str:
        """Take logged games out of the record, or else the one that was logged last."""
        if not all(game.is_logged for game in games):
            raise ValueError("only a game with real cards can be removed")
        return f"Taken back: {self._change(games or self.last_log()[-1:], Status.REMOVED)}."

    def restore(self, game: SavedGame | None = None) -> str:
        """Put back a game that was taken out, or else the one that was taken out last."""
        game = game or self._store.read(queries.last_removed)
        if not game:
            raise ValueError("there is no removed game to put back")
        return f"Put back: {self._change([game], Status.FINISHED)}."

    def _log(self, blanks: list[SavedGame], date: str, place: str | None = None) -> str:
        def log(connection: Connection) -> str:
            entries = logged.stamped(blanks, date, now, *queries.last_logged(connection, 1))
            tallies = _save(connection, entries)
            if place and tallies and tallies.unplaced:
                past = [game._replace(tally=place) for game in tallies.unplaced]
                tallies = self._revise(connection, past)
            return words.recorded(entries, tallies)

        now = self._clock()
        logged.stamped(blanks[:1], date, now)  # So that a bad date makes no store.
        return self._store.write(log)

    def _change(self, games: Sequence[SavedGame], status: Status) -> str:
        def change(connection: Connection) -> str:
            stored = [queries.game(connection, game.id) or game for game in games]
            if any(game.status is status or not game.is_logged for game in stored):
                state = "was already removed" if status is Status.REMOVED else "is not removed"
                raise ValueError(f"that game {state}")
            self._revise(connection, [game._replace(status=status) for game in stored])
            return words.entries(stored)

        return self._store.write(change)

    def _revise(self, connection: Connection, entries: list[SavedGame]) -> Tallied | None:
        now = self._clock()
        return _save(connection, [logged.revised(entry, now) for entry in entries])


def _tallies(connection: Connection, like: SavedGame) -> Tallied | None:
    found = tallied(queries.tally_entries(connection))
    return next((each for each in found if game_of(each.tallies[0]) == game_of(like)), None)


def _save(connection: Connection, entries: list[SavedGame]) -> Tallied | None:
    """Store entries of one game and rules, unless that puts more in its tally than it holds."""
    queries.save(connection, entries)
    first, tallies = entries[0], _tallies(connection, entries[0])
    is_at_fault = first.status is Status.FINISHED and (first.tally == "in" or first.games)
    if is_at_fault and tallies and tallies.is_overfull:
        raise ValueError(words.overfull(tallies))
    return tallies

"""The store as a game in progress needs it: whatever goes wrong, warn once and play on."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from sqlite3 import Connection
from threading import Lock
from typing import TYPE_CHECKING, Any, TypeVar

from stool_solitaire.core.rules import Rules
from stool_solitaire.history import queries
from stool_solitaire.history.checking import misfit
from stool_solitaire.history.merging import conflict, merged, played_on
from stool_solitaire.history.puzzles import progress
from stool_solitaire.history.saved import SavedGame, Status
from stool_solitaire.history.settings import Settings
from stool_solitaire.history.store import Store, StoreError

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Result = TypeVar("Result")

WAIT_IN_PLAY = 5.0
WAIT_AFTER_FAILING = 0.02  # This is brief, so that a stuck lock does not delay every move.


class Autosave:
    """Until `begin_play` it waits for a busy store, so as not to deal over the saved game."""

    def __init__(self, tell_progress: Callable[[str], None] = lambda _: None) -> None:
        self._notices: list[str] = []
        self._told: set[str] = set()
        self._unsaved: dict[str, SavedGame] = {}
        self._listing, self._writing = Lock(), Lock()
        self._writer: Executor | None = None  # Saves unfinished games in the background.
        self._last_save: Future[None] | None = None
        self._usual_wait = inf
        self.failing = False
        self.store = Store(self._notices.append)
        self.store.tell_progress = tell_progress

    def begin_play(self, *, in_background: bool = False) -> None:
        """From now on, never keep the player waiting for long."""
        self.store.longest_wait = self._usual_wait = WAIT_IN_PLAY
        self.store.tell_progress = lambda _: None
        if in_background:
            from concurrent.futures import ThreadPoolExecutor  # The plain game need not load it.

            self._writer = ThreadPoolExecutor(1)

    def take_notices(self) -> list[str]:
        """Return what the player has yet to be told."""
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def settings(self) -> Settings:
        """Return the stored settings, or the defaults if they cannot be read."""
        return self._read(queries.settings) or Settings()

    def change_settings(self, changes: dict[str, Any]) -> Settings | None:
        """Store changes, and return all the settings, or None if they cannot be stored."""
        return self._attempt(lambda: self.store.write(queries.change_settings, changes))

    def game(self, id_: str) -> SavedGame | None:
        """Return the game with this ID, if there is one, even if it could not be saved."""
        stored = self._read(queries.game, id_)
        return next((game for game in self._with_unsaved(stored) if game.id == id_), None)

    def has_played(self, deal: int) -> bool:
        """Say whether a deal was begun in Choice by its number, and not as a daily deal."""
        unsaved = (game for game in self._with_unsaved() if game.has_begun)
        is_unsaved = any(game.deal == deal and game.mode == "choice" for game in unsaved)
        return is_unsaved or bool(self._read(queries.has_played, deal))

    def unfinished_games(self) -> list[SavedGame]:
        """Return the unfinished games, even those not saved, the one played last first."""
        games = self._with_unsaved(*self._read(queries.unfinished_games) or [])
        games = [game for game in games if game.status is Status.UNFINISHED and self._fits(game)]
        return sorted(games, key=lambda game: game.time, reverse=True)

    def last_result(self) -> SavedGame | None:
        """Return the game that was played to its end last, if there is one. No puzzle is."""
        games = self._with_unsaved(self._read(queries.last_result))
        results = (game for game in games if game.has_result and not game.puzzle)
        return max(results, key=lambda game: game.time, default=None)

    def puzzles(self) -> dict[int, str]:
        """Say of each puzzle that was tried whether it is "clean", "solved" or only "begun"."""
        return progress(self._with_unsaved(*self._read(queries.puzzle_tries) or []))

    def recent_costs(self) -> list[int]:
        """Return the costs of the latest games that count and had no help, newest first."""
        return [game.cost or 0 for game in self._read(queries.costed_games) or []]

    def daily_games(self) -> list[SavedGame]:
        """Return every try at a daily deal that has begun, even if it could not be saved."""
        games = self._with_unsaved(*self._read(queries.daily_games) or [])
        return [game for game in games if game.daily and game.has_begun]

    def best(self, rules: Rules) -> int | None:
        """Return the fewest cards left in a classic game that counts, under these rules."""
        return self._read(queries.best, rules)

    def save(self, *games: SavedGame) -> None:
        """Save these games, and any that could not be saved before. A result is saved at once."""
        with self._listing:
            for game in games:
                _merge_into(self._unsaved, game)
        if self._writer and all(game.status is Status.UNFINISHED for game in games):
            self._last_save = self._writer.submit(self._flush)
        else:
            self._flush()

    def wait(self, seconds: float) -> None:
        """Give the last save up to this long to reach the disk."""
        if self._last_save:
            with suppress(TimeoutError):
                self._last_save.result(max(0, seconds))

    def close(self) -> None:
        """Make a last, patient attempt at whatever is unsaved."""
        self.store.longest_wait = WAIT_IN_PLAY
        self._flush()

    def _fits(self, game: SavedGame) -> bool:
        if fault := misfit(game):
            self._tell_once(game.id, f"Your {fault}. It is kept, but cannot be played on.")
        return not fault

    def _flush(self) -> None:
        """Write whatever is unsaved."""
        with self._writing:
            with self._listing:
                games = list(self._unsaved.values())
            if games:
                self.failing = not self._attempt(lambda: self._write(games))

    def _write(self, games: list[SavedGame]) -> bool:
        def save(connection: Connection) -> SavedGame | None:
            stored = queries.game(connection, games[-1].id)
            queries.save(connection, games)
            return stored

        stored = self.store.write(save)
        if stored and (warning := conflict(games[-1], stored)):
            self._tell_once(stored.id, warning)
        self.store.longest_wait = self._usual_wait
        with self._listing:
            self._unsaved = {id_: game for id_, game in self._unsaved.items() if game not in games}
        return True

    def _with_unsaved(self, *stored: SavedGame | None) -> list[SavedGame]:
        games = {game.id: game for game in stored if game}
        with self._listing:
            for game in self._unsaved.values():
                _merge_into(games, game)
        return [game for game in games.values() if not game.is_discarded]

    def _read(self, query: Callable[..., Result], *args: object) -> Result | None:
        self._flush()
        return self._attempt(lambda: self.store.read(query, *args))

    def _attempt(self, action: Callable[[], Result]) -> Result | None:
        try:
            return action()
        except StoreError as error:
            self.store.longest_wait = WAIT_AFTER_FAILING
            self._tell_once("", f"You can play, but games are not being saved: {error}.")
            return None

    def _tell_once(self, subject: str, notice: str) -> None:
        if subject not in self._told:
            self._told.add(subject)
            self._notices.append(notice)


def _merge_into(games: dict[str, SavedGame], game: SavedGame) -> None:
    """Add a game as the store will, so that what waits to be saved is never set back."""
    held = games.get(game.id)
    kept = merged(played_on(game, held), held) if held else [game]
    games.update((each.id, each) for each in kept)

"""The store as a game in progress needs it: whatever goes wrong, warn and play on."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path
from sqlite3 import Connection
from threading import Lock
from typing import Any, TypeVar

from stool_solitaire import files
from stool_solitaire.history import folders, tables
from stool_solitaire.history.exports import export_lines
from stool_solitaire.history.lists import shelved
from stool_solitaire.history.merging import conflict, played_on, updated
from stool_solitaire.history.saved import Logged, Played, SavedGame, new_id
from stool_solitaire.history.settings import Settings
from stool_solitaire.history.store import Store, StoreError

Result = TypeVar("Result")

UNSAVED = "Your latest games could not be saved."
WAIT_IN_PLAY = 5.0
WAIT_AFTER_FAILING = 0.02  # This is brief, so that a stuck lock does not delay every move.


class Autosave:
    """Until `begin_play` it waits for a busy store, so as not to deal over the saved game."""

    def __init__(self, tell_progress: Callable[[str], None] = lambda _: None) -> None:
        self._notices: list[str] = []
        self._told: set[str] = set()
        self._unsaved: list[SavedGame] = []
        self._unsaved_settings: dict[str, Any] = {}
        self._settings = Settings()  # As they were last read.
        self._listing, self._writing = Lock(), Lock()
        self._writer: Executor | None = None  # Saves unfinished games in the background.
        self._last_save: Future[None] | None = None
        self._usual_wait = inf
        self._id = new_id()[:8]
        self._handed_over: Path | None = None
        self.failing = False
        self.store = Store(self._notices.append)
        self.store.tell_progress = tell_progress

    def begin_play(self, *, in_background: bool = False) -> None:
        """From now on, never keep the player waiting for long."""
        self.store.longest_wait = self._usual_wait = WAIT_IN_PLAY
        self.store.tell_progress = lambda _: None
        if in_background:
            self._writer = ThreadPoolExecutor(1)

    def take_notices(self) -> list[str]:
        """Return what the player has yet to be told."""
        return [self._notices.pop(0) for _ in range(len(self._notices))]

    def settings(self) -> Settings:
        """Return the settings, with any changes that could not be saved."""
        self._settings = self._read(tables.settings) or self._settings
        return self._settings.changed(self._unsaved_settings)

    def change_settings(self, chosen: dict[str, Any]) -> Settings:
        """Store changes, and return all the settings."""
        with self._writing:
            self._unsaved_settings |= chosen
        return self.settings()

    def game(self, id_: str) -> Played | None:
        stored = self._read(tables.games, "WHERE id = ?", id_) or []
        return next((game for game in self._with_unsaved(stored) if game.id == id_), None)

    def shelf(self, name: str, most: int | None = None) -> list[Played]:
        """Return the games on a shelf, or its latest few, the one that was played last first."""
        stored = self._read(tables.shelf, name, most) or []
        return shelved(name, self._with_unsaved(stored))[:most]

    def count(self, name: str, until: str) -> int:
        """Count the games that were on a shelf at some moment."""
        stored = self._read(tables.count, name, until) or 0
        return stored + sum(game.recency <= until for game in shelved(name, self._unsaved))

    def logged(self) -> list[Logged]:
        """Return the entries for real cards."""
        stored = self._read(tables.games, "WHERE instr(line, ?)", '"deal":null,') or []
        return [game for game in stored if isinstance(game, Logged)]

    def of_deal(self, number: int) -> list[Played]:
        """Return the games that were played with a deal's cards."""
        stored = self._read(tables.games, "WHERE instr(line, ?)", f'"deal":{number},') or []
        return [game for game in self._with_unsaved(stored) if game.cards == number]

    def save(self, *games: Played) -> None:
        """Save these games, and any that could not be saved before. A result is saved at once."""
        with self._listing:
            self._unsaved = updated(self._unsaved, games)
        if self._writer and all(game.status == "unfinished" for game in games):
            self._last_save = self._writer.submit(self._flush)
        else:
            self._flush()

    def wait(self, seconds: float) -> None:
        """Give the last save up to this long to reach the disk."""
        if self._last_save:
            with suppress(TimeoutError):
                self._last_save.result(max(0, seconds))

    def hand_over(self) -> None:
        """Write any unsaved games to an export. It takes no lock, so any signal may call it."""
        if not any(game.has_begun for game in self._unsaved):
            return
        lines = export_lines(self._unsaved)
        for path in folders.handover_paths(self._id):
            with suppress(OSError):
                with files.replacing(path) as file:
                    file.writelines(f"{line}\n".encode() for line in lines)
                self._handed_over = path
                return

    def close(self) -> None:
        """Hand over whatever is unsaved, and only then make a last, patient attempt at it."""
        self.hand_over()
        self.store.longest_wait = WAIT_IN_PLAY
        try:
            self._flush()
        finally:  # The player may cut the wait short.
            is_unsaved, path = any(game.has_begun for game in self._unsaved), self._handed_over
            if is_unsaved and path:
                self._notices.append(f'{UNSAVED} To add them: stool import "{path}"')
            elif is_unsaved:
                advice = f"{UNSAVED} Put these lines in a file, for stool import:"
                self._notices += [advice, *export_lines(self._unsaved)]
            elif path:
                path.unlink(missing_ok=True)
            self._unsaved, self._handed_over = [], None

    def _flush(self) -> None:
        with self._writing:
            games = self._unsaved
            if not (games or self._unsaved_settings):
                return
            self.failing = not self._attempt(lambda: self.store.write(self._write, games))
            if not self.failing:
                self.store.longest_wait = self._usual_wait
                self._told.discard("failure")
                self._unsaved_settings = {}
                with self._listing:
                    self._unsaved = [game for game in self._unsaved if game not in games]

    def _write(self, connection: Connection, games: list[SavedGame]) -> bool:
        copies = []
        for game in games:
            stored = tables.game(connection, game.id)
            self._tell_once(game.id, conflict(game, stored))
            copies.append(played_on(game, stored))
        tables.merge(connection, copies)
        if self._unsaved_settings:
            tables.change_settings(connection, self._unsaved_settings)
        return True

    def _with_unsaved(self, stored: Sequence[SavedGame]) -> list[Played]:
        """An unsaved game is merged with its stored copy, even if that has since left the shelf."""
        unsaved = self._unsaved
        copies = [self._attempt(partial(self.store.read, tables.game, game.id)) for game in unsaved]
        merged = updated([*stored, *filter(None, copies)], unsaved)
        games = [game for game in merged if isinstance(game, Played)]
        return [game for game in games if game.has_begun or not game.abandoned]

    def _read(self, query: Callable[..., Result], *args: object) -> Result | None:
        self._flush()
        return self._attempt(lambda: self.store.read(query, *args))

    def _attempt(self, action: Callable[[], Result]) -> Result | None:
        try:
            return action()
        except StoreError as error:
            self.store.longest_wait = WAIT_AFTER_FAILING
            self._tell_once("failure", f"You can play, but games are not being saved: {error}.")
            return None

    def _tell_once(self, subject: str, notice: str) -> None:
        if notice and subject not in self._told:
            self._told.add(subject)
            self._notices.append(notice)

"""The SQLite file: opening it, waiting for it, and saying what went wrong."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cached_property
from math import inf
from pathlib import Path
from time import monotonic
from typing import Concatenate, ParamSpec, TypeVar

from stool_solitaire.history import folders, rescue, tables, versions
from stool_solitaire.history.lines import VERSION
from stool_solitaire.history.lists import newest_first
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.history.tables import DamagedStoreError
from stool_solitaire.history.versions import NewerStoreError

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")
Query = Callable[[sqlite3.Connection], Result]

SMALLEST_PAGE = 512
# SQLite is deaf to Ctrl-C while it waits for a lock, so it waits only this long at a time.
LOCK_SECONDS = 0.1
QUIET_SECONDS = 0.5
BUSY = "Your history is busy in another program. Waiting for it; Ctrl-C stops."
_FAILURES = (sqlite3.Error, OSError, DamagedStoreError, UnicodeDecodeError)
# These errors come from the file's surroundings, and so say nothing of the file.
_UNWRITABLE = (
    *(sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
)


class StoreError(Exception):
    """The store cannot be read or written. The message says why, for the player."""


class Store:
    """Runs queries, each in a transaction on a connection of its own.

    So it always sees the file as it is now, even after another process has replaced it.
    """

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.longest_wait = inf  # For another process's lock, in seconds.
        self.tell_progress = tell  # For words that matter only while the player waits.
        self._tell = tell
        self._has_gathered = False
        self._migrated_copy: sqlite3.Connection | None = None

    @cached_property
    def path(self) -> Path:
        """The file itself, and not a link to it, since a rescue renames it."""
        try:
            return Path(os.path.realpath(folders.data_folder() / folders.STORE))
        except OSError as error:
            raise StoreError(error.strerror) from None

    def games(self) -> list[SavedGame]:
        """Return every game, newest first, once the whole file has been searched for damage."""

        def every_game(connection: sqlite3.Connection) -> list[SavedGame]:
            if not versions.is_whole(connection):
                raise DamagedStoreError
            return tables.games(connection)

        return newest_first(self.read(every_game))

    def read(
        self,
        query: Callable[Concatenate[sqlite3.Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run a query. Where there is no store yet, it sees an empty one, and none is made."""
        return self._run(lambda connection: query(connection, *args, **kwargs), writes=False)

    def write(
        self,
        query: Callable[Concatenate[sqlite3.Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run a query that changes the store: wholly, or not at all."""
        return self._run(lambda connection: query(connection, *args, **kwargs), writes=True)

    def _run(self, query: Query[Result], *, writes: bool, tries: int = 3) -> Result:
        found = self._identity()
        try:
            self._gather()
            return self._when_free(query, writes=writes)
        except NewerStoreError:
            cause = "is from a newer Stool Solitaire, so it was left untouched"
            raise StoreError(f"{self.path} {cause}") from None
        except _FAILURES as error:
            if tries > 1 and found and self._has_gone(found, error):
                self._has_gathered = False
                return self._run(query, writes=writes, tries=tries - 1)
            raise StoreError(f"{self.path} cannot be used: {_cause(error)}") from None

    def _identity(self) -> os.stat_result | None:
        with suppress(OSError):
            return self.path.stat()
        return None

    def _has_gone(self, found: os.stat_result, error: Exception) -> bool:
        """Set a damaged file aside, and say whether it has gone, by our hand or by another's."""
        if self._is_damaged(error):
            try:
                rescue.set_aside(self.path, found)
            except OSError as refusal:
                cause = f"is damaged, and cannot be moved: {refusal.strerror}"
                raise StoreError(f"{self.path} {cause}") from None
        now = self._identity()
        return not (now and os.path.samestat(found, now))

    def _is_damaged(self, error: Exception) -> bool:
        """Say whether the file is to blame for an error, and not the disk or our own query."""
        if _is_from_outside(error):
            return _code(error) == sqlite3.SQLITE_READONLY and rescue.forbids_writing(self.path)
        try:
            with closing(self._connect(self.path)) as connection:
                return isinstance(error, DamagedStoreError) or not versions.is_whole(connection)
        except NewerStoreError:
            return False
        except _FAILURES as second_error:
            return not _is_from_outside(second_error)

    def _gather(self) -> None:
        """Take in the games that are waiting in other files."""
        if self._has_gathered:
            return
        for damaged in rescue.waiting_beside(self.path):
            with suppress(FileNotFoundError):  # Another process has finished the job.
                self._rescue(damaged)
        for stray in folders.strays():
            try:
                self._adopt(stray)
            except (*_FAILURES, ValueError) as error:
                if stray.exists():  # It stays where it is, for the next start.
                    self._tell(
                        f"The games in {stray} cannot join your history yet: {_cause(error)}."
                    )
        self._has_gathered = True

    def _rescue(self, damaged: Path) -> None:
        self.tell_progress("Your history was damaged. Rescuing what can be read.")
        with damaged.open("rb") as file:
            found = rescue.read_store(file, journal=Path(f"{damaged.with_suffix('')}-journal"))
        self._when_free(found.add_to, writes=True)
        kept = damaged.rename(damaged.with_suffix(""))
        count = len({game.id for game in found.games})
        said = [f"Your history was damaged. Games rescued from it: {count:,}.", *found.damaged]
        self._tell(" ".join([*said, f"The file is kept, unchanged, as {kept}"]))

    def _adopt(self, stray: Path) -> None:
        with stray.open("rb") as file:
            found = rescue.contents_of(file, str(stray))
        self._when_free(found.add_to, writes=True)
        stray.replace(f"{stray}.imported")
        with suppress(FileNotFoundError):
            Path(f"{stray}-journal").replace(f"{stray}.imported-journal")
        self._tell(" ".join([f"The games in {stray} are now in your history.", *found.damaged]))

    def _when_free(self, query: Query[Result], *, writes: bool) -> Result:
        start, has_told = monotonic(), False
        while True:
            try:
                return self._transact(query, writes=writes)
            except sqlite3.OperationalError as error:
                waited = monotonic() - start
                if _code(error) != sqlite3.SQLITE_BUSY or waited >= self.longest_wait:
                    raise
            if waited > QUIET_SECONDS and not has_told:
                self.tell_progress(BUSY)
                has_told = True

    def _transact(self, query: Query[Result], *, writes: bool) -> Result:
        found = self._identity()
        if found and 0 < found.st_size < SMALLEST_PAGE:
            raise DamagedStoreError  # SQLite may take it for an empty file, and write over it.
        if writes:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._connect(self.path if writes or self.path.exists() else ":memory:")
        with closing(connection), connection:
            # So that a commit outlasts a power cut. On macOS that takes the second as well.
            connection.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
            if versions.format_version(connection) < VERSION:
                try:
                    with connection:
                        connection.execute("BEGIN EXCLUSIVE")
                        versions.migrate(connection)
                except sqlite3.OperationalError as error:
                    if writes or _code(error) not in _UNWRITABLE:
                        raise
                    return query(self._copy_of(connection))
            # A writer takes its whole lock first, so it is never turned away with its work done.
            connection.execute("BEGIN EXCLUSIVE" if writes else "BEGIN")
            versions.format_version(connection)  # A newer release may have come in between.
            return query(connection)

    def _copy_of(self, connection: sqlite3.Connection) -> sqlite3.Connection:
        """Migrate a store that cannot be written in memory, once, so that it can be read."""
        if not self._migrated_copy:
            copy = self._connect(":memory:")
            connection.backup(copy)
            versions.migrate(copy)
            self._migrated_copy = copy
        return self._migrated_copy

    def _connect(self, path: Path | str) -> sqlite3.Connection:
        wait = min(LOCK_SECONDS, self.longest_wait)
        connection = sqlite3.connect(path, timeout=wait, isolation_level=None)
        connection.text_factory = rescue.lenient_text
        return connection


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error) or "it is damaged"


def _code(error: Exception) -> int:
    """Return SQLite's primary code for an error, or 0 if it has none."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_from_outside(error: Exception) -> bool:
    return isinstance(error, OSError) or _code(error) in (sqlite3.SQLITE_BUSY, *_UNWRITABLE)

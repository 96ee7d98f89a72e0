"""The SQLite file: opening it, waiting for it, and saying what went wrong."""

import errno
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cached_property
from math import inf
from pathlib import Path
from time import monotonic
from typing import Concatenate, ParamSpec, TypeVar

from stool_solitaire.history import damage, rescue, schema
from stool_solitaire.history.damage import error_code
from stool_solitaire.history.rows import lenient_text
from stool_solitaire.history.schema import DamagedStoreError, NewerStoreError

Result = TypeVar("Result")
Arguments = ParamSpec("Arguments")
Query = Callable[[sqlite3.Connection], Result]

SMALLEST_PAGE = 512
# SQLite is deaf to Ctrl-C while it waits for a lock, so it waits only this long at a time.
LOCK_SECONDS = 0.1
QUIET_SECONDS = 0.5
BUSY = "Your history is busy in another program. Waiting for it; Ctrl-C stops."
# Errors that come from the file's surroundings, and so say nothing of the file.
_OUTSIDE = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM),
)


class StoreError(Exception):
    """The store cannot be read or written. The message says why, for the player."""


def data_folder() -> Path:
    """Return the folder that holds the store, or raise `OSError` if there can be none."""
    try:
        if home := os.environ.get("STOOL_HOME"):
            return Path(home).expanduser()
        from platformdirs import user_data_path

        return user_data_path("stool-solitaire", appauthor=False).expanduser()
    except (RuntimeError, KeyError):
        cause = "there is no such home folder; set STOOL_HOME to a folder for your games"
        raise OSError(errno.ENOENT, cause) from None


class Store:
    """Runs queries, each in a transaction on a connection of its own.

    So it always sees the file as it is now, even after another process has replaced or upgraded it.
    """

    def __init__(self, tell: Callable[[str], None]) -> None:
        self.longest_wait = inf  # For another process's lock, in seconds.
        self.tell_progress = tell  # For words that matter only while the player waits.
        self._tell = tell
        self._may_need_rescue = True
        self._is_audited = False

    @cached_property
    def path(self) -> Path:
        """The file itself, and not a link to it, since a rescue renames it."""
        return Path(os.path.realpath(data_folder() / "history.sqlite3"))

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

    def audit(self) -> None:
        """Look through the whole store for damage, once, before its games are counted or listed."""
        if not self._is_audited:
            self.read(damage.audit)
            self._is_audited = True

    def _run(self, query: Query[Result], *, writes: bool, may_set_aside: bool = True) -> Result:
        found = None
        try:
            path = self.path
        except OSError as error:
            raise StoreError(error.strerror) from None
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                found = path.stat()
            self._finish_rescues()
            return self._run_when_free(query, writes=writes)
        except NewerStoreError:
            cause = "is from a newer Stool Solitaire, so it was left untouched"
            raise StoreError(f"{path} {cause}") from None
        except (sqlite3.Error, OSError, DamagedStoreError, UnicodeDecodeError) as error:
            if not (may_set_aside and found and self._confirms_damage(error)):
                cause = getattr(error, "strerror", None) or str(error) or "it is damaged"
                raise StoreError(f"{path} cannot be used: {cause}") from None
        try:
            rescue.set_aside(path, found)
        except OSError as error:
            raise StoreError(f"{path} is damaged, and cannot be moved: {error.strerror}") from None
        self._may_need_rescue = True
        return self._run(query, writes=writes, may_set_aside=False)

    def _confirms_damage(self, error: Exception) -> bool:
        """Say whether the file is to blame for an error, and not the disk or our own query."""
        if isinstance(error, DamagedStoreError):
            return True
        if not isinstance(error, OSError) and error_code(error) not in _OUTSIDE:
            with (
                suppress(sqlite3.Error, NewerStoreError),
                closing(self._connect(self.path)) as file,
            ):
                return damage.is_broken(file)
        return False

    def _finish_rescues(self) -> None:
        if self._may_need_rescue:
            for damaged in rescue.waiting_beside(self.path):
                self._tell(rescue.rescue(damaged, self._write_when_free, self.tell_progress))
            self._may_need_rescue = False

    def _write_when_free(self, query: Query[Result]) -> Result:
        return self._run_when_free(query, writes=True)

    def _run_when_free(self, query: Query[Result], *, writes: bool) -> Result:
        start, has_told = monotonic(), False
        while True:
            try:
                return self._transact(query, writes=writes)
            except sqlite3.OperationalError as error:
                waited = monotonic() - start
                if error_code(error) != sqlite3.SQLITE_BUSY or waited >= self.longest_wait:
                    raise
            if waited > QUIET_SECONDS and not has_told:
                self.tell_progress(BUSY)
                has_told = True

    def _transact(self, query: Query[Result], *, writes: bool) -> Result:
        exists = self.path.exists()
        if exists and 0 < self.path.stat().st_size < SMALLEST_PAGE:
            raise DamagedStoreError  # SQLite may take it for an empty file, and write over it.
        if writes and not exists:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._connect(self.path if exists or writes else ":memory:")
        with closing(connection), connection:
            # So that a commit outlasts a power cut. On macOS that takes the second as well.
            connection.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
            # A writer takes its whole lock first, so it is never turned away with its work done.
            connection.execute("BEGIN EXCLUSIVE" if writes else "BEGIN")
            if schema.format_version(connection) == len(schema.MIGRATIONS):
                return query(connection)
            return _migrate_and_run(connection, query, writes=writes)

    def _connect(self, path: Path | str) -> sqlite3.Connection:
        wait = min(LOCK_SECONDS, self.longest_wait)
        connection = sqlite3.connect(path, timeout=wait, isolation_level=None)
        connection.text_factory = lenient_text
        return connection


def _migrate_and_run(
    connection: sqlite3.Connection, query: Query[Result], *, writes: bool
) -> Result:
    """Run a query on an older store. One that cannot be written is read through a copy."""
    try:
        connection.rollback()
        connection.execute("BEGIN EXCLUSIVE")
        is_new = not schema.format_version(connection)
        schema.migrate(connection)
        if not is_new:
            damage.audit(connection)  # So that a damaged file is set aside as it was found.
        result = query(connection)
        connection.commit()
    except sqlite3.OperationalError as error:
        if writes or error_code(error) not in _OUTSIDE or error_code(error) == sqlite3.SQLITE_BUSY:
            raise
        connection.rollback()
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            connection.backup(copy)
            schema.migrate(copy)
            return query(copy)
    return result

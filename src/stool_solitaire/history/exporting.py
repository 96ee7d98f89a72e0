"""Writing the store's games to a file, through a temporary database.

That keeps the games out of memory, and the store unlocked while the file is written.
"""

import io
import json
from collections.abc import Iterator
from sqlite3 import Connection, connect
from typing import BinaryIO

from stool_solitaire.history import exports, queries
from stool_solitaire.history.checking import misfit, read_game
from stool_solitaire.history.importing import lines_of
from stool_solitaire.history.merging import merged
from stool_solitaire.history.rescue import left_out
from stool_solitaire.history.rows import COLUMNS, INTO_GAMES, checksum, column, sound_game
from stool_solitaire.history.saved import VERSION, SavedGame

_SET_FIRST = ("deal", "deck", "puzzle", "rules")
_SET_LATER = ("status", "revised", "tally", "coach_left", "cost", "mistakes")  # After its result.


class Export:
    """The store's games, as lines that an import will take."""

    def __init__(self, connection: Connection) -> None:
        """Copy the rows, and leave the slow work until the store is free again."""
        self._scratch = connect("")
        self._scratch.execute(f"CREATE TABLE games ({COLUMNS})")
        self._scratch.execute("CREATE TABLE lines (id PRIMARY KEY, line, checksum)")
        rows = f"SELECT {COLUMNS} FROM games NOT INDEXED WHERE {queries.BEGUN}"
        self._scratch.executemany(f"INSERT {INTO_GAMES}", connection.execute(rows))
        self.version = 1
        self.damaged: list[str] = []  # A notice for each game that is left out.

    def close(self) -> None:
        """Delete the scratch copy."""
        self._scratch.close()

    def check(self) -> None:
        """Write each game's line, replaying those that no checksum vouches for."""
        self._scratch.executemany("INSERT OR IGNORE INTO lines VALUES (?, ?, ?)", self._checked())

    def _checked(self) -> Iterator[tuple[str, str, int | None]]:
        for row in self._scratch.execute("SELECT * FROM games ORDER BY time, id"):
            if not (game := sound_game(row)):
                self.damaged.append(left_out(row))
            elif fault := misfit(game):  # An import would refuse the whole file for it.
                self.damaged.append(f"Your {fault}. It stays in your history, and is not exported.")
            else:
                self.version = max(self.version, game.version)
                line = game.to_line()
                yield game.id, line, checksum(line) if column(row, "checksum") is None else None

    @property
    def has_new_checksums(self) -> bool:
        """Whether checking found sound games whose checksums the store lacks."""
        return bool(self._scratch.execute("SELECT count(checksum) FROM lines").fetchone()[0])

    def store_checksums(self, connection: Connection) -> None:
        """Vouch for the games that were replayed, so that the next export is quick."""
        new = self._scratch.execute("SELECT checksum, id FROM lines WHERE checksum IS NOT NULL")
        connection.executemany(
            "UPDATE games SET checksum = ? WHERE id = ? AND checksum IS NULL", new
        )

    def write(self, file: BinaryIO) -> int:
        """Write the export, and return how many games it holds."""
        file.write(f"{exports.header(self.version)}\n".encode())
        lines = self._scratch.execute("SELECT line FROM lines ORDER BY rowid")
        file.writelines(f"{line}\n".encode() for (line,) in lines)
        return int(self._scratch.execute("SELECT count(*) FROM lines").fetchone()[0])

    def covers(self, file: io.BufferedReader) -> bool:
        """Say whether this export holds all that a file does, so that it may replace it."""
        return all(self._covers_line(line.strip()) for line in lines_of(file) if line.strip())

    def _covers_line(self, line: str) -> bool:
        if line == self._line_of(line.removeprefix('{"id":"').partition('"')[0]):
            return True
        try:
            data = exports.parse_line(line)
            if data in [json.loads(exports.header(n + 1)) for n in range(VERSION)]:
                return True
            old = read_game(data)
            new = read_game(json.loads(self._line_of(old.id) or "null"))
        except ValueError:
            return False
        return data == old.to_json() and _is_earlier_state(old, new)

    def _line_of(self, id_: str) -> str | None:
        found = self._scratch.execute("SELECT line FROM lines WHERE id = ?", [id_]).fetchone()
        return found[0] if found else None


def _is_earlier_state(old: SavedGame, new: SavedGame) -> bool:
    if old.has_result:
        leads_there = old._replace(**{name: getattr(new, name) for name in _SET_LATER}) == new
    else:
        same_game = all(getattr(old, name) == getattr(new, name) for name in _SET_FIRST)
        leads_there = same_game and old.moves <= new.moves
    return (
        leads_there and (new.picks or "").startswith(old.picks or "") and merged(old, new) == [new]
    )

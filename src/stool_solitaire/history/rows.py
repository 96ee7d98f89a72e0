"""A saved game as a row of the store."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from datetime import datetime
from functools import cache
from operator import itemgetter
from typing import Any
from zlib import crc32

from stool_solitaire.core.rules import Rules
from stool_solitaire.history.checking import checked_game
from stool_solitaire.history.saved import FIELDS, Kind, SavedGame, Status

_RULES = [rule.name for rule in fields(Rules)]
FLAGS = [name for name, default in SavedGame._field_defaults.items() if default is False]
# A row's names, in the order of the table's columns.
NAMES = (
    *(name for field in FIELDS[2] for name in (_RULES if field == "rules" else [field])),
    "checksum",
    *FIELDS[3][len(FIELDS[2]) :],
)
RULES = ", ".join(_RULES)
COLUMNS = ", ".join("cards_left" if name == "left" else name for name in NAMES)
INTO_GAMES = f"INTO games ({COLUMNS}) VALUES ({', '.join('?' for _ in NAMES)})"
_in_order, _rules_in = itemgetter(*NAMES), itemgetter(*_RULES)


def column(row: Sequence[Any], name: str) -> Any:
    """Return one of a row's values."""
    return row[NAMES.index(name)]


def lenient_text(text: bytes) -> str:
    """Decode a value so that garbled text spoils its own row, and not the whole query."""
    return text.decode(errors="replace")


def checksum(line: str) -> int:
    """Return the CRC-32 of a game's export line. A row that matches it need not be replayed."""
    return crc32(line.encode())


def rules_to_row(rules: Rules) -> tuple[bool, bool, bool, int]:
    """Return the values of the `RULES` columns."""
    return rules.shift, rules.flush, rules.reverse, rules.win_at


@cache
def rules_from_row(shift: int, flush: int, reverse: int, win_at: int) -> Rules:
    """Return the rules that the `RULES` columns hold."""
    return Rules(shift=bool(shift), flush=bool(flush), reverse=bool(reverse), win_at=win_at)


def to_row(game: SavedGame) -> tuple[object, ...]:
    """Return the values of a game's `COLUMNS`."""
    plain = {"kind": game.kind.value, "status": game.status.value}
    vouched = {"checksum": checksum(game.to_line())}
    return tuple(_in_order(game._asdict() | vars(game.rules) | plain | vouched))


def from_row(row: Sequence[Any]) -> SavedGame:
    """Return a row's game, unchecked. A garbled row may raise `ValueError` or `TypeError`."""
    values = dict(zip(NAMES, row, strict=True))
    values.update({name: bool(values[name]) for name in FLAGS})
    values.update(kind=Kind(values["kind"]), status=Status(values["status"]))
    values["rules"] = rules_from_row(*_rules_in(values))
    return SavedGame._make([values[name] for name in SavedGame._fields])


def _is_listable(game: SavedGame) -> bool:
    """Say whether a game's time and counts make sense, without the cost of replaying it."""
    counts = game.moves, game.chain, game.slips, game.rules.win_at, game.deal or 0, game.left or 0
    is_dated = bool(game.date) or datetime.fromisoformat(game.time).year > 1970
    is_counted = all(type(count) is int for count in counts)
    return is_dated and is_counted and game.id.isprintable()


def sound_game(row: Sequence[Any], *, thorough: bool = True) -> SavedGame | None:
    """Return a row's game, unless it fails its checksum or cannot have happened.

    A row with no checksum, from version 1, is replayed if it may be played on or `thorough` is set.
    """
    with suppress(ValueError, TypeError, AttributeError):
        game, vouched = from_row(row), column(row, "checksum")
        if vouched is not None:
            return game if vouched == checksum(game.to_line()) else None
        if thorough or game.status is Status.UNFINISHED or game.version > 1:
            checked_game(game.to_json())
        return game if _is_listable(game) else None
    return None

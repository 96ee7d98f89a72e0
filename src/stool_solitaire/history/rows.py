"""A saved game as a row of the store."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Any
from zlib import crc32

from stool_solitaire.core.rules import Rules
from stool_solitaire.history.checking import checked_game
from stool_solitaire.history.saved import Kind, SavedGame, Status
from stool_solitaire.history.times import is_date

RULES = "shift, flush, reverse, win_at"
COLUMNS = (
    f"id, time, kind, status, {RULES}, deal, deck, moves, cards_left, chain, slips, slipped, "
    "relaxed, picks, helped, autoplayed, daily, date, games, wins, created, revised, coach_left, "
    "checksum"
)
DAILY_COLUMN = COLUMNS.split(", ").index("daily")
INTO_GAMES = f"INTO games ({COLUMNS}) VALUES ({', '.join('?' for _ in COLUMNS.split(','))})"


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
    id_, time, kind, status, rules, *rest = game
    return (
        id_,
        time,
        kind.value,
        status.value,
        *rules_to_row(rules),
        *rest,
        checksum(game.to_line()),
    )


def from_row(row: Sequence[Any]) -> SavedGame:
    """Return a row's game, unchecked. A garbled row may raise `ValueError` or `TypeError`."""
    slipped, relaxed, picks, helped, autoplayed = row[14:19]
    return SavedGame._make(
        (
            *(row[0], row[1], Kind(row[2]), Status(row[3]), rules_from_row(*row[4:8]), *row[8:14]),
            *(bool(slipped), bool(relaxed), picks, bool(helped), bool(autoplayed), *row[19:-1]),
        )
    )


def is_listable(game: SavedGame) -> bool:
    """Make the quick check that a game needs before it is shown in a list."""
    counts = game.deal, game.left, game.games, game.wins, game.coach_left
    is_dated = is_date(game.date) if game.date else datetime.fromisoformat(game.time).year > 1970
    return is_dated and all(isinstance(count, int | None) for count in counts)


def sound_game(row: Sequence[Any]) -> SavedGame | None:
    """Return a row's game if it can have happened, by its checksum or else by replaying it."""
    with suppress(ValueError, TypeError):
        game = from_row(row)
        is_vouched_for = row[-1] == checksum(game.to_line()) and is_listable(game)
        return game if is_vouched_for else checked_game(game.to_json())
    return None

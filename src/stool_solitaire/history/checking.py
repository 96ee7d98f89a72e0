"""Reading a saved game from JSON that nothing vouches for, and checking that it can be true."""

import re
from collections.abc import Callable
from typing import Any

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.deals import LAST_DEAL
from stool_solitaire.core.quoting import quoted
from stool_solitaire.core.rules import SWITCHES, Rules
from stool_solitaire.history.daily import deal_for
from stool_solitaire.history.lines import BLANK, from_json, to_json
from stool_solitaire.history.logged import check_figures
from stool_solitaire.history.replay import positions_of
from stool_solitaire.history.saved import Played, SavedGame
from stool_solitaire.history.times import is_date, is_span, read_time

# A reader returns a field's value as it is kept, or None if the value is wrong.
Reader = Callable[[Any], Any]


def _count(most: int = LAST_DEAL) -> Reader:
    def read(value: Any) -> int | None:
        is_whole = type(value) is int or (type(value) is float and value.is_integer())
        return int(value) if is_whole and 0 <= value <= most else None

    return read


def _text(pattern: str, convert: Reader = str) -> Reader:
    matches = re.compile(pattern).fullmatch
    return lambda value: convert(value) if isinstance(value, str) and matches(value) else None


def _flag(value: Any) -> bool | None:
    return value if isinstance(value, bool) else None


def _local_time(text: str) -> str | None:
    """Read a time with its offset. A clock that was set to 1970 could give that seconds."""
    to_the_minute = text[: len("2026-07-04T08:00:00.000-07:00")]
    return to_the_minute if read_time(to_the_minute) else None


def _rules(data: object) -> dict[str, Any] | None:
    return _fields(data, _RULE_READERS) if isinstance(data, dict) else None


_RULE_READERS = dict.fromkeys(SWITCHES, _flag) | {"win_at": _count(len(DECK))}
_READERS = {
    "id": _text(r"[A-Za-z0-9_-]{1,64}"),
    "kind": _text("fresh|practice|real|tally"),
    "status": _text("unfinished|abandoned|finished|removed"),
    "rules": _rules,
    "deck": _text(r"[A2-9TJQK][CDHS]( [A2-9TJQK][CDHS])*"),
    "picks": _text("[LR]{0,51}"),
    "tally": _text("in|beside"),
    "daily": _text(".{10}", lambda text: text if is_date(text) else None),
    "date": _text(".*", lambda text: text if is_date(text) or is_span(text) else None),
    "created": _text(r".{19}\.\d{3}[+-]\d\d:\d\d(:\d\d)?", _local_time),
    "cost": _count(100 * len(DECK)),
    **dict.fromkeys(("time", "revised", "order", "batch"), _text(".*", read_time)),
    **dict.fromkeys(("deal", "puzzle", "moves", "chain", "slips", "games", "wins"), _count()),
    **dict.fromkeys(("left", "coach_left", "mistakes"), _count(len(DECK))),
    **dict.fromkeys(("slipped", "relaxed", "helped", "autoplayed", "short"), _flag),
}
_REQUIRED = ("id", "time", "kind", "status", "rules", *_RULE_READERS)


def _fields(data: dict[str, Any], readers: dict[str, Reader]) -> dict[str, Any]:
    if unknown := sorted(data.keys() - readers.keys()):
        raise ValueError(f"the field {quoted(unknown[0])} is unknown")
    fields = {}
    for name, read in readers.items():
        if data.get(name) is not None:
            fields[name] = read(data[name])
            if fields[name] is None:
                raise ValueError(f'"{name}" has a value that it cannot have')
        elif name in _REQUIRED:
            raise ValueError(f'"{name}" is missing')
    return fields


def read_rules(data: object) -> Rules:
    """Read rules from JSON, or raise `ValueError`."""
    return Rules(**_fields({"rules": data}, {"rules": _rules})["rules"])


def checked_game(data: object) -> SavedGame:
    """Read a game and replay it, or raise `ValueError` if it cannot have happened."""
    if not isinstance(data, dict):
        raise ValueError("a game must be a JSON object")
    given = BLANK | _fields(data, _READERS)
    game = from_json(given)
    # A game's type holds only what such a game can have, so any other mixture reads back changed.
    for name, value in (BLANK | to_json(game)).items():
        if value != given[name]:
            fault = "is missing" if given[name] is None else "does not fit the rest of the game"
            raise ValueError(f'"{name}" {fault}')
    if isinstance(game, Played):
        _check_moves(game)
    else:
        check_figures(game)
    return game


def _check_moves(game: Played) -> None:
    if game.daily and game.counts and game.has_begun and not game.created:
        raise ValueError('"created" is missing')
    if game.daily and game.cards != deal_for(game.daily, game.short):
        raise ValueError('"deal" is not that day\'s')
    history = positions_of(game)
    last, _ = history[-1]
    left = len(last.hand) if last.over else None
    found = len(history) - 1, getattr(last, "picks", ""), left, last.longest_chain
    if found != (game.moves, game.picks, game.left, game.chain):
        moves = "picks" if game.is_choice else "cards"
        raise ValueError(f"its {moves} do not give the result that it claims")

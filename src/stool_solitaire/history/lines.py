"""A saved game as a line of JSON, which is the same in the store, an export and the phone."""

import json
from functools import cache
from typing import Any

from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.history.saved import Logged, Played, SavedGame, Score, Tally

VERSION = 5  # Of the store, the export and the phone's storage alike.

# Each field of the JSON, in order, with the value that says nothing. These are always written.
_FIRST_FIELDS: dict[str, Any] = {
    **dict.fromkeys(("id", "time", "kind", "status", "rules", "deal", "deck")),
    **{"moves": 0, "left": None, "chain": 0, "slips": 0, "slipped": False, "relaxed": False},
}
# These came later, and are written only when they say something. A new field goes at the end.
BLANK: dict[str, Any] = _FIRST_FIELDS | {
    **{"picks": None, "helped": False, "autoplayed": False},
    **dict.fromkeys(("daily", "date", "games", "wins", "created", "revised", "coach_left")),
    **dict.fromkeys(("cost", "mistakes", "puzzle", "tally")),
    **{"short": False, "order": None, "batch": None},
}
# The fields of a played game that need no translating.
_AS_WRITTEN = (
    *("moves", "left", "chain", "slips", "slipped", "relaxed", "helped", "autoplayed"),
    *("coach_left", "cost"),
)
_COMPACT = json.JSONEncoder(separators=(",", ":"))
_rules = cache(Rules)  # A long record has few sets of rules.


def to_json(game: SavedGame) -> dict[str, Any]:
    shared = {
        "id": game.id,
        "time": game.time,
        "status": game.status,
        "rules": dict(vars(game.rules)),
        "created": game.created or None,
        "revised": game.revised or None,
    }
    own = _played_json(game) if isinstance(game, Played) else _logged_json(game)
    return without_blanks(shared | own)


def _played_json(game: Played) -> dict[str, Any]:
    source = "deck" if isinstance(game.cards, str) else "deal"
    return {
        "kind": "fresh" if game.counts else "practice",
        "puzzle" if game.mode == "puzzle" else source: game.cards,
        "daily": game.daily or None,
        "picks": game.picks if game.is_choice else None,
        "mistakes": None if game.cost is None else game.mistakes,
        "order": game.order or None,
        **{name: getattr(game, name) for name in (*_AS_WRITTEN, "short")},
    }


def _logged_json(game: Logged) -> dict[str, Any]:
    shared = {
        "picks": "" if game.is_choice else None,
        "date": game.date or None,
        "batch": game.batch or None,
    }
    if isinstance(game, Tally):
        return shared | {"kind": "tally", "games": game.games, "wins": game.wins}
    return shared | {"kind": "real", "left": game.left, "tally": game.place or None}


def without_blanks(fields: dict[str, Any]) -> dict[str, Any]:
    """Put fields in their order, and leave out the later ones that say nothing."""
    return {
        name: value
        for name, value in (BLANK | fields).items()
        if name in _FIRST_FIELDS or value is not BLANK[name]
    }


def as_line(data: dict[str, Any]) -> str:
    """Write JSON data with no spaces."""
    return _COMPACT.encode(data)


def to_line(game: SavedGame) -> str:
    """Write a game as it is stored and exported."""
    return as_line(to_json(game))


def from_json(data: dict[str, Any]) -> SavedGame:
    """Read what `to_json` wrote. A field that such a game cannot have is dropped."""
    given = BLANK | data
    mode = "classic" if given["picks"] is None else "choice"
    shared: dict[str, Any] = {
        "id": given["id"],
        "time": given["time"],
        "rules": _rules(**given["rules"]) if mode == "classic" else BASIC,
        "created": given["created"] or "",
        "revised": given["revised"] or "",
    }
    if given["kind"] in ("fresh", "practice"):
        return _played(given, mode, shared)
    shared["mode"] = mode
    shared["date"] = given["date"] or ""
    shared["batch"] = given["batch"] or ""
    shared["removed"] = given["status"] == "removed"
    if given["kind"] == "tally":
        return Tally(**shared, games=given["games"] or 0, wins=given["wins"] or 0)
    return Score(**shared, left=given["left"] or 0, place=given["tally"] or "")


def _played(given: dict[str, Any], mode: str, shared: dict[str, Any]) -> Played:
    cards = given["deck"] or given["deal"] or 0
    if given["puzzle"] is not None:
        mode, cards = "puzzle", given["puzzle"]
    elif given["daily"]:
        mode = "daily"
    is_numbered_deal = given["deal"] is not None
    return Played(
        **shared,
        **{name: given[name] for name in _AS_WRITTEN},
        mode=mode,
        cards=cards,
        short=given["short"] and mode != "classic" and is_numbered_deal,
        counts=given["kind"] == "fresh" and is_numbered_deal,
        order=given["order"] or "",
        picks=given["picks"] or "",
        abandoned=given["status"] == "abandoned",
        mistakes=given["mistakes"] or 0,
    )

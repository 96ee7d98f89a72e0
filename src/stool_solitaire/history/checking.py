"""Reading a saved game from JSON, and checking that it can have happened."""

import re
from collections.abc import Callable
from typing import Any

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.deals import LAST_DEAL
from stool_solitaire.core.game import Game, Move
from stool_solitaire.core.rules import BASIC, SWITCHES, Rules
from stool_solitaire.history.daily import deal_for
from stool_solitaire.history.logged import MOST_GAMES, check_score, check_tally
from stool_solitaire.history.saved import FIELDS, VERSION, Kind, SavedGame, Status
from stool_solitaire.history.times import is_date, is_span, read_time

MOST_MOVES = 1000  # Far more than any game has.

# A reader returns a field's value as it is kept, or None if the value is wrong.
Reader = Callable[[Any], Any]


def _count(most: int) -> Reader:
    def read(value: Any) -> int | None:
        is_whole = type(value) is int or (type(value) is float and value.is_integer())
        return int(value) if is_whole and 0 <= value <= most else None

    return read


def _text(pattern: str, convert: Reader = str) -> Reader:
    matches = re.compile(pattern).fullmatch
    return lambda value: convert(value) if isinstance(value, str) and matches(value) else None


def _flag(value: Any) -> bool | None:
    return value if isinstance(value, bool) else None


def _fields(data: dict[str, Any], readers: dict[str, Reader]) -> dict[str, Any]:
    fields = {}
    for name, read in readers.items():
        if data.get(name) is not None:
            fields[name] = read(data[name])
            if fields[name] is None:
                raise ValueError(f'"{name}" has a value that it cannot have')
        elif name in _REQUIRED:
            raise ValueError(f'"{name}" is missing')
    return fields


def rules_from_json(data: object) -> Rules | None:
    """Read rules from a JSON object, or return None if the data is not an object."""
    return Rules(**_fields(data, _RULE_READERS)) if isinstance(data, dict) else None


_RULE_READERS = dict.fromkeys(SWITCHES, _flag) | {"win_at": _count(len(DECK))}
_READERS = {
    "id": _text(r"[A-Za-z0-9_-]{1,64}"),
    "time": _text(".*", read_time),
    "kind": _text("|".join(Kind), Kind),
    "status": _text("|".join(Status), Status),
    "rules": rules_from_json,
    "deal": _count(LAST_DEAL),
    "deck": _text(r"[A2-9TJQK][CDHS]( [A2-9TJQK][CDHS])*"),
    "moves": _count(MOST_MOVES),
    "left": _count(len(DECK)),
    "chain": _count(MOST_MOVES),
    "slips": _count(MOST_MOVES),
    "slipped": _flag,
    "relaxed": _flag,
    "picks": _text("[LR]{0,51}"),
    "helped": _flag,
    "autoplayed": _flag,
    "daily": _text(".{10}", lambda text: text if is_date(text) else None),
    "date": _text(".*", lambda text: text if is_date(text) or is_span(text) else None),
    "games": _count(MOST_GAMES),
    "wins": _count(MOST_GAMES),
    "created": _text(
        r".{10}T([01]\d|2[0-3]):\d\d:\d\d\.\d{3}[+-]([01]\d|2[0-3]):[0-5]\d",
        lambda text: read_time(text) and text,
    ),
    "revised": _text(".*", read_time),
    "coach_left": _count(len(DECK)),
    "cost": _count(100 * len(DECK)),
    "mistakes": _count(len(DECK)),
    "puzzle": _count(MOST_GAMES),
    "tally": _text("in|beside"),
}
_REQUIRED = {*FIELDS[1], *_RULE_READERS} - {"deal", "deck", "left"}


def read_game(data: object, version: int = VERSION) -> SavedGame:
    """Return the game that JSON describes, or raise `ValueError` if a field is wrong."""
    if not isinstance(data, dict):
        raise ValueError("a game must be a JSON object")
    return SavedGame(**_fields(data, {name: _READERS[name] for name in FIELDS[version]}))


def checked_game(data: object, version: int = VERSION) -> SavedGame:
    """Read a game and replay it, or raise `ValueError` if it cannot have happened."""
    saved = read_game(data, version)
    if saved.time < "1971" and not saved.date:  # Windows has no local time before 1970.
        raise ValueError('"time" has a value that it cannot have')
    if saved.is_choice and saved.rules != BASIC:
        raise ValueError("Choice has no house rules")
    if saved.tally and saved.kind is not Kind.REAL:
        raise ValueError('only a game with real cards has "tally"')
    if (saved.cost is None) != (saved.mistakes is None) or (saved.cost and not saved.picks):
        raise ValueError('"cost" and "mistakes" go together, on a game that has picks')
    if saved.is_logged:
        _check_logged(saved)
    else:
        _check_played(saved)
    return saved


def misfit(saved: SavedGame) -> str:
    """Say why a try at a puzzle does not replay, if it does not. No checksum covers the book."""
    try:
        if saved.puzzle is not None:
            _check_played(saved)
    except ValueError as error:
        return f"try {saved.short_id} at puzzle {saved.puzzle} does not replay: {error}"
    return ""


def _check_logged(saved: SavedGame) -> None:
    play = (saved.deal, saved.deck, saved.picks or None, saved.daily, saved.puzzle)
    if not saved.has_result or saved.moves or saved.chain or play != (None,) * len(play):
        raise ValueError("a game with real cards has a result and nothing else")
    if saved.status is Status.REMOVED and not saved.revised:
        raise ValueError('"revised" is missing')
    if saved.kind is Kind.TALLY:
        if saved.games is None or saved.wins is None or saved.left is not None:
            raise ValueError('a tally has "games" and "wins", and no "left"')
        check_tally(saved.games, saved.wins)
    elif saved.left is None or saved.games is not None or saved.wins is not None:
        raise ValueError('a game with real cards has "left", and no "games" or "wins"')
    else:
        check_score(saved.left)


def _check_played(saved: SavedGame) -> None:
    sources = [each for each in (saved.deal, saved.deck, saved.puzzle) if each is not None]
    if len(sources) != 1 or (saved.deal is None and saved.counts):
        raise ValueError('a game has a "deal", or is practice and has a "deck" or a "puzzle"')
    if saved.puzzle is not None and not saved.is_choice:
        raise ValueError('"picks" is missing')
    if saved.status is Status.REMOVED or (saved.date, saved.games, saved.wins) != (None,) * 3:
        raise ValueError("only games with real cards can be dated, tallied or removed")
    if saved.daily and not (saved.is_choice and saved.deal == deal_for(saved.daily)):
        raise ValueError("a daily deal is the game of Choice whose number is its date")
    if saved.daily and saved.counts and saved.has_begun and not saved.created:
        raise ValueError('"created" is missing')
    replay = _replay_choice if saved.is_choice else _replay_classic
    is_finished = saved.status is Status.FINISHED
    if replay(saved) != (saved.left, saved.chain) or is_finished != (saved.left is not None):
        moves = "picks" if saved.is_choice else "cards"
        raise ValueError(f"its {moves} do not give the result that it claims")


def _replay_classic(saved: SavedGame) -> tuple[int | None, int] | None:
    """Return the score and the longest chain after the moves, or None if they cannot be made."""
    game = Game(saved.cards, saved.rules)
    for _ in range(saved.moves):
        game, event = game.advance()
        if event.move is Move.END:
            return None
    return len(game.hand) if game.over else None, game.longest_chain


def _replay_choice(saved: SavedGame) -> tuple[int | None, int] | None:
    start = game = saved.opening
    for pick in f"{saved.picks}L"[: saved.moves]:
        game, _ = game.lay(pick)
    laid = len(game.hand) + len(game.discards) - len(start.hand)
    if game.picks != saved.picks or saved.moves != laid:
        return None
    return len(game.hand) if game.over else None, game.longest_chain

"""Cards in JSON."""

import json
import re

from stool_solitaire.core.cards import DeckError
from stool_solitaire.reader.columns import Layout
from stool_solitaire.reader.notation import cards_in
from stool_solitaire.reader.reading import COMMENT_LINE, Reading
from stool_solitaire.reader.rows import Row, position_in, row_of


def read_json(text: str) -> Reading | None:
    """Read JSON, or return None if the text is something else."""
    text = COMMENT_LINE.sub("", text)
    if not text.lstrip().startswith(("[", "{")):
        return None
    try:
        # An object is kept as its pairs, so that a repeated key cannot hide a card.
        data = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
    except RecursionError:
        raise DeckError("this JSON is nested too deeply to be a deck") from None
    except json.JSONDecodeError as error:
        if re.search(r'"\s*:', text):
            where = f"line {error.lineno}, column {error.colno}"
            raise DeckError(f"{where}: this JSON is broken: {error.msg}") from None
        return None

    items = [*map(_plain, _deck_in(data))]
    reading, layout = Reading(), Layout(item for item in items if isinstance(item, dict))
    for item in items:
        if isinstance(item, str):
            reading.add_all(cards_in(item), "")
        elif item is None:
            raise reading.refusal("null, true, false and nested lists are not cards", "")
        elif layout.used.isdisjoint(item):
            raise reading.refusal('it needs "card", "code", or "rank" and "suit"', "")
        else:
            reading.add_all(layout.card_in(item), "", position_in(item))
    return reading


def _deck_in(data: object) -> list[object]:
    while isinstance(data, tuple):
        decks = [value for key, value in data if key.lower() in ("cards", "deck")]
        decks = [deck for deck in decks if not isinstance(deck, str)] or decks
        if len(decks) != 1:
            raise DeckError('this JSON needs one list of cards, bare or under "cards" or "deck"')
        data = decks[0]
    return data if isinstance(data, list) else [data]


def _plain(item: object) -> Row | str | None:
    """Return an object as a row, and a string or a list of strings as text."""
    if isinstance(item, tuple):
        return row_of((key, value) for key, value in item if isinstance(value, str))
    if isinstance(item, list) and all(isinstance(part, str) for part in item):
        return " ".join(item)
    return item if isinstance(item, str) else None

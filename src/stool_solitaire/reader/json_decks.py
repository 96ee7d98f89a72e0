"""Cards in JSON."""

import json
import re

from stool_solitaire.core.cards import DeckError
from stool_solitaire.reader.fields import KEYS, card_from
from stool_solitaire.reader.notation import cards_in
from stool_solitaire.reader.reading import Reading

_COMMENT_LINE = re.compile(r"^[ \t]*(?://|#)[^\r\n]*", re.MULTILINE)


def read_json(text: str, reading: Reading) -> bool:
    """Read JSON, or return False if the text is something else."""
    text = _COMMENT_LINE.sub("", text)
    if not text.lstrip().startswith(("[", "{")):
        return False
    try:
        # An object is kept as its pairs, so that a repeated key cannot hide a card.
        data = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
    except RecursionError:
        raise DeckError("this JSON is nested too deeply to be a deck") from None
    except json.JSONDecodeError as error:
        if re.search(r"""["']\s*:""", text):
            place = f"line {error.lineno}, column {error.colno}"
            raise DeckError(f"{place}: this JSON is broken: {error.msg}") from None
        return False
    while isinstance(data, tuple):
        decks = [value for key, value in data if key.lower() in ("cards", "deck")]
        decks = [deck for deck in decks if not isinstance(deck, str)] or decks
        if len(decks) != 1:
            raise DeckError('this JSON needs one list of cards, bare or under "cards" or "deck"')
        data = decks[0]
    for item in data if isinstance(data, list) else [data]:
        if isinstance(item, list) and all(isinstance(part, str) for part in item):
            item = " ".join(item)
        if isinstance(item, tuple):
            fields = [(k.strip().lower(), v.strip()) for k, v in item if isinstance(v, str)]
            if not any(key in KEYS for key, _ in fields):
                raise reading.refusal('it needs "card", "code", or "rank" and "suit"', "")
            reading.add_all(card_from(fields), "")
        elif isinstance(item, str):
            reading.add_all(cards_in(item), "")
        else:
            raise reading.refusal("null, true, false and nested lists are not cards", "")
    return True

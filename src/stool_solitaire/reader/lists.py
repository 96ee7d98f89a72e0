"""Cards in a list, with or without numbers, comments and titles."""

import re

from stool_solitaire.reader.notation import (
    cards_in,
    is_title,
    one_card,
    words_of,
)
from stool_solitaire.reader.reading import Lines, Reading

_MARKER = re.compile(r"\s*(?:\(?(\d{1,3})[.):]|[-*•](?=\s))")
_BARE_NUMBER = re.compile(r"\s*(\d{1,2})[\s,;]+(?=\S)")


def read_list(lines: Lines, reading: Reading) -> None:
    for number, line in lines:
        place, text = f"line {number}", line.partition("#")[0].strip()
        if not words_of(text):
            continue
        marker = _MARKER.match(text)
        is_item = marker and marker[1] in (None, "1") and text[marker.end() :][:1].isspace()
        if not reading.cards and not is_item and is_title(text):
            reading.skip(line, place)
            continue
        text = text[marker.end() :] if marker else _without_position(text, len(reading.cards) + 1)
        reading.add_all(cards_in(text.removesuffix(".")), place)


def _without_position(text: str, position: int) -> str:
    """Drop a line's bare number, if it is the right one and cannot be a card's rank."""
    number = _BARE_NUMBER.match(text)
    if number and int(number[1]) == position and not one_card(text):
        rest = text[number.end() :]
        return rest if one_card(rest) else text
    return text

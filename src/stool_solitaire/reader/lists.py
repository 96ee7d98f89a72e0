"""Cards in a list, with or without bullets, numbers, comments, titles and a label."""

import re

from stool_solitaire.core.cards import DeckError
from stool_solitaire.core.quoting import quoted
from stool_solitaire.reader.notation import NUMBERED_SUITS, cards_in, one_card, words_of
from stool_solitaire.reader.reading import Lines, Reading
from stool_solitaire.reader.titles import is_label, is_title, starts_with_card

_COMMENT = re.compile("#|//")
_CONSTRUCTOR = re.compile(r"\bcard(?=\()", re.IGNORECASE)  # As in Card(4, clubs).
# As in "Five of Hearts (point value = 5)". A bare number in brackets could be a rank, so is kept.
_POINTS = re.compile(
    r"[(\[](?:(?:points?|pts|value|worth|score)\b[ :=]*+){1,2}\d{1,2}(?: ?p(?:oin)?ts?)?[)\]]"
    r"|[(\[]\d{1,2} ?p(?:oin)?ts?[)\]]",
    re.IGNORECASE,
)
_BULLET = re.compile(r"[-–—*+•◦▪‣·]\s+")
_NUMBER = re.compile(r"\s*\(?(\d{1,3})[.):]")
_FULL_STOP = re.compile(r"(?<=\D)\.(?=\s)|\.$")  # Not the "2." of a list, which could be a rank.
_TWO_NUMBERS = re.compile(r"[\s(\[]*+\d{1,2}[\s,;]++\d{1,2}[\s,;)\]]*+")
_BARE_NUMBER = re.compile(r"[\s|]*(\d{1,2})[\s,;|]+(?=\S)")


def read_list(lines: Lines) -> Reading:
    """Read lines of cards."""
    _refuse_numbered_suits(lines)
    reading = Reading()
    for number, line in lines:
        where, text = f"line {number}", _without_asides(line)
        bullet = _BULLET.match(text)
        text = _without_label(text[bullet.end() :] if bullet else text, where, reading)
        if not words_of(text):
            continue
        marker = _NUMBER.match(text)
        is_item = bullet or (marker and marker[1] == "1" and text[marker.end() :][:1].isspace())
        if not (reading.cards or is_item or number == lines[-1][0]) and is_title(text):
            reading.skip(line, where)
            continue
        text = text[marker.end() :] if marker else _without_position(text, len(reading.cards) + 1)
        reading.add_all(cards_in(_FULL_STOP.sub("", text)), where)
    return reading


def _refuse_numbered_suits(lines: Lines) -> None:
    """Raise `DeckError` if the lines are pairs of numbers, perhaps under a count or a title."""
    are_pairs = [_TWO_NUMBERS.fullmatch(line) for _, line in lines[1:]]
    if are_pairs and all(are_pairs) and not starts_with_card(lines[0][1]):
        raise DeckError(f"the suits are numbers, {NUMBERED_SUITS}")


def _without_asides(line: str) -> str:
    """Drop a comment, a card's points, and the name of a program's class of cards."""
    text = _COMMENT.split(line, 1)[0]
    return _POINTS.sub(" ", _CONSTRUCTOR.sub("", text)).strip()


def _without_label(text: str, where: str, reading: Reading) -> str:
    """Drop what leads up to the cards, such as `My deck:` or `pack: list[str] =`."""
    *labels, rest = re.split("[:=]", text, maxsplit=9)
    if not labels or not is_label(labels[0]):
        return text
    if words_of(rest) and not starts_with_card(rest):
        return text  # It is a title, such as "Dealt at 10:30", or else a fault.
    if reading.cards or any(map(starts_with_card, labels)):
        raise DeckError(
            f"{where}: {quoted(text)} labels one of several piles, and their order is unknown; "
            "write the cards as one list, first card drawn first"
        )
    reading.skip(text.removesuffix(rest), where, "a label")
    return rest


def _without_position(text: str, position: int) -> str:
    """Drop a line's bare number, if it is the right one and cannot be a card's rank."""
    number = _BARE_NUMBER.match(text)
    if number and int(number[1]) == position and not one_card(text):
        rest = text[number.end() :]
        return rest if one_card(rest) else text
    return text

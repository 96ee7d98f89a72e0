"""Cards as programs print them, such as `Card(rank='4', suit='clubs')` or `{rank: 4, suit: C}`."""

import re

from stool_solitaire.core.cards import DeckError
from stool_solitaire.core.quoting import quoted
from stool_solitaire.reader.columns import Layout
from stool_solitaire.reader.notation import RANKS, SUITS, one_card, unused_card
from stool_solitaire.reader.reading import COMMENT_LINE, Reading
from stool_solitaire.reader.rows import HEADERS, Row, position_in, row_of

_BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*+)[)\]}]")
# Before Python 3.11.5, *+ after a group could match wrongly, so this has an atomic group instead.
_FIELD = re.compile(
    r"""\b(\w++) ['"]? \s*+ (?: : | =>? ) \s*+
    (?: '([^']*+)' | "([^"]*+)" | <? (?>(?: [a-z]++ (?:\.|::) )*) ([^\s,;:>]++) )  # Or Suit.CLUBS
    """,
    re.VERBOSE | re.IGNORECASE,
)


def read_printed(text: str) -> Reading | None:
    """Read printed records, or return None if the text has none with a rank and a suit."""
    rows: list[Row] = []

    def take(found: re.Match[str]) -> str:
        row = row_of((name, "".join(value)) for name, *value in _FIELD.findall(found[1]))
        if not any(column.header in HEADERS for column in row):
            return found[0]
        rows.append(row)
        return " "

    around = _BRACKETED.sub(take, COMMENT_LINE.sub("", text))
    if not any(map(_has_rank_and_suit, rows)):
        return None
    for word in re.findall(r"\w+|[^\x00-\x7f]", around):
        if _is_part_of_a_card(word.lower()):
            raise DeckError(f"{quoted(word)} is outside the records; write every card the same way")
    reading, layout = Reading(), Layout(rows)
    for row in rows:
        reading.add_all(layout.card_in(row), "", position_in(row))
    return reading


def _has_rank_and_suit(row: Row) -> bool:
    headers = {column.header for column in row}
    has_rank = headers & {"rank", "value"} or any(cell.lower() in RANKS for cell in row.values())
    return "suit" in headers and bool(has_rank)


def _is_part_of_a_card(word: str) -> bool:
    is_suit = word in SUITS and word not in "cdhs"  # A single letter may be a variable.
    return is_suit or word in ("rank", "suit") or bool(one_card(word) or unused_card(word))

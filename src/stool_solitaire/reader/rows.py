"""A row of a table, a JSON object or a printed record, and the card that its cells give."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from stool_solitaire.core.cards import Card, DeckError
from stool_solitaire.core.quoting import quoted
from stool_solitaire.reader.notation import (
    NUMBERED_SUITS,
    RANKS,
    SUITS,
    no_card,
    one_card,
    unused_card,
    whole_number,
)

CARD_HEADERS = ("card", "code")
HEADERS = (*CARD_HEADERS, "rank", "value", "suit")

Part = TypeVar("Part", int, str)


class Column(NamedTuple):
    """A header in lower case, and how many columns before it have the same one."""

    header: str
    repeat: int


Row = dict[Column, str]  # Only the cells that are not empty.


def row_of(fields: Iterable[tuple[str, str]]) -> Row:
    """Make a row from headers and their cells."""
    row, seen = {}, Counter[str]()
    for name, cell in fields:
        header = name.strip().lower()
        if cell.strip():
            row[Column(header, seen[header])] = cell.strip()
        seen[header] += 1
    return row


def headed(header: str, columns: Iterable[Column]) -> list[Column]:
    """Return the columns that have this header."""
    return [column for column in columns if column.header == header]


def position_in(row: Row) -> int | None:
    """Return the number under "position", which may be written like "3rd" or "#3"."""
    found = re.search("-?[0-9]{1,9}", row.get(Column("position", 0), ""))
    return int(found[0]) if found else None


def rank_in(cell: str, suit: str) -> int | None:
    """Return the rank that a cell gives: by name, by number, or as a card of its row's suit."""
    if (number := whole_number(cell)) is not None:
        return (number or 10) if number <= 13 else None
    if cell.lower() in RANKS:
        return RANKS[cell.lower()]
    card = one_card(cell)
    return card.rank if card and card.suit == suit else None


def confirmed(cards: set[Card], ranks: Row, suits: Row) -> Card:
    """Return a row's whole card. Names under "rank" and "suit" must agree; numbers may be codes."""
    rank, suit = min(cards)
    for column in headed("suit", suits):
        cards.add(Card(rank, SUITS.get(suits[column].lower(), suit)))
    for column in headed("rank", ranks):
        if ranks[column].isalpha():
            cards.add(Card(RANKS.get(ranks[column].lower(), rank), suit))
    if len(cards) > 1:
        raise DeckError("this names both {} and {}".format(*sorted(cards)))
    return cards.pop()


def card_from(ranks: Row, suits: Row) -> Card:
    """Return the card that a row's cells of rank and of suit give, if they agree."""
    for cell in (*ranks.values(), *suits.values()):
        if unused_card(cell.lower()):
            raise no_card(cell)
    suit = _agreed("suit", suits, lambda cell: SUITS.get(cell.lower()))
    return Card(_agreed("rank", ranks, lambda cell: rank_in(cell, suit)), suit)


def _agreed(part: str, cells: Row, read: Callable[[str], Part | None]) -> Part:
    """Return the rank or the suit that all of these cells give."""
    found: dict[Part, str] = {}
    for column, cell in cells.items():
        if value := read(cell):
            found.setdefault(value, f"{quoted(cell)} under {quoted(column.header)}")
        elif part == "suit" and whole_number(cell) is not None:
            raise DeckError(f"the suit is a number, {quoted(cell)}, {NUMBERED_SUITS}")
        else:
            raise DeckError(f"{quoted(cell)} is not a {part}")
    if not found:
        raise DeckError(f'there is no {part}; give one under the name "{part}"')
    if len(found) > 1:
        first, second, *_ = found.values()
        raise DeckError(f"the columns give two {part}s, {first} and {second}; keep only one")
    return next(iter(found))

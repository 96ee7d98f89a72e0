"""Which columns of a table give its cards. JSON objects and printed records are rows too.

A column is known by what it holds, and its header settles what that leaves open. Where several
columns have an equal claim, they must agree in every row.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from stool_solitaire.core.cards import Card, DeckError
from stool_solitaire.core.quoting import quoted
from stool_solitaire.reader.notation import (
    RANKS,
    SUITS,
    cards_in,
    no_card,
    one_card,
    unused_card,
    whole_number,
    words_of,
)

CARD_HEADERS = ("card", "code")
HEADERS = (*CARD_HEADERS, "rank", "value", "suit")
ROWS_STUDIED = 200  # More than a deck's cards, with all the rows that may be skipped.

Part = TypeVar("Part", int, str)


class Column(NamedTuple):
    """A header in lower case, and how many columns before it have the same one."""

    header: str
    repeat: int


Row = dict[Column, str]  # Only the cells that are not empty.
Cells = list[
    tuple[str, str]
]  # A column's cells, each with its row's suit, or "" if that is unclear.


def row_of(fields: Iterable[tuple[str, str]]) -> Row:
    """Make a row from headers and their cells."""
    row, seen = {}, Counter[str]()
    for name, cell in fields:
        header = name.strip().lower()
        if cell.strip():
            row[Column(header, seen[header])] = cell.strip()
        seen[header] += 1
    return row


class Layout:
    """The columns that give whole cards, suits and ranks."""

    def __init__(self, rows: Iterable[Row]) -> None:
        rows = [*islice(rows, ROWS_STUDIED)]
        columns = _columns(rows, [])
        self.cards = [column for column in columns if column.header in CARD_HEADERS]
        self._has_whole_cards = any(_mostly(columns[column], one_card) for column in self.cards)
        suits = [c for c, cells in columns.items() if _mostly(cells, lambda t: t.lower() in SUITS)]
        self.suits = _headed("suit", suits) or suits or _headed("suit", columns)
        groups = _rank_columns(_columns(rows, self.suits), len(rows))
        # The best group's gaps may be filled from another, unless the two ever disagree.
        self.ranks = groups[:1] + [g for g in groups[1:] if self._agree(groups[0] + g, rows)]
        self.used = {*self.cards, *self.suits, *(c for group in self.ranks for c in group)}

    def _agree(self, columns: list[Column], rows: list[Row]) -> bool:
        for row in rows:
            suit = _suit_in(row, self.suits)
            if len({_rank_in(cell, suit) for cell in _cells(row, columns).values()}) > 1:
                return False
        return True

    def card_in(self, row: Row) -> Iterator[Card]:
        """Yield a row's one card, or raise `DeckError`."""
        names, suits = _cells(row, self.cards), _cells(row, self.suits)
        ranks = next(filter(None, (_cells(row, group) for group in self.ranks)), {})
        for word in (word for name in names.values() for word in words_of(name)):
            if unused_card(word.lower()):
                raise no_card(word)
        if cards := {card for name in names.values() if (card := one_card(name))}:
            yield _confirmed(cards, ranks, suits)
        elif names and (not suits or (self._has_whole_cards and not _headed("suit", suits))):
            name = next(iter(names.values()))
            list(islice(cards_in(name), 2))  # This names the word at fault, if one is.
            raise DeckError(f"{quoted(name)} is not one card")
        else:
            yield _card_from(ranks, suits)


def _cells(row: Row, columns: list[Column]) -> Row:
    return {column: row[column] for column in columns if column in row}


def _headed(header: str, columns: Iterable[Column]) -> list[Column]:
    return [column for column in columns if column.header == header]


def _suit_in(row: Row, suit_columns: list[Column]) -> str:
    return SUITS.get(next(iter(_cells(row, suit_columns).values()), "").lower(), "")


def _columns(rows: list[Row], suit_columns: list[Column]) -> dict[Column, Cells]:
    columns: dict[Column, Cells] = {}
    for row in rows:
        suit = _suit_in(row, suit_columns)
        for column, cell in row.items():
            columns.setdefault(column, []).append((cell, suit))
    return columns


def _mostly(cells: Cells, test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(text)) for text, _ in cells) >= len(cells)


def _rank_in(text: str, suit: str) -> int | None:
    """Return the rank that a cell gives: by name, by number, or as a card of its row's suit."""
    if (number := whole_number(text)) is not None:
        return (number or 10) if number <= 13 else None
    if text.lower() in RANKS:
        return RANKS[text.lower()]
    card = one_card(text)
    return card.rank if card and card.suit == suit else None


def _names_ranks(cells: Cells) -> bool:
    ranks = [text for text, suit in cells if _rank_in(text, suit) or unused_card(text.lower())]
    return 2 * len(ranks) >= len(cells) and any(whole_number(text) is None for text in ranks)


def _repeats_a_card(cells: Cells) -> bool:
    cards = [(rank, suit) for text, suit in cells if (rank := _rank_in(text, suit))]
    return len(set(cards)) < len(cards)


def _could_be_ranks(cells: Cells) -> bool:
    """Say whether a column makes a deck with the suits, and does not merely count the rows."""
    numbers = [whole_number(text) for text, _ in cells]
    if 0 in numbers or numbers == [*range(1, len(cells) + 1)]:
        return False
    return all(_rank_in(*cell) for cell in cells) and not _repeats_a_card(cells)


def _are_points(cells: Cells, ranks: Cells) -> bool:
    """Say whether a column scores those ranks as usual: 10 for a court card, 1 or 11 an ace."""
    pairs = ((_rank_in(*a), _rank_in(*b) or 0) for a, b in zip(cells, ranks, strict=False))
    return all(points == min(rank, 10) or (points, rank) == (11, 1) for points, rank in pairs)


def _rank_columns(columns: dict[Column, Cells], rows: int) -> list[list[Column]]:
    """Return groups of columns, best first. A row's rank comes from the first that it fills."""
    possible = [column for column, cells in columns.items() if _could_be_ranks(cells)]
    names = [
        column
        for column, cells in columns.items()
        if _names_ranks(cells)
        and (column.header in HEADERS or not possible or not _repeats_a_card(cells))
    ]

    def numbers(header: str, rivals: list[Column]) -> list[Column]:
        """A header may be misleading, so other numbers that could be the ranks must agree."""
        headed = _headed(header, columns)
        return headed and headed + [
            c for c in rivals if not _are_points(columns[c], columns[headed[0]])
        ]

    groups = [
        [column for column in names if 2 * len(columns[column]) > rows],
        numbers("rank", _headed("value", possible)),
        names,  # A few names may be notes, so they come after a "rank".
        *(numbers(header, possible) for header in ("value", *CARD_HEADERS)),
    ]
    return [group for group in groups if group]


def _confirmed(cards: set[Card], ranks: Row, suits: Row) -> Card:
    """Return a row's whole card. Names under "rank" and "suit" must agree; numbers may be codes."""
    rank, suit = min(cards)
    for column in _headed("suit", suits):
        cards.add(Card(rank, SUITS.get(suits[column].lower(), suit)))
    for column in _headed("rank", ranks):
        if ranks[column].isalpha():
            cards.add(Card(RANKS.get(ranks[column].lower(), rank), suit))
    if len(cards) > 1:
        raise DeckError("this names both {} and {}".format(*sorted(cards)))
    return cards.pop()


def _card_from(ranks: Row, suits: Row) -> Card:
    for cell in (*ranks.values(), *suits.values()):
        if unused_card(cell.lower()):
            raise no_card(cell)
    suit = _agreed("suit", suits, lambda cell: SUITS.get(cell.lower()))
    return Card(_agreed("rank", ranks, lambda cell: _rank_in(cell, suit)), suit)


def _agreed(part: str, cells: Row, read: Callable[[str], Part | None]) -> Part:
    """Return the rank or the suit that all of these cells give."""
    found: dict[Part, str] = {}
    for column, cell in cells.items():
        if value := read(cell):
            found.setdefault(value, f"{quoted(cell)} under {quoted(column.header)}")
        elif part == "suit" and whole_number(cell) is not None:
            raise DeckError(
                f"the suit is a number, {quoted(cell)}, and sources number suits differently; "
                "write clubs, diamonds, hearts or spades"
            )
        else:
            raise DeckError(f"{quoted(cell)} is not a {part}")
    if not found:
        raise DeckError(f'there is no {part}; give one under the name "{part}"')
    if len(found) > 1:
        first, second, *_ = found.values()
        raise DeckError(f"the columns give two {part}s, {first} and {second}; keep only one")
    return next(iter(found))

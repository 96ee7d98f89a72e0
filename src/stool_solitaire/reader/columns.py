"""Which columns of a table give its cards.

A column is known by what it holds, and its header settles what that leaves open. Where several
columns have an equal claim, they must agree in every row.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from stool_solitaire.core.cards import Card, DeckError
from stool_solitaire.core.quoting import quoted
from stool_solitaire.reader.notation import (
    SUITS,
    cards_in,
    no_card,
    one_card,
    unused_card,
    whole_number,
    words_of,
)
from stool_solitaire.reader.rows import (
    CARD_HEADERS,
    HEADERS,
    Column,
    Row,
    card_from,
    confirmed,
    headed,
    rank_in,
)

NOTE_HEADERS = ("note", "comment", "remark", "memo")
ROWS_STUDIED = 200  # More than a deck's cards, with all the rows that may be skipped.

# A column's cells, each with its row's suit, or with "" if that is not known.
Cells = list[tuple[str, str]]


class Layout:
    """The columns that give whole cards, suits and ranks. `used` holds them all."""

    def __init__(self, rows: Iterable[Row]) -> None:
        rows = [*islice(rows, ROWS_STUDIED)]
        columns = _columns(rows, [])
        self._cards = [column for column in columns if column.header in CARD_HEADERS]
        self._has_whole_cards = any(_mostly(columns[column], one_card) for column in self._cards)
        suits = [c for c, cells in columns.items() if _mostly(cells, lambda t: t.lower() in SUITS)]
        self._suits = headed("suit", suits) or suits or headed("suit", columns)
        columns = _columns(rows, self._suits)
        columns = {column: columns[column] for column in columns if not _is_a_note(column, rows)}
        groups = _rank_columns(columns, len(rows))
        # The best group's gaps may be filled from another, unless the two ever disagree.
        fillers = [group for group in groups[1:] if self._agree(groups[0] + group, rows)]
        self._ranks = groups[:1] + fillers
        self.used = {*self._cards, *self._suits, *(c for group in self._ranks for c in group)}

    def card_in(self, row: Row) -> Iterator[Card]:
        """Yield a row's one card, or raise `DeckError`."""
        names, suits = [*_cells(row, self._cards).values()], _cells(row, self._suits)
        ranks = next(filter(None, (_cells(row, group) for group in self._ranks)), {})
        for word in words_of(" ".join(names)):
            if unused_card(word.lower()):
                raise no_card(word)
        if cards := {card for name in names if (card := one_card(name))}:
            yield confirmed(cards, ranks, suits)
        elif names and (not suits or (self._has_whole_cards and not headed("suit", suits))):
            list(islice(cards_in(names[0]), 2))  # This names the word at fault, if one is.
            raise DeckError(f"{quoted(names[0])} is not one card")
        else:
            yield card_from(ranks, suits)

    def _agree(self, columns: list[Column], rows: list[Row]) -> bool:
        for row in rows:
            suit = _suit_in(row, self._suits)
            if len({rank_in(cell, suit) for cell in _cells(row, columns).values()}) > 1:
                return False
        return True


def _rank_columns(columns: dict[Column, Cells], rows: int) -> list[list[Column]]:
    """Return the groups of columns that could give the ranks, best first."""
    possible = [column for column, cells in columns.items() if _could_be_ranks(cells)]
    names = [
        column
        for column, cells in columns.items()
        if _names_ranks(cells) and (column.header in HEADERS or not possible or not _repeats(cells))
    ]

    def with_rivals(best: list[Column], others: list[Column]) -> list[Column]:
        """Add those others that could just as well be the ranks, so that they must agree."""
        if not best:
            return []
        ranks = columns[best[0]]
        rivals = [other for other in others if not _are_points(columns[other], ranks)]
        return best + rivals

    numbers = [column for column in possible if column.header in ("rank", "value")]
    full = [column for column in names if 2 * len(columns[column]) > rows]
    is_full_headed = any(column.header in HEADERS for column in full)
    # Perhaps only the court cards are named, and "value" gives the rest.
    names_and_values = names + headed("value", possible) if names else []
    groups = [
        full if is_full_headed else with_rivals(full, numbers),
        with_rivals(headed("rank", columns), numbers),
        names_and_values,
        *(with_rivals(headed(header, columns), possible) for header in ("value", *CARD_HEADERS)),
    ]
    return [group for group in groups if group]


def _is_a_note(column: Column, rows: list[Row]) -> bool:
    """Say whether a column is a few notes, and not the names of cards whose "value" is points."""
    values = [whole_number(row.get(Column("value", 0), "")) for row in rows]
    notes = [(row[column], n) for row, n in zip(rows, values, strict=True) if column in row]
    if not column.header.startswith(NOTE_HEADERS) or 2 * len(notes) > len(rows) or 0 in values:
        return False
    return all(n and not _is_usual_score(rank_in(note, ""), n) for note, n in notes)


def _names_ranks(cells: Cells) -> bool:
    ranks = [text for text, suit in cells if rank_in(text, suit) or unused_card(text.lower())]
    return 2 * len(ranks) >= len(cells) and any(whole_number(text) is None for text in ranks)


def _repeats(cells: Cells) -> bool:
    """Say whether a column, if it gave the ranks, would give some card twice."""
    cards = [(rank, suit) for text, suit in cells if (rank := rank_in(text, suit))]
    return len(set(cards)) < len(cards)


def _could_be_ranks(cells: Cells) -> bool:
    """Say whether a column makes a deck with the suits, and does not merely count the rows."""
    numbers = [whole_number(text) for text, _ in cells]
    if 0 in numbers or numbers == [*range(1, len(cells) + 1)]:
        return False
    return all(rank_in(*cell) for cell in cells) and not _repeats(cells)


def _are_points(cells: Cells, ranks: Cells) -> bool:
    """Say whether a column could be the points that those ranks score.

    Beside names, it need only score a rank the same each time. Beside numbers, which might be the
    points themselves, it must give the usual scores.
    """
    pairs = {(rank_in(*a) or 0, rank_in(*b)) for a, b in zip(ranks, cells, strict=False)}
    if any(whole_number(text) is None for text, _ in ranks):
        return len(pairs) == len(dict(pairs))
    return all(_is_usual_score(*pair) for pair in pairs)


def _is_usual_score(rank: int | None, points: int | None) -> bool:
    """Say whether a rank scores as is usual: 10 for a court card, and 1 or 11 for an ace."""
    return rank is not None and (points == min(rank, 10) or (rank, points) == (1, 11))


def _columns(rows: list[Row], suit_columns: list[Column]) -> dict[Column, Cells]:
    columns: dict[Column, Cells] = {}
    for row in rows:
        suit = _suit_in(row, suit_columns)
        for column, cell in row.items():
            columns.setdefault(column, []).append((cell, suit))
    return columns


def _cells(row: Row, columns: list[Column]) -> Row:
    return {column: row[column] for column in columns if column in row}


def _suit_in(row: Row, suit_columns: list[Column]) -> str:
    return SUITS.get(next(iter(_cells(row, suit_columns).values()), "").lower(), "")


def _mostly(cells: Cells, test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(text)) for text, _ in cells) >= len(cells)

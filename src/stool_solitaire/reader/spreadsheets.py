"""Cards in CSV, TSV or a Markdown table, with or without a header."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from stool_solitaire.core.cards import DeckError
from stool_solitaire.core.quoting import quoted
from stool_solitaire.reader.columns import Layout
from stool_solitaire.reader.lists import read_list
from stool_solitaire.reader.notation import RANKS, SUITS, one_card, unused_card, words_of
from stool_solitaire.reader.reading import MOST_SKIPPED, Lines, Reading
from stool_solitaire.reader.rows import CARD_HEADERS, Row, position_in, row_of
from stool_solitaire.reader.titles import is_title

_AROUND = " \t'*`"  # What may surround a cell's text, Markdown's emphasis included.
# Not "#1", and not a spreadsheet's "#N/A" or "#REF!".
_COMMENT = re.compile(r"\s*(?://|#(?!\d|N/A|[A-Z/0]+[!?]))")


class _Table(NamedTuple):
    above: Lines  # Its titles, which include a header that is not known.
    body: Lines
    delimiter: str
    headers: list[str]


def read_table(lines: Lines) -> Reading | None:
    """Read a table, or return None if the lines are not one."""
    table = _under_known_header(lines) or _known_by_its_cells(lines)
    if not table:
        return None
    reading = Reading()
    for number, line in table.above:
        if line.lstrip().startswith(("#", "//")) or not words_of(line):
            continue
        if not is_title(line) and any(map(one_card, words_of(line[:1000]))):
            raise DeckError(f"line {number}: {quoted(line)} has cards, above the table's header")
        reading.skip(line.strip(f"{table.delimiter} "), f"line {number}")

    layout = Layout(row for _, _, row in _rows(table))
    for where, line, row in _rows(table):
        if not layout.used.isdisjoint(row):
            reading.add_all(layout.card_in(row), where, position_in(row))
        elif _has_cards(_cells(line, table.delimiter)):
            raise reading.refusal(f"{quoted(line)} does not line up with the header", where)
        else:
            reading.skip(line, where, "a row with no card")
    return reading


def _cells(line: str, delimiter: str) -> list[str]:
    """Split the start of a line, in lower case, to see what kind of line it is."""
    row = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip(_AROUND).lower() for cell in row]


def _openings(lines: Lines) -> Iterator[tuple[int, str, list[str]]]:
    """Yield each way to split one of the first lines: its index, a delimiter and the cells."""
    with_words = ((index, line) for index, (_, line) in enumerate(lines) if words_of(line))
    for index, line in islice(with_words, MOST_SKIPPED):
        for delimiter in ",;\t|":
            cells = _cells(line, delimiter)
            if len(cells) > 1 and (cells[0] == "#" or not cells[0].startswith(("#", "//"))):
                yield index, delimiter, cells


def _under_known_header(lines: Lines) -> _Table | None:
    for index, delimiter, cells in _openings(lines):
        names = set(cells)
        if names & set(CARD_HEADERS) or ("suit" in names and names & {"rank", "value"}):
            body = lines[index + 1 :]
            below = _cells(body[0][1], delimiter) if body else []
            # A row may have the word "card" in it, but then it has a suit where the next one does.
            is_row = any(a in SUITS and b in SUITS for a, b in zip(cells, below, strict=False))
            return None if is_row else _Table(lines[:index], body, delimiter, cells)
    return None


def _known_by_its_cells(lines: Lines) -> _Table | None:
    """Find rows that have a rank, a suit and more. With nothing more, they are read as a list."""
    for index, delimiter, cells in _openings(lines):
        headers = [f"column {n}" for n in range(1, len(cells) + 1)]
        if "suit" in cells:
            index, headers = index + 1, cells
        elif not (SUITS.keys() & cells and any(cell in RANKS or cell.isdigit() for cell in cells)):
            continue
        elif index and len(above := _cells(lines[index - 1][1], delimiter)) == len(cells):
            if any(map(_is_never_a_header, above)):
                index -= 1  # It is a row with a fault, which must not be skipped as a title.
            else:
                headers = [given or number for given, number in zip(above, headers, strict=True)]
        table = _Table(lines[:index], lines[index:], delimiter, headers)
        return table if len(lines) > 1 and not _is_a_list(table) else None
    return None


def _is_never_a_header(cell: str) -> bool:
    is_word = len(cell) > 1 and (cell in RANKS or cell in SUITS or bool(unused_card(cell)))
    return is_word or cell.isdigit()


def _is_a_list(table: _Table) -> bool:
    """Say whether the rows hold nothing but cards, or one of them holds several."""
    for lines in (table.body, *([line] for line in table.body[:MOST_SKIPPED])):
        with suppress(DeckError):
            reading = read_list(lines)
            if not reading.skipped and (lines is table.body or len(reading.cards) > 1):
                return True
    return False


def _rows(table: _Table) -> Iterator[tuple[str, str, Row]]:
    """Yield where each row is, its first line and its cells. Skip comments, blanks and headers."""
    _, lines, delimiter, headers = table
    rows = csv.reader(
        (f"{line}\n" for _, line in lines), delimiter=delimiter, skipinitialspace=True
    )
    done = 0
    try:
        for row in rows:
            (number, line), *continued = lines[done : rows.line_num]
            done = rows.line_num
            # A quoted note may run over several lines, but it must not swallow a row of cards.
            if any(_has_cards(_cells(text, delimiter)) for _, text in continued):
                raise DeckError(f"line {number}: a quotation mark is never closed")
            cells = [cell.strip(_AROUND) for cell in row]
            if any(cells) and [*map(str.lower, cells)] != headers and not _COMMENT.match(line):
                yield f"line {number}", line, row_of(zip(headers, cells, strict=False))
    except csv.Error as error:
        raise DeckError(f"line {lines[rows.line_num - 1][0]}: this is not CSV: {error}") from None


def _has_cards(cells: list[str]) -> bool:
    return any(one_card(cell) or cell in SUITS for cell in cells[:100])

"""Cards in CSV or TSV, under a header."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from stool_solitaire.core.cards import DeckError
from stool_solitaire.core.quoting import quoted
from stool_solitaire.reader.fields import KEYS, card_from
from stool_solitaire.reader.notation import (
    SUITS,
    is_title,
    one_card,
    words_of,
)
from stool_solitaire.reader.reading import MOST_SKIPPED, Lines, Reading


def _cells(line: str, delimiter: str) -> list[str]:
    row = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip(" \t'") for cell in row]


def _header(lines: Lines) -> tuple[int, str, list[str]] | None:
    """Return the index, delimiter and column names of the first line that heads a table."""
    with_words = ((index, line) for index, (_, line) in enumerate(lines) if words_of(line))
    for index, line in islice(with_words, MOST_SKIPPED):
        for delimiter in ",;\t|":
            names = [cell.lower() for cell in _cells(line[:10_000], delimiter)]
            is_comment = names[0].startswith("#") and names[0] != "#"
            has_card = {"card", "code"} & set(names) or (
                "suit" in names and {"rank", "value"} & set(names)
            )
            if has_card and len(names) > 1 and not is_comment:
                return index, delimiter, names
    return None


def read_table(lines: Lines, reading: Reading) -> bool:
    """Read CSV or TSV, or return False if no line is the header of such a table."""
    header = _header(lines)
    if not header:
        return False
    start, delimiter, names = header
    for number, line in lines[:start]:
        if line.lstrip().startswith("#") or not words_of(line):
            continue
        if not is_title(line) and any(map(one_card, words_of(line[:1000]))):
            raise DeckError(f"line {number}: {quoted(line)} has cards, above the table's header")
        reading.skip(line.strip(f"{delimiter} "), f"line {number}")

    for number, line, cells in _rows(lines[start + 1 :], delimiter):
        _read_row(cells, names, line, f"line {number}", reading)
    return True


def _rows(lines: Lines, delimiter: str) -> Iterator[tuple[int, str, list[str]]]:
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
            yield number, line, [cell.strip().strip("'") for cell in row]
    except csv.Error as error:
        raise DeckError(f"line {lines[rows.line_num - 1][0]}: this is not CSV: {error}") from None


def _has_cards(cells: list[str]) -> bool:
    return any(one_card(cell) or cell.lower() in SUITS for cell in cells[:100])


def _read_row(cells: list[str], names: list[str], line: str, place: str, reading: Reading) -> None:
    is_header = [cell.lower() for cell in cells] == names
    # Not "#1", and not a spreadsheet's "#N/A" or "#REF!".
    is_comment = re.match(r"#(?!\d|N/A|[A-Z/0]+[!?])", line.lstrip())
    if is_header or is_comment or not any(cells):
        return
    fields = list(zip(names, cells, strict=False))
    if any(cell for key, cell in fields if key in KEYS):
        reading.add_all(card_from(fields), place)
    elif _has_cards(cells):
        raise reading.refusal(f"{quoted(line)} does not line up with the header", place)
    else:
        reading.skip(line, place, "a row with no card")

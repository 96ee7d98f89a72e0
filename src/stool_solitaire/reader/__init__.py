"""Read a deck as people type and save it. Where the text is unclear, refuse: never guess."""

import logging
import re
import unicodedata

from stool_solitaire.core.cards import DeckError
from stool_solitaire.reader.json_decks import read_json
from stool_solitaire.reader.lists import read_list
from stool_solitaire.reader.printed import read_printed
from stool_solitaire.reader.reading import Reading
from stool_solitaire.reader.spreadsheets import read_table

LARGEST = 2**20
# Latin-1 takes the five bytes that Windows-1252 lacks, so that no encoding is ever guessed.
_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]
# Variation selectors, stray byte-order marks, zero-width marks, the DOS end of file, and colours.
_INVISIBLE = re.compile(r"[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060\xad\x1a]|\x1b\[[0-9;]*+m")
# The lines that Markdown puts around code, which come along when it is pasted from a post.
_FENCE = re.compile(r"^```(?:csv|json|text|tsv|txt)?(?=\r?$)", re.MULTILINE)
# The line under a Markdown table's header.
_TABLE_RULE = re.compile(r"[-:\s]*+\|[-:|\s]*+")
# Normalising a run of accents takes time as the square of its length, so it is done in pieces.
_PIECE = re.compile(".{1,100}", re.DOTALL)


def read_deck(source: str | bytes) -> Reading:
    """Return the cards in some text or bytes, with any notices, or raise `DeckError`."""
    if len(source) > LARGEST:
        raise DeckError("this is more than 1 MiB, far too long for a deck")
    text = source if isinstance(source, str) else _decoded(source)
    if "\0" in text:
        raise DeckError("this is not plain text; save it as text or CSV, in UTF-8")
    text = _PIECE.sub(lambda piece: unicodedata.normalize("NFKC", piece[0]), text)
    text = _FENCE.sub("", _INVISIBLE.sub("", text))
    numbered = enumerate(text.splitlines(), 1)
    lines = [(n, line) for n, line in numbered if line.strip() and not _TABLE_RULE.fullmatch(line)]
    reading = read_json(text) or read_printed(text) or read_table(lines) or read_list(lines)
    if not reading.cards:
        raise DeckError("there are no cards here")
    reading.check_order()
    return reading


def _decoded(data: bytes) -> str:
    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # It warns of empty input.
    return UnicodeDammit(bytes(data), user_encodings=_ENCODINGS).unicode_markup or ""

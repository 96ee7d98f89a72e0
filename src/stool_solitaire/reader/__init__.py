"""Read a deck as people type and save it. Where the text is unclear, refuse: never guess."""

import codecs
import re
import unicodedata

from stool_solitaire.core.cards import DeckError
from stool_solitaire.reader.json_decks import read_json
from stool_solitaire.reader.lists import read_list
from stool_solitaire.reader.reading import Reading
from stool_solitaire.reader.tables import read_table

LARGEST = 2**20
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # It starts like UTF-16's, so it comes first.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Variation selectors, stray byte-order marks, zero-width marks, and the DOS end of file.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060\xad\x1a]")
# Markdown's, around text that was pasted from a post.
_FENCE = re.compile(r"^```(?:csv|json|text|tsv|txt)?(?=\r?$)", re.MULTILINE)


def read_deck(source: str | bytes) -> Reading:
    if len(source) > LARGEST:
        raise DeckError("this is more than 1 MiB, far too long for a deck")
    text = source if isinstance(source, str) else _decode(source)
    if "\0" in text:
        raise DeckError("this is not plain text; save it as text or CSV, in UTF-8")
    text = _FENCE.sub("", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
    reading = Reading()
    if not read_json(text, reading):
        lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip()]
        if not read_table(lines, reading):
            read_list(lines, reading)
    reading.finish()
    return reading


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")

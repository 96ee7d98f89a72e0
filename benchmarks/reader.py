"""The deck reader on awkward input, at a quarter of its limit and at the limit."""

from contextlib import suppress
from functools import partial

from benchmarks import medians, report, timed
from stool_solitaire import DeckError, parse_cards
from stool_solitaire.reader import LARGEST

# How each text starts, and what it then repeats.
TEXTS = {
    "Combining accents": ("A", "\u0301\u0316"),
    "Cards run together": ("", "AS"),
    "Words": ("", "word "),
    "Labels": ("", "a:"),
    "Comments": ("", "# note\n"),
    "Opening brackets": ("(", "(a:"),
    "Fields in a record": ("(rank=A, suit=S", ", a=K"),
    "Records": ("", "(rank=A, suit=S)"),
    "Columns": ("rank,suit", ",a"),
    "A table's rule": ("|", "-|"),
    "Wide rows": ("value,suit" + ",a" * 2000 + "\n", "2,S" + ",K" * 2000 + "\n"),
    "Empty rows": ("rank,suit\n", ",\n"),
    "Rows with no header": ("", "ace,spades,11\n"),
    "JSON keys": ('[{"suit": "S"', ', "a": "K"'),
}
CLOSERS = {"Fields in a record": ")", "JSON keys": "}]"}


def read(data: bytes) -> None:
    with suppress(DeckError):
        parse_cards(data)


def text_of(name: str, size: int) -> bytes:
    start, repeated = (part.encode() for part in TEXTS[name])
    end = CLOSERS.get(name, "").encode()
    return start + repeated * ((size - len(start + end)) // len(repeated)) + end


def main() -> None:
    for name in TEXTS:
        trials = (timed(partial(read, text_of(name, size))) for size in (LARGEST // 4, LARGEST))
        quarter, whole = medians(3, *trials)
        report(name, f"{whole:.2f} s, {whole / quarter:.1f}x a quarter as much")


if __name__ == "__main__":
    main()

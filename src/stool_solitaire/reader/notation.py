"""The ways to write a card, and the cards in one line of text."""

import re
from collections.abc import Iterator
from contextlib import suppress

from stool_solitaire.core.cards import RANK_CODES, RANK_NAMES, SUIT_NAMES, Card, DeckError
from stool_solitaire.core.quoting import quoted

RANKS = {"10": 10, "0": 10, "deuce": 2, "trey": 3, "knave": 11} | {
    word: rank
    for words in (RANK_CODES.lower(), RANK_NAMES)
    for rank, word in enumerate(words, start=1)
}
SUITS = {
    word: suit
    for (suit, name), symbols in zip(SUIT_NAMES.items(), ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for word in (suit.lower(), name, name.removesuffix("s"), *symbols)
}
NUMBERED_SUITS = "and sources number suits differently; write clubs, diamonds, hearts or spades"

_SHORT_RANK = "10|[02-9atjqk]"
_SYMBOL = "[♣♧♦♢♥♡❤♠♤]"
_SHORT_SUIT = f"[cdhs]|{_SYMBOL}"
_RANK_FIRST = re.compile(f"(?P<rank>{_SHORT_RANK})(?P<suit>{_SHORT_SUIT})")
_SUIT_FIRST = re.compile(f"(?P<suit>{_SHORT_SUIT})(?P<rank>{_SHORT_RANK})")
# No suit letters here, or "aces" would be the ace of spades.
_SPELLED = re.compile(
    f"(?P<rank>{'|'.join(RANKS)})(?:-?of-?|-)?(?P<suit>(?:club|diamond|heart|spade)s?|{_SYMBOL})"
)
_GLYPHS = "\U0001f0a1-\U0001f0df"
_GLYPH = re.compile(f"[{_GLYPHS}]")
_WORD = re.compile(f"[{_GLYPHS}]|[^\\s,;|_()\\[\\]{{}}'\"`\u2018-\u201e«»{_GLYPHS}]+")
_WHOLE_NUMBER = re.compile(r"([0-9]{1,3})(?:[.,]0+)?")  # Spreadsheets may write 3 as 3.0.
_KNIGHT, _JOKER = 12, 15  # Their columns in each row of Unicode's playing cards.


def words_of(text: str) -> list[str]:
    """Split text at spaces, commas, brackets, quotation marks and the like."""
    return _WORD.findall(text)


def whole_number(text: str) -> int | None:
    """Return the number in a cell, if that is all it holds."""
    found = _WHOLE_NUMBER.fullmatch(text)
    return int(found[1]) if found else None


def _glyph_card(glyph: str) -> Card | None:
    row, column = divmod(ord(glyph) - 0x1F0A0, 16)
    if column in (0, _KNIGHT, _JOKER):
        return None
    return Card(column - (column > _KNIGHT), "SHDC"[row])


def cards_of(word: str) -> list[Card]:
    """Return the cards that make up the whole of a lower-case word, all written the same way."""
    if _GLYPH.fullmatch(word):
        card = _glyph_card(word)
        return [card] if card else []
    for form in (_RANK_FIRST, _SUIT_FIRST, _SPELLED):
        cards, end = [], 0
        while found := form.match(word, end):
            cards.append(Card(RANKS[found["rank"]], SUITS[found["suit"]]))
            end = found.end()
        if end == len(word):
            return cards
    return []


def unused_card(word: str) -> str | None:
    """Return "joker" or "knight", if a lower-case word is one of those."""
    if _GLYPH.fullmatch(word):
        return {_KNIGHT: "knight", _JOKER: "joker"}.get(ord(word) % 16)
    return next((name for name in ("joker", "knight") if word in (name, f"{name}s")), None)


def no_card(word: str) -> DeckError:
    """Return the error for a word that is not a card of this game."""
    if name := unused_card(word.lower()):
        return DeckError(f"{quoted(word)} is a {name}, and this game has none")
    remedy = "write cards in English, like AS, 10h or queen of clubs"
    if re.fullmatch("1[1-3]?[cdhs]?", word.lower()):
        remedy = "write the ranks 1, 11, 12 and 13 as A, J, Q and K"
    return DeckError(f"{quoted(word)} is not a card; {remedy}")


def cards_in(text: str) -> Iterator[Card]:
    """Yield the cards in a line, or raise `DeckError` at the first word that is none."""
    words = words_of(text)[::-1]
    while words:
        word = words.pop()
        lower = word.lower()
        if cards := cards_of(lower):
            yield from cards
            continue
        if lower in RANKS and len(words) > 1 and words[-1].lower() == "of":
            word += f" {words.pop()} {words[-1]}"
        other = (following := words.pop() if words else "").lower()
        if lower in RANKS and other in SUITS:
            yield Card(RANKS[lower], SUITS[other])
        elif lower in SUITS and other in RANKS:
            yield Card(RANKS[other], SUITS[lower])
        else:
            is_joker = not word.isdigit() and unused_card(other)  # As in "red joker".
            is_foreign = word.lower() in RANKS and other.isalpha() and len(other) > 2  # "5 Coeur".
            raise no_card(following if is_joker or is_foreign else _fault_in(word))


def one_card(text: str) -> Card | None:
    """Return the card that some text names, if it is exactly one."""
    with suppress(ValueError):  # A `DeckError` is one, and so is any other number of cards.
        (card,) = cards_in(text)
        return card
    return None


def _fault_in(word: str) -> str:
    """Find where a long run of cards goes wrong, since quoting its start would not show it."""
    if len(word) < 12 or " " in word:
        return word
    runs = (re.match(f"(?:{form.pattern})*", word, re.I) for form in (_RANK_FIRST, _SUIT_FIRST))
    end = max(run.end() for run in runs if run)
    return word[end : end + 2] if 2 < end < len(word) else word


def cards_run_together(word: str) -> int:
    """Count the cards that can be found in a word, whatever lies between them."""
    return max(len(form.findall(word)) for form in (_RANK_FIRST, _SUIT_FIRST))

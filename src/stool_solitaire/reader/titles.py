"""Telling words that introduce a deck from cards, and from cards with typing mistakes."""

import re
from contextlib import suppress
from difflib import get_close_matches

from stool_solitaire.core.cards import SUIT_NAMES, DeckError
from stool_solitaire.reader.notation import (
    RANKS,
    SUITS,
    cards_in,
    cards_of,
    cards_run_together,
    unused_card,
    words_of,
)

_LOOKED_AT = 1000  # The start of a line is enough to judge it by.
# A rank with a wrong suit, or a suit with a wrong rank, unless that spells an everyday word.
_NEARLY_A_CARD = re.compile(r"(?!a[mnt]|to|[iu]s)(?:(?:10|[1-9atjqk])[a-z]|[a-z][cdhs])")
_NAMES = [f"{rank} {suit}" for rank in RANKS for suit in SUIT_NAMES.values()]


def is_title(line: str) -> bool:
    """Say whether a line is over three characters long, and mostly not about cards."""
    words = [word for word in words_of(line[:_LOOKED_AT].lower()) if word != "of"]
    # One word that is nearly a card is a name, as in "Room 4B". Several are mistyped cards.
    near = {word for word in words if _NEARLY_A_CARD.fullmatch(word)}
    about_cards = sum(_is_about_cards(word) or (word in near and len(near) > 1) for word in words)
    text = " ".join(words)
    is_misspelt_card = get_close_matches(text, _NAMES, cutoff=0.76)
    return len(text) > 3 and 2 * about_cards < len(words) and not is_misspelt_card


def is_label(text: str) -> bool:
    """Say whether text could name a deck or a pile, as "My deck", "Pile 2" and "d" could."""
    words = [word for word in words_of(text[:_LOOKED_AT].lower()) if not word.isdigit()]
    cards = sum(bool(cards_of(word) or unused_card(word)) for word in words)
    return 2 * cards < len(words) and not starts_with_card(text)


def starts_with_card(text: str) -> bool:
    """Say whether text begins with a card, or with a joker or a mistyped card."""
    start = text[:_LOOKED_AT].lower()
    with suppress(DeckError):
        return next(cards_in(start), None) is not None
    words = words_of(start)
    return not is_title(start) and any(cards_of(word) or unused_card(word) for word in words)


def _is_about_cards(word: str) -> bool:
    ends_in_a_suit = word[-1] in SUITS and (word[:-1].isdigit() or not word[-1].isalpha())  # As 1H.
    if word in RANKS or word in SUITS or ends_in_a_suit or unused_card(word) or cards_of(word):
        return True
    # A run of cards with a typo must be refused, and not dropped as a title.
    found = cards_run_together(word)
    return found > 1 and 4 * found > len(word) and not (word.isalpha() and found < 4)

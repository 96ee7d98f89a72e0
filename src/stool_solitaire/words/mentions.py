"""Cards in sentences. A sentence holds each as "{TH}", and each front end spells or draws it."""

import re
from collections.abc import Callable

from stool_solitaire.core.cards import BY_CODE, SUIT_SYMBOLS, Card

_MENTION = re.compile(r"\{([A2-9TJQK][CDHS])\}")


def mention(card: Card) -> str:
    """Return what stands for a card in a sentence."""
    return f"{{{card}}}"


def mentioned(text: str) -> set[Card]:
    """Return the cards in a text."""
    return {BY_CODE[code] for code in _MENTION.findall(text)}


def spelt(text: str, name: Callable[[Card], str] = lambda card: card.name) -> str:
    """Name each card, in full unless told how. One that begins a sentence takes a capital."""

    def named(found: re.Match[str]) -> str:
        words, before = name(BY_CODE[found[1]]), text[: found.start()]
        is_first = not before or before.endswith((". ", "! ", "? ", "\n"))
        return words[0].upper() + words[1:] if is_first else words

    return _MENTION.sub(named, text)


def label(card: Card) -> str:
    """Name a card as its corner does, such as "10♥"."""
    return card.rank_label + SUIT_SYMBOLS[card.suit]

"""Numbers as sentences show them, and as people type them."""

import re
from math import floor

from stool_solitaire.core.cards import RANK_NAMES

LARGEST_NAMED = 10**6  # A higher limit is of no help to someone who has mistyped.
_COUNTS = ("none", "one", *RANK_NAMES[1:10])


def quantity(number: int, noun: str) -> str:
    """Write "1 card" or "1,200 cards"."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}{'es' if noun.endswith('s') else 's'}"


def in_words(number: int) -> str:
    """Write a small number as a word, since digits beside a card read as its rank."""
    return _COUNTS[number] if number < len(_COUNTS) else str(number)


def with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'ae' else 'a'} {noun}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def decimal(number: float, places: int) -> str:
    """Round a half up, as people do. Python's own formats round it to even."""
    return f"{floor(number * 10**places + 0.5) / 10**places:,.{places}f}"


def roughly(number: float) -> int:
    """Round to two figures, such as 570 for 566."""
    unit: int = 10 ** max(0, len(str(floor(number))) - 2)
    return floor(number / unit + 0.5) * unit


def percent(share: float) -> str:
    """Round a share for a sentence, but never to nothing or to all."""
    if 0.995 <= share < 1:
        return "over 99%"
    if 0 < share < 0.001:
        return "under 0.1%"
    return f"{decimal(100 * share, 1 if 0 < share < 0.0995 else 0)}%"


def read_number(text: str, what: str, most: int) -> int:
    """Read a typed whole number, such as 1,200, or raise `ValueError`."""
    is_number = re.fullmatch(r"[0-9]{1,99}|[0-9]{1,3}(,[0-9]{3}){1,9}", text.strip())
    if is_number and (number := int(text.replace(",", ""))) <= most:
        return number
    if not is_number and most > LARGEST_NAMED:
        raise ValueError(f"{what} is a whole number")
    raise ValueError(f"{what} is a whole number from 0 to {most:,}")


def read_scores(text: str) -> list[int]:
    """Read the cards left in one or more games, or raise `ValueError`."""
    if not (words := re.findall(r"[^\s,;]+", text)):
        raise ValueError("give the number of cards left")
    return [read_number(word, "the number of cards left", 52) for word in words]

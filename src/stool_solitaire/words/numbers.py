"""Numbers as sentences show them."""

from math import floor


def quantity(number: int, noun: str) -> str:
    """Write "1 card" or "1,200 cards"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def decimal(number: float, places: int) -> str:
    """Round a half up, as people do. Python's own formats round it to even."""
    return f"{floor(number * 10**places + 0.5) / 10**places:,.{places}f}"


def percent(share: float) -> str:
    """Round a share for a sentence, but never to nothing or to all."""
    if 0.995 <= share < 1:
        return "over 99%"
    if 0 < share < 0.001:
        return "under 0.1%"
    return f"{decimal(100 * share, 1 if 0 < share < 0.0995 else 0)}%"

"""Bars made of text."""

from collections.abc import Sequence

from stool_solitaire.words.texts import SQUARES

_ACROSS = " ▏▎▍▌▋▊▉█"
_UP = " ▁▂▃▄▅▆▇█"
_UP_IN_ASCII = str.maketrans(f"{_UP}·{''.join(SQUARES.values())}", " ..::==##o" + "+?X.W")


def bar(share: float, width: int, *, blocks: bool = True) -> str:
    """Draw a share of `width` cells. Anything above nothing shows."""
    eighths = max(round(8 * width * share), share > 0)
    if not blocks:
        return "#" * max(round(eighths / 8), min(eighths, 1))
    return (_ACROSS[-1] * (eighths // 8) + _ACROSS[eighths % 8]).rstrip()


def columns(values: Sequence[int], height: int, top: int = 1) -> list[str]:
    """Draw a column for each value, scaled to the largest or to `top`. The top row comes first."""
    most = max([top, *values])
    eighths = [max(int(8 * height * value / most + 0.5), value > 0) for value in values]
    rows = reversed(range(height))
    return ["".join(_UP[max(0, min(8, size - 8 * row))] for size in eighths) for row in rows]


def in_ascii(text: str) -> str:
    """Redraw any columns in a text for a terminal that has no block characters."""
    return text.translate(_UP_IN_ASCII)

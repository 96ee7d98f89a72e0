"""Pictures of cards, at any size from five columns by three rows."""

from functools import lru_cache

from textual.geometry import Region, Size

from stool_solitaire.core.cards import SUIT_NAMES, SUIT_SYMBOLS, Card
from stool_solitaire.terminal.drawing.canvas import Canvas, Ink, Look
from stool_solitaire.terminal.drawing.lettering import large

CHIP_WIDTH = 3
EDGE_WIDTH = CHIP_WIDTH + 1
_TWO_COLOURS = {"C": "black", "D": "red", "H": "red", "S": "black"}
_FOUR_COLOURS = {"C": "green", "D": "blue", "H": "red", "S": "black"}
_PIP_SHAPES = {"C": "♧", "D": "♢", "H": "♡", "S": "♤"}
# For each rank: which of seven rows have a pip at each side, and which have one in the middle.
_PIPS = {
    **{2: ("", "06"), 3: ("", "036"), 4: ("06", ""), 5: ("06", "3"), 6: ("036", "")},
    **{7: ("036", "1"), 8: ("036", "15"), 9: ("0246", "3"), 10: ("0246", "15")},
}


def label(card: Card) -> str:
    """Name a card as its corner does, such as "10♥"."""
    return card.rank_label + SUIT_SYMBOLS[card.suit]


def _ink(card: Card, look: Look, bright: bool) -> Ink:
    colours = _FOUR_COLOURS if look.glasses else _TWO_COLOURS
    return Ink(colours[card.suit], "face" if bright else "dull", bold=look.colour or bright)


def chip(canvas: Canvas, x: int, y: int, card: Card, *, bright: bool = True) -> None:
    """Draw a card as its label alone."""
    canvas.write(x, y, label(card).rjust(CHIP_WIDTH), _ink(card, canvas.look, bright))


def _blank(size: Size, look: Look, rim: str, ink: Ink, *, heavy: bool = False) -> Canvas:
    picture = Canvas(*size, look)
    if look.solid:
        picture.slab(picture.area, rim)
    else:
        picture.outline(picture.area, Ink("gold" if heavy else "soft", bold=heavy), heavy=heavy)
    picture.fill(picture.area.shrink((1, 1, 1, 1)), ink)
    return picture


@lru_cache(maxsize=8)
def back(size: Size, look: Look) -> Canvas:
    """Draw a card face down."""
    ink = Ink("pattern", "back")
    picture = _blank(size, look, "dull", ink)
    picture.fill(picture.area.shrink((1, 1, 1, 1)), ink, "░" if look.solid else "▒")
    return picture


@lru_cache(maxsize=256)
def face(
    card: Card, size: Size, look: Look, rim: str = "dull", *, large_print: bool = False
) -> Canvas:
    """Draw a card. Its rim is "dull" if it matters less, "face" if more, and "gold" if marked."""
    ink = _ink(card, look, rim != "dull")
    picture = _blank(size, look, rim, ink, heavy=rim == "gold")
    inside = picture.area.shrink((1, 1, 1, 1))
    if large_print and not look.glasses and inside.height == 5:  # Only one of the two can be large.
        picture.write(*inside.offset, label(card), ink)
        _middle(picture, inside.shrink((1, 0, 0, 0)), card, ink)
    elif (look.glasses or large_print) and (rows := _large_print(card, inside.size, look)):
        # The last row of large print is half empty, so it looks centred a little lower.
        _stack(picture, inside, [""] * (len(rows) < inside.height) + rows, ink)
        if not look.glasses and inside.width >= max(map(len, rows)) + 2 * EDGE_WIDTH:
            _corners(picture, inside, card, ink)
    elif inside.height < 3:
        _stack(picture, inside, [label(card)], ink)
    else:
        _corners(picture, inside, card, ink)
        _middle(picture, inside.shrink((1, 0, 1, 0)), card, ink)
    return picture


@lru_cache(maxsize=64)
def edge(card: Card, height: int, look: Look) -> Canvas:
    """Draw the strip of a card that shows from under the next one in a fan."""
    picture, ink = Canvas(EDGE_WIDTH, height, look), _ink(card, look, False)
    if look.solid:
        picture.slab(Region(0, 0, CHIP_WIDTH, height), "dull")
    else:
        picture.outline(Region(0, 0, 2 * EDGE_WIDTH, height), Ink("soft"))
        picture.fill(Region(1, 1, CHIP_WIDTH, height - 2), ink)
    picture.write(int(not look.solid), 1, label(card).rjust(CHIP_WIDTH), ink)
    return picture


def _corners(picture: Canvas, area: Region, card: Card, ink: Ink) -> None:
    margin = area.width > 9
    picture.write(area.x + margin, area.y, label(card), ink)
    picture.write(area.right - margin - len(label(card)), area.bottom - 1, label(card), ink)


def _stack(picture: Canvas, area: Region, rows: list[str], ink: Ink) -> None:
    for y, row in enumerate(rows, area.y + (area.height - len(rows)) // 2):
        picture.centre(area, y, row, ink)


def _small_suit(card: Card, width: int, look: Look) -> str:
    name = SUIT_NAMES[card.suit]
    return name if look.ascii_only and len(name) <= width else SUIT_SYMBOLS[card.suit]


def _large_print(card: Card, room: Size, look: Look) -> list[str]:
    suit = (
        []
        if look.ascii_only
        else large(SUIT_SYMBOLS[card.suit], room.width, (room.height + 1) // 2, look)
    )
    suit = suit or [_small_suit(card, room.width, look)]
    rank = large(card.rank_label, room.width, room.height - len(suit) - (room.height > 8), look)
    gap = [""] * (len(rank) + len(suit) < room.height)
    return [*rank, *gap, *suit] if rank else []


def _middle(picture: Canvas, area: Region, card: Card, ink: Ink) -> None:
    look, symbol = picture.look, SUIT_SYMBOLS[card.suit]
    if look.ascii_only or area.height < 7 or area.width < 7:
        shape = [] if look.ascii_only else large(symbol, *area.size, look)
        _stack(picture, area, shape or [_small_suit(card, area.width, look)], ink)
    elif card.rank == 1:
        _stack(picture, area, large(symbol, area.width - 2, area.height, look), ink)
    elif card.rank > 10:
        letter = large(card.rank_label, area.width - 2, area.height - 4, look)
        _stack(
            picture,
            area,
            [symbol, "", *letter, symbol]
            if len(letter) % 2 == 0
            else ["", symbol, *letter, symbol],
            ink,
        )
    else:
        _pips(picture, area, card, ink)


def _pips(picture: Canvas, area: Region, card: Card, ink: Ink) -> None:
    pip = [SUIT_SYMBOLS[card.suit]]
    if area.width >= 19 and area.height >= 15:
        pip = large(_PIP_SHAPES[card.suit], 5, 3, picture.look)
    sides, middle = _PIPS[card.rank]
    reach, step = max(area.width // 4, len(pip[0]) + 1), (area.height - len(pip)) // 6
    top = area.y + (area.height - 6 * step - len(pip)) // 2
    for offset, rows in ((-reach, sides), (reach, sides), (0, middle)):
        for row in rows:
            place = Region(area.x + offset, top + int(row) * step, area.width, len(pip))
            _stack(picture, place, pip, ink)

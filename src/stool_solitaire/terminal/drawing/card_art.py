"""Pictures of cards, at any size from five columns by three rows."""

from collections.abc import Container, Sequence
from functools import lru_cache

from textual.geometry import Region, Size

from stool_solitaire.core.cards import SUIT_NAMES, SUIT_SYMBOLS, Card
from stool_solitaire.terminal.canvas import SOFT, Canvas, Ink, Look
from stool_solitaire.terminal.drawing.layout import card_size
from stool_solitaire.terminal.drawing.lettering import large
from stool_solitaire.words.mentions import label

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


def _ink(card: Card, look: Look, bright: bool) -> Ink:
    colours = _FOUR_COLOURS if look.glasses else _TWO_COLOURS
    return Ink(colours[card.suit], "face" if bright else "dull", bold=look.colour or bright)


def draw_chips(
    canvas: Canvas, area: Region, cards: Sequence[Card], marked: Container[Card] = ()
) -> None:
    """List cards by their labels alone, in rows. If they do not fit, the first become a count."""
    has_gaps = len(cards) <= area.width // EDGE_WIDTH * area.height
    pitch = EDGE_WIDTH if has_gaps else CHIP_WIDTH
    per_row = area.width // pitch
    hidden = len(cards) - per_row * area.height + 1
    shown: list[Card | None] = [None, *cards[hidden:]] if hidden > 1 else [*cards]
    left = area.x + (area.width - min(len(shown), per_row) * pitch + 1) // 2
    for index, card in enumerate(shown):
        row, column = divmod(index, per_row)
        x, y = left + column * pitch, area.y + row
        if card:
            # Chips that touch are told apart by their shade.
            ink = _ink(card, canvas.look, bright=has_gaps or (row + column) % 2 == 0)
            ink = ink._replace(ground="gold") if card in marked else ink
            canvas.write(x, y, label(card).rjust(CHIP_WIDTH), ink)
        else:
            canvas.write(x, y, f"+{hidden}", SOFT)


def draw_row(
    canvas: Canvas, area: Region, cards: Sequence[Card], marked: Container[Card] = ()
) -> None:
    """Lay a few cards side by side, or list them if they do not fit."""
    size = card_size(area.width // len(cards) - 1, area.height)
    pitch = size.width + 1
    if size.height > area.height or pitch * len(cards) > area.width + 1:
        draw_chips(canvas, area, cards, marked)
        return
    x = area.x + (area.width - pitch * len(cards) + 1) // 2
    y = area.y + (area.height - size.height) // 2
    for index, card in enumerate(cards):
        rim = "gold" if card in marked else "face"
        canvas.paste(x + index * pitch, y, face(card, size, canvas.look, rim))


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
def face(card: Card, size: Size, look: Look, rim: str = "dull") -> Canvas:
    """Draw a card. Its rim is "dull" if it matters less, "face" if more, and "gold" if marked."""
    ink = _ink(card, look, rim != "dull")
    picture = _blank(size, look, rim, ink, heavy=rim == "gold")
    inside = picture.area.shrink((1, 1, 1, 1))
    if look.glasses and (rows := _large_print(card, inside.size, look)):
        # The last row of large print is half empty, so it looks centred a little lower.
        _stack(picture, inside, ["", *rows] if len(rows) < inside.height else rows, ink)
    elif inside.height == 5:  # There is no room for a large suit between two corners.
        picture.write(*inside.offset, label(card), ink)
        _middle(picture, inside.shrink((1, 0, 0, 0)), card, ink)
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
    margin = 1 if area.width > 9 else 0
    picture.write(area.x + margin, area.y, label(card), ink)
    picture.write(area.right - margin - len(label(card)), area.bottom - 1, label(card), ink)


def _stack(picture: Canvas, area: Region, rows: list[str], ink: Ink) -> None:
    for y, row in enumerate(rows, area.y + (area.height - len(rows)) // 2):
        picture.centre(area, y, row, ink)


def _small_suit(card: Card, width: int, look: Look) -> str:
    name = SUIT_NAMES[card.suit]
    return name if look.ascii_only and len(name) <= width else SUIT_SYMBOLS[card.suit]


def _large_print(card: Card, room: Size, look: Look) -> list[str]:
    suit = []
    if not look.ascii_only:
        suit = large(SUIT_SYMBOLS[card.suit], room.width, (room.height + 1) // 2, look)
    suit = suit or [_small_suit(card, room.width, look)]
    margin = 1 if room.height > 8 else 0
    rank = large(card.rank_label, room.width, room.height - len(suit) - margin, look)
    gap = [""] if len(rank) + len(suit) < room.height else []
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
        _stack(picture, area, [symbol, "", *letter, symbol], ink)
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
            spot = Region(area.x + offset, top + int(row) * step, area.width, len(pip))
            _stack(picture, spot, pip, ink)

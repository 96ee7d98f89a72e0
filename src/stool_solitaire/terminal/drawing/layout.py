"""Where everything goes, for a size of window."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from stool_solitaire.core.game import WINDOW
from stool_solitaire.terminal.drawing.card_art import CHIP_WIDTH

SMALLEST = Size(32, 10)
SMALLEST_CARD = Size(5, 3)
WIDEST_CARD = 27
MOST_BURIED = 48


class Frame(NamedTuple):
    """The bands under the two rows of the heading."""

    stage: Region
    message: Region
    buttons: Region
    footer: Region


class Spots(NamedTuple):
    """The places on a classic game's stage. Those with no room have no area."""

    window: tuple[Region, ...]
    buried: Region  # The edges of the cards under card 1.
    spread: Region
    deck: Region
    discards: Region
    numbered: bool  # Whether there is a row for numbers under the window.


def frame(size: Size, lines: int, *, has_offer: bool) -> Frame:
    """Divide a window, with this many lines for words. Cards on offer are buttons themselves."""
    width, height = size
    gap = int(height >= 16)
    footer = Region(0, height - 1, width, 1)
    tall, across = 3 if height >= (30 if has_offer else 20) else 1, min(width, 78)
    buttons = Region((width - across) // 2, footer.y - tall, across, tall)
    message = Region(gap, buttons.y - lines, width - 2 * gap, lines)
    return Frame(Region(0, 2 + gap, width, message.y - 2 - gap), message, buttons, footer)


def _odd(number: int) -> int:
    return number - 1 + number % 2


def card_size(width: int, height: int) -> Size:
    """Return the largest card of a natural shape that fits. Odd sizes have a middle."""
    width = min(width, WIDEST_CARD, height * 3 // 2 + 2)
    height = min(height, _odd(width) * 3 // 4 + 2)
    return Size(max(SMALLEST_CARD.width, _odd(width)), max(SMALLEST_CARD.height, _odd(height)))


def spots(stage: Region, *, lap: bool, spread: bool) -> Spots:
    """Lay out the stage of a classic game."""
    band = deck = discards = Region(0, 0, 0, 0)
    if spread:
        per_row = (stage.width - 2) // CHIP_WIDTH
        rows = max(1, min(-(-MOST_BURIED // per_row), stage.height - 6))
        band, stage = stage.split_horizontal(rows)
        band = band.shrink((0, 1, 0, 1))

    pile = Size(0, 0)
    if not lap and stage.width < 56 and stage.height >= 10:
        above, stage = stage.split_horizontal(SMALLEST_CARD.height)
        deck = Region(above.width // 2 - 6, above.y, *SMALLEST_CARD)
        discards = deck.translate((7, 0))
    elif not lap:
        pile = (
            card_size(min(13, stage.width // 8), stage.height // 2)
            if stage.height > 5
            else Size(4, 1)
        )

    roomy = stage.width >= 56
    gap, edges, aside = int(roomy), 3 if roomy else 2, pile.width + bool(pile) * (1 + 2 * roomy)
    numbered = stage.height > SMALLEST_CARD.height
    room = stage.width - 1 - aside - edges - 3 * gap
    card = card_size(room // WINDOW, stage.height - numbered)
    gap += min(1, (room - WINDOW * card.width) // 3)
    if not gap and card.width > SMALLEST_CARD.width:  # Cards that touch would blur into one.
        card, gap = card_size(card.width - 2, card.height), 2

    used = aside + edges + WINDOW * card.width + 3 * gap
    corner = stage.offset + Offset(
        (stage.width - used) // 2, (stage.height - card.height - numbered) // 2
    )
    if pile:
        apart = max(2, pile.height)
        top = corner.y + (card.height - apart - pile.height + 1) // 2
        deck = Region(corner.x, max(stage.y, top), *pile)
        discards = deck.translate((0, apart))
    buried = Region(corner.x + aside, corner.y, edges, card.height)
    window = tuple(
        Region(buried.right + n * (card.width + gap), corner.y, *card) for n in range(WINDOW)
    )
    return Spots(window, buried, band, deck, discards, numbered)

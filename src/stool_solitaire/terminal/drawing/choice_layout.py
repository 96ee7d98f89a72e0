"""Where everything goes on the stage of Choice."""

from typing import NamedTuple

from textual.geometry import NULL_REGION, Region, Size

from stool_solitaire.core.game import WINDOW
from stool_solitaire.history.settings import Settings
from stool_solitaire.terminal.drawing.card_art import CHIP_WIDTH, EDGE_WIDTH
from stool_solitaire.terminal.drawing.layout import SMALLEST_CARD, card_size

MIDDLE = 33  # The columns between the two on offer, in a wide window.


class ChoiceSpots(NamedTuple):
    """The places on the stage. Those with no room have no area."""

    slots: tuple[Region, ...]  # The marked card, the two above it, and where the next one lands.
    edges: int  # How many of the cards under the marked one have room to show.
    overflow: Region  # For all but the bottom one of those, if a spread fan is too long.
    offer: tuple[Region, Region]
    deck: Region
    unseen: Region


def _hand_card(stage: Region, glasses: bool) -> Size:
    if stage.height < 8:
        return Size(CHIP_WIDTH, 1)
    share = stage.height * (40 if glasses else 33) // 100
    return card_size((stage.width - 10) // WINDOW - 1, min(share, 11))


def _slots(stage: Region, card: Size) -> tuple[tuple[Region, ...], int]:
    """Put the marked card as near the middle as the cards above it allow."""
    pitch = card.width + 1
    x = min((stage.width - card.width) // 2, stage.width - WINDOW * pitch)
    x = max(x, min(16, stage.width - WINDOW * pitch))
    caption = len("bottom ") * (card.height == 1)
    slots = tuple(Region(x + place * pitch, stage.y, *card) for place in range(WINDOW))
    return slots, max(2, (x - 1 - caption) // EDGE_WIDTH)


def spots(stage: Region, settings: Settings, held: int, shown: Size) -> ChoiceSpots:
    """Lay out the stage for a hand of this many cards, and unseen cards that need this room."""
    unseen = overflow = deck = NULL_REGION
    is_wide = stage.width >= 60 and stage.height >= 10
    if shown and not is_wide:
        band, stage = stage.split_horizontal(shown.height + (stage.height > shown.height + 8))
        unseen = Region((band.width - shown.width) // 2, band.y, *shown)
    buried = held - (WINDOW - 1)
    if settings.spread and buried > _slots(stage, _hand_card(stage, settings.glasses))[1]:
        rows = -(-(buried - 1) // (stage.width // CHIP_WIDTH))
        overflow, stage = stage.split_horizontal(min(rows, max(1, stage.height - 1)))

    small = _hand_card(stage, settings.glasses)
    above = small.height + (small.height > 1)  # With its captions.
    middle = MIDDLE if is_wide else stage.width // 4
    large = card_size((stage.width - middle - 2) // 2, stage.height - above)
    if stage.height - above < SMALLEST_CARD.height:
        large = Size(CHIP_WIDTH, 1) if stage.height > above else Size(0, 0)
    elif large.height == SMALLEST_CARD.height:
        large = Size(9, large.height)
    spare = stage.height - above - large.height
    slots, edges = _slots(stage.translate((0, spare // 3)), small)
    top = slots[0].y + above + (spare + 1) // 3
    left = Region((stage.width - middle) // 2 - large.width, top, *large)
    between = Region(left.right, top, middle, large.height)

    if shown and is_wide:
        corner = (
            between.x + (middle - shown.width + 1) // 2,
            top + (large.height - shown.height) // 2,
        )
        unseen = Region(*corner, *shown)
    elif large.height > 1 and not settings.lap:
        pile = card_size(middle - 3, large.height * 2 // 3)
        deck = Region(
            between.x + (middle - pile.width) // 2, top + (large.height - pile.height) // 2, *pile
        )
    offer = left, left.translate((large.width + middle, 0))
    return ChoiceSpots(slots, 2 if overflow else edges, overflow, offer, deck, unseen)

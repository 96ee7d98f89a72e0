"""Where everything goes. There are two layouts: full, and compact for a small window."""

from typing import NamedTuple

from textual.geometry import NULL_REGION, Region, Size

from stool_solitaire.core.cards import SUIT_NAMES
from stool_solitaire.core.game import WINDOW

SMALLEST, SMALLEST_FULL = Size(32, 10), Size(60, 20)
SMALLEST_CARD, WIDEST_CARD = Size(5, 3), 27
WIDEST_WORDS = 78
WIDEST_MIDDLE = 54


class Layout(NamedTuple):
    """The places under the heading's row and above the footer's. One with no room has no area."""

    is_full: bool
    stage: Region  # It holds the next three, or else a result.
    hand: Region
    offer: tuple[Region, Region]
    aside: Region  # For the piles, the unseen cards and a review's graph.
    words: Region
    buttons: Region


def lay_out(size: Size, *, has_offer: bool, unseen_rows: int) -> Layout:
    """`unseen_rows` is the fewest that the unseen cards need, if they are on show."""
    if size.width >= SMALLEST_FULL.width and size.height >= SMALLEST_FULL.height:
        return _full(size, has_offer)
    return _compact(size, has_offer, unseen_rows)


def card_size(width: int, height: int) -> Size:
    """Return the largest card of a natural shape that fits. Odd sizes have a middle."""
    width = min(width, WIDEST_CARD, height * 3 // 2 + 2)
    height = min(height, _odd(width) * 3 // 4 + 2)
    return Size(max(SMALLEST_CARD.width, _odd(width)), max(SMALLEST_CARD.height, _odd(height)))


def hand_card(hand: Region) -> Size:
    """Return the size of the four top cards. It leaves room for captions and for cards beneath."""
    return card_size((hand.width - 8) // WINDOW - 1, hand.height - 1)


def _full(size: Size, has_offer: bool) -> Layout:
    """The hand lies above the offer, whose cards have the aside between them."""
    has_tall_buttons = size.height >= (30 if has_offer else 24)
    stage, words, buttons = _bands(size, 2, word_rows=4, button_rows=3 if has_tall_buttons else 1)
    if not has_offer:
        piles, hand = stage.split_vertical(9)
        return Layout(True, stage, hand, (NULL_REGION, NULL_REGION), piles, words, buttons)
    hand, below = stage.split_horizontal(stage.height // 2 + stage.height % 2)
    card = hand_card(hand)
    between = min(WIDEST_MIDDLE, size.width - 2 * card.width - 4)
    left, middle, right = _offer(below, card, between)
    return Layout(True, stage, hand, (left, right), middle.shrink((0, 1, 0, 1)), words, buttons)


def _compact(size: Size, has_offer: bool, unseen_rows: int) -> Layout:
    """All is in one column. The buttons name the offer, and it is drawn only if there is room."""
    has_room_for_suits = has_offer and size.height >= 15
    aside_rows = len(SUIT_NAMES) if has_room_for_suits else max(unseen_rows, has_offer)
    word_rows = min(5, size.height - 3 - SMALLEST_CARD.height - max(1, aside_rows))
    stage, words, buttons = _bands(size, 1, word_rows, button_rows=1)
    hand, aside = stage.split_horizontal(stage.height - aside_rows)
    left = right = NULL_REGION
    if has_offer and hand.height > 2 * SMALLEST_CARD.height:
        hand, below = hand.split_horizontal(hand.height // 2 + 1)
        left, _, right = _offer(below, hand_card(hand), size.width // 3)
    return Layout(False, stage, hand, (left, right), aside, words, buttons)


def _bands(size: Size, top: int, word_rows: int, button_rows: int) -> tuple[Region, Region, Region]:
    width = min(size.width, WIDEST_WORDS)
    x = (size.width - width) // 2
    buttons = Region(x, size.height - 1 - button_rows, width, button_rows)
    words = Region(x, buttons.y - word_rows, width, word_rows)
    return Region(0, top, size.width, words.y - top), words, buttons


def _offer(band: Region, card: Size, between: int) -> tuple[Region, Region, Region]:
    middle = Region((band.width - between) // 2, band.y, between, card.height)
    return Region(middle.x - card.width, band.y, *card), middle, Region(middle.right, band.y, *card)


def _odd(number: int) -> int:
    return number if number % 2 else number - 1

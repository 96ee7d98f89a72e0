"""What lies around the hand: the offer, the piles, the unseen cards, and the rule in pictures."""

from collections.abc import Sequence

from textual.geometry import Region

from stool_solitaire.core.cards import DECK, SUIT_SYMBOLS
from stool_solitaire.sitting.screen import Offered, Screen, Welcome
from stool_solitaire.terminal.canvas import GOLD, SOFT, TEXT, Canvas, Ink
from stool_solitaire.terminal.drawing import card_art
from stool_solitaire.terminal.drawing.layout import GRID, SMALLEST_CARD, card_size

_TAG, _CLOSER = Ink("text", "back", bold=True), Ink("black", "gold")
# Each side has a mark as well as a colour, for terminals that have none.
_FAVOURS = (("‹", Ink("black", "sky")), ("›", Ink("black", "warm")))


def draw_offer(canvas: Canvas, places: Sequence[Region], offer: Sequence[Offered]) -> None:
    for place, offered in zip(places, offer, strict=False):
        if not place:
            return
        canvas.on_click(place, offered.action)
        canvas.outline(place, Ink("raised"))
        if offered.card:
            rim = "gold" if offered.is_hinted else "face"
            canvas.paste(*place.offset, card_art.face(offered.card, place.size, canvas.look, rim))
        for y, tag in zip((place.bottom - 1, place.y), reversed(offered.tags), strict=False):
            canvas.centre(place, y, f" {tag} ", _TAG)


def draw_piles(canvas: Canvas, area: Region, screen: Screen) -> None:
    """Draw the deck and, where no offer takes the room, the discards under it."""
    size = card_size(area.width - 2, min(5, area.height))
    height = size.height if screen.offer else 2 * size.height
    deck = Region(
        area.x + (area.width - size.width) // 2, area.y + (area.height - height) // 2, *size
    )
    canvas.on_click(deck, screen.buttons[1])
    if screen.deck:
        canvas.paste(*deck.offset, card_art.back(size, canvas.look))
    if screen.discards and not screen.offer:
        canvas.paste(deck.x, deck.bottom, card_art.face(screen.discards[-1], size, canvas.look))


def draw_few(canvas: Canvas, area: Region, screen: Screen) -> None:
    """Draw the last unseen cards, with the closers marked."""
    if area.height > SMALLEST_CARD.height:
        caption, area = area.split_horizontal(1)
        canvas.centre(caption, caption.y, "still to come, in any order", SOFT)
        area = Region(area.x, area.y, area.width, min(area.height, 5))
    else:
        area = area.shrink((0, 0, 0, canvas.write(area.x, area.y, "to come", SOFT) - area.x))
    card_art.draw_row(canvas, area, screen.unseen, screen.closers)


def draw_grid(canvas: Canvas, area: Region, screen: Screen) -> None:
    """Draw the unseen cards by suit. The closers stand out or, in a review, what favours a pick."""
    sides = list(zip(_FAVOURS, screen.offer, strict=True))
    favours = {card: style for style, offered in sides for card in offered.favoured_by}
    left = area.x + (area.width - GRID.width) // 2
    for y, (suit, symbol) in enumerate(SUIT_SYMBOLS.items(), area.y):
        ink = Ink("warm" if suit in "DH" else "text", bold=True)
        x = canvas.write(left, y, f"{symbol} ", ink)
        for card in (card for card in DECK if card.suit == suit):
            if card in favours:
                mark, favoured = favours[card]
                canvas.write(x, y, card.rank_label + mark, favoured)
            elif card in screen.unseen:
                is_marked = card in screen.closers and not favours
                canvas.write(x, y, card.rank_label, _CLOSER if is_marked else ink)
            else:
                canvas.write(x, y, "·", SOFT)
            x += len(card.rank_label) + 1
    keys = [
        f"{mark} if next, favours {card_art.label(offered.card)}"
        for (mark, _), offered in sides
        if offered.card and offered.favoured_by
    ]
    for y, key in zip(
        range(area.y + GRID.height, area.bottom), keys or ["still to come"], strict=False
    ):
        canvas.centre(area, y, key, SOFT)


def draw_welcome(canvas: Canvas, area: Region, welcome: Welcome) -> None:
    """Show each match in cards, side by side or, in a small window, a row each."""
    headline, *asides = welcome.lines
    if area.height < 6 or area.width < 50:
        _draw_small_welcome(canvas, area, welcome)
        return
    top = area.y + max(0, area.height - 7 - len(asides)) // 2
    canvas.centre(area, top, headline, GOLD)
    width = min(area.width, 64) // 2
    for side, example in enumerate(welcome.examples):
        place = Region(area.x + area.width // 2 + (side - 1) * width, top + 1, width, 3)
        first, *_, last = example.cards
        margin = (width - 24) // 2
        row = place.shrink((0, margin, 0, margin))
        card_art.draw_row(canvas, row, example.cards, (first, last))
        canvas.centre(place, place.bottom, example.caption, TEXT)
    for y, line in zip(range(top + 6, area.bottom), asides, strict=False):
        canvas.centre(area, y, line, SOFT)


def _draw_small_welcome(canvas: Canvas, area: Region, welcome: Welcome) -> None:
    headline, *asides = welcome.lines
    left, top = area.x + (area.width - 30) // 2, area.y + max(0, area.height - 7) // 2
    canvas.paragraph(Region(area.x, top, area.width, 2), headline, GOLD)
    for y, example in enumerate(welcome.examples, min(top + 2, area.bottom - 2)):
        first, *_, last = example.cards
        canvas.fill(Region(area.x, y, area.width, 1), TEXT)
        card_art.draw_chips(canvas, Region(left, y, 12, 1), example.cards, (first, last))
        canvas.write(left + 13, y, example.caption.removeprefix("Same "), TEXT)
    below = Region(area.x, top + 5, area.width, max(0, area.bottom - top - 5))
    canvas.paragraph(below, " ".join(asides), SOFT)

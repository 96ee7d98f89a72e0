"""What lies around the hand: the offer, the piles, the unseen cards, and the rule in pictures."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from stool_solitaire.core.cards import SUIT_SYMBOLS
from stool_solitaire.sitting.screen import Cards, Offered, Screen, Welcome
from stool_solitaire.terminal.canvas import SOFT, TEXT, Canvas, Ink
from stool_solitaire.terminal.drawing import card_art
from stool_solitaire.terminal.drawing.layout import card_size
from stool_solitaire.words.mentions import label

_TAG, _NOTE = Ink("text", "back", bold=True), Ink("text", "raised", bold=True)
_CLOSER = Ink("black", "gold")
# Each side has a mark as well as a colour, for terminals that have none.
_FAVOURS = (("‹", Ink("black", "sky")), ("›", Ink("black", "warm")))


def draw_offer(canvas: Canvas, spots: Sequence[Region], offer: Sequence[Offered]) -> None:
    for spot, offered in zip(spots, offer, strict=False):
        if not spot:
            return
        canvas.on_click(spot, offered.action)
        canvas.outline(spot, Ink("raised"))
        if offered.card:
            rim = "gold" if offered.is_hinted else "face"
            canvas.paste(*spot.offset, card_art.face(offered.card, spot.size, canvas.look, rim))
        if offered.chance:
            ink = _CLOSER if offered.is_hinted else _NOTE
            canvas.centre(spot, spot.bottom - 1, f" {offered.chance} ", ink)
        for tag in offered.tags:
            y, ink = (spot.y, _NOTE) if offered.chance else (spot.bottom - 1, _TAG)
            canvas.centre(spot, y, f" {tag} ", ink)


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


def unseen_lines(suits: Sequence[Cards], room: Size) -> list[list[Cards]]:
    """Give each suit a line or, if there are too few, let suits share one."""
    if room.height >= len(suits):
        return [[row] for row in suits]
    lines: list[list[Cards]] = [[]]
    for row in suits:
        if _width([*lines[-1], row]) > room.width:
            lines.append([])
        lines[-1].append(row)
    return lines


def _width(line: Sequence[Cards]) -> int:
    return sum(len("♣ ") + sum(len(card.rank_label) + 1 for card in row) for row in line)


def draw_unseen(canvas: Canvas, area: Region, screen: Screen) -> None:
    """Draw the unseen cards by suit. The closers stand out or, in a review, what favours a pick."""
    sides = list(zip(_FAVOURS, screen.offer, strict=True))
    favours = {card: style for style, offered in sides for card in offered.favoured_by}
    lines = unseen_lines(screen.suits, area.size)
    if area.height > len(lines) + 2:
        area = area.shrink((1, 0, 0, 0))
    left = area.x + (area.width - max(map(_width, lines))) // 2
    for y, line in enumerate(lines, area.y):
        x = left
        for row in line:
            ink = Ink("warm" if row[0].suit in "DH" else "text", bold=True)
            x = canvas.write(x, y, f"{SUIT_SYMBOLS[row[0].suit]} ", ink)
            for card in row:
                if card in favours:
                    mark, favoured = favours[card]
                    canvas.write(x, y, card.rank_label + mark, favoured)
                elif card in screen.unseen:
                    is_marked = card in screen.closers and not favours
                    canvas.write(x, y, card.rank_label, _CLOSER if is_marked else ink)
                else:
                    canvas.write(x, y, "·", SOFT)
                x += len(card.rank_label) + 1
    caption = "still to come, with closers in gold" if screen.closers else "still to come"
    keys = [
        f"{mark} if next, favours {label(offered.card)}"
        for (mark, _), offered in sides
        if offered.card and offered.favoured_by
    ]
    for y, key in zip(range(area.y + len(lines), area.bottom), keys or [caption], strict=False):
        canvas.centre(area, y, key, SOFT)


def draw_welcome(canvas: Canvas, area: Region, welcome: Welcome) -> None:
    """Show each match in cards, side by side or, in a small window, a row each."""
    if area.height < 6 or area.width < 60:
        left, top = area.x + (area.width - 31) // 2, area.y + max(0, area.height - 4) // 2
        for y, example in zip(range(top, area.bottom), welcome.examples, strict=False):
            card_art.draw_chips(canvas, Region(left, y, 12, 1), example.cards, example.compared)
            _, _, caption = example.caption.partition(" ")  # There is no room for the first word.
            canvas.write(left + 13, y, caption, TEXT)
        below = top + len(welcome.examples)
    else:
        height, width = min(5, area.height - 3), area.width // 2
        top = area.y + (area.height - height - 3) // 2
        for side, example in enumerate(welcome.examples):
            spot = Region(area.x + side * width, top, width, height).shrink((0, 3, 0, 3))
            card_art.draw_row(canvas, spot, example.cards, example.compared)
            canvas.centre(spot, spot.bottom, example.caption, TEXT)
        below = top + height + 2
    canvas.paragraph(Region(area.x, below, area.width, area.bottom - below), welcome.goal, SOFT)

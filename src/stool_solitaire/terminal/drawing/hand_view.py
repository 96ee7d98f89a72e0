"""The stage of a classic game: the hand, the deck and the discards, still or in motion."""

from collections.abc import Sequence

from textual.geometry import Offset, Region

from stool_solitaire.core.cards import Card
from stool_solitaire.core.game import WINDOW, Game
from stool_solitaire.terminal.drawing import card_art
from stool_solitaire.terminal.drawing.canvas import GOLD, SOFT, Canvas, Ink
from stool_solitaire.terminal.drawing.card_art import CHIP_WIDTH
from stool_solitaire.terminal.drawing.layout import Spots, card_size

COMPARED = (0, WINDOW - 1)
SLIDE_SECONDS = 0.14


def draw_chips(canvas: Canvas, area: Region, cards: Sequence[Card]) -> None:
    """List cards in rows, bottom card first. If they do not fit, the lowest become a count."""
    pitch = CHIP_WIDTH + (len(cards) <= area.width // (CHIP_WIDTH + 1) * area.height)
    per_row = area.width // pitch
    if not per_row * area.height:
        return
    hidden = len(cards) - per_row * area.height + 1
    shown: list[Card | None] = [None, *cards[hidden:]] if hidden > 1 else [*cards]
    left = area.x + (area.width - min(len(shown), per_row) * pitch + 1) // 2
    for index, card in enumerate(shown):
        row, column = divmod(index, per_row)
        x, y = left + column * pitch, area.y + row
        if card:
            card_art.chip(canvas, x, y, card, bright=pitch > CHIP_WIDTH or (row + column) % 2 == 0)
        else:
            canvas.write(x, y, f"+{hidden}", SOFT)


def draw_row(canvas: Canvas, area: Region, cards: Sequence[Card]) -> None:
    """Lay a few cards side by side, or list them if they do not fit."""
    size = card_size(area.width // len(cards) - 1, area.height)
    pitch = size.width + 1
    if size.height > area.height or pitch * len(cards) > area.width:
        spare = max(0, area.height - 1 - len(cards) // (area.width // (CHIP_WIDTH + 1)))
        draw_chips(canvas, area.shrink((spare // 2, 0, 0, 0)), cards)
        return
    x, y = (
        area.x + (area.width - pitch * len(cards) + 1) // 2,
        area.y + (area.height - size.height) // 2,
    )
    for index, card in enumerate(cards):
        canvas.paste(x + index * pitch, y, card_art.face(card, size, canvas.look, "face"))


def _draw_piles(canvas: Canvas, spots: Spots, game: Game, discards: Sequence[Card]) -> None:
    deck, pile = spots.deck, spots.discards
    if deck.height == 1:
        canvas.write(deck.x, deck.y, ("▒" if game.deck else "·") * CHIP_WIDTH, Ink("pattern"))
        if discards:
            card_art.chip(canvas, pile.x, pile.y, discards[-1], bright=False)
    elif deck.area:
        for place in (deck, pile):
            canvas.outline(place, Ink("raised"))
        if game.deck:
            canvas.paste(*deck.offset, card_art.back(deck.size, canvas.look))
        if discards:
            canvas.paste(*pile.offset, card_art.face(discards[-1], pile.size, canvas.look))


def _draw_buried(canvas: Canvas, spots: Spots, buried: Sequence[Card]) -> None:
    area = spots.buried
    edges = min(area.width, len(buried))
    for x in range(area.right - edges, area.right):
        # Each edge is a little shorter than the last, like a fan seen from the side.
        inset = min((area.right - x), (area.height - 1) // 2)
        strip = Region(x, area.y + inset, 1, area.height - 2 * inset)
        canvas.fill(strip, Ink("dull"), "▐" if canvas.look.solid else "│")
    if buried and spots.numbered:
        count = f"+{len(buried)}"
        canvas.write(area.right - len(count), area.bottom, count, SOFT)
    if spots.spread.area:
        draw_chips(canvas, spots.spread, buried)


def _place(card: Card, game: Game, spots: Spots) -> Offset:
    if card in game.window:
        return spots.window[game.window.index(card)].offset
    if card in game.hand:
        return spots.window[0].offset
    pile = spots.discards if card in game.discards else spots.deck
    first = spots.window[0]
    return pile.offset if pile.area else Offset(first.x + first.width, first.bottom + first.height)


def draw(canvas: Canvas, spots: Spots, game: Game, before: Game, progress: float) -> None:
    """Draw `game`, with its cards that far along their way from where they were `before`."""
    leaving = [card for card in before.window if card not in game.window] if progress < 1 else []
    discards = [card for card in game.discards if card not in leaving]
    _draw_piles(canvas, spots, game, discards)
    _draw_buried(canvas, spots, game.hand[:-WINDOW])
    for index, spot in enumerate(spots.window):
        canvas.outline(spot, Ink("raised"))
        if spots.numbered:
            canvas.centre(spot, spot.bottom, str(index + 1), GOLD if index in COMPARED else SOFT)

    size, eased = spots.window[0].size, 1 - (1 - progress) ** 2
    for card in (*leaving, *game.window):
        compared = card in game.window and game.window.index(card) in COMPARED
        place = _place(card, game, spots).blend(_place(card, before, spots), 1 - eased)
        canvas.paste(*place, card_art.face(card, size, canvas.look, "gold" if compared else "dull"))

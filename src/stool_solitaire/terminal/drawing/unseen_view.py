"""The unseen cards, in an order that tells nothing: a grid of all 52, or a row of the last few."""

from textual.geometry import Region, Size

from stool_solitaire.core.cards import DECK, SUIT_SYMBOLS
from stool_solitaire.history.settings import Settings
from stool_solitaire.sitting.picking import SIDES, PickingPlay
from stool_solitaire.terminal.drawing import card_art, hand_view
from stool_solitaire.terminal.drawing.canvas import SOFT, Canvas, Ink
from stool_solitaire.terminal.drawing.card_art import CHIP_WIDTH

FEW = 8  # So few cards fit in a row, and decide the game.
GRID, ROW = Size(29, 4), Size(32, 1)
TALL = 20  # A window of this many rows has room for the grid, unasked.
_CLOSER = Ink("black", "gold")
# A mark as well as a colour, for terminals that have none.
_FAVOURS = {"left": ("‹", Ink("black", "sky")), "right": ("›", Ink("black", "warm"))}


def size_for(play: PickingPlay, settings: Settings, window: Size) -> Size:
    """Return the room that the unseen cards take: a grid's, a row's or none."""
    is_few = len(play.game.deck) <= FEW
    if play.shows_all and window.height < TALL:
        has_grid = settings.spread and not is_few
    else:
        has_grid = settings.spread or (play.shows_all and play.saved.has_result)
    if has_grid:
        legend = 2 if play.saved.has_result else 1
        return GRID + Size(0, legend if window.height >= TALL else 0)
    # In a narrow window the row would move the cards in mid-game.
    has_row = play.shows_all or (window.width >= 60 and window.height >= TALL and not settings.lap)
    return ROW if is_few and has_row else Size(0, 0)


def draw(canvas: Canvas, area: Region, play: PickingPlay) -> None:
    """Draw whichever of the two the area is for."""
    if area.height == ROW.height:
        _draw_row(canvas, area, play)
    elif area:
        _draw_grid(canvas, area, play)


def _draw_row(canvas: Canvas, area: Region, play: PickingPlay) -> None:
    cards = sorted(play.game.deck)
    caption = "unseen " if cards else "none unseen"
    width = min(area.width - len(caption), (CHIP_WIDTH + 1) * len(cards))
    x = canvas.write(area.x + (area.width - width - len(caption)) // 2, area.y, caption, SOFT)
    hand_view.draw_chips(canvas, Region(x, area.y, width, 1), cards)


def _draw_grid(canvas: Canvas, area: Region, play: PickingPlay) -> None:
    """Draw a row for each suit. The closers stand out or, in a review, what favours each pick."""
    game, favours = play.game, play.favours()
    for y, (suit, symbol) in enumerate(SUIT_SYMBOLS.items(), area.y):
        ink = Ink("warm" if suit in "DH" else "text", bold=True)
        x = canvas.write(area.x, y, f"{symbol} ", ink)
        for card in (card for card in DECK if card.suit == suit):
            if card in favours:
                mark, favoured = _FAVOURS[favours[card]]
                canvas.write(x, y, card.rank_label + mark, favoured)
            elif card in game.deck:
                is_marked = card in game.closers and not favours
                canvas.write(x, y, card.rank_label, _CLOSER if is_marked else ink)
            else:
                canvas.write(x, y, "·", SOFT)
            x += len(card.rank_label) + 1
    _draw_legend(canvas, area.split_horizontal(GRID.height)[1], play)


def _draw_legend(canvas: Canvas, area: Region, play: PickingPlay) -> None:
    favoured = [
        (side, card)
        for side, card in zip(SIDES, play.game.offer, strict=True)
        if card and side in play.favours().values()
    ]
    if area and not favoured:
        canvas.centre(area, area.y, "unseen cards", SOFT)
    for y, (side, card) in zip(area.line_range, favoured, strict=False):
        x = canvas.write(area.x, y, *_FAVOURS[side])
        canvas.write(x, y, f" favours {card_art.label(card)}, if turned next", SOFT)

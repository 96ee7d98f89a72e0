"""Draw one whole frame of the game."""

from textwrap import wrap

from textual.geometry import Offset, Region, Size

from stool_solitaire.core.quoting import printable
from stool_solitaire.sitting.screen import Screen
from stool_solitaire.terminal.canvas import GOLD, Canvas, Ink, Look
from stool_solitaire.terminal.controls import TableControls
from stool_solitaire.terminal.drawing import around, bars, hand, result
from stool_solitaire.terminal.drawing.layout import SMALLEST, Layout, lay_out
from stool_solitaire.words.mentions import label, spelt


def is_moving(screen: Screen, seconds: float) -> bool:
    """Say whether anything still moves, this long after the last move."""
    is_celebrating = screen.result and screen.result.is_win and seconds < result.CELEBRATION_SECONDS
    return bool(is_celebrating or hand.motion_at(screen, seconds))


def draw(controls: TableControls, size: Size, look: Look, seconds: float) -> Canvas:
    """Draw the game as it is `seconds` after the last move."""
    screen, settings = controls.screen, controls.sitting.settings
    canvas = Canvas(*size, look._replace(glasses=settings.glasses))
    if size.width < SMALLEST.width or size.height < SMALLEST.height:
        _draw_cramped(canvas, screen)
        return canvas
    if hand.motion_at(screen, seconds):  # The last card plays out before the result shows.
        screen = screen._replace(result=None)
    has_unseen = screen.shows_unseen and screen.unseen and not screen.result
    fewest_rows = len(around.unseen_lines(screen.suits, Size(size.width, 0))) if has_unseen else 0
    layout = lay_out(size, has_offer=bool(screen.offer), unseen_rows=fewest_rows)
    if screen.result:
        result.draw(canvas, layout.stage, screen, screen.result, seconds)
    else:
        _draw_stage(canvas, layout, controls, seconds)
    bars.draw_heading(canvas, screen)
    bars.draw_words(canvas, layout, controls, screen)
    bars.draw_buttons(canvas, layout, controls)
    bars.draw_footer(canvas, controls)
    notices = (wrap(printable(text), size.width - 2) for text in controls.notices)
    for y, text in enumerate((text for notice in notices for text in notice), 1):
        canvas.write(0, y, f" {text}".ljust(size.width), Ink("black", "gold"))
    return canvas


def _draw_stage(canvas: Canvas, layout: Layout, controls: TableControls, seconds: float) -> None:
    screen, settings = controls.screen, controls.sitting.settings
    around.draw_offer(canvas, layout.offer, screen.offer)
    if screen.shows_unseen and screen.unseen:
        around.draw_unseen(canvas, layout.aside, screen)
    elif screen.graph and layout.is_full:
        result.draw_graph(canvas, layout.aside, screen.graph, screen.position)
    elif layout.is_full and not (settings.lap or screen.shows_all or screen.welcome):
        around.draw_piles(canvas, layout.aside, screen)

    if screen.welcome:
        has_own_band = layout.offer[0] or screen.shows_unseen
        around.draw_welcome(canvas, layout.hand if has_own_band else layout.stage, screen.welcome)
        return
    still = hand.Pose(screen.hand)
    motion = hand.motion_at(screen, seconds) or hand.Motion(still, still, 1)
    side = layout.offer[controls.laid_side]
    source = side.offset if side else Offset(canvas.width, layout.hand.y)
    whole = settings.spread or (screen.shows_all and screen.shows_unseen)
    hand.draw(canvas, layout.hand, screen, motion, source, whole=whole)


def _draw_cramped(canvas: Canvas, screen: Screen) -> None:
    """Under the smallest size, show the cards that matter and the last words. Keys still work."""
    cards = [*screen.compared, *(each.card for each in screen.offer)]
    canvas.write(0, 0, " ".join(label(card) for card in cards if card), GOLD)
    words = screen.result.headline if screen.result else spelt(screen.message.text, label)
    canvas.paragraph(Region(0, 1, canvas.width, canvas.height - 1), f"Needs 32×10. {words}")

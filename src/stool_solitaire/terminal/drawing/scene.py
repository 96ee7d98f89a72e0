"""Draw one whole frame of the game."""

from textwrap import wrap

from textual.geometry import Region, Size

from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.quoting import printable
from stool_solitaire.sitting.classic import ClassicPlay
from stool_solitaire.sitting.picking import SIDES, PickingPlay
from stool_solitaire.terminal.drawing import (
    bars,
    choice_motion,
    choice_view,
    hand_view,
    layout,
    result_view,
    welcome_view,
)
from stool_solitaire.terminal.drawing.canvas import GOLD, TEXT, Canvas, Ink, Look
from stool_solitaire.terminal.drawing.captions import captions
from stool_solitaire.terminal.drawing.card_art import label
from stool_solitaire.terminal.table_controls import TableControls
from stool_solitaire.words.mentions import spelt


def _steps(controls: TableControls) -> list[choice_motion.Step]:
    """Return the steps of the last move, if that was a pick."""
    play = controls.sitting.play
    if not isinstance(play, PickingPlay) or play.position != controls.moved_from + 1:
        return []
    return choice_motion.steps(play.history[controls.moved_from][0].hand, play.events)


def motion_seconds(controls: TableControls) -> float:
    """Return how long the screen goes on moving after the last move."""
    if controls.sitting.play.over and controls.sitting.play.game.won:
        return result_view.CELEBRATION_SECONDS
    return sum(step.seconds for step in _steps(controls)) or hand_view.SLIDE_SECONDS


def draw(controls: TableControls, size: Size, look: Look, seconds: float) -> Canvas:
    """Draw the game as it is `seconds` after the last move."""
    canvas = Canvas(*size, look._replace(glasses=controls.sitting.settings.glasses))
    if size.width < layout.SMALLEST.width or size.height < layout.SMALLEST.height:
        _draw_cramped(canvas, controls)
    else:
        _draw_table(canvas, controls, seconds)
    return canvas


def _draw_table(canvas: Canvas, controls: TableControls, seconds: float) -> None:
    play, size = controls.sitting.play, canvas.area.size
    motion = choice_motion.step_at(_steps(controls), seconds)
    result = None if motion else controls.result  # The last card plays out first.
    lines = captions(controls, result, size)
    stage, message, buttons, footer = layout.frame(
        size, len(lines), has_offer=isinstance(play, PickingPlay)
    )
    if result:
        result_view.draw(canvas, stage, play, result)
        if play.game.won and seconds < result_view.CELEBRATION_SECONDS:
            result_view.draw_confetti(canvas, stage, seconds)
    elif isinstance(play, PickingPlay):
        spots = choice_view.draw(canvas, stage, play, controls.sitting.settings, motion)
        for place, name in zip(spots.offer, SIDES, strict=True):
            canvas.on_click(place, name)
        canvas.on_click(spots.deck or spots.unseen, "spread")
    elif isinstance(play, ClassicPlay):
        _draw_classic(canvas, stage, controls, play, seconds)

    canvas.fill(Region(0, stage.bottom, size.width, size.height - stage.bottom), TEXT)
    bars.draw_heading(canvas, controls)
    for y, line in enumerate(lines, message.y):
        bars.draw_line(canvas, y, line)
    if result or controls.buttons:
        bars.draw_buttons(canvas, buttons, controls)
    bars.draw_footer(canvas, footer, controls)
    notices = (wrap(printable(text), size.width - 2) for text in controls.notices)
    for y, text in enumerate((text for notice in notices for text in notice), 2):
        canvas.write(0, y, f" {text}".ljust(size.width), Ink("black", "gold"))


def _draw_classic(
    canvas: Canvas, stage: Region, controls: TableControls, play: ClassicPlay, seconds: float
) -> None:
    settings = controls.sitting.settings
    if not play.position:
        welcome_view.draw(canvas, stage, play.game.rules, settings.relaxed)
        return
    spots = layout.spots(stage, lap=settings.lap, spread=settings.spread)
    # The first frame is already on its way, so that a key shows at once.
    progress = min(1, 0.3 + 0.7 * seconds / hand_view.SLIDE_SECONDS)
    hand_view.draw(canvas, spots, play.game, play.history[controls.moved_from][0], progress)
    canvas.on_click(spots.deck, "draw")


def _draw_cramped(canvas: Canvas, controls: TableControls) -> None:
    """Under the smallest size, show the cards that matter and the last words. Keys still work."""
    play = controls.sitting.play
    game = play.game
    cards = (game.marked, *game.offer) if isinstance(game, ChoiceGame) else game.window
    text = " ".join(label(card) if card else "-" for card in cards)
    canvas.write(0, 0, text if len(text) <= canvas.width else text.replace(" ", ""), GOLD)
    words = play.headline if play.over else spelt(play.message.text, label)
    canvas.paragraph(Region(0, 1, canvas.width, canvas.height - 1), f"Needs 32×10. {words}")

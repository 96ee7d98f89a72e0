"""Draw one whole frame of the game."""

from collections.abc import Sequence
from functools import partial
from textwrap import wrap

from textual.geometry import Region, Size

from stool_solitaire.core.quoting import printable
from stool_solitaire.core.rules import BASIC
from stool_solitaire.sitting import Sitting
from stool_solitaire.terminal import card_art, hand_view, layout, result_view, welcome_view
from stool_solitaire.terminal.canvas import GOLD, TEXT, Canvas, Ink, Look
from stool_solitaire.terminal.controls import PACES, Button, Controls
from stool_solitaire.words import charts, narration

SLIDE_SECONDS = 0.14
_BAR, _BAR_SOFT = Ink(ground="shade"), Ink("soft", "shade")
_BAR_GOLD = Ink("gold", "shade", bold=True)


def motion_seconds(controls: Controls) -> float:
    """How long the screen goes on moving after the last move."""
    return result_view.PARTY_SECONDS if controls.sitting.game.won else SLIDE_SECONDS


def draw(controls: Controls, size: Size, look: Look, seconds: float) -> Canvas:
    """Draw the game as it is `seconds` after the last move."""
    canvas = Canvas(*size, look._replace(glasses=controls.sitting.settings.glasses))
    if size.width < layout.SMALLEST.width or size.height < layout.SMALLEST.height:
        _draw_cramped(canvas, controls)
    else:
        _draw_table(canvas, controls, seconds)
    if controls.panels:
        controls.panels[-1].draw(canvas)
    return canvas


def _draw_table(canvas: Canvas, controls: Controls, seconds: float) -> None:
    sitting, game, settings = controls.sitting, controls.sitting.game, controls.sitting.settings
    size = canvas.area.size
    frame = layout.frame(size)
    if game.over:
        result_view.draw(canvas, frame.stage, game, sitting.saved)
        if game.won and seconds < result_view.PARTY_SECONDS:
            result_view.draw_confetti(canvas, frame.stage, seconds)
    elif sitting.position:
        spots = layout.spots(frame.stage, lap=settings.lap, spread=settings.spread)
        # The first frame is already on its way, so that a key shows at once.
        hand_view.draw(
            canvas, spots, game, controls.before, min(1, 0.3 + 0.7 * seconds / SLIDE_SECONDS)
        )
        canvas.on_click(spots.deck, partial(controls.press, "down"))
    else:
        welcome_view.draw(canvas, frame.stage, game.rules, settings.relaxed)

    canvas.fill(Region(0, frame.stage.bottom, size.width, size.height - frame.stage.bottom), TEXT)
    _draw_heading(canvas, controls)
    _draw_message(canvas, frame.message, sitting)
    _draw_buttons(canvas, frame.buttons, controls)
    _draw_footer(canvas, frame.footer, controls)
    notices = (wrap(printable(text), size.width - 2) for text in controls.notices)
    for y, line in enumerate((line for lines in notices for line in lines), 2):
        canvas.write(0, y, f" {line}".ljust(size.width), Ink("black", "gold"))


def _draw_cramped(canvas: Canvas, controls: Controls) -> None:
    """Under the smallest size, show the four cards and the last words. The keys still work."""
    sitting = controls.sitting
    cards = " ".join(map(card_art.label, sitting.game.window))
    canvas.write(0, 0, cards if len(cards) <= canvas.width else cards.replace(" ", ""), GOLD)
    words = narration.verdict(sitting.game) if sitting.game.over else sitting.message
    canvas.paragraph(Region(0, 1, canvas.width, canvas.height - 1), f"Needs 32×10. {words}")


def _fitting(options: Sequence[str], width: int) -> str:
    return next((text for text in options if len(text) <= width), "")


def _status(controls: Controls) -> list[str]:
    sitting = controls.sitting
    notes = {
        "not saving": sitting.autosave.failing,
        f"move {sitting.position} of {sitting.saved.moves}": controls.reviewing,
        f"speed {controls.pace + 1} of {len(PACES)}": controls.autoplaying,
        str(sitting.game.rules): sitting.game.rules != BASIC,
        "practice": not sitting.counted,
        "relaxed": sitting.settings.relaxed,
    }
    return [note for note, holds in notes.items() if holds]


def _draw_heading(canvas: Canvas, controls: Controls) -> None:
    sitting, game, width = controls.sitting, controls.sitting.game, canvas.width
    canvas.fill(Region(0, 0, width, 2), _BAR)
    parts = [narration.deal_name(sitting.saved), *_status(controls)]
    best = "" if sitting.best is None else f"Best: {sitting.best} left"
    # The name goes first when room is short, then the best result, then the last of the notes.
    x, needed = 1, len(" · ".join(parts)) + len(best) + 4
    if needed + len("Stool Solitaire  ") <= width:
        x = canvas.write(x, 0, "Stool Solitaire  ", _BAR_GOLD)
    shorter = [" · ".join(parts[:count]) for count in range(len(parts), 0, -1)]
    canvas.write(x, 0, _fitting(shorter, width - x), _BAR)
    if needed <= width:
        canvas.write(width - len(best) - 1, 0, best, _BAR_SOFT)

    counts = {"Deck": len(game.deck), "Hand": len(game.hand), "Discards": len(game.discards)}
    if width >= 48 and not sitting.settings.relaxed:
        counts["Slips"] = sitting.saved.slips
    x = 1
    for name, count in counts.items():
        x = canvas.write(x, 1, f"{name} ", _BAR_SOFT)
        x = canvas.write(x, 1, f"{count:<{4 if width >= 48 else 3}}", _BAR._replace(bold=True))
    room = min(32, width - x - 1)
    if room >= 6 and not canvas.look.ascii_only:
        (line,) = charts.columns(sitting.hand_sizes[-room:], 1, top=16)
        canvas.write(width - len(line) - 1, 1, line, _BAR_SOFT)


def _draw_message(canvas: Canvas, area: Region, sitting: Sitting) -> None:
    game = sitting.game
    if game.over:
        canvas.paragraph(area, narration.verdict(game), GOLD)
    elif sitting.mistaken:
        canvas.paragraph(area, sitting.message, Ink("warm", bold=True))
    elif game.chain > 1:
        stars = "✦" * min(game.chain, 4) * (area.width >= 70)
        canvas.paragraph(area, f"{stars} {sitting.message} {stars}".strip(), GOLD)
    else:
        canvas.paragraph(area, sitting.message)


def _draw_buttons(canvas: Canvas, area: Region, controls: Controls) -> None:
    side = (area.width - 2) * 3 // 10
    widths = (side, area.width - 2 * side - 2 - 2 * (area.width >= 40), side)
    buttons = controls.buttons
    is_result = not any(buttons)
    if is_result:  # Nothing where Draw was, for the sake of a hand that is still clicking.
        replay, new = (partial(controls.press, key) for key in "bn")
        buttons = Button("B", "Replay", replay), None, Button("N", "New deal", new)
    x = area.x + (area.width >= 40)
    for index, (button, width) in enumerate(zip(buttons, widths, strict=True)):
        place, x = Region(x, area.y, width, area.height), x + width + 1
        if not button:
            continue
        main = index == (2 if is_result else 1)
        ink = Ink("black", "gold", bold=True) if main else Ink("text", "raised", bold=True)
        if area.height == 1:
            canvas.fill(place, ink)
        elif canvas.look.solid:
            canvas.slab(place, ink.ground)
        else:
            ink = GOLD if main else TEXT
            canvas.outline(place, ink)
        keys = button.key if is_result else f"{button.key} or {'←↓→'[index]}"
        options = (f"{button.label} ({keys})", f"{button.key} {button.label.split()[0]}")
        text = _fitting(options, width - 2 * (area.height > 1)) or button.label
        canvas.centre(place, place.y + area.height // 2, text, ink)
        canvas.on_click(place, button.action)


def _draw_footer(canvas: Canvas, area: Region, controls: Controls) -> None:
    items = {"tab": "menu", "?": "help", "q": "quit"}
    if area.width >= 72:
        items = {"tab": "menu", "z": "rewind", "a": "autoplay", "v": "record", "n": "new"} | items
    gap = 3 if area.width >= 40 else 2
    shown = {key: "tab ↑" if key == "tab" else key for key in items}
    x = (
        area.width - sum(len(shown[key]) + 1 + len(name) + gap for key, name in items.items()) + gap
    ) // 2
    canvas.fill(area, _BAR)
    for key, name in items.items():
        end = canvas.write(
            canvas.write(x, area.y, shown[key], _BAR_GOLD), area.y, f" {name}", _BAR_SOFT
        )
        canvas.on_click(Region(x, area.y, end - x, 1), partial(controls.press, key))
        x = end + gap

"""The bars around the stage: the heading, the buttons and the footer."""

from collections.abc import Iterable

from textual.geometry import Region

from stool_solitaire.sitting import showing
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.drawing import graph_view
from stool_solitaire.terminal.drawing.canvas import GOLD, TEXT, Canvas, Ink
from stool_solitaire.terminal.drawing.captions import SHORT, Line, links, width_of
from stool_solitaire.terminal.drawing.card_art import label
from stool_solitaire.terminal.drawing.unseen_view import TALL
from stool_solitaire.terminal.table_controls import TableControls
from stool_solitaire.words import charts
from stool_solitaire.words.actions import ACTIONS

_BAR, _BAR_SOFT = Ink(ground="shade"), Ink("soft", "shade")
_BAR_GOLD = Ink("gold", "shade", bold=True)
_BAR_WARM = Ink("warm", "shade", bold=True)
_LEAST_NEEDED = ("mode", "practice", "deal")  # Of the status's notes.


def _fitting(options: Iterable[str], width: int) -> str:
    return next((text for text in options if len(text) <= width), "")


def draw_line(canvas: Canvas, y: int, line: Line) -> None:
    """Centre a line, and make its commands answer to clicks."""
    x = (canvas.width - width_of(line)) // 2
    for text, ink, command in line:
        if command:
            canvas.on_click(Region(x, y, len(text), 1), command)
        x = canvas.write(x, y, text, ink)


def draw_heading(canvas: Canvas, controls: TableControls) -> None:
    """Draw the status on the first row, and the counts on the second."""
    width, notes = canvas.width, showing.status(controls.sitting)
    canvas.fill(Region(0, 0, width, 2), _BAR)
    x, needed = 1, len(" · ".join(notes.values())) + 2
    if needed + len("Stool Solitaire  ") <= width:
        x = canvas.write(x, 0, "Stool Solitaire  ", _BAR_GOLD)
    for kind in (*_LEAST_NEEDED, *reversed(notes)):
        if len(" · ".join(notes.values())) > width - x and len(notes) > 1:
            notes.pop(kind, None)
    canvas.write(x, 0, " · ".join(notes.values()), _BAR)
    _draw_counts(canvas, controls)


def _draw_counts(canvas: Canvas, controls: TableControls) -> None:
    play, width = controls.sitting.play, canvas.width
    counts = play.card_counts()
    x = 1
    for name, count in counts.items():
        x = canvas.write(x, 1, f"{name} ", _BAR_SOFT)
        ink = _BAR_WARM if name == "Closers" and count < 2 else _BAR._replace(bold=True)
        x = canvas.write(x, 1, f"{count:<{4 if width >= 48 else 3}}", ink)
    room, graph = min(32, width - max(x, 34) - len(" chance ")), play.graph()
    if graph and play.rewound and room >= 26:
        canvas.write(width - 27 - len("chance "), 1, "chance ", _BAR_SOFT)
        graph_view.draw_columns(canvas, Region(width - 27, 1, 26, 1), graph, play.position)
    elif room >= 6 and play.position and not (canvas.look.ascii_only or play.shows_all):
        (line,) = charts.columns(play.hand_sizes[-room:], 1, top=16)
        canvas.write(width - len(f"hand {line} "), 1, f"hand {line}", _BAR_SOFT)


def _names_of(controls: TableControls, name: str, is_cramped: bool) -> list[str]:
    """Return what a button may be called, the longest first. A small card has no room for tags."""
    play = controls.sitting.play
    if card := play.card_laid_by(name):
        warning = play.game.warning(card) * is_cramped
        mark = "✦" if name == play.hinted else warning.title() or "Lay"
        return [f"{mark} {label(card)}", f"{mark} {label(card)}" if warning else label(card)]
    text = controls.open_actions().get(name, ACTIONS[name].label)
    return [text, ACTIONS[name].shortened(text)]


def draw_buttons(canvas: Canvas, area: Region, controls: TableControls) -> None:
    """Draw three buttons. At a result the arrows press none of them."""
    names, play, result = controls.buttons, controls.sitting.play, controls.result
    main = names[1] if names else ""
    if result and not names:
        first = keys.first_open(["review", "replay"], controls.open_actions()) or ""
        names, main = (first, "share", result.onward), result.onward
    main = play.hinted if main == "spread" else main
    side = (area.width - 2) * 3 // 10 if main == "draw" else (area.width - 2) // 3
    widths = (side, area.width - 2 * side - 2 - 2 * (area.width >= 40), side)
    x = area.x + (area.width >= 40)
    for name, width, arrow in zip(names, widths, keys.ARROWS.values(), strict=True):
        place, x = Region(x, area.y, width, area.height), x + width + 1
        key = keys.key_of("draw" if name == "spread" else name).title()
        text, word = _names_of(controls, name, canvas.height < TALL)
        options = [f"{text} ({key} or {arrow})"] * bool(controls.buttons)
        options += [f"{text} ({key})", f"{word} ({key})", f"{key} {word}", word, word.split()[0]]
        if name == "spread":
            options[1:] = [f"{arrow} {text}", f"{arrow} {word}"]
        _draw_button(canvas, place, _fitting(options, width - 2 * (area.height > 1)), name == main)
        canvas.on_click(place, name)


def _draw_button(canvas: Canvas, place: Region, text: str, is_main: bool) -> None:
    ink = Ink("black", "gold", bold=True) if is_main else Ink("text", "raised", bold=True)
    if place.height == 1:
        canvas.fill(place, ink)
    elif canvas.look.solid:
        canvas.slab(place, ink.ground)
    else:
        ink = GOLD if is_main else TEXT
        canvas.outline(place, ink)
    canvas.centre(place, place.y + place.height // 2, text, ink)


def draw_footer(canvas: Canvas, area: Region, controls: TableControls) -> None:
    """Name as many of the most useful keys as fit."""
    sitting, open_actions = controls.sitting, controls.sitting.actions
    has_result, taught = sitting.play.saved.has_result, showing.taught(sitting, controls.screen)
    helps = [name for name in ("hint", "undo") if name in taught and not has_result]
    urgent: list[str] = [name for name in ("review", "retry", "watch") if name in open_actions]
    if "retry" in urgent and canvas.height < SHORT:
        urgent.insert(0, "spread")  # It changes a review's words for its cards.
    usual = ["help", "quit", "list", "new", "back", "record" if has_result else "autoplay"]
    wanted = ["menu", *urgent * (not sitting.play.over), *helps, *usual]
    line: Line = []
    for count in range(len(wanted), 0, -1):
        names = [name for name in taught if name in wanted[:count]]
        labels = {
            n: ACTIONS[n].shortened(open_actions.get(n, ACTIONS[n].label)).lower()
            for n in ("menu", *names)
        }
        line = links(labels, 3 if area.width >= 40 else 2, "shade")
        if width_of(line) <= area.width:
            break
    canvas.fill(area, _BAR)
    draw_line(canvas, area.y, line)

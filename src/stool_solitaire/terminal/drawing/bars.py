"""The words around the stage: the heading, the message, the buttons and the footer."""

from collections.abc import Sequence
from textwrap import wrap

from textual.geometry import Region

from stool_solitaire.sitting.screen import Screen
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.canvas import GOLD, SOFT, TEXT, Canvas, Ink
from stool_solitaire.terminal.controls import TableControls
from stool_solitaire.terminal.drawing import card_art
from stool_solitaire.terminal.drawing.layout import Layout
from stool_solitaire.terminal.speech import with_stop
from stool_solitaire.words import classic
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.mentions import label, mentioned, spelt

_BAR, _BAR_SOFT = Ink(ground="shade", bold=True), Ink("soft", "shade")
_TONES = {"plain": TEXT, "news": TEXT, "slip": Ink("warm", bold=True), "cheer": GOLD, "hint": GOLD}
_URGENT = ("saving", "position", "pace")
# The footer names as many of these as are open and fit.
_USEFUL = (
    *("menu", "watch", "review", "retry", "next", "hint", "undo", "peek"),
    *("help", "quit", "list", "new", "back", "autoplay"),
)
Line = tuple[str, Ink]


def draw_heading(canvas: Canvas, screen: Screen) -> None:
    """Draw the status and, during play, the counts. A note that is urgent comes before both."""
    canvas.fill(Region(0, 0, canvas.width, 1), _BAR)
    title = screen.result.title if screen.result else ""
    notes, room = [*filter(None, [title, *screen.status.values()])], canvas.width - 2
    urgent = " · ".join(screen.status[kind] for kind in _URGENT if kind in screen.status)
    counts = "  ".join(f"{name} {count}" for name, count in screen.counts.items())
    is_in_play = not (screen.shows_all or screen.welcome or screen.result)
    if is_in_play and len(urgent) + len(counts) + 2 <= room:
        canvas.write(canvas.width - len(counts) - 1, 0, counts, _BAR)
        room -= len(counts) + 2
    if urgent and len(" · ".join(notes)) > room:
        notes = [urgent]
    while notes and len(" · ".join(notes)) > room:
        notes.pop()
    canvas.write(1, 0, " · ".join(notes) or urgent[:room], _BAR_SOFT)


def draw_words(canvas: Canvas, layout: Layout, controls: TableControls, screen: Screen) -> None:
    """Draw the message or the result, over the stage if need be, and then whatever else fits."""
    area = layout.words

    def lines_of(text: str, ink: Ink) -> list[Line]:
        return [(line, ink) for line in wrap(spelt(text, label), area.width)]

    if result := screen.result:
        headline, remarks = result.headline, result.remarks
        if remarks and not layout.is_full:
            headline, remarks = f"{with_stop(headline)} {remarks[0]}", remarks[1:]
        lines, extras = lines_of(headline, GOLD), [lines_of(remark, TEXT) for remark in remarks]
    else:
        lines = lines_of(screen.message.text, _TONES[screen.message.tone])
        extras = [lines_of(screen.tip, SOFT)]
        if not layout.offer[0] and any(each.chance for each in screen.offer):
            cards = (
                f"{label(each.card)} {' '.join(each.notes)}" for each in screen.offer if each.card
            )
            lines = [*lines_of(", ".join(cards), TEXT), *lines]
        is_routine = screen.message.tone == "plain" and not screen.is_rewound
        if is_routine and screen.tip and len(lines) + len(extras[0]) > area.height:
            lines = extras.pop()
    if screen.hope:
        area, last_row = area.split_horizontal(-1)
        card_art.draw_chips(canvas, last_row, screen.hope.to_come, screen.hope.wanted)
        hope = lines_of(classic.still_possible(screen.hope), GOLD)
        has_room = len(lines) + len(hope) <= area.height
        if screen.message.tone != "slip" or has_room:
            lines, extras = [*lines, *hope] if has_room else hope, []
    room = area.height - 1 if screen.is_paused else area.height  # The way to resume comes first.
    for extra in extras:
        if len(lines) + len(extra) <= room:
            lines += extra
    # In the smallest window the grid takes the words' rows, and gives way only to what matters.
    is_pressing = screen.message.tone in ("hint", "slip", "news") and not screen.is_rewound
    top = min(area.y, area.bottom - len(lines)) if area.height or is_pressing else area.y
    canvas.fill(Region(0, top, canvas.width, area.bottom - top), TEXT)
    for y, (text, ink) in zip(range(top, area.bottom), lines, strict=False):
        canvas.centre(area, y, text, ink)
    if len(lines) < area.height:
        links = {entry.action: entry.label for entry in screen.suggestions}
        _draw_links(canvas, area.bottom - 1, controls, links, TEXT)


def draw_buttons(canvas: Canvas, layout: Layout, controls: TableControls) -> None:
    """Draw three buttons. At a result the arrows press none of them."""
    area, screen, names = layout.buttons, controls.screen, controls.buttons
    main = "finish" if "finish" in names else "draw"
    main = next((each.action for each in screen.offer if each.is_hinted), main)
    if screen.result and not names:
        main = screen.result.onward
        names = ("review" if "review" in screen.actions else "replay", "share", main)
    width = (area.width - 2) // 3
    for index, (name, arrow) in enumerate(zip(names, keys.ARROWS.values(), strict=True)):
        text = _button_label(controls, name, name == main)
        key = keys.key_of("draw" if name == "spread" else name).title()
        if layout.is_full and len(text) + len(key) + 6 <= width:
            text = f"{arrow} {text} ({key})" if controls.buttons else f"{text} ({key})"
        else:
            text = f"{arrow if controls.buttons else key} {ACTIONS[name].shortened(text)}"
        button = Region(area.x + index * (width + 1), area.y, width, area.height)
        _draw_button(canvas, button, text[:width], name == main)
        canvas.on_click(button, name)


def _button_label(controls: TableControls, name: str, is_main: bool) -> str:
    """A button that lays a card shows only the card."""
    text = controls.open_actions().get(name, ACTIONS[name].label)
    cards = " ".join(map(label, mentioned(text)))
    return f"{'✦' if is_main else 'Lay'} {cards}" if cards else text


def _draw_button(canvas: Canvas, button: Region, text: str, is_main: bool) -> None:
    ink = Ink("black", "gold", bold=True) if is_main else Ink("text", "raised", bold=True)
    if button.height == 1:
        canvas.fill(button, ink)
    elif canvas.look.solid:
        canvas.slab(button, ink.ground)
    else:
        ink = GOLD if is_main else TEXT
        canvas.outline(button, ink)
    canvas.centre(button, button.y + button.height // 2, text, ink)


def draw_footer(canvas: Canvas, controls: TableControls) -> None:
    screen, labels = controls.screen, controls.screen.actions
    is_first_screen = not (screen.position or screen.is_rewound or "watch" in labels)
    useful = ("menu", "help", "quit") if is_first_screen else _USEFUL
    names = [name for name in useful if name in labels]
    links = {name: ACTIONS[name].shortened(labels[name]).lower() for name in names}
    canvas.fill(Region(0, canvas.height - 1, canvas.width, 1), _BAR)
    _draw_links(canvas, canvas.height - 1, controls, links, _BAR_SOFT)


def _draw_links(
    canvas: Canvas, y: int, controls: TableControls, labels: dict[str, str], ink: Ink
) -> None:
    """Set actions side by side, each after its key, as far as they fit."""

    def width(links: Sequence[tuple[str, str, str]]) -> int:
        return len("  ".join(f"{key} {text}" for _, key, text in links))

    links = [(name, controls.key_of(name), text) for name, text in labels.items()]
    while width(links) > canvas.width:
        links.pop()
    x = (canvas.width - width(links)) // 2
    for name, key, text in links:
        canvas.on_click(Region(x, y, len(f"{key} {text}"), 1), name)
        x = canvas.write(x, y, key, GOLD._replace(ground=ink.ground))
        x = canvas.write(x, y, f" {text}  ", ink)

"""The bars around the stage: the heading, the buttons and the footer."""

from collections.abc import Iterable

from textual.geometry import Region

from stool_solitaire.core.choice import PICKS, ChoiceGame
from stool_solitaire.sitting import showing
from stool_solitaire.sitting.choice import SIDES, ChoicePlay
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.drawing.canvas import GOLD, TEXT, Canvas, Ink
from stool_solitaire.terminal.drawing.captions import Line, links
from stool_solitaire.terminal.drawing.card_art import label
from stool_solitaire.terminal.table_controls import TableControls
from stool_solitaire.words import charts, games
from stool_solitaire.words.classic import plural

_BAR, _BAR_SOFT = Ink(ground="shade"), Ink("soft", "shade")
_BAR_GOLD = Ink("gold", "shade", bold=True)
_SHORT_LABELS = {"back": "Back", "forward": "Forward", "replay": "Replay", "spread": "All cards"}
_SHORTEST_LABELS = {"costliest": "Pick", "new": "New"}
_FOOTER_LABELS = {"back": "rewind"}


def _fitting(options: Iterable[str], width: int) -> str:
    return next((text for text in options if len(text) <= width), "")


def draw_line(canvas: Canvas, y: int, line: Line) -> None:
    """Centre a line, and make its commands answer to clicks."""
    x = (canvas.width - sum(len(span.text) for span in line)) // 2
    for text, ink, command in line:
        if command:
            canvas.on_click(Region(x, y, len(text), 1), command)
        x = canvas.write(x, y, text, ink)


def draw_heading(canvas: Canvas, controls: TableControls) -> None:
    """Draw the status on the first row, and the counts on the second."""
    width, notes = canvas.width, showing.status(controls.sitting)
    canvas.fill(Region(0, 0, width, 2), _BAR)
    best = "" if controls.best is None else f"Best: {controls.best} left"
    x, needed = 1, len(" · ".join(notes)) + len(best) + 4
    if needed + len("Stool Solitaire  ") <= width:
        x = canvas.write(x, 0, "Stool Solitaire  ", _BAR_GOLD)
    if needed <= width:
        canvas.write(width - len(best) - 1, 0, best, _BAR_SOFT)
    # Where room is short, notes are dropped in this order.
    for note in ("Choice", "practice", games.deal_name(controls.sitting.play.saved), *notes[::-1]):
        if len(" · ".join(notes)) > width - x and note in notes and len(notes) > 1:
            notes.remove(note)
    canvas.write(x, 0, " · ".join(notes), _BAR)
    _draw_counts(canvas, controls)


def _draw_counts(canvas: Canvas, controls: TableControls) -> None:
    play, width = controls.sitting.play, canvas.width
    counts, game = play.card_counts(), play.game
    if isinstance(game, ChoiceGame) and game.hand and not game.over:
        counts[plural(game.hand[0]).title() + " unseen" * (width >= 40)] = game.unseen_like_bottom
    x = 1
    for name, count in counts.items():
        x = canvas.write(x, 1, f"{name} ", _BAR_SOFT)
        x = canvas.write(x, 1, f"{count:<{4 if width >= 48 else 3}}", _BAR._replace(bold=True))
    room = min(32, width - max(x, 40 * play.saved.is_choice) - 1)
    if room >= 6 and not canvas.look.ascii_only:
        (line,) = charts.columns(play.hand_sizes[-room:], 1, top=16)
        canvas.write(width - len(line) - 1, 1, line, _BAR_SOFT)


def _button_labels(controls: TableControls) -> dict[str, str]:
    play = controls.sitting.play
    labels = controls.open_commands() | _SHORT_LABELS
    if play.saved.has_result:
        labels["latest"] = "Result"
    if isinstance(play, ChoicePlay):
        offer = [card for card in play.game.offer if card]
        for name, pick, card in zip(keys.CHOICE_MOVES, PICKS, offer[:1] + offer[-1:], strict=False):
            labels[name] = f"{'✦' if pick == play.hinted else 'Lay'} {label(card)}"
    return labels


def draw_buttons(canvas: Canvas, area: Region, controls: TableControls) -> None:
    """Draw three buttons. At a result the arrows press none of them."""
    names, labels = controls.buttons, _button_labels(controls)
    main = names[1] if names else "new"
    if main == "spread":
        play = controls.sitting.play
        hinted = play.hinted if isinstance(play, ChoicePlay) else None
        main = next((name for name, pick in SIDES.items() if pick == hinted), "")
    side = (area.width - 2) * 3 // 10
    if controls.sitting.play.saved.is_choice:
        side = (area.width - 2) // 3
    widths = (side, area.width - 2 * side - 2 - 2 * (area.width >= 40), side)
    at_the_end = ("costliest" if "costliest" in labels else "replay", "share", "new")
    x = area.x + (area.width >= 40)
    for name, width, arrow in zip(names or at_the_end, widths, keys.ARROWS.values(), strict=True):
        place, x = Region(x, area.y, width, area.height), x + width + 1
        key, text = keys.key_of("draw" if name == "spread" else name).title(), labels[name]
        word = _SHORTEST_LABELS.get(name, text.removeprefix("Lay "))
        options = [f"{text} ({key} or {arrow})"] * bool(names)
        options += [f"{text} ({key})", f"{word} ({key})", f"{key} {word}", word]
        if name == "spread":
            options[1:] = [f"{arrow} {text}", f"{arrow} Cards"]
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
    saved, is_wide = controls.sitting.play.saved, area.width >= 72
    if saved.is_choice and not saved.has_result:
        names = ["hint", "undo", *["autoplay", "new"] * is_wide, "help", *["quit"] * is_wide]
    else:
        more = ["back", "daily" if saved.has_result else "autoplay", "record", "new"]
        names = [*more * is_wide, "help", "quit"]
    labels = {name: _FOOTER_LABELS.get(name, name) for name in ("menu", *names)}
    canvas.fill(area, _BAR)
    draw_line(canvas, area.y, links(labels, 3 if area.width >= 40 else 2, "shade"))

"""The words under the stage: the message, a tip or a result, and what to try next."""

from collections.abc import Callable
from textwrap import wrap
from typing import NamedTuple

from textual.geometry import Size

from stool_solitaire.sitting import showing
from stool_solitaire.sitting.picking import PickingPlay
from stool_solitaire.sitting.showing import Entry, Result
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.drawing import unseen_view
from stool_solitaire.terminal.drawing.canvas import GOLD, SOFT, TEXT, Ink
from stool_solitaire.terminal.drawing.card_art import label
from stool_solitaire.terminal.table_controls import TableControls
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.mentions import spelt

LONGEST_LINE = 78
SHORT = 13  # With fewer rows, All cards takes the room of the words.
ONE_ROW = 5  # In the smallest window, a longer hand takes a row from the words.
_TONES = {"plain": TEXT, "slip": Ink("warm", bold=True), "cheer": GOLD, "hint": GOLD}


class Span(NamedTuple):
    """A part of a line, which stands for a command if it has one."""

    text: str
    ink: Ink
    command: str = ""


Line = list[Span]


def width_of(line: Line) -> int:
    """Count a line's columns."""
    return sum(len(span.text) for span in line)


def links(
    labels: dict[str, str],
    gap: int,
    ground: str = "felt",
    key_of: Callable[[str], str] = keys.key_of,
) -> Line:
    """Set commands side by side, each after its key."""
    line: Line = []
    for name, text in labels.items():
        key = key_of(name) + " ↑" * (name == "menu" and gap > 2)
        line += [Span(" " * gap, Ink(ground=ground))] * bool(line)
        line += [Span(key, GOLD._replace(ground=ground), name)]
        line += [Span(f" {text}", Ink("text" if ground == "felt" else "soft", ground), name)]
    return line


def _lines(text: str, ink: Ink, width: int) -> list[Line]:
    return [[Span(line, ink)] for line in wrap(spelt(text, label), width)]


def _suggestions(controls: TableControls, result: Result | None) -> list[Entry]:
    sitting, actions = controls.sitting, controls.sitting.actions
    if result:
        return [result.invitation] if result.invitation else []
    names = ["watch", "review", "retry", *["autoplay"] * sitting.paused]
    found = [Entry(name, actions[name]) for name in names if name in actions]
    is_idle = not (sitting.play.saved.has_begun or sitting.autoplaying)
    return found + controls.suggestions * is_idle


def _suggested(controls: TableControls, entries: list[Entry], width: int, room: int) -> list[Line]:
    """Give each suggestion its own lines if there is room, and else put them all on one."""
    lines: list[Line] = []
    for entry in entries:
        first, *rest = wrap(entry.named, width - 2)
        lines.append(links({entry.action: first}, 0, key_of=controls.key_of))
        lines += [[Span(line, TEXT, entry.action)] for line in rest]
    if len(lines) <= room:
        return lines
    full = links({each.action: each.label for each in entries}, 2, key_of=controls.key_of)
    short = {each.action: ACTIONS[each.action].shortened(each.label) for each in entries}
    line = links(short, 2, key_of=controls.key_of)
    return [next((each for each in (full, line) if width_of(each) <= width), line[:2])]


def _in_play(controls: TableControls, width: int, room: int) -> list[Line]:
    play, tip = controls.sitting.play, showing.tip(controls.sitting)
    text, ink = play.message.text, _TONES[play.message.tone]
    if play.message.tone == "cheer" and len(text) + 10 <= width:
        stars = "✦" * min(play.game.chain, 4)
        text = f"{stars} {text} {stars}"
    message, taught = _lines(text, ink, width), _lines(tip, SOFT, width)
    options = [message + taught, _lines(f"{text} {tip}", ink, width)]
    # A tip matters more than a plain report of a card laid, and a warning more than any report.
    if tip and isinstance(play, PickingPlay) and not play.rewound:
        options += [taught] * (play.is_routine or any(play.tags()))
        if play.is_welcome and play.is_routine:  # The stage already says what to do.
            return taught
    return next((lines for lines in options if len(lines) <= room), message)


def _of_result(result: Result, width: int, room: int) -> list[Line]:
    headline, remark = result.sentence, "".join(result.remarks[:1])
    apart = _lines(headline, GOLD, width) + _lines(remark, GOLD, width)
    lines = min(apart, _lines(f"{headline} {remark}", GOLD, width), key=len)
    for remark in result.remarks[1:]:
        more = _lines(remark, TEXT, width)
        lines += more if len(lines) + len(more) <= room else []
    return lines


def captions(controls: TableControls, result: Result | None, size: Size) -> list[Line]:
    """Return the lines for a window. In play their number is steady, so that no card jumps."""
    sitting, width = controls.sitting, min(LONGEST_LINE, size.width - 2 * (size.width >= 40))
    play, suggestions = sitting.play, _suggestions(controls, result)
    is_tall, is_narrow = size.height >= 16, width < 60
    if result:
        has_review = bool(play.actions().get("review"))
        room = 6 if is_tall else 4
        lines = _of_result(result, width, room - bool(suggestions))
        fewest = 4 if has_review and size.height >= 20 else 2  # With room for the coach's verdict.
    elif isinstance(play, PickingPlay):
        unseen = unseen_view.size_for(play, sitting.settings, size)
        needs_room = unseen.height > 1 or (sitting.settings.spread and play.saved.has_result)
        if needs_room and size.height < SHORT and not play.is_welcome:
            return []
        is_learning = not sitting.settings.taught_choice or play.is_welcome
        is_spare = is_tall or len(play.game.hand) <= ONE_ROW
        fewest = room = 2 + (is_spare if play.shows_all else is_learning and is_narrow and is_tall)
        if is_tall and (play.shows_all or play.is_welcome):
            fewest = room = room + 1 + (play.saved.has_result and (is_narrow or size.height >= 24))
        lines = _in_play(controls, width, room - bool(suggestions and is_tall))
    else:
        fewest, room = 2, 4 if is_tall and play.is_welcome else 2
        lines = _in_play(controls, width, room - bool(suggestions))
    if suggestions and len(lines) < room:
        lines += _suggested(controls, suggestions, width, room - len(lines))
    return lines + [[]] * (fewest - len(lines))

"""The screen that shows the dialog in front, worked by Tab and Space, the arrows or the mouse."""

from collections.abc import Callable
from functools import partial
from textwrap import wrap

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from stool_solitaire.terminal.canvas import COLOURS
from stool_solitaire.terminal.dialogs.dialog import Dialog, Field, Item, Row, Stack
from stool_solitaire.terminal.dialogs.row_list import RowList

FRAME = 4  # The columns of the border, the padding and the scrollbar.
_STEPS = {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}
_PAGES = {"pagedown": 1, "pageup": -1}


class DialogScreen(ModalScreen[None]):
    """The app hands it each key and click, since Textual's queues would let them overtake."""

    DEFAULT_CSS = (
        "".join(f"${name}-ink: {colour};" for name, colour in COLOURS.items())
        + """
    DialogScreen { align: center middle; background: transparent; overflow: hidden; }
    #box {
        height: auto; padding-left: 1; background: $shade-ink; border: round $soft-ink;
        border-title-color: $gold-ink; border-title-style: bold;
    }
    #note { color: $gold-ink; text-style: bold; }
    #field {
        margin-right: 1; background: $raised-ink; color: $text-ink; text-style: bold;
        background-tint: transparent;
        & > .input--cursor { color: $gold-ink; background: $black-ink; text-style: reverse; }
    }
    #box RowList {
        background: $shade-ink; color: $text-ink;
        scrollbar-gutter: stable; scrollbar-size-vertical: 1;
        scrollbar-color: $soft-ink; scrollbar-color-hover: $gold-ink;
        scrollbar-color-active: $gold-ink; scrollbar-background: $shade-ink;
        scrollbar-background-hover: $shade-ink; scrollbar-background-active: $shade-ink;
        & > .option-list--option-disabled { color: $text-ink; text-style: none; }
        & > .option-list--option-hover { background: $felt-ink; }
        & > .option-list--option-highlighted {
            color: $gold-ink; background: $shade-ink; text-style: bold;
        }
    }
    """
    )
    AUTO_FOCUS = None

    def __init__(self, stack: Stack) -> None:
        super().__init__()
        self._stack = stack
        self._note = Static(id="note", markup=False)
        self._field = Input(
            id="field", placeholder="Type here", compact=True, select_on_focus=False, max_length=200
        )
        self._list = RowList()
        self._box = Vertical(self._note, self._field, self._list, id="box")
        self._box.border_subtitle = "← close"
        self._field.cursor_blink = False
        self._shown: Dialog | None = None
        self._rows: list[Row] = []
        self._cursors: dict[Dialog, tuple[int, int]] = {}  # The cursor and top line of each.
        self._is_typing = False

    def compose(self) -> ComposeResult:
        yield self._box

    def on_mount(self) -> None:
        self.show()

    def on_resize(self) -> None:
        if self._shown:
            self._lay_out(self._shown)

    def show(self) -> None:
        """Read the dialog in front, and show it."""
        dialog = self._stack.top
        if not dialog:
            return
        if self._shown:
            self._cursors[self._shown] = self._list.cursor, self._list.top
        rows = self._stack.rows()
        self._rows = self._with_keypad(rows, dialog.field) if dialog.field else rows
        self._list.cursor, self._list.top = self._cursors.get(dialog, (-1, 0))
        if dialog is not self._shown:
            self._field.value = dialog.field.text if dialog.field else ""
            self._field.action_end()
        self._shown = dialog
        self.refresh()  # The table shows around the box, and may have changed.
        self._lay_out(dialog)

    def _with_keypad(self, rows: list[Row], field: Field) -> list[Row]:
        """Let the mouse, the arrows or the left hand fill in a field."""
        marks = [
            Item(mark, partial(self._field.insert_text_at_cursor, mark), repeats=True)
            for mark in f"1234567890{field.marks}"
        ]
        rub_out = Item("Rub out", self._field.action_delete_left, repeats=True)
        done = Item("Done", lambda: field.accept(self._field.value))
        return [*rows[:1], done, *rows[1:], *marks, rub_out]

    def _lay_out(self, dialog: Dialog) -> None:
        width = max(1, min(dialog.width, self.app.size.width - FRAME))
        note = wrap(dialog.note, width)
        room = self.app.size.height - len(note) - (3 if dialog.field else 2)
        self._list.fill(self._rows, width - 1 if width > 30 else width, room)
        self._box.border_title = Content(dialog.title)
        self._box.styles.width = width + FRAME
        self._note.update("\n".join(note))
        self._note.display, self._field.display = bool(note), bool(dialog.field)
        self.set_focus(self._field if dialog.field else None)

    def press(self, key: str, typed: str) -> None:
        """Act on a key. `typed` is its character, if it has one."""
        was_typing, self._is_typing = self._is_typing, False
        field = self._stack.dialogs[-1].field
        keyed = [line for line, item in self._list.items.items() if item.key == key]
        edits = {
            "backspace": self._field.action_delete_left,
            "delete": self._field.action_delete_right,
            "home": self._field.action_home,
            "end": self._field.action_end,
        }
        # A space is typed after a word. Otherwise it chooses, so that the left hand can finish.
        is_text = typed.strip() or (typed and was_typing)
        if keyed:
            self._choose(keyed[0])
        elif field and (typed.isdecimal() or (field.marks and is_text)):
            self._field.insert_text_at_cursor(typed)
            self._is_typing = typed != " "
        elif field and key in edits:
            edits[key]()
        elif key in ("escape", "left", "q", "?"):
            self._act(self._stack.close)
        elif key in _STEPS:
            self._list.move(_STEPS[key])
        elif key in _PAGES:
            self._list.turn_page(_PAGES[key])
        elif key in ("space", "enter", "right"):
            self._go_on()

    def _go_on(self) -> None:
        """Choose the item under the cursor. In text, turn the page, and at its end close."""
        if self._list.cursor in self._list.items:
            self._choose(self._list.cursor)
        elif self._list.items:
            self._list.move(1)
        elif not self._list.is_at_end:
            self._list.turn_page(1)
        else:
            self._act(self._stack.close)

    def paste(self, text: str) -> None:
        """Put text in the field, if there is one."""
        if self._field.display:
            self._field.insert_text_at_cursor(text)

    def repeating_item_at(self, x: int, y: int) -> str | None:
        """Return the item here, if it is one that takes a double click twice."""
        item = self._list.items.get(self._line_at(x, y))
        return item.label if item and item.repeats else None

    def click(self, x: int, y: int) -> None:
        """Choose the item here. A click on the bottom border, or outside, closes the dialog."""
        box, line = self._box.region, self._line_at(x, y)
        if line in self._list.items:
            self._list.top = self._list.scroll_offset.y  # The mouse may have scrolled it.
            self._choose(line)
        elif not box.contains(x, y) or y == box.bottom - 1:
            self._act(self._stack.close)

    def _line_at(self, x: int, y: int) -> int:
        return int(self.get_style_at(x, y).meta.get("option", -1))

    def _choose(self, line: int) -> None:
        self._list.select(line)
        self._act(self._list.items[line].act)

    def _act(self, act: Callable[[], object]) -> None:
        self._stack.choose(act)
        self.show()

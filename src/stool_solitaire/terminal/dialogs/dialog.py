"""The parts of a dialog, and the stack of those that are open over a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from stool_solitaire.history.store import StoreError
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.words.numbers import capital, read_number

NARROW, WIDE = 36, 72


class Item(NamedTuple):
    """Something to choose."""

    label: str
    act: Callable[[], object]
    key: str = ""
    colour: str = "text"
    spoken: str = ""  # For the plain game, where the label would not read well aloud.
    repeats: bool = False  # Whether a double click chooses it twice.


class Heading(str):
    """A line of text that stands out."""


class Aside(str):
    """A line of text that explains the row above it."""


class Figure(NamedTuple):
    """A name at the left of a line, and its value at the right."""

    name: str
    value: str


class Picture(NamedTuple):
    """Lines that must keep their shape, and the same in words."""

    lines: Sequence[str]
    spoken: str


Row = str | Item | Figure | Picture


class Field(NamedTuple):
    """A line to type. `accept` raises `ValueError`, with the cause, if it cannot take it."""

    accept: Callable[[str], object]
    marks: str = ""  # What the keypad needs beside digits. With any, words can be typed too.
    text: str = ""


@dataclass(eq=False)
class Dialog:
    """`rows` is called again after each choice, so that they can show its effect."""

    title: str
    rows: Callable[[], Sequence[Row]]
    width: int = NARROW
    field: Field | None = None
    note: str = ""  # What the last choice did, or why it failed.


def switch(label: str, on: bool, act: Callable[[], object], key: str) -> Item:
    """Make an item that turns something on or off."""
    spoken = f"{label}, {'on' if on else 'off'}"
    return Item(f"[{'x' if on else ' '}] {label}", act, key, spoken=spoken)


class Stack:
    """The open dialogs, with the one in front last."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.dialogs: list[Dialog] = []

    @property
    def top(self) -> Dialog | None:
        """The dialog in front, if any is open."""
        return self.dialogs[-1] if self.dialogs else None

    def open(self, dialog: Dialog) -> None:
        """Put a dialog in front. Autoplay does not go on behind it."""
        self.sitting.do("pause")
        self.dialogs.append(dialog)

    def close(self, note: str = "") -> None:
        """Close the dialog in front, and leave a note on the one behind it."""
        self.dialogs.pop()
        if self.top:
            self.top.note = note

    def rows(self) -> list[Row]:
        """Return what the dialog in front holds, or why that cannot be read."""
        try:
            return list(self.dialogs[-1].rows())
        except StoreError as error:
            return [sentence(error)]

    def choose(self, act: Callable[[], object]) -> None:
        """Act on a choice in the dialog in front, which notes the cause if that fails."""
        self.dialogs[-1].note = ""
        try:
            act()
        except (ValueError, StoreError) as error:
            self.dialogs[-1].note = sentence(error)

    def ask(self, question: str, yes: str, act: Callable[[], object], no: str) -> None:
        """Put a question. The answer that changes nothing comes first."""

        def agree() -> None:
            self.close()
            act()

        rows: list[Row] = [question, "", Item(no, self.close, "n"), Item(yes, agree, "y")]
        self.open(Dialog("Are you sure?", lambda: rows))

    def ask_number(
        self, title: str, most: int, accept: Callable[[int], object], text: str = ""
    ) -> None:
        """Ask for a whole number, and close that dialog before passing it on."""

        def finish(typed: str) -> None:
            number = read_number(typed, "this", most)
            asking = self.dialogs.pop()
            try:
                accept(number)
            except ValueError:
                self.dialogs.append(asking)  # So that the number can be mended.
                raise

        self.open(Dialog(title, list, field=Field(finish, text=text)))

    def do(self, action: str, argument: Any = None) -> None:
        """Go back to the table and do an action, after any question that it calls for."""

        def go_ahead() -> None:
            self.sitting.do(action, argument)
            self.dialogs.clear()

        if question := self.sitting.question(action):
            self.ask(question.text, question.yes, go_ahead, "Keep playing")
        else:
            go_ahead()


def sentence(error: Exception | str) -> str:
    """Write an error for the player."""
    return f"{capital(str(error))}."

"""The parts of a dialog."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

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

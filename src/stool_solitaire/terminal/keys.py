"""Reading keys, by the table of actions."""

import re
from collections.abc import Container

from stool_solitaire.words.actions import ACTIONS

ARROWS = {"left": "←", "down": "↓", "right": "→"}  # They press the three buttons.

_MODIFIER = re.compile(r"(left|right)_(shift|control|alt|super|hyper|meta)|iso_level.*|.*_lock")
_CYRILLIC = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def in_latin(key: str) -> str:
    """Read a letter of the Russian layout as the Latin one on the same key."""
    return key.lower().translate(_CYRILLIC)


def read(name: str, character: str | None) -> tuple[str, str]:
    """Return a key as the table names it, and the text that it types, from Textual's event.

    The kitty protocol also reports modifiers by themselves, and text with Ctrl held.
    """
    *held, key = name.split("+")
    if _MODIFIER.fullmatch(key):
        return "", ""
    if {*held} - {"shift"}:
        # In another alphabet any letter may lie on C, and quitting loses nothing.
        may_be_c = in_latin(key) == "c" or not in_latin(key).isascii()
        return ("ctrl+c" if "ctrl" in held and may_be_c else ""), ""
    typed = character if character and character.isprintable() else ""
    if not typed and len(key) == 1:
        typed = key
    return (in_latin(typed) if typed.strip() else name), typed


def actions_for(key: str) -> list[str]:
    return [name for name in ACTIONS if key in keys_of(name)]


def first_open(names: list[str], open_actions: Container[str]) -> str | None:
    return next((name for name in names if name in open_actions), None)


def keys_of(name: str) -> list[str]:
    return ACTIONS[name].keys.split()


def key_of(name: str) -> str:
    """Return the key that is shown for an action, if it has one."""
    return "".join(keys_of(name)[:1])

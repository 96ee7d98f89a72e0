"""Reading keys, by the table of actions."""

from collections.abc import Container

from stool_solitaire.words.actions import ACTIONS

ARROWS = {"left": "←", "down": "↓", "right": "→"}  # They press the three buttons.

_CYRILLIC = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def in_latin(key: str) -> str:
    """Read a letter of the Russian layout as the Latin one on the same key."""
    return key.lower().translate(_CYRILLIC)


def actions_for(key: str) -> list[str]:
    """Return every action that this key can stand for."""
    return [name for name in ACTIONS if key in keys_of(name)]


def first_open(names: list[str], open_actions: Container[str]) -> str | None:
    """Return the first of these actions that is open."""
    return next((name for name in names if name in open_actions), None)


def keys_of(name: str) -> list[str]:
    """Return an action's keys."""
    return ACTIONS[name].keys.split()


def key_of(name: str) -> str:
    """Return the key that is shown for an action, if it has one."""
    return "".join(keys_of(name)[:1])

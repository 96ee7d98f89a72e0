"""The one table of keys, which both games, the menu and the help all read."""

from collections.abc import Container
from typing import NamedTuple

from stool_solitaire.words.texts import LABELS, SETTINGS


class Command(NamedTuple):
    """Something that a player can ask for: an action of the sitting's, a setting or a dialog."""

    keys: str  # With spaces between. The first is the one that is shown.
    words: str  # What else the plain game takes for it.
    help: str
    label: str = ""  # For a command that the middle layer does not name.


# Where commands share a key, it does the first that is open.
COMMANDS = {
    "pause": Command("space enter d a", "", "pause autoplay"),
    "draw": Command("space enter d", "draw shift", "draw or shift"),
    "suit": Command("s", "suit", "call a suit match"),
    "rank": Command("r", "rank", "call a rank match"),
    "left": Command("s 1", "left", "lay the left card"),
    "right": Command("r 2", "right", "lay the right card"),
    "hint": Command("h", "hint", "ask for the coach's pick"),
    "undo": Command("u", "undo", "take back a pick"),
    "costliest": Command("h", "pick", "see the pick that cost most"),
    "retry": Command("u", "retry", "try again from that pick"),
    "slower": Command("z", "", "slow autoplay down"),
    "faster": Command("x", "", "speed autoplay up"),
    "back": Command("z", "back rewind", "step back"),
    "forward": Command("x", "forward", "step forward"),
    "latest": Command("space enter d", "resume", "return to the latest move"),
    "autoplay": Command("a", "autoplay", "let the game play itself"),
    "new": Command("n", "new", "deal anew"),
    "switch": Command("o", "other switch", "play the other game"),
    "daily": Command("y", "daily", "the daily deal"),
    "waiting": Command("j", "waiting", "go back to a waiting game"),
    "replay": Command("b", "replay", "replay this deal"),
    "winner": Command("w", "winner", "deal a winner"),
    "number": Command("t", "deal", "go to a deal number"),
    "rules": Command("c", "rules", "change the rules", "Rules for Classic"),
    "share": Command("k", "share", "share this game"),
    "relaxed": Command("e", "relaxed", "one key plays"),
    "spread": Command("f", "hand fan", "all the cards"),
    "lap": Command("l", "lap", "hide the piles"),
    "glasses": Command("g", "glasses", "large print"),
    "brief": Command("i", "brief", "use few words", "Brief"),
    "position": Command("p", "position repeat", "repeat the position"),
    "record": Command("v", "record stats", "your record and games", "Your record"),
    "menu": Command("tab escape up m", "menu", "the menu", "Menu"),
    "help": Command("? f1 h", "help", "help", "Help"),
    "quit": Command("q", "quit exit", "quit (the game is saved)", "Quit"),
}
SWITCHES = ("relaxed", "spread", "lap", "glasses", "brief")
PLAIN_ONLY = ("brief", "position")
CLASSIC_MOVES, CHOICE_MOVES = ("suit", "draw", "rank"), ("left", "right")
MENU = (
    ("hint", "undo", "costliest", "retry", "waiting"),
    ("new", "replay", "winner", "number", "rules"),
    ("back", "autoplay", "relaxed", "spread", "lap", "glasses"),
    ("switch", "daily", "share", "record", "help", "quit"),
)
ARROWS = {"left": "←", "down": "↓", "right": "→"}  # They press the three buttons.

_CYRILLIC = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


def in_latin(key: str) -> str:
    """Read a letter of the Russian layout as the Latin one on the same key."""
    return key.lower().translate(_CYRILLIC)


def commands_for(key: str) -> list[str]:
    """Return every command that this key can stand for."""
    return [name for name in COMMANDS if key in keys_of(name)]


def first_open(names: list[str], open_commands: Container[str]) -> str | None:
    """Return the first of these commands that is open."""
    return next((name for name in names if name in open_commands), None)


def keys_of(name: str) -> list[str]:
    """Return a command's keys."""
    return COMMANDS[name].keys.split()


def key_of(name: str) -> str:
    """Return the key that is shown for a command."""
    return keys_of(name)[0]


def label_of(name: str) -> str:
    """Return a command's usual name."""
    return SETTINGS[name][0] if name in SETTINGS else COMMANDS[name].label or LABELS.get(name, "")

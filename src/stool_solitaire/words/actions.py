"""The name, keys and part of each action. Every screen reads this, the phone as data."""

from typing import NamedTuple


class Action(NamedTuple):
    """Its names, its keys, and where it belongs. `sitting/actions.py` says what it does."""

    label: str
    keys: str = ""  # With spaces between. The first is the one that is shown.
    words: str = ""  # What else the plain game takes for it.
    part: str = ""  # Its part of the menu: one of `MENU_PARTS`, or none.
    modes: str = ""  # The modes whose menu and help have it, if not all.
    screens: str = "full plain phone"
    short: str = ""  # For a narrow button, if the label is too long.
    note: str = ""  # What it does, if the label does not say.
    is_dialog: bool = False  # Whether the front end opens something for it.
    repeats: bool = False  # Whether it is often asked for twice running.

    @property
    def is_switch(self) -> bool:
        """Whether it turns the setting of the same name on and off."""
        return self.part == "switch"

    def shortened(self, label: str) -> str:
        """Cut the label of the moment down for a narrow button."""
        if not self.short:
            return label
        return self.short if label == self.label else label.split()[0]

    def is_for(self, mode: str) -> bool:
        return not self.modes or mode in self.modes.split()

    def belongs(self, mode: str, screen: str) -> bool:
        """Say whether this screen teaches it in this mode."""
        return screen in self.screens.split() and self.is_for(mode)


MENU_PARTS = ("mode", "main", "move", "game", "switch", "more")
# These go in the menu's "main" part, whichever they name. The parts after it are under More.
MAIN = ("new", "short", "list", "rules", "calendar", "glasses", "record", "help")
LABELS_BY_MODE = {
    "daily": {"new": "New Choice deal"},
    "puzzle": {"new": "Next puzzle", "number": "Puzzle number"},
}
_GO_ON = "space enter d"
_COACHED, _PICKING, _DEALT = "choice daily", "choice daily puzzle", "classic choice daily"

# Where actions share a key, it does the first that is open.
ACTIONS = {
    "pause": Action("Pause", f"{_GO_ON} a", modes=_DEALT, screens="full phone", note="In autoplay"),
    "draw": Action("Draw", _GO_ON, "draw shift", modes="classic", repeats=True),
    "suit": Action("Suit", "s", "suit", modes="classic", note="Call a suit match", repeats=True),
    "rank": Action("Rank", "r", "rank", modes="classic", note="Call a rank match", repeats=True),
    "finish": Action(
        "Finish", _GO_ON, "finish", "move", _COACHED, note="Lay the rest of a lost game"
    ),
    "left": Action("Lay the left card", "s 1", "left", modes=_PICKING, repeats=True),
    "right": Action("Lay the right card", "r 2", "right", modes=_PICKING, repeats=True),
    "classic": Action("Classic", "", "classic", "mode"),
    "choice": Action("Choice", "", "choice", "mode"),
    "daily": Action("Daily deal", "y", "daily", "mode"),
    "position": Action("Position", "p", "position repeat", "more", "", "plain", is_dialog=True),
    "puzzle": Action("Puzzles", "p", "puzzle puzzles", "mode"),
    "switch": Action("The other game", "o", "other switch"),
    "return": Action("Back to the last mode", "j", "waiting return", short="Back"),
    "review": Action("Review", "h", "review", "move", _COACHED),
    "pick": Action("Go to a pick", "", "pick", modes=_COACHED),
    "hint": Action("Hint", "h", "hint", "move", _PICKING),
    "peek": Action("Peek", "3", "peek", "move", _PICKING, note="See what a pick would do"),
    "next": Action("Next cards", "f", "next", "move", _COACHED),
    "undo": Action("Undo", "u", "undo", "move", _PICKING, repeats=True),
    "retry": Action("Try from here", "u", "retry", "move", _COACHED, short="Retry"),
    "watch": Action("Watch it lose", "w", "watch", "move", _PICKING, short="Watch"),
    "slower": Action("Slower", "z", modes=_DEALT, screens="full phone", repeats=True),
    "faster": Action("Faster", "x", modes=_DEALT, screens="full phone", repeats=True),
    "back": Action("Rewind", "z", "back rewind", "move", repeats=True),
    "forward": Action("Step forward", "x", "forward", "move", short="Forward", repeats=True),
    "latest": Action("Latest move", _GO_ON, "resume", "move", short="Latest"),
    "graduate": Action("Play a short game", "n", "", "", "puzzle", short="Play"),
    "new": Action("New deal", "n", "new", "game", short="New"),
    "replay": Action("Replay", "b", "replay", "game"),
    "winner": Action("Deal me a winner", "w", "winner", "game", _DEALT),
    "number": Action("Deal number", "t", "deal", "game", is_dialog=True),
    "list": Action("All puzzles", "c", "list", "game", "puzzle", short="List", is_dialog=True),
    "rules": Action("House rules", "c", "rules", "game", "classic", is_dialog=True),
    "calendar": Action("Calendar", "", "", "game", "daily", "phone", is_dialog=True),
    "autoplay": Action("Autoplay", "a", "autoplay", "game", _DEALT),
    "share": Action("Share", "k", "share", "game", is_dialog=True),
    "short": Action("Short game", "e", "short", "switch", "choice", note="20 cards"),
    "relaxed": Action("Relaxed", "e", "relaxed", "switch", "classic", note="Draw makes every move"),
    "spread": Action("All cards", "f", "hand fan", "switch", short="Cards", note="The whole hand"),
    "lap": Action("Lap", "l", "lap", "switch", _DEALT, "full phone", note="No deck or discards"),
    "glasses": Action("Glasses", "g", "glasses", "switch", "", "full phone", note="Large print"),
    "brief": Action("Brief", "i", "brief", "switch", screens="plain", note="Few words"),
    "shortcuts": Action("Letter keys", "", "", "switch", "", "phone", note="For a keyboard"),
    "result": Action("Last result", "0", "result", "more", _DEALT),
    "record": Action("Your record", "v", "record stats", "more", is_dialog=True),
    "menu": Action("Menu", "tab escape up m", "menu", is_dialog=True),
    "help": Action("How to play", "? f1 h", "help", "more", short="Help", is_dialog=True),
    "quit": Action("Quit", "q", "quit exit", "more", screens="full plain", is_dialog=True),
}

"""What keys and words do: open a dialog, or act on the sitting. Animation only follows them."""

from collections.abc import Sequence
from functools import partial
from math import inf
from time import monotonic

from stool_solitaire.core.deals import LAST_DEAL
from stool_solitaire.history.merging import CONFLICTS
from stool_solitaire.sitting import sheets
from stool_solitaire.sitting.screen import Screen, screen
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.dialogs import menus, record
from stool_solitaire.terminal.dialogs.dialog import Stack
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.texts import PEEK_TIPS

_AUTOPLAYING = ("slower", "pause", "faster")
_REVIEWING = ("back", "latest", "forward")
WHICH_KEYS = "Use Latin letters, or the arrows."


class Controls:
    """A sitting and the dialogs that are open over it, for the full-screen and the plain game."""

    def __init__(self, sitting: Sitting, front_end: str) -> None:
        self.sitting, self.front_end = sitting, front_end
        self.screen: Screen = screen(sitting)
        self.stack = Stack(sitting)
        self.has_quit = False

    def refresh(self) -> None:
        """Look at the sitting again, after any input, timer or answer of the coach's."""
        shown = screen(self.sitting)
        self.screen = shown._replace(tip=PEEK_TIPS[self.front_end]) if shown.teaches_peek else shown

    def open_actions(self) -> dict[str, str]:
        """Return the actions that can be run now, with their labels."""
        return self.screen.actions

    def actions_for(self, key: str) -> list[str]:
        """Return what a key can stand for. The key for a hint opens help only if there are none."""
        names = keys.actions_for(key)
        is_hint = "hint" in names and "hint" in sheets.taught(self.sitting, self.front_end)
        return [name for name in names if not (is_hint and name == "help")]

    def key_of(self, name: str) -> str:
        """Return the key that does an action now, if any does."""
        name = sheets.shortcut_for(self.sitting, name)
        key = keys.key_of(name)
        return key if keys.first_open(keys.actions_for(key), self.open_actions()) == name else ""

    def run(self, name: str) -> None:
        """Open a dialog, or do an action."""
        stack = self.stack
        dialogs = {
            "menu": partial(menus.main_menu, stack, self.screen.deal, self.key_of, self.run),
            "help": partial(menus.help_dialog, self.sitting),
            "share": partial(menus.share_dialog, self.sitting),
            "rules": partial(menus.rules_dialog, stack),
            "daily": partial(menus.daily_dialog, stack),
            "list": partial(menus.puzzles_dialog, stack, self.ask_for_deal),
            "record": partial(record.record_dialog, stack),
        }
        if name == "quit":
            self.has_quit = True
        elif name == "number":
            self.ask_for_deal()
        elif name in dialogs:
            stack.open(dialogs[name]())
        elif ACTIONS[name].is_switch:
            self.sitting.do(name)
        else:
            stack.do(name)

    def ask_for_deal(self, text: str = "") -> None:
        """Ask for a deal number, in a field that starts with this text."""
        deal = partial(self.stack.do, "number")
        self.stack.ask_number(self.screen.actions["number"], LAST_DEAL, deal, text)


class TableControls(Controls):
    """The full-screen game adds three buttons, which the arrows press, and motion."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting, "full")
        self.reviewing = False  # Stays on at the last move, so that a held arrow plays nothing.
        self.shared: dict[int, str] = {}  # By the scene.
        self.copying = ""
        self.notices: list[str] = []
        self.all_notices: list[str] = []
        self.moved_at = -inf
        self.laid_side = 0
        self.refresh()

    @property
    def buttons(self) -> Sequence[str]:
        """The actions of the left, middle and right buttons."""
        if "pause" in self.screen.actions:
            return _AUTOPLAYING
        if self.reviewing:
            return _REVIEWING
        return () if self.screen.result else self.screen.buttons  # A held key must not run on.

    def open_actions(self) -> dict[str, str]:
        """While the player looks back, the keys of the buttons step through the game."""
        found = self.screen.actions
        if self.reviewing:
            closed = ("draw", "suit", "rank") if self.screen.is_rewound else ("draw",)
            found = {name: label for name, label in found.items() if name not in closed}
            found = {name: ACTIONS[name].label for name in _REVIEWING} | found
        return {name: label for name, label in found.items() if "full" in ACTIONS[name].screens}

    def press(self, key: str) -> None:
        names = self.actions_for(key)
        by_arrow = dict(zip(keys.ARROWS, self.buttons, strict=False))
        button = by_arrow.get("down" if "draw" in names else key)
        if name := button or keys.first_open(names, self.open_actions()):
            self.run(name)
        elif not key.isascii():
            self.notices.append(WHICH_KEYS)

    def run(self, name: str) -> None:
        if self.screen.is_thinking and name in ("hint", "winner", "watch"):
            return  # The answer is on its way.
        if name == "share":
            self._share()
            self.sitting.once_reviewed(self._share)
        super().run(name)
        if name in ("latest", "suit", "rank", "left", "right"):
            self.reviewing = False

    def _share(self) -> None:
        self.copying = self.shared[self.screen.scene] = sheets.share_text(self.sitting)

    def catch_up(self) -> None:
        """Take up what another window has done. An open question was about the game before."""
        self.sitting.catch_up()
        if screen(self.sitting).scene != self.screen.scene:
            self.stack.dialogs.clear()

    def refresh(self) -> None:
        before = self.screen
        super().refresh()
        now = self.screen
        if (now.scene, now.position) != (before.scene, before.position):
            is_next_move = (now.scene, now.position) == (before.scene, before.position + 1)
            self.moved_at = monotonic() if is_next_move else -inf
            is_left_kept = now.offer and before.offer and now.offer[0].card == before.offer[0].card
            self.laid_side = 1 if is_left_kept else 0
        if now.scene != before.scene or now.result or "pause" in now.actions:
            self.reviewing = False
        if now.is_rewound and "pause" not in now.actions:
            self.reviewing = True
        new_notices = self.sitting.autosave.take_notices()
        self.notices += new_notices
        # A warning about another window is over by the time that the player quits.
        self.all_notices += [notice for notice in new_notices if notice not in CONFLICTS]

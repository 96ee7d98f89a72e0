"""What each action does, in the full-screen game and the plain one alike."""

from functools import partial

from stool_solitaire.core.deals import LAST_DEAL
from stool_solitaire.sitting import showing
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.dialogs.stack import Stack
from stool_solitaire.words.actions import ACTIONS


class Controls:
    """A sitting, and the dialogs that are open over it."""

    screen: str  # As the table of actions names it.

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.stack = Stack(sitting)
        self.has_quit = False

    def open_actions(self) -> dict[str, str]:
        """Return the actions that can be run now, with their labels."""
        return self.sitting.actions

    def actions_for(self, key: str) -> list[str]:
        """Return what a key can stand for. The key for a hint opens help only if there are none."""
        names = keys.actions_for(key)
        is_hint = "hint" in names and "hint" in showing.taught(self.sitting, self.screen)
        return [name for name in names if not (is_hint and name == "help")]

    def key_of(self, name: str) -> str:
        """Return the key that does an action now, if any does."""
        name = "switch" if name == self.sitting.table.other_game else name
        key = keys.key_of(name)
        return key if keys.first_open(keys.actions_for(key), self.open_actions()) == name else ""

    def run(self, name: str) -> None:
        """Open a dialog, or do an action."""
        if name == "quit":
            self.has_quit = True
        elif name == "number":
            self.ask_for_deal()
        elif ACTIONS[name].place == "switch":
            self.sitting.do(name)
        elif ACTIONS[name].is_dialog or name == "daily":
            self._open(name)
        else:
            self.stack.do(name)

    def _open(self, name: str) -> None:
        # Playing needs none of these, and starts sooner without them.
        from stool_solitaire.terminal.dialogs import daily, menus, puzzles, record

        sitting, stack = self.sitting, self.stack
        dialogs = {
            "menu": partial(menus.main_menu, sitting, self.key_of, self.run),
            "help": partial(menus.help_dialog, sitting),
            "rules": partial(menus.rules_dialog, stack),
            "share": partial(menus.share_dialog, sitting),
            "record": partial(record.record_dialog, stack),
            "list": partial(puzzles.puzzles_dialog, stack, self.ask_for_deal),
            "daily": partial(daily.daily_dialog, stack),
        }
        stack.open(dialogs[name]())

    def ask_for_deal(self, text: str = "") -> None:
        """Ask for a deal number, in a field that starts with this text."""
        deal = partial(self.stack.do, "number")
        self.stack.ask_number(self.sitting.actions["number"], LAST_DEAL, deal, text)

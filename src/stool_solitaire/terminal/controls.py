"""What each command does, in the full-screen game and the plain one alike."""

from functools import partial

from stool_solitaire.core.deals import LAST_DEAL
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.dialogs import menus
from stool_solitaire.terminal.dialogs.daily import daily_dialog
from stool_solitaire.terminal.dialogs.record import record_dialog
from stool_solitaire.terminal.dialogs.stack import Stack

_ALWAYS_OPEN = (*keys.SWITCHES, "position", "rules", "record", "menu", "help", "quit")


class Controls:
    """A sitting, and the dialogs that are open over it."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.stack = Stack(sitting)
        self.has_quit = False

    def open_commands(self) -> dict[str, str]:
        """Return the commands that can be run now, with their labels."""
        return {name: keys.label_of(name) for name in _ALWAYS_OPEN} | self.sitting.actions

    def commands_for(self, key: str) -> list[str]:
        """Return what a key can stand for. The key for a hint opens help only in Classic."""
        names = keys.commands_for(key)
        is_hint = "hint" in names and self.sitting.play.saved.is_choice
        return [name for name in names if not (is_hint and name == "help")]

    def run(self, name: str) -> None:
        """Change a setting, open a dialog or do an action."""
        sitting, stack = self.sitting, self.stack
        dialogs = {
            "menu": partial(menus.main_menu, sitting, self.open_commands, self.run),
            "help": partial(menus.help_dialog, sitting),
            "rules": partial(menus.rules_dialog, stack),
            "record": partial(record_dialog, stack),
            "daily": partial(daily_dialog, stack),
        }
        if name in dialogs:
            stack.open(dialogs[name]())
        elif name in keys.SWITCHES:
            sitting.change_settings(**{name: not getattr(sitting.settings, name)})
        elif name == "number":
            self.ask_for_deal()
        elif name == "quit":
            self.has_quit = True
        else:
            stack.do(name)

    def ask_for_deal(self, text: str = "") -> None:
        """Ask for a deal number, in a field that starts with this text."""
        self.stack.ask_number("Deal number", LAST_DEAL, partial(self.stack.do, "number"), text)

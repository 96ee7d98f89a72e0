"""The menu, the help, the rules and a result to share."""

from collections.abc import Callable
from functools import partial

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.rules import SWITCHES as RULE_SWITCHES
from stool_solitaire.sitting import showing
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.dialogs.dialog import WIDE, Aside, Dialog, Heading, Item, Row, switch
from stool_solitaire.terminal.dialogs.stack import Stack
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.texts import RULES, WHAT_COUNTS


def main_menu(sitting: Sitting, key_of: Callable[[str], str], run: Callable[[str], None]) -> Dialog:
    """List the modes, and then what applies to the game on the table, each with its key."""

    def item(place: str, entry: showing.Entry) -> Item:
        act, key = partial(run, entry.action), key_of(entry.action)
        if place == "switch":
            return switch(entry.named, entry.is_on, act, key)
        if place == "mode":
            return Item(f"{'✦' if entry.is_on else '·'} {entry.named}", act, key)
        return Item(entry.named, act, key)

    def rows() -> list[Row]:
        found: list[Row] = []
        for place, entries in showing.menu(sitting, "full").items():
            found += [item(place, entry) for entry in entries]
            found += [""] * (place != "move")  # Moves run on, so that 24 rows hold the menu.
        return found[:-1]

    return Dialog(ACTIONS["menu"].label, rows, 42)


def help_dialog(sitting: Sitting) -> Dialog:
    """Teach the game under the rules in force, and list the keys."""
    rows: list[Row] = [row for text in (*sitting.play.lesson(), WHAT_COUNTS) for row in (text, "")]
    rows += [Heading("Keys"), "← ↓ →  the buttons; ↑ the menu"]
    for name in filter(keys.key_of, showing.taught(sitting, "full")):
        label, note = ACTIONS[name].label, ACTIONS[name].note
        rows.append(f"{keys.key_of(name):<7}{showing.Entry(name, label, note).named}")
    return Dialog(ACTIONS["help"].label, lambda: rows, WIDE)


def rules_dialog(stack: Stack) -> Dialog:
    """Offer the house rules."""
    sitting = stack.sitting

    def change(name: str, value: int) -> None:
        sitting.change_settings(**{name: value})

    def deal() -> None:
        sitting.do("classic")
        stack.do("new")

    def rows() -> list[Row]:
        rules, when = showing.rules(sitting)
        items = {}
        for name in RULE_SWITCHES:
            on = getattr(rules, name)
            items[name] = switch(RULES[name][0], on, partial(change, name, not on), name[0])
        ask = partial(stack.ask_number, "Win at", len(DECK), partial(change, "win_at"))
        items["win_at"] = Item(
            f"[{rules.win_at}] Win at...", ask, "w", spoken=f"Win at {rules.win_at}"
        )
        explained: list[Row] = []
        for name, item in items.items():
            explained += [item, Aside(f"      {RULES[name][1]}")]
        return [*explained, "", when, Item("New Classic deal", deal, "n")]

    return Dialog(ACTIONS["rules"].label, rows, 64)


def share_dialog(sitting: Sitting) -> Dialog:
    """Show a result to send. A terminal does not say whether it took the copy."""
    where = "Your terminal was asked to copy this. It is also printed when you quit."
    return Dialog(
        "Share", lambda: [*showing.share_text(sitting).splitlines(), "", Aside(where)], 48
    )

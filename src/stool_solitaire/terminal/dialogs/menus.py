"""The menu, the help, the rules and a result to share."""

from collections.abc import Callable, Mapping
from functools import partial

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.rules import SWITCHES as RULE_SWITCHES
from stool_solitaire.sitting import showing
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.dialogs.dialog import WIDE, Aside, Dialog, Heading, Item, Row, switch
from stool_solitaire.terminal.dialogs.stack import Stack
from stool_solitaire.words import classic
from stool_solitaire.words.texts import RULES, WHAT_COUNTS, WHY_CHOICE


def main_menu(
    sitting: Sitting, open_commands: Callable[[], Mapping[str, str]], run: Callable[[str], None]
) -> Dialog:
    """List the commands that are open, each with its key."""
    today = showing.daily_summary(sitting).today
    useful = commands_to_teach(sitting)
    invites = not (sitting.settings.choice or sitting.settings.taught_choice)

    def item(name: str, label: str) -> Item:
        act, key = partial(run, name), keys.key_of(name)
        if name not in keys.SWITCHES:
            return Item(label, act, key)
        label = f"{label.split()[0]}: {keys.COMMANDS[name].help}"
        return switch(label, getattr(sitting.settings, name), act, key)

    def rows() -> list[Row]:
        found: list[Row] = []
        labels = {name: label for name, label in open_commands().items() if name in useful}
        labels["daily"] += f": {today}"
        for group in keys.MENU:
            for name in filter(labels.__contains__, group):
                found.append(item(name, labels[name]))
                if name == "switch" and invites:
                    found.append(Aside(f"  {WHY_CHOICE}"))
            found += [""] * bool(found)
        return found[:-1]

    return Dialog("Menu", rows)


def commands_to_teach(sitting: Sitting) -> list[str]:
    """Return the commands that have a use in the game on the table."""
    in_choice = (*keys.CHOICE_MOVES, "hint", "undo", "costliest", "retry")
    unused = (*keys.CLASSIC_MOVES, "relaxed") if sitting.play.saved.is_choice else in_choice
    return [name for name in keys.COMMANDS if name not in unused]


def help_dialog(sitting: Sitting) -> Dialog:
    """Teach the game under the rules in force, and list the keys."""
    rows: list[Row] = []
    matches = tuple(match for match, _ in classic.matches(sitting.play.saved.rules))
    for paragraph in (*sitting.play.lesson(), WHAT_COUNTS):
        rows += [paragraph] if paragraph.startswith(matches) else [paragraph, ""]
    rows += [Heading("Keys"), "← ↓ →  the buttons; ↑ the menu"]
    for name in commands_to_teach(sitting):
        if name not in keys.PLAIN_ONLY:
            shown = keys.keys_of(name)[: 2 if name in keys.CHOICE_MOVES else 1]
            rows.append(f"{' '.join(shown):<7}{keys.COMMANDS[name].help}")
    return Dialog("How to play", lambda: rows, WIDE)


def rules_dialog(stack: Stack) -> Dialog:
    """Offer the house rules."""
    sitting = stack.sitting

    def change(name: str, value: int) -> None:
        sitting.change_settings(**{name: value})

    def deal() -> None:
        stack.do("switch" if sitting.settings.choice else "new")

    def rows() -> list[Row]:
        rules = sitting.settings.rules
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
        return [*explained, "", Item("Deal with these rules", deal, "n")]

    return Dialog("Rules for the next deal", rows, 64)


def share_dialog(text: str) -> Dialog:
    """Show a result to send. A terminal does not say whether it took the copy."""
    where = "Your terminal was asked to copy this. It is also printed when you quit."
    return Dialog("Share", lambda: [*text.splitlines(), "", Aside(where)], 48)

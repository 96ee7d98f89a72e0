"""The menu and the small dialogs: help, rules, sharing, the daily deal and the puzzles."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from textwrap import wrap

from stool_solitaire.choice.puzzles import LESSONS, TOTAL
from stool_solitaire.core.cards import DECK
from stool_solitaire.core.rules import SWITCHES as RULE_SWITCHES
from stool_solitaire.history.daily import Day
from stool_solitaire.sitting import sheets
from stool_solitaire.sitting.screen import Entry
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.terminal import keys
from stool_solitaire.terminal.dialogs.dialog import (
    WIDE,
    Aside,
    Dialog,
    Field,
    Heading,
    Item,
    Picture,
    Row,
    Stack,
    switch,
)
from stool_solitaire.words.actions import ACTIONS, MENU_PARTS
from stool_solitaire.words.classic import Example
from stool_solitaire.words.mentions import label
from stool_solitaire.words.record import months
from stool_solitaire.words.texts import DAILY_LESSON, RULES


def main_menu(
    stack: Stack, title: str, key_of: Callable[[str], str], run: Callable[[str], None]
) -> Dialog:
    """List the modes and what most games need, each with its key. The rest is under More."""

    def item(part: str, entry: Entry) -> Item:
        act, key = partial(run, entry.action), key_of(entry.action)
        if ACTIONS[entry.action].is_switch:
            return switch(entry.named, entry.is_on, act, key)
        if part == "mode":
            return Item(f"{'✦' if entry.is_on else '·'} {entry.named}", act, key)
        return Item(entry.named, act, key)

    def rows(*names: str) -> list[Row]:
        parts, found = sheets.menu(stack.sitting, "full"), list[Row]()
        for part in filter(parts.get, names):
            found += [*(item(part, entry) for entry in parts[part]), ""]
        return found[:-1]

    rest = Dialog("More", partial(rows, *MENU_PARTS[2:]), 42)
    more = Item("More...", partial(stack.open, rest), "m")
    return Dialog(title, lambda: [*rows("mode", "main"), more], 42)


def _picture(example: Example) -> Picture:
    """Bracket the cards that are compared, and show what is left of the hand."""
    cards = [
        f"[{label(card)}]" if card in example.compared else label(card) for card in example.cards
    ]
    left = [label(card) for card in example.cards if card not in example.leaving]
    after = f"  →  {' '.join(left) or 'none'}" if example.leaving else ""
    return Picture([" ".join(cards) + after], "")


def help_dialog(sitting: Sitting) -> Dialog:
    """Teach the game under the rules in force, and list the keys."""
    rows: list[Row] = []
    for example in sheets.lesson(sitting):
        rows += [_picture(example), example.caption, ""] if example.cards else [example.caption, ""]
    rows += [Heading("Keys"), "← ↓ →  the buttons; ↑ the menu"]
    for name in filter(keys.key_of, sheets.taught(sitting, "full")):
        entry = Entry(name, ACTIONS[name].label, ACTIONS[name].note)
        rows.append(f"{keys.key_of(name):<7}{entry.named}")
    return Dialog(ACTIONS["help"].label, lambda: rows, WIDE)


def rules_dialog(stack: Stack) -> Dialog:
    sitting = stack.sitting

    def change(name: str, value: int) -> None:
        sitting.change_settings(**{name: value})

    def deal() -> None:
        sitting.do("classic")
        stack.do("new")

    def rows() -> list[Row]:
        rules, when = sheets.rules(sitting)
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
    return Dialog("Share", lambda: [*sheets.share_text(sitting).splitlines(), "", Aside(where)], 48)


WEEK = 7
_DAY_MARKS = {"won": "✦", "lost": "+", "begun": "~", "open": "?"}
_LEGEND = "✦ won + done ~ begun ? today"


def _day_state(day: Day) -> str:
    states = {"won": "won", "lost": f"{day.left} left", "begun": "under way"}
    return states.get(day.state, "not played")


def _day_cell(day: Day) -> str:
    number = "·" if day.state == "future" else int(day.date[-2:])
    return f"{number:>2}{_DAY_MARKS.get(day.state, ''):2}"


def _calendar(days: list[Day]) -> Picture:
    cells = [*map(_day_cell, days)]
    weeks = ["".join(cells[start : start + WEEK]).rstrip() for start in range(0, len(cells), WEEK)]
    done = [f"{day.date}: {_day_state(day)}." for day in days if day.left is not None]
    lines = [months(days), "Mo  Tu  We  Th  Fr  Sa  Su", *weeks, _LEGEND]
    return Picture(lines, " ".join(done[-WEEK:]))


def daily_dialog(stack: Stack) -> Dialog:
    """Offer today's deal and past ones, and show the streak."""
    return Dialog("Daily deal", partial(_daily_rows, stack), 44)


def _daily_rows(stack: Stack) -> list[Row]:
    summary = sheets.calendar(stack.sitting)
    *past, today = [day for day in summary.days if day.state != "future"]

    def play(date: str) -> None:
        stack.do("daily", date)

    days = [
        Item(
            f"{day.date}  {_day_state(day)}",
            partial(play, day.date),
            str(number) if number < 10 else "",
        )
        for number, day in enumerate(reversed(past), start=1)
    ]
    by_date = Dialog("Which day?", lambda: ["Write it like 2026-07-04."], field=Field(play, "-"))
    earlier = Dialog(
        "Past days", lambda: [*days, Item("Another day...", partial(stack.open, by_date), "t")]
    )
    verb = "Play today's deal" if today.left is None else "See today's result"
    other = summary.other_day
    return [
        Item(verb, partial(play, "today"), "d"),
        *([Item(f"Go on with {other}", partial(play, other), "g")] if other else []),
        Item("Practise a past day", partial(stack.open, earlier), "b"),
        "",
        f"Today: {summary.today}.",
        summary.streak,
        "",
        _calendar(summary.days),
        "",
        Aside(DAILY_LESSON),
    ]


PER_LINE, PER_GROUP = 20, 5
_MARKS = {"clean": "✦", "solved": "+", "begun": "~"}


def _puzzle_line(first: int, states: dict[int, str]) -> str:
    marks = "".join(_MARKS.get(states.get(n, ""), "·") for n in range(first, first + PER_LINE))
    return " ".join([f"{first:>3}", *wrap(marks, PER_GROUP)])


def _puzzles_in_words(states: dict[int, str]) -> str:
    """Give each run of puzzles that are alike, such as "Clean: 1 to 5"."""
    said = []
    for state, run in groupby(range(1, TOTAL + 1), states.get):
        first, *rest = run
        if state:
            said.append(f"{state.capitalize()}: {first}{f' to {rest[-1]}' if rest else ''}.")
    return " ".join(said)


def puzzles_dialog(stack: Stack, ask_for_number: Callable[[], None]) -> Dialog:
    """Show which puzzles are solved and clean, and open any."""
    solved, states, first_unsolved = sheets.book(stack.sitting)
    rows: list[Row] = [
        Item("Puzzle number", ask_for_number, "t"),
        Item("First unsolved", partial(stack.do, "puzzle", first_unsolved), "d"),
        f"{solved}.",
        Picture(
            [_puzzle_line(first, states) for first in range(1, TOTAL, PER_LINE)],
            _puzzles_in_words(states),
        ),
        Picture(["  ".join(f"{mark} {state}" for state, mark in _MARKS.items())], ""),
        Aside(f"The first {LESSONS} are lessons."),
    ]
    return Dialog(ACTIONS["list"].label, lambda: rows)

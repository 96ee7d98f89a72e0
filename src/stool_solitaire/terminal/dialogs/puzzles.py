"""The list of puzzles, with a mark for each."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from stool_solitaire.choice.puzzles import LESSONS, TOTAL
from stool_solitaire.history.puzzles import progress
from stool_solitaire.terminal.dialogs.dialog import Aside, Dialog, Item, Picture, Row
from stool_solitaire.terminal.dialogs.stack import Stack
from stool_solitaire.words.actions import ACTIONS

PER_LINE, PER_GROUP = 20, 5
_MARKS = {"clean": "✦", "solved": "+", "begun": "~"}


def _line(first: int, states: dict[int, str]) -> str:
    marks = "".join(_MARKS.get(states.get(n, ""), "·") for n in range(first, first + PER_LINE))
    return f"{first:>3} " + " ".join(
        marks[n : n + PER_GROUP] for n in range(0, PER_LINE, PER_GROUP)
    )


def _spoken(states: dict[int, str]) -> str:
    """Give each run of puzzles that are alike, such as "Clean: 1 to 5"."""
    said = []
    for state, run in groupby(range(1, TOTAL + 1), states.get):
        first, *rest = run
        if state:
            said.append(f"{state.capitalize()}: {first}{f' to {rest[-1]}' if rest else ''}.")
    return " ".join(said)


def puzzles_dialog(stack: Stack, ask_for_number: Callable[[], None]) -> Dialog:
    """Show which puzzles are solved and clean, and open any."""
    table = stack.sitting.table
    states = progress(table.autosave.shelf("puzzle"))
    rows: list[Row] = [
        Item(stack.sitting.actions["number"], ask_for_number, "t"),
        Item("First unsolved", partial(stack.do, "game", table.mode.fresh()), "d"),
        f"{table.mode.state()}.",
        Picture([_line(first, states) for first in range(1, TOTAL, PER_LINE)], _spoken(states)),
        Picture(["  ".join(f"{mark} {state}" for state, mark in _MARKS.items())], ""),
        Aside(f"The first {LESSONS} are lessons."),
    ]
    return Dialog(ACTIONS["list"].label, lambda: rows)

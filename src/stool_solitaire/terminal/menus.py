"""The panels that the game opens."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.deals import LAST_DEAL
from stool_solitaire.core.rules import RULE_HINTS, SWITCHES
from stool_solitaire.history import statistics
from stool_solitaire.history.saved import Kind, SavedGame
from stool_solitaire.history.store import StoreError
from stool_solitaire.terminal.canvas import Action
from stool_solitaire.terminal.panel import Aside, Choice, Heading, Panel, Row
from stool_solitaire.words import charts, narration, reports

if TYPE_CHECKING:
    from stool_solitaire.terminal.controls import Controls

NARROW = 36
RECENT = 50
KEYS = [
    "Space, D or ↓   draw or shift",
    "S or ←          suit match",
    "R or →          rank match",
    "Z and X         rewind, forward",
    "Tab or ↑        menu, and its keys",
    "Q               quit (it is saved)",
]


def _switch(name: str, on: bool) -> str:
    return f"[{'x' if on else ' '}] {name}"


def main_menu(controls: "Controls") -> Panel:
    def leaving(label: str, key: str) -> Choice:
        def action() -> None:
            if key not in "tcv?":  # Those open a panel, from which the way back is to this one.
                controls.close()
            controls.command(key)

        return Choice(label, action, key)

    def setting(label: str, name: str, key: str) -> Choice:
        on = getattr(controls.sitting.settings, name)
        return Choice(_switch(label, on), partial(controls.toggle, name), key)

    def content(_: int) -> list[Row]:
        return [
            leaving("New deal", "n"),
            leaving("Replay this deal", "b"),
            leaving("Deal me a winner", "w"),
            leaving("Go to a deal number", "t"),
            leaving("Rules for the next deal", "c"),
            "",
            leaving("Rewind", "z"),
            leaving("Autoplay", "a"),
            setting("Relaxed: one key plays", "relaxed", "e"),
            setting("Spread the fan", "spread", "f"),
            setting("Lap: hide the piles", "lap", "l"),
            setting("Glasses: large print", "glasses", "g"),
            "",
            leaving("Your record", "v"),
            leaving("Help", "?"),
            leaving("Quit", "q"),
        ]

    return Panel("Menu", content, controls.close, NARROW)


def confirm(controls: "Controls", question: str, yes: str, action: Action) -> Panel:
    def agree() -> None:
        controls.close()
        action()

    rows: list[Row] = [
        question,
        "",
        Choice("Keep playing", controls.close, "n"),
        Choice(yes, agree, "y"),
    ]
    return Panel("Are you sure?", lambda _: rows, controls.close, NARROW)


def help_panel(controls: "Controls") -> Panel:
    rows: list[Row] = []
    for paragraph in narration.lesson(controls.sitting.game.rules):
        rows += [paragraph] if paragraph.startswith("Same") else [paragraph, ""]
    rows += ["Spot the matches yourself. A wrong call moves no card, but is a slip.", ""]
    return Panel(
        "How to play",
        lambda _: [*rows, Heading("Keys, or click the buttons"), *KEYS],
        controls.close,
    )


def _number(controls: "Controls", title: str, most: int, accept: Callable[[int], None]) -> Panel:
    """Ask for a number. The digits are choices too, for the mouse and the arrows."""
    digits = problem = ""

    def typed(key: str) -> bool:
        nonlocal digits, problem
        if key != "backspace" and key not in list("0123456789"):
            return False
        digits, problem = digits[:-1] if key == "backspace" else (digits + key)[:20], ""
        return True

    def finish() -> None:
        nonlocal problem
        if digits and int(digits) <= most:
            controls.close()
            accept(int(digits))
        else:
            problem = f"Type 0 to {most}."

    def content(_: int) -> list[Row]:
        keypad = (Choice(digit, partial(typed, digit)) for digit in "1234567890")
        rub_out = Choice("Rub out", partial(typed, "backspace"))
        return [Heading(f"{digits}_"), problem, Choice("Done", finish), *keypad, rub_out]

    return Panel(title, content, controls.close, NARROW, typed)


def go_to_deal(controls: "Controls") -> Panel:
    def accept(number: int) -> None:
        controls.start(partial(controls.sitting.deal_number, number))

    return _number(controls, "Deal number", LAST_DEAL, accept)


def rules_panel(controls: "Controls") -> Panel:
    sitting = controls.sitting

    def change(name: str, value: int) -> None:
        sitting.choose(rules=replace(sitting.settings.rules, **{name: value}))  # type: ignore[arg-type]

    def ask_win_at() -> None:
        controls.open(_number(controls, "Win at", len(DECK), partial(change, "win_at")))

    def content(_: int) -> list[Row]:
        rules = sitting.settings.rules
        rows: list[Row] = []
        for name, key in zip(SWITCHES, "sfr", strict=True):
            on = getattr(rules, name)
            rows += [
                Choice(_switch(name.title(), on), partial(change, name, not on), key),
                Aside(f"      {RULE_HINTS[name]}"),
            ]
        rows += [
            Choice(f"[{rules.win_at}] Win at...", ask_win_at, "w"),
            Aside(f"      {RULE_HINTS['win_at']}"),
            "",
        ]
        return [
            *rows,
            Choice("Deal with these rules", partial(controls.start, sitting.deal_fresh), "n"),
        ]

    return Panel("Rules for the next deal", content, controls.close, 64)


def _tally_rows(tally: statistics.Tally, width: int) -> list[Row]:
    width = min(width, NARROW)
    rows: list[Row] = [
        name + value.rjust(width - len(name)) for name, value in reports.figures(tally)
    ]
    if tally.left:
        lefts = range(0, len(DECK) + 1, 2)
        rows += [
            "",
            *charts.columns([tally.left[left] for left in lefts], 3),
            "0    10   20   30   40 left",
        ]
    return [*rows, ""]


def record_panel(controls: "Controls") -> Panel:
    try:
        record = controls.sitting.autosave.store.read(statistics.record, RECENT)
    except StoreError as error:
        problem = f"{error}."
        return Panel("Your record", lambda _: [problem], controls.close)
    luck = reports.luck_in_words(record) if record.total.played else reports.NOTHING_YET

    def games_panel(title: str, games: list[SavedGame]) -> Panel:
        def line(game: SavedGame, width: int) -> Row:
            text = reports.game_in_words(game, brief=width < 50)
            if game.kind is Kind.REAL:
                return f"  {text}"
            return Choice(text, partial(controls.start, partial(controls.sitting.replay, game)))

        return Panel(
            title,
            lambda width: ["Choose one to replay it.", *(line(g, width) for g in games)],
            controls.close,
        )

    def content(width: int) -> list[Row]:
        rows: list[Row] = [
            Choice(
                f"{title} ({len(games)})", partial(controls.open, games_panel(title, games)), key
            )
            for title, games, key in (
                ("Wins", record.wins, "w"),
                ("Recent games", record.recent, "r"),
            )
            if games
        ]
        rows += [""] * bool(rows) + [luck, ""]
        if len(record.by_rules) > 1:
            rows += [Heading("All games"), *_tally_rows(record.total, width)]
        for rules, tally in record.by_rules.items():
            rows += [Heading(f"{str(rules).capitalize()} rules"), *_tally_rows(tally, width)]
        return rows[:-1]

    return Panel("Your record", content, controls.close, 60)

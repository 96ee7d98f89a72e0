"""The player's record, and the lists of their games."""

from functools import partial
from itertools import pairwise
from math import ceil

from stool_solitaire.history.lists import has_a_win
from stool_solitaire.history.saved import Played, SavedGame
from stool_solitaire.sitting import sheets
from stool_solitaire.sitting.logbook import Logbook
from stool_solitaire.terminal.dialogs.dialog import (
    WIDE,
    Aside,
    Dialog,
    Figure,
    Heading,
    Item,
    Picture,
    Row,
    Stack,
)
from stool_solitaire.terminal.dialogs.real_cards import RealCards
from stool_solitaire.words import charts, games, reports
from stool_solitaire.words.numbers import percent
from stool_solitaire.words.texts import (
    GAMES,
    LISTS,
    NONE_LISTED,
    NOTHING_YET,
    OPENING_LABELS,
    YOU,
)

PAGE = 9  # So that each game has a digit.
_LIST_KEYS = dict(zip(LISTS, "rwfcb", strict=True))


def _rung(name: str, share: float) -> str:
    label = f"{name.upper()} ✦" if name == YOU else name
    return f"{label:>20} {percent(share):>4} {charts.bar(share, 30)}"


def _section(section: reports.Section) -> list[Row]:
    rows: list[Row] = [Heading(section.title)]
    if section.ladder:
        rows.append(Picture([_rung(*rung) for rung in section.ladder], ""))
    elif any(section.left):
        chart = ["Your games", *charts.columns(section.left, 3)]
        if section.odds:
            chart += ["All deals", *charts.columns(section.odds, 2)]
        chart.append("0    10   20   30   40 left")
        rows.append(Picture(chart, reports.chart_in_words(section.left)))
    rows += [Figure(name, value) for name, value in section.figures]
    return [*rows, section.remark, ""] if section.remark else [*rows, ""]


def record_dialog(stack: Stack) -> Dialog:
    """Show the totals of the mode on the table, then the ways on, then the other totals."""
    logbook = stack.sitting.logbook
    logging = RealCards(stack, logbook)

    def show(name: str) -> None:
        stack.open(GameList(stack, logbook, name).dialog)

    def rows() -> list[Row]:
        record = logbook.record()
        sections = reports.sections(record, sheets.mode_of(stack.sitting))
        first, *others = [*map(_section, sections)] or [[NOTHING_YET, ""]]
        return [
            *first,
            *reports.warnings(record),
            *(Item(LISTS[name], partial(show, name), _LIST_KEYS[name]) for name in ("wins", "all")),
            "",
            *logging.rows(),
            "",
            *(row for section in others for row in section),
        ][:-1]

    return Dialog("Your record", rows, 52)


def _colour(game: SavedGame) -> str:
    if has_a_win(game):
        return "gold"
    if game.status == "unfinished":
        return "warm"
    return "text" if isinstance(game, Played) else "soft"


class GameList:
    """One of the lists of games, a page at a time."""

    def __init__(self, stack: Stack, logbook: Logbook, name: str) -> None:
        self._stack, self._logbook = stack, logbook
        self._name, self._of, self._page = name, "", 1
        self.dialog = Dialog(LISTS[name], self._rows, WIDE)

    def _rows(self) -> list[Row]:
        listed = self._logbook.listed(self._name, self._of)
        pages = max(1, ceil(len(listed) / PAGE))
        page = min(max(1, self._page), pages)
        title = f"{LISTS[self._name]}, {GAMES[self._of]}" if self._of else LISTS[self._name]
        self.dialog.title = f"{title} ({len(listed):,})"
        shown = listed[(page - 1) * PAGE : page * PAGE]
        rows: list[Row] = [Heading(f"Page {page:,} of {pages:,}")] if pages > 1 else []
        rows += [self._item(game, str(number)) for number, game in enumerate(shown, start=1)]
        rows += [Aside("  Choose one to open it.") if shown else NONE_LISTED, ""]
        if pages > 1:
            rows += [
                Item("Older", partial(self._turn_to, page + 1), "x", repeats=True),
                Item("Newer", partial(self._turn_to, page - 1), "z", repeats=True),
                Item("Go to a page", partial(self._ask_for_page, pages), "t"),
            ]
        following = dict(pairwise([*GAMES, ""]))[self._of]
        label = f"Show {GAMES[following]} only" if following else "Show both games"
        rows.append(Item(label, partial(self._show, self._name, following), "g"))
        for name, key in _LIST_KEYS.items():
            if name != self._name:
                rows.append(Item(LISTS[name], partial(self._show, name, self._of), key))
        return rows

    def _show(self, name: str, of: str) -> None:
        self._name, self._of, self._page = name, of, 1

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _ask_for_page(self, pages: int) -> None:
        self._stack.ask_number("Page", pages, self._turn_to)

    def _item(self, game: SavedGame, key: str) -> Item:
        if isinstance(game, Played):
            verb, act = OPENING_LABELS[game.status], partial(self._stack.do, "game", game)
        else:
            verb, act = "Change", partial(RealCards(self._stack, self._logbook).open_entry, game)
        spoken = f"{verb} {games.spoken(game).rstrip('.')}"
        return Item(games.game_in_words(game), act, key, _colour(game), spoken)

"""The player's record, and the lists of their games."""

from functools import partial

from stool_solitaire.history.saved import SavedGame, Status
from stool_solitaire.sitting.logbook import action_for
from stool_solitaire.terminal.dialogs import real_cards
from stool_solitaire.terminal.dialogs.dialog import (
    WIDE,
    Aside,
    Dialog,
    Figure,
    Heading,
    Item,
    Picture,
    Row,
)
from stool_solitaire.terminal.dialogs.stack import Stack
from stool_solitaire.words import charts, games, reports
from stool_solitaire.words.record_texts import GAMES, LISTS, NONE_LISTED, NOTHING_YET

PAGE = 9  # So that each game has a digit.
_LIST_KEYS = dict(zip(LISTS, "rwfcb", strict=True))


def _section(section: reports.Section) -> list[Row]:
    rows: list[Row] = [Heading(section.title)]
    rows += [Figure(name, value) for name, value in section.figures]
    if any(section.left):
        chart = [*charts.columns(section.left, 3), "0    10   20   30   40 left"]
        rows.append(Picture(chart, reports.chart_in_words(section.left)))
    return [*rows, *[section.remark] * bool(section.remark), ""]


def record_dialog(stack: Stack) -> Dialog:
    """Show the totals of the mode on the table, then the ways on, then the other totals."""
    logging = real_cards.RealCards(stack)

    def show(name: str) -> None:
        stack.open(GameList(stack, name).dialog)

    def rows() -> list[Row]:
        record = stack.sitting.logbook.record()
        sections = reports.sections(record, stack.sitting.play.saved.mode)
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
    if game.won or game.wins:
        return "gold"
    return "warm" if game.status is Status.UNFINISHED else "soft" if game.is_logged else "text"


class GameList:
    """One of the lists of games, a page at a time."""

    def __init__(self, stack: Stack, name: str) -> None:
        self._stack, self._logbook = stack, stack.sitting.logbook
        self._name, self._page, self._of = name, 1, ""
        self.dialog = Dialog(LISTS[name], self._rows, WIDE)

    def _rows(self) -> list[Row]:
        listed, total = self._logbook.page(self._name, (self._page - 1) * PAGE, PAGE, self._of)
        pages = max(1, -(-total // PAGE))
        if self._page > pages:  # The last game on the last page was removed.
            self._page = pages
            return self._rows()
        self.dialog.title = (
            f"{LISTS[self._name]}{f', {GAMES[self._of]}' * bool(self._of)} ({total:,})"
        )
        rows: list[Row] = [Heading(f"Page {self._page:,} of {pages:,}")] if pages > 1 else []
        rows += [self._item(game, str(place)) for place, game in enumerate(listed, start=1)]
        if offers := dict.fromkeys(action_for(game)[1].lower() for game in listed):
            rows.append(Aside(f"  Choose one to {' or '.join(offers)}."))
        rows += [""] if listed else [NONE_LISTED, ""]
        if pages > 1:
            turn = partial(self._show, self._name)
            rows += [
                Item("Older", partial(turn, min(self._page + 1, pages)), "x"),
                Item("Newer", partial(turn, self._page - 1), "z"),
                Item("Go to a page", partial(self._stack.ask_number, "Page", pages, turn), "t"),
            ]
        following = [*GAMES, ""][list(GAMES).index(self._of) + 1]
        label = f"Show {GAMES[following]} only" if following else "Show both games"
        rows.append(Item(label, partial(self._keep_to, following), "g"))
        others = (name for name in LISTS if name != self._name)
        return rows + [Item(LISTS[n], partial(self._show, n, 1), _LIST_KEYS[n]) for n in others]

    def _show(self, name: str, page: int) -> None:
        self._name, self._page = name, max(1, page)

    def _keep_to(self, of: str) -> None:
        self._of, self._page = of, 1

    def _item(self, game: SavedGame, key: str) -> Item:
        spoken = f"{action_for(game)[1]} {games.spoken(game).rstrip('.')}"
        act = partial(self._choose, game)
        return Item(games.game_in_words(game), act, key, _colour(game), spoken)

    def _choose(self, game: SavedGame) -> None:
        action, label = action_for(game)
        if action == "game":
            self._stack.do(action, game)
            return

        def change() -> None:
            self.dialog.note = getattr(self._logbook, action)(game)

        def correct() -> None:
            self._stack.close()
            real_cards.correct(self._stack, game)

        self._stack.ask(f"{label} this? {games.spoken(game)}", label, change, "Leave it")
        if game.games and action == "remove":
            asking, rows = self._stack.dialogs[-1], self._stack.rows()
            asking.rows = lambda: [*rows, Item("Correct it instead", correct, "c")]

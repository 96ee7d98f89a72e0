"""Logging games that were played with real cards, a question at a time."""

from collections.abc import Callable
from functools import partial

from stool_solitaire.history import logged
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.terminal.dialogs.dialog import Dialog, Field, Heading, Item, Row
from stool_solitaire.terminal.dialogs.stack import Stack
from stool_solitaire.words import record as words
from stool_solitaire.words.numbers import read_number, read_scores
from stool_solitaire.words.record_texts import TALLY_ANSWERS, WHAT_A_TALLY_IS


class RealCards:
    """The record's rows for real cards. They begin with the game that is on the table."""

    def __init__(self, stack: Stack) -> None:
        self._stack, self._logbook = stack, stack.sitting.logbook
        self._is_choice = stack.sitting.play.saved.is_choice

    @property
    def _of(self) -> logged.Played:
        return "choice" if self._is_choice else self._stack.sitting.settings.rules

    @property
    def _name(self) -> str:
        return words.game_name(logged.blank(self._of))

    def rows(self) -> list[Row]:
        """Offer to log games, and to mend what was logged."""
        tallies = self._logbook.tallies(self._of)
        rows: list[Row] = [
            Heading(f"Real cards: {self._name}"),
            Item("Log real cards", self._ask_for_scores, "g"),
            Item("Log a tally", self._ask_for_tally, "t"),
        ]
        if tallies:
            rows.append(
                Item("Correct the tally", partial(correct, self._stack, tallies.tallies[0]), "c")
            )
        if self._logbook.unsettled():
            ask = partial(ask_about_tally, self._stack)
            rows.insert(1, Item("Some games may count twice...", ask, "y", "gold"))
        other = "Classic" if self._is_choice else "Choice"
        return [
            *rows,
            Item("Undo the last logging", self._undo, "u"),
            Item(f"Log {other} instead", self._switch, "o"),
        ]

    def _switch(self) -> None:
        self._is_choice = not self._is_choice

    def _undo(self) -> None:
        entries = self._logbook.last_log()

        def undo() -> None:
            self._stack.dialogs[-1].note = self._logbook.remove(*entries)

        self._stack.ask(f"Take back {words.entries(entries)}?", "Take back", undo, "Leave it")

    def _ask_for_scores(self) -> None:
        def accept(typed: str) -> None:
            scores = read_scores(typed)
            logged.real_games(scores, logged.blank(self._of))
            log = partial(self._logbook.log, scores, self._of)
            _ask_for_date(self._stack, log, "Like 1998-07-04 or 1998. Leave it empty for today.")

        prompt = f"{self._name}. One game or several, like 6,8,12."
        self._stack.open(Dialog("Cards left", lambda: [prompt], field=Field(accept, ",")))

    def _ask_for_tally(self) -> None:
        def log(played: int, wins: int, date: str) -> str:
            return self._logbook.log_tally(played, wins, self._of, date)

        _ask_for_figures(self._stack, logged.blank(self._of), log)


def correct(stack: Stack, tally: SavedGame) -> None:
    """Ask for a tally's figures again."""
    _ask_for_figures(stack, tally, partial(stack.sitting.logbook.correct, tally))


def ask_about_tally(stack: Stack) -> None:
    """Ask whether past games are among a tally's, if there are any to ask about."""
    logbook = stack.sitting.logbook
    if not (tallies := logbook.unsettled()):
        return

    def answer(place: str) -> None:
        stack.close(logbook.place(tallies, place))

    answers = zip(TALLY_ANSWERS.items(), "yn", strict=True)
    items = [Item(label, partial(answer, place), key) for (place, label), key in answers]
    stack.open(Dialog("In your tally?", lambda: [words.tally_question(tallies), "", *items]))


def _ask_for_figures(stack: Stack, old: SavedGame, log: Callable[[int, int, str], str]) -> None:
    """Each prompt says what an empty line means, since the plain game fills in no field."""
    games, wins, date = str(old.games or ""), str(old.wins or ""), old.date or ""

    def accept_games(typed: str) -> None:
        played = read_number(typed.strip() or games, "the number of games", logged.MOST_GAMES)
        logged.check_tally(played, 0)
        stack.close()
        field = Field(partial(accept_wins, played), text=wins)
        prompt = f"Of {played:,}. Empty is {wins or 'none'}."
        stack.open(Dialog("Games won", lambda: [prompt], field=field))

    def accept_wins(played: int, typed: str) -> None:
        won = read_number(typed.strip() or wins or "0", "the number of wins", logged.MOST_GAMES)
        logged.check_tally(played, won)
        prompt = f"It was {date}." if date else "Like 2020 or 1990-2020."
        _ask_for_date(stack, partial(log, played, won), f"{prompt} Empty is no date.", date)

    prompt = f"{words.game_name(old)}. {f'Empty is {games}.' if games else WHAT_A_TALLY_IS}"
    stack.open(Dialog("Games played", lambda: [prompt], field=Field(accept_games, text=games)))


def _ask_for_date(stack: Stack, log: Callable[[str], str], prompt: str, text: str = "") -> None:
    def accept(date: str) -> None:
        stack.close(log(date))
        ask_about_tally(stack)

    stack.close()
    stack.open(Dialog("When?", lambda: [prompt], field=Field(accept, "-", text)))

"""Logging games that were played with real cards, a question at a time."""

from collections.abc import Callable
from functools import partial

from stool_solitaire.history import logged
from stool_solitaire.terminal.dialogs.dialog import Dialog, Field
from stool_solitaire.terminal.dialogs.stack import Stack
from stool_solitaire.words.numbers import read_number, read_scores
from stool_solitaire.words.texts import TALLY_NOTE


def ask_for_scores(stack: Stack) -> None:
    """Ask for the cards left in one or more games, and then their date."""
    rules = stack.sitting.settings.rules

    def accept(typed: str) -> None:
        scores = read_scores(typed)
        if not scores:
            raise ValueError("give the number of cards left")
        for left in scores:
            logged.check_score(left)
        _ask_for_date(stack, partial(stack.sitting.logbook.log, scores, rules))

    prompt = f"One game or several, like 6,8,12, under your rules: {rules}."
    stack.open(Dialog("Cards left", lambda: [prompt], field=Field(accept, ",")))


def ask_for_tally(stack: Stack) -> None:
    """Ask for a number of games, their wins and their date."""
    rules = stack.sitting.settings.rules

    def accept_games(typed: str) -> None:
        played = read_number(typed, "the number of games", logged.MOST_GAMES)
        logged.check_tally(played, 0)
        stack.close()
        field = Field(partial(accept_wins, played))
        stack.open(Dialog("Games won", lambda: [TALLY_NOTE], field=field))

    def accept_wins(played: int, typed: str) -> None:
        wins = read_number(typed, "the number of wins", logged.MOST_GAMES)
        logged.check_tally(played, wins)
        _ask_for_date(stack, partial(stack.sitting.logbook.log_tally, played, wins, rules))

    prompt = f"Games with no known scores, under your rules: {rules}."
    stack.open(Dialog("Games played", lambda: [prompt], field=Field(accept_games)))


def _ask_for_date(stack: Stack, log: Callable[[str], str]) -> None:
    prompt = "Like 1998-07-04 or 1998. Leave it empty for today."
    field = Field(lambda date: stack.close(log(date)), "-")
    stack.close()
    stack.open(Dialog("When?", lambda: [prompt], field=field))

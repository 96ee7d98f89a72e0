"""Logging games that were played with real cards, a question at a time."""

from collections.abc import Callable
from functools import partial

from stool_solitaire.core.cards import DECK
from stool_solitaire.history import logged
from stool_solitaire.terminal.dialogs.dialog import Dialog, Field
from stool_solitaire.terminal.dialogs.stack import Stack, whole_number
from stool_solitaire.words.texts import TALLY_NOTE


def ask_for_scores(stack: Stack) -> None:
    """Ask for the cards left in one or more games, and then their date."""
    rules = stack.sitting.settings.rules

    def accept(typed: str) -> None:
        scores = [whole_number(word, len(DECK)) for word in typed.replace(",", " ").split() or [""]]
        for left in scores:
            logged.check_score(left)
        _ask_for_date(stack, partial(stack.sitting.logbook.log, scores, rules))

    prompt = f"One game or several, like 6,8,12, under your rules: {rules}."
    stack.open(Dialog("Cards left", lambda: [prompt], field=Field(accept, ",")))


def ask_for_tally(stack: Stack) -> None:
    """Ask for a number of games, their wins and their date."""
    rules = stack.sitting.settings.rules

    def accept_games(typed: str) -> None:
        played = whole_number(typed, logged.MOST_GAMES)
        logged.check_tally(played, 0)
        stack.close()
        field = Field(partial(accept_wins, played))
        stack.open(Dialog("Games won", lambda: [TALLY_NOTE], field=field))

    def accept_wins(played: int, typed: str) -> None:
        wins = whole_number(typed, logged.MOST_GAMES)
        logged.check_tally(played, wins)
        _ask_for_date(stack, partial(stack.sitting.logbook.log_tally, played, wins, rules))

    prompt = f"Games with no known scores, under your rules: {rules}."
    stack.open(Dialog("Games played", lambda: [prompt], field=Field(accept_games)))


def _ask_for_date(stack: Stack, log: Callable[[str], str]) -> None:
    prompt = "Like 1998-07-04 or 1998. Leave it empty for today."
    field = Field(lambda date: stack.close(log(date)), "-")
    stack.close()
    stack.open(Dialog("When?", lambda: [prompt], field=field))

"""Which games with real cards are among those that a tally counts, so that each counts once.

A game says only that it is "in" or "beside" the tallies of its game and rules, and names none.
So the two can be logged in either order, or on different devices.
"""

from collections.abc import Sequence
from typing import NamedTuple

from stool_solitaire.core.rules import Rules
from stool_solitaire.history.saved import Kind, SavedGame, Status
from stool_solitaire.history.times import ends, is_span


class Tallied(NamedTuple):
    """The tallies of one game under one set of rules, and the games that they bear on."""

    tallies: list[SavedGame]
    inside: list[SavedGame]
    unplaced: list[SavedGame]  # Past games that they may hold. The player has yet to say.

    @property
    def games(self) -> int:
        """How many games the tallies hold."""
        return sum(tally.games or 0 for tally in self.tallies)

    @property
    def wins(self) -> int:
        """How many of those were won."""
        return sum(tally.wins or 0 for tally in self.tallies)

    @property
    def wins_inside(self) -> int:
        """How many of those wins are also logged one by one."""
        return sum(game.won for game in self.inside)

    @property
    def is_overfull(self) -> bool:
        """Whether more wins, or more losses, are said to be in the tallies than they hold."""
        losses_inside = len(self.inside) - self.wins_inside
        return self.wins_inside > self.wins or losses_inside > self.games - self.wins


def game_of(entry: SavedGame) -> tuple[bool, Rules]:
    """Return what a game must share with a tally to be in it."""
    return entry.is_choice, entry.rules


def tallied(entries: Sequence[SavedGame]) -> list[Tallied]:
    """Sort logged entries, newest first, under their tallies. Those with none are left out."""
    entries = [entry for entry in entries if entry.status is Status.FINISHED]
    found = []
    for key in dict.fromkeys(game_of(entry) for entry in entries if entry.kind is Kind.TALLY):
        tallies = [each for each in entries if game_of(each) == key and each.kind is Kind.TALLY]
        games = [each for each in entries if game_of(each) == key and each.kind is Kind.REAL]
        unplaced = [game for game in games if any(_may_hold(each, game) for each in tallies)]
        found.append(Tallied(tallies, [game for game in games if game.tally == "in"], unplaced))
    return found


def _may_hold(tally: SavedGame, game: SavedGame) -> bool:
    """A tally runs up to its date, or to the day it was logged. Only a span has a beginning."""
    if game.tally or not game.date or game.date == (game.created or "")[:10]:
        return False
    (since, until), (first, last) = ends(tally.date or tally.time[:10]), ends(game.date)
    return first[: len(until)] <= until and (since <= last or not is_span(tally.date or ""))

"""Sitting down at the game without a front end."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta

from stool_solitaire import Rules, choice, deal
from stool_solitaire.history import tables
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.logged import Variant
from stool_solitaire.history.store import Store
from stool_solitaire.sitting.logbook import Logbook
from stool_solitaire.sitting.sitting import Sitting
from tests.support import FIXTURES, invoke

# These picks win deal 1 in Choice.
WINNING_PICKS = "RRLLLRLRLLLLRRRLLLLRRLLLRLRLRLLLRRLLLLLLLRLLLLLLRLL"
CLASSIC = Variant("classic")


class FakeClock:
    """A clock that can be set, and that goes on by a millisecond each time it is read."""

    def __init__(self, moment="2026-07-04T12:00+00:00"):
        self.set(moment)

    def set(self, moment):
        self._now = datetime.fromisoformat(moment)

    def __call__(self):
        self._now += timedelta(milliseconds=1)
        return self._now


def resumed(**options):
    """Sit down as `stool` does, at the unfinished game or else a fresh one."""
    sitting = Sitting(Autosave(), **options)
    sitting.autosave.begin_play()
    return sitting


def sitting_at(number, rules=Rules(), *, fresh=False, **options):
    """Start a deal, of Choice if `rules` is None. With `fresh`, the shuffle happened to give it."""
    sitting = resumed(**options)
    sitting.change_settings(**({"rules": rules} if rules else {}))
    game = sitting.table.modes["classic" if rules else "choice"].deal(number)
    held = sitting.table.modes[game.mode].under_way() if fresh else None
    sitting.table.give_up(held, then=lambda: replace(game, counts=fresh))
    return sitting


def make_moves(sitting, count=1000):
    """Make the right calls in a classic game."""
    for _ in range(count):
        if not sitting.table.play.game.over:
            sitting.do(sitting.table.play.game.due.replace("shift", "draw"))
    return sitting


def lay(sitting, picks):
    """Lay cards in Choice. The last card takes a 52nd letter."""
    for pick in picks:
        sitting.do({"L": "left", "R": "right"}[pick])
    return sitting


def coachs_picks(number):
    return choice.play(deal(number), choice.coach).picks


def record(**options):
    return Logbook(Store(print), **options).record()


def stored_games():
    """Return every game, oldest first."""
    return Store(print).games()[::-1]


def store(*games):
    Store(print).write(tables.merge, games)


def games_in(export):
    """Return an export's lines, without the header that names its version."""
    return export.splitlines()[1:]


def exported():
    return games_in(invoke("export").stdout)


def fixture_games(name):
    return games_in((FIXTURES / f"{name}.jsonl").read_text())


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()

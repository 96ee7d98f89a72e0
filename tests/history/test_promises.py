"""Whatever the game can write, it can read; and nothing unsaved goes in silence.

`tests/conformance/promises.test.js` holds the phone to the same.
"""

import random
import re
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from stool_solitaire import files
from stool_solitaire.history.lines import to_line
from stool_solitaire.history.logged import Variant
from stool_solitaire.history.store import Store, StoreError
from stool_solitaire.history.times import local_time
from stool_solitaire.sitting.screen import screen
from tests.support import STOOL, invoke, watchdog
from tests.support.history import exported, make_moves, record, resumed, sitting_at, stored_games

ZONES = ["Africa/Monrovia", "Pacific/Kiritimati", "America/St_Johns", "UTC"]
YEARS = [1969, 1970, 2026, 2026, 2027, 9999]
HELD_KEYS = ["left", "right", "draw", "suit", "undo"]


class Player:
    """Does anything that is open, holds keys down, and has a clock that jumps."""

    def __init__(self, seed):
        self.chance, self.deals = random.Random(seed), count(seed * 1000)
        self.now = datetime(2026, 7, 4, tzinfo=UTC)
        self.story = []
        self.sit_down()

    def sit_down(self):
        self.sitting = resumed(clock=lambda: local_time(self.now), shuffle=self.deals.__next__)
        self.sitting.consult = lambda *_: None

    def turn(self):
        chance, sitting = self.chance, self.sitting
        self.now += timedelta(milliseconds=chance.choice([0, 1, 5000, -3_600_000]))
        if chance.random() < 0.2:
            self.now = self.now.replace(year=chance.choice(YEARS), month=7, day=4)
        is_held = chance.random() < 0.5
        names = [name for name in screen(sitting).actions if name in HELD_KEYS or not is_held]
        action = chance.choice(names or ["new"])
        times = chance.choice([3, 60]) if is_held and names else 1
        self.story.append(f"{self.now}: {action}, {times} times")
        for _ in range(times):
            sitting.do(action, 7 if action == "number" else None)

    def log(self):
        variant = Variant(self.chance.choice(["classic", "choice"]))
        date, logbook = (
            self.chance.choice(["", "today", "1900", "since 1950"]),
            self.sitting.logbook,
        )
        self.story.append(f"{self.now}: log {variant.mode}, dated {date!r}")
        with suppress(ValueError):
            logbook.log([0, 6], variant, date, self.chance.choice(["", "in"]))
            logbook.log_tally(9, 2, variant, date)
            logbook.remove(self.chance.choice(logbook.listed("real")))


@pytest.fixture(params=range(len(ZONES)))
def player(request, monkeypatch):
    monkeypatch.setenv("TZ", ZONES[request.param])
    getattr(time, "tzset", int)()
    yield Player(request.param)
    monkeypatch.undo()
    getattr(time, "tzset", int)()


def after_moving_house(home, monkeypatch):
    """Import this store's export into an empty one, and return the games of both."""
    games, export = [game for game in stored_games() if game.has_begun], invoke("export").stdout
    monkeypatch.setenv("STOOL_HOME", str(home / "new"))
    assert invoke("import", "-", typed=export).stderr == ""
    return games, stored_games()


def test_any_play_exports_to_a_file_that_imports_to_the_same_record(player, home, monkeypatch):
    for turn in range(60):
        player.turn()
        if turn % 10 == 0:
            player.log()
    before, after = after_moving_house(home, monkeypatch)
    assert after == before, "\n".join(player.story)
    assert len(before) > 10


def test_a_key_that_is_held_for_a_thousand_misses_exports(home, monkeypatch):
    invoke("puzzle", 1, "--brief", typed="s\n" * 1001)
    before, after = after_moving_house(home, monkeypatch)
    assert (after, after[0].slips) == (before, 1001)


@pytest.mark.parametrize("handing_over", ["in a file", "printed"])
def test_a_failed_save_is_made_later_or_handed_over(player, handing_over, monkeypatch, home):
    def write_or_fail(store, *args):
        if is_full:
            raise StoreError("the disk is full")
        return write(store, *args)

    def quit_and_follow_the_advice():
        autosave = player.sitting.autosave
        autosave.close()
        return [line for line in autosave.take_notices() if line.startswith("{")]

    write, printed, reached = Store.write, [], {}
    monkeypatch.setattr(Store, "write", write_or_fail)
    if handing_over == "printed":
        monkeypatch.setattr(files, "_drafting", lambda *_: open(home))  # noqa: SIM115, PTH123
    for _ in range(30):
        is_full = player.chance.random() < 0.6
        player.turn()
        if (saved := player.sitting.table.play.saved).has_begun:
            reached[saved.id] = saved
        if player.chance.random() < 0.2:
            printed += quit_and_follow_the_advice()
            player.sit_down()
        elif not is_full:
            player.sitting.catch_up()
            assert not player.sitting.autosave.failing
    is_full = True  # So that there is always something to hand over.
    for action in ("classic", "new", "draw"):
        player.sitting.do(action)
    printed += quit_and_follow_the_advice()
    is_full = False
    invoke("import", "-", typed="\n".join(printed))
    kept = {game.id: game for game in stored_games()}
    lost = [to_line(game) for game in reached.values() if not _is_within(game, kept.get(game.id))]
    assert lost == [], "\n".join(player.story)
    assert bool(printed) == (handing_over == "printed")


def _is_within(game, kept):
    if not kept:
        return False
    return kept.has_result or (kept.revised, kept.moves) >= (game.revised, game.moves)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_win_on_a_locked_store_outlasts_the_terminal(path):
    make_moves(sitting_at(108, fresh=True), 60).change_settings(relaxed=True)
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    impatient = "from stool_solitaire.history import autosave; autosave.WAIT_IN_PLAY = 0"
    command = [STOOL[0], "-c", f"{impatient}; import stool_solitaire.__main__"]
    with subprocess.Popen(command, text=True, **pipes) as game, watchdog(game):
        game.stdout.readline()
        with closing(sqlite3.connect(path, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            print("\n" * 5, file=game.stdin, flush=True)
            assert any("You win" in line for line in game.stdout)
            game.send_signal(signal.SIGHUP)
            assert re.search('stool import ".*unsaved.*"', game.stderr.read())
    assert record().classic.won == len(exported()) == 1

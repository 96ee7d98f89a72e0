"""Saving a game in play: under locks, in other windows, and through kills."""

import random
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

from stool_solitaire import Rules
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.store import BUSY, Store
from stool_solitaire.sitting.sitting import Sitting
from tests.support import PROJECT, STOOL, keys, stool, watchdog
from tests.support.history import make_moves, record, resumed, sitting_at, sql, stored_games


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield other


def test_an_unwritable_folder_warns_once_and_plays(home):
    home.write_text("a file, where the folder should be")
    result = stool("--deal", 108, typed="\n".join(keys(108)))
    assert "You win" in result.stdout
    assert result.stderr.count("not being saved") == 1
    assert stool("record", 2).returncode == 1


@pytest.mark.parametrize(("command", "status"), [("stats", 1), ("record 2", 1), ("--plain", 0)])
@pytest.mark.skipif(sys.platform == "win32", reason="Windows makes up a home for any name")
def test_a_home_folder_that_does_not_exist_gets_a_sentence(command, status):
    result = stool(*command.split(), env={"STOOL_HOME": "~nobody-here/x"})
    assert result.returncode == status
    assert result.stderr.endswith("set STOOL_HOME to a folder for your games.\n")


def test_games_that_could_not_be_saved_are_saved_once_they_can_be(path):
    sitting = make_moves(sitting_at(108, fresh=True), 63)
    autosave = sitting.autosave
    autosave.store.longest_wait = 0
    with locked(path):
        make_moves(sitting).do("new")
        assert autosave.failing
    autosave.close()
    assert record().classic.won == 1
    assert len(autosave.take_notices()) == 1


def test_a_busy_store_is_announced_and_waited_for_and_no_game_is_dealt_over_it(path):
    make_moves(sitting_at(120, Rules(shift=True), fresh=True), 3)
    told = []
    with locked(path) as other:
        sitting = Sitting(Autosave(lambda text: (told.append(text), other.rollback())))
    assert told == [BUSY]
    assert sitting.table.play.saved.cards == 120


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_ctrl_c_ends_the_wait_for_a_busy_store(path):
    sitting_at(1)
    with (
        locked(path),
        subprocess.Popen([*STOOL, "stats"], stderr=subprocess.PIPE) as stats,
        watchdog(stats),
    ):
        assert b"busy" in stats.stderr.readline()
        stats.send_signal(signal.SIGINT)
        assert stats.wait() == 130


def test_the_saving_thread_stores_each_move_by_itself():
    sitting = sitting_at(108)
    sitting.autosave.begin_play(in_background=True)
    make_moves(sitting, 30).autosave.wait(60)
    assert [game.moves for game in stored_games()] == [30]


def test_commits_are_synced_with_their_folder():
    assert Store(print).write(lambda db: db.execute("PRAGMA synchronous").fetchone()) == (3,)
    assert Store(print).write(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (1,)


def test_a_setting_that_cannot_be_read_takes_its_default_and_harms_nothing(path):
    sitting_at(1, Rules(shift=True)).change_settings(lap=True)
    sql(path, "UPDATE settings SET value = '{' WHERE name = 'rules'")
    settings = resumed().settings
    assert settings.rules == Rules()
    assert settings.lap
    assert list(path.parent.iterdir()) == [path]


# Plays until it is killed, and after each save says how many games are over and how far this is.
PLAYER = """
import os, time
from tests.support.history import *
sitting, over, deadline = resumed(), record().classic.played, time.monotonic() + 60
while time.monotonic() < deadline:
    play = make_moves(sitting, 1).table.play
    over += play.game.over
    report = f"{over} {0 if play.game.over else play.position}{os.linesep}"
    os.write(1, report.encode())  # A kill could cut a print in half.
    if play.game.over:
        sitting.do("new")
"""


def test_kills_at_random_moments_lose_nothing(path):
    chance = random.Random(100)
    for _ in range(8):
        command = [sys.executable, "-c", PLAYER]
        with (
            subprocess.Popen(command, stdout=subprocess.PIPE, cwd=PROJECT, text=True) as player,
            watchdog(player),
        ):
            first = player.stdout.readline()
            time.sleep(chance.uniform(0, 0.06))  # Any moment will do.
            player.kill()
            over, position = map(int, (first + player.stdout.read()).split()[-2:])
        game = next(iter(Autosave().shelf("unfinished")), None)
        found = (record().classic.played, game.moves if game else 0)
        assert found in [(over, position), (over, position + 1), (over + 1, 0)]
    assert sql(path, "PRAGMA integrity_check") == [("ok",)]
    assert record().classic.abandoned == 0
    assert not list(path.parent.glob("*damaged*"))


def test_four_processes_writing_at_once_lose_nothing():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    players = [
        subprocess.Popen([*STOOL, "--deal", str(n), "--relaxed"], text=True, **pipes)
        for n in range(4)
    ]
    for player in players:
        player.stdin.write("\n" * 99)
        player.stdin.flush()
    notices = "".join(player.communicate(timeout=120)[1] for player in players)
    assert "not being saved" not in notices
    assert sorted(game.cards for game in stored_games() if game.left is not None) == [*range(4)]

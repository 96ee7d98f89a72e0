"""The real program, on a pseudo-terminal."""

import os
import random
import signal
import sqlite3
import sys
import time
from contextlib import closing

import pytest

pytest.importorskip("termios")

from tests.support import STOOL, keys
from tests.support.history import make_moves, record, resumed, sitting_at
from tests.support.pseudo_terminal import Terminal
from tests.terminal.piloting import WINNING_KEYS

ENTERS_FULL_SCREEN = b"\x1b[?1049h"
LEAVES_FULL_SCREEN = b"\x1b[?1049l"
COPIES = b"\x1b]52;c;"
AWKWARD = [b"\xe9", b"\x1b[MC\x84*", b"\x1b[<0;999;999M", b"\x1b[I"]
IMPOSSIBLE = [b"\x1b[99999999u", b"\x1b[1:2;3u"]
BREAKING = """
from textual._xterm_parser import XTermParser
from stool_solitaire.cli import main
from stool_solitaire.sitting import moves
{} = lambda *_: None.no_such_thing
main()
"""
IMPATIENT = """
from stool_solitaire.cli import main
from stool_solitaire.history import autosave
autosave.WAIT_IN_PLAY = 0.2
main()
"""


def test_a_whole_game_in_one_burst_and_a_quit_during_the_celebration():
    sitting_at(108, fresh=True)
    with Terminal() as game:
        game.wait_for("One Draw turns")
        game.send(keys(108) + " " * 10)
        game.wait_for("You win")
        game.send("q")
        assert game.finish() == 0
        assert LEAVES_FULL_SCREEN in game.raw
    assert record().classic.won == 1
    assert record().classic.without_a_slip == 1


def test_a_quit_while_the_coach_reviews_keeps_the_win_and_prints_what_was_shared():
    sitting_at(1, None, fresh=True)
    with Terminal() as game:
        game.wait_for("Lay either card")
        game.send(f"{WINNING_KEYS}kqq")
        assert game.finish() == 0
        assert COPIES in game.raw
        assert b"Won!" in game.raw.partition(LEAVES_FULL_SCREEN)[2]
    assert record().choice.won == 1


@pytest.mark.parametrize("seed", [1, 2])
def test_no_bytes_crash_it(seed):
    chance = random.Random(seed)
    # Quitting, and the terminal's own interrupts, would end the game with no crash.
    alphabet = [bytes([byte]) for byte in range(256) if byte not in b"qQ\x03\x1c\r\n "]
    noise = b"".join(chance.choices([*alphabet, *AWKWARD * 3, *[b"\x1b["] * 9], k=700))
    with Terminal("--deal", 108, size=(32, 10)) as game:
        game.wait_for("One Draw turns")
        game.send(b"\xe9d")
        game.wait_for("Deck 48")
        game.send(noise + IMPOSSIBLE[seed % 2])
        # Textual drops what came with a sequence that it cannot read, so ask until it answers.
        game.wait_until(lambda: game.send(b"\x1b[D" * 4 + b"?") or "How to play" in game.text)
        game.child.kill(signal.SIGTERM)
        assert game.finish() == 128 + signal.SIGTERM
        assert b"Traceback" not in game.raw


@pytest.mark.parametrize("broken", ["XTermParser.feed", "moves.advise"])
def test_a_crash_on_any_thread_exits_1(broken):
    with Terminal("--choice", command=[sys.executable, "-c", BREAKING.format(broken)]) as game:
        game.wait_until(lambda: game.send("h") or LEAVES_FULL_SCREEN in game.raw)
        assert game.finish() == 1


@pytest.mark.parametrize("mode", ["--no-plain", "--plain"])
def test_ctrl_c_exits_130_and_leaves_the_terminal_as_it_was(mode):
    with Terminal(mode, "--deal", 1) as game:
        game.wait_for("One Draw turns")
        game.read(0.3)  # Python overlooks a signal that comes just as it starts to wait for input.
        game.child.sendintr()
        assert game.finish() == 130
        assert b"Traceback" not in game.raw
        assert game.raw.count(ENTERS_FULL_SCREEN) == game.raw.count(LEAVES_FULL_SCREEN)


def kitty(code, modifiers=1, text=""):
    """Encode a key as the kitty protocol does when asked for every key and its text."""
    return f"\x1b[{code};{modifiers}{f';{ord(text)}' if text else ''}u"


SHIFT, ALT, CTRL = 2, 3, 5
LEFT_SHIFT = 57441


@pytest.mark.parametrize(
    "ctrl_c",
    [kitty(ord("c"), CTRL), kitty(0x441, CTRL), kitty(ord("c"), CTRL, "c")],
    ids=["Latin", "Russian", "WezTerm"],
)
def test_the_kitty_protocol_plays_and_quits_and_modifiers_do_nothing(ctrl_c):
    with Terminal("--deal", 108) as game:
        game.wait_for("One Draw turns")
        game.send("\x1bq")  # Alt-Q in any other terminal. Only a pause tells it from Esc and Q.
        game.read(0.3)
        game.send(kitty(ord("q"), ALT) + kitty(LEFT_SHIFT, SHIFT))
        game.send(kitty(ord("d"), text="d") + kitty(ord("d"), SHIFT, "D") + kitty(ord("d"), CTRL))
        game.send(kitty(ord("/"), SHIFT, "?"))
        game.wait_for("How to play")
        game.send(ctrl_c)
        assert game.finish() == 130
    assert resumed().table.play.position == 2


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGKILL])
def test_the_same_hand_comes_back_after_the_terminal_closes_or_a_kill(ending):
    with Terminal("--deal", 108) as game:
        game.wait_for("One Draw turns")
        game.send("dd")
        game.wait_for("drew the 6♥")
        if ending == signal.SIGKILL:  # A slow disk lags the screen.
            game.wait_until(lambda: resumed().table.play.position == 2)
        game.child.kill(ending)
        game.finish()
    with Terminal() as game:
        game.wait_for("Welcome back")
        game.wait_for("6♥")


@pytest.mark.parametrize("shell_between", [False, True])
def test_a_game_that_is_stopped_and_continued_plays_on_and_quits_cleanly(shell_between):
    with Terminal("--deal", 108) as game:
        game.wait_for("One Draw turns")
        game.send("d")
        game.wait_for("Deck 48")
        game.child.kill(signal.SIGSTOP)
        os.waitpid(game.child.pid, os.WUNTRACED)
        if shell_between:
            game.read(0)
            game.screen.reset()
            game.child.setecho(True)
        game.child.kill(signal.SIGCONT)
        game.wait_until(lambda: not game.child.getecho())
        game.wait_for("Deck 48")
        game.send("d")
        game.wait_for("drew the 6♥")
        game.send("q")
        assert game.finish() == 0
        entered, left = game.raw.count(ENTERS_FULL_SCREEN), game.raw.count(LEAVES_FULL_SCREEN)
        assert entered == left == 1 + shell_between


def test_the_game_ends_with_its_terminal_even_if_no_signal_reaches_it(tmp_path):
    status = tmp_path / "status"
    # Like make, this parent takes the hang-up for itself and waits.
    parent = ["sh", "-c", 'trap : HUP; "$@"; echo $? > "$0"', str(status), *STOOL]
    with Terminal("--deal", 108, command=parent) as game:
        game.wait_for("One Draw turns")
        game.send("dd")
        game.wait_for("drew the 6♥")
        game.child.ptyproc.fileobj.close()
        deadline = time.monotonic() + 30
        while game.child.isalive() and time.monotonic() < deadline:
            time.sleep(0.05)
    assert status.read_text() == "129\n"
    assert resumed().table.play.position == 2


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "ascii"}])
def test_a_terminal_without_suits_gets_ascii(env):
    with Terminal("--deal", 108, env=env) as game:
        game.wait_for("One Draw turns")
        game.send("d")
        game.wait_for("10C")
        game.send("?")
        game.wait_for("< close")
        assert game.raw.isascii()


def test_a_dumb_terminal_gets_the_plain_game():
    with Terminal(env={"TERM": "dumb"}) as game:
        game.wait_for("One Draw turns")
        assert b"\x1b" not in game.raw


def test_no_color_leaves_the_terminals_own_colours():
    with Terminal(env={"NO_COLOR": "1"}) as game:
        game.wait_for("q quit")
        game.send("\t")
        game.wait_for("close")
        cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
        assert "Classic" in "".join(cell.data for cell in cells if cell.reverse)
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


def test_the_wheel_reaches_the_end_of_the_smallest_menu_and_the_scrollbar_goes_back():
    def mouse(button, x, y):
        game.send(f"\x1b[<{button};{x};{y}M" + f"\x1b[<{button};{x};{y}m" * (button == 0))

    with Terminal(size=(32, 10)) as game:
        game.wait_for("tab menu")
        mouse(0, 5, 10)
        game.wait_for("Daily deal")
        game.wait_until(lambda: mouse(65, 9, 5) or "More" in game.text)
        game.wait_until(lambda: mouse(0, 31, 2) or "Daily deal" in game.text)


@pytest.mark.parametrize("letter", [968, 1489, 1572], ids=["Greek", "Hebrew", "Arabic"])
def test_ctrl_c_quits_in_any_alphabet_under_the_kitty_protocol(letter):
    with Terminal() as game:
        game.wait_for("tab menu")
        game.send(f"\x1b[{letter};5u")
        assert game.finish() == 128 + signal.SIGINT


@pytest.mark.parametrize("flag", ["--plain", "--no-plain"])
@pytest.mark.parametrize(
    ("quits", "signals"),
    [
        (True, [signal.SIGHUP] * 2),
        (False, [signal.SIGHUP, signal.SIGTERM]),
        (False, [signal.SIGINT, signal.SIGHUP]),
    ],
)
def test_a_win_that_cannot_be_saved_outlasts_any_pair_of_signals(home, flag, quits, signals):
    make_moves(sitting_at(108, fresh=True), 64)
    enter = "\n" if flag == "--plain" else ""
    with Terminal(flag, command=[sys.executable, "-c", IMPATIENT]) as game:
        game.wait_for("Welcome back")
        with closing(sqlite3.connect(home / "history.sqlite3")) as other:
            other.execute("BEGIN EXCLUSIVE")
            game.send(keys(108)[-1] + enter)
            game.wait_for("You win")
            if quits:
                game.send(f"q{enter}")
            for number in signals:
                game.child.kill(number)
            game.finish()
    assert record().classic.won == 1

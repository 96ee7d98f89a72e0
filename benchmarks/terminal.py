"""Start-up, memory, and the time from a key to its frame."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import mean, median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks import STOOL, command, medians, peak_mib, report, report_time
from tests.support import invoke, keys, scratch_folder
from tests.support.pseudo_terminal import Terminal
from tests.terminal.piloting import WINNING_KEYS

PICK_KEYS = WINNING_KEYS[:-1]  # They leave the last card of deal 1, which is no pick.


def first_frame() -> float:
    began = time.perf_counter()
    with Terminal() as terminal:
        terminal.child.expect_exact("quit")
        return time.perf_counter() - began


def first_line() -> float:
    began = time.perf_counter()
    with subprocess.Popen([STOOL], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        seconds = time.perf_counter() - began
        game.communicate()
    return seconds


def key_to_frame(game: Terminal, key: str, word: str = "quit") -> float:
    """Time a key, until a word of the frame that follows it. "quit" is a table's last word."""
    game.child.buffer = b""
    began = time.perf_counter()
    game.send(key)
    game.child.expect_exact(word)
    return time.perf_counter() - began


def at_rest(game: Terminal, key: str, word: str = "quit") -> float:
    seconds = key_to_frame(game, key, word)
    game.read(0.15)
    return seconds


@contextmanager
def playing(*args: object, **env: str) -> Iterator[Terminal]:
    with Terminal(*args, env=env) as game:
        game.wait_for("quit")
        game.read(0.2)
        yield game


def opening_the_menu(game: Terminal) -> float:
    seconds = at_rest(game, "\t", "close")
    at_rest(game, "\x1b[D")
    return seconds


def while_reviewing(game: Terminal) -> float:
    """Finish a game, and time a key that only redraws while the coach goes over it."""
    game.send(PICK_KEYS)
    game.wait_for("Lay the last card")
    game.read(0.2)
    key_to_frame(game, "s")
    seconds = key_to_frame(game, "9")
    game.wait_until(lambda: "coach is" not in game.text.lower())
    game.send("b")
    game.read(0.2)
    return seconds


def words_in_a_game(*flags: str) -> float:
    """Return the mean words that the plain game says in deals 1 to 10, its opening included."""
    counts = []
    for number in range(1, 11):
        typed = "\n".join("sr" * 26 if "--choice" in flags else keys(number))
        with scratch_folder() as home, patch.dict(os.environ, STOOL_HOME=home):
            said = invoke("play", "--deal", number, *flags, typed=typed).stdout
        counts.append(len(said.split()))
    return mean(counts)


def main() -> None:
    frame, line, help_ = medians(21, first_frame, first_line, command(STOOL, "--help"))
    report_time("First frame", frame)
    report_time("The plain game's first line", line)
    report_time("stool --help", help_)
    with playing("--deal", 108) as game:
        report_time("A key to its frame", median(at_rest(game, key) for key in keys(108)))
        report("Memory after a whole game", f"{peak_mib(game.child.pid):.0f} MiB")
    with playing("--choice", "--deal", 1) as game:
        report_time("A pick to its frame", median(at_rest(game, key) for key in PICK_KEYS))
        report_time("Opening the menu", median(opening_the_menu(game) for _ in range(15)))
    with playing("--choice", "--deal", 1, TEXTUAL_ANIMATIONS="none") as game:
        seconds = median(while_reviewing(game) for _ in range(15))
        report_time("A key while the coach reviews a game", seconds)
    for name, flags in (("Classic", []), ("Choice", ["--choice"])):
        full, brief = words_in_a_game(*flags), words_in_a_game(*flags, "--brief")
        report(f"Words in a plain game of {name}", f"{full:,.0f}, or {brief:,.0f} when brief")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, patch.dict(os.environ, STOOL_HOME=scratch):
        main()

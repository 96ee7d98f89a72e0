"""Start-up, memory, and the time from a key to its frame."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from statistics import mean, median
from unittest.mock import patch

from benchmarks import STOOL, Trial, against, command, medians, peak_mib, report
from tests.support import PROJECT, invoke, keys, scratch_folder
from tests.support.history import WINNING_PICKS
from tests.support.pseudo_terminal import Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self): yield Static("quit")
Empty().run()
"""


def first_frame(*program: str) -> Trial:
    def trial() -> float:
        start = time.perf_counter()
        with Terminal(command=program) as terminal:
            terminal.child.expect_exact("quit")
            return time.perf_counter() - start

    return trial


def first_line() -> float:
    start = time.perf_counter()
    with subprocess.Popen([STOOL], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdout.readline()
        seconds = time.perf_counter() - start
        game.communicate()
    return seconds


def key_to_frame(game: Terminal, key: str, word: str = "quit") -> float:
    """Time a key, until a word of the frame that follows it. "quit" is a table's last word."""
    game.child.buffer = b""
    start = time.perf_counter()
    game.send(key)
    game.child.expect_exact(word)
    return time.perf_counter() - start


def at_rest(game: Terminal, key: str, word: str = "quit") -> float:
    game.read(0.2)
    return key_to_frame(game, key, word)


def report_delays(name: str, delays: list[float]) -> None:
    report(name, f"{1000 * median(delays):.1f} ms, at worst {1000 * max(delays):.0f} ms")


def choice_delays() -> None:
    """Time picks, and then a key that only redraws, while the coach reviews and afterwards."""
    reviewing, idle = [], []
    with Terminal("--choice", "--deal", 1, command=[STOOL]) as game:
        game.wait_for("quit")
        picks = [at_rest(game, "sr"[pick == "R"]) for pick in WINNING_PICKS[:20]]
        menus = [
            at_rest(game, *each) for _ in range(9) for each in (("\t", "close"), ("\x1b[D", "quit"))
        ]
    with Terminal("--deal", 1, command=[STOOL], env={"TEXTUAL_ANIMATIONS": "none"}) as game:
        game.wait_for("quit")
        for _ in range(9):
            game.send("s" * 51)
            game.wait_for("Lay the last card")
            at_rest(game, "s")
            reviewing += [key_to_frame(game, "p") for _ in range(2)]
            game.wait_until(lambda: "Coach" in game.text and "is playing" not in game.text)
            game.read(0.2)
            idle += [key_to_frame(game, "p") for _ in range(2)]
            game.send("b")
    report_delays("A pick to its frame, saving included", picks)
    report_delays("Opening the menu", menus[::2])
    report_delays("A key while the coach reviews a game", reviewing)
    report_delays("The same key with the coach idle", idle)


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
    compileall.compile_dir(PROJECT / "src", quiet=1)  # As installing it does.
    ours, empty = medians(15, first_frame(STOOL), first_frame(sys.executable, "-c", EMPTY_APP))
    against("First frame", ours, empty, "an empty Textual app")
    click = command(sys.executable, "-c", "import click")
    usage, line, bare = medians(31, command(STOOL, "--help"), first_line, click)
    against("stool --help", usage, bare, "import click")
    against("The plain game's first line", line, bare, "import click")

    with Terminal("--deal", 108, command=[STOOL]) as game:
        game.wait_for("quit")
        report_delays(
            "A key to its frame, saving included", [at_rest(game, key) for key in keys(108)]
        )
        report("Memory after a whole game", f"{peak_mib(game.child.pid):.0f} MiB")
    choice_delays()
    for name, flags in (("Classic", []), ("Choice", ["--choice"])):
        full, brief = words_in_a_game(*flags), words_in_a_game(*flags, "--brief")
        report(f"Words in a plain game of {name}", f"{full:,.0f}, or {brief:,.0f} when brief")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["STOOL_HOME"] = home
        main()

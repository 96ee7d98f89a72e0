"""Start-up, memory, and the time from a key to its frame, beside the latest release's."""

import compileall
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median
from unittest.mock import patch

from benchmarks import against, command, medians, peak_mib, report
from tests.support import PROJECT, invoke, keys, scratch_folder
from tests.support.history import WINNING_PICKS
from tests.support.pseudo_terminal import Terminal
from tests.support.release import RELEASES, released_stool, unpack_release

RELEASE = RELEASES[max(RELEASES)]
SLOWEST = 1.1  # How many times the release's time is still good.
Program = tuple[list[str], Path]  # A command, and the folder of its store.


def start(program: Program, *args: object, **env: str) -> Terminal:
    return Terminal(*args, command=program[0], env={"STOOL_HOME": str(program[1]), **env})


def first_frame(program: Program) -> float:
    began = time.perf_counter()
    with start(program) as terminal:
        terminal.child.expect_exact("quit")
        return time.perf_counter() - began


def first_line(program: Program) -> float:
    began, env = time.perf_counter(), os.environ | {"STOOL_HOME": str(program[1])}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(program[0], env=env, **pipes) as game:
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
def side_by_side(programs: list[Program], *args: object, **env: str) -> Iterator[list[Terminal]]:
    with ExitStack() as stack:
        games = [stack.enter_context(start(program, *args, **env)) for program in programs]
        for game in games:
            game.wait_for("quit")
            game.read(0.2)
        yield games


def compare(name: str, turns: list[list[float]]) -> None:
    """Report the median of our turns beside the release's."""
    ours, theirs = map(median, zip(*turns, strict=True))
    against(name, ours, theirs, "the release")


def while_reviewing(game: Terminal) -> float:
    """Finish a game, and time a key that only redraws while the coach goes over it."""
    game.send("s" * 51)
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


def main(folder: Path) -> None:
    compileall.compile_dir(PROJECT / "src", quiet=1)  # As installing it does.
    sources = {"ours": PROJECT / "src", "release": unpack_release(folder, RELEASE)}
    programs = [(released_stool(source), folder / name) for name, source in sources.items()]
    print(f"Each time should be at most {SLOWEST}x that of release {RELEASE}.")
    compare("First frame", [medians(21, *(partial(first_frame, each) for each in programs))])
    compare("stool --help", [medians(31, *(command(*each, "--help") for each, _ in programs))])
    lines = medians(31, *(partial(first_line, each) for each in programs))
    compare("The plain game's first line", [lines])

    with side_by_side(programs, "--deal", 108) as games:
        turns = [[at_rest(game, key) for game in games] for key in keys(108)]
        compare("A key to its frame, saving included", turns)
        report("Memory after a whole game", f"{peak_mib(games[0].child.pid):.0f} MiB")
    with side_by_side(programs, "--choice", "--deal", 1) as games:
        turns = [[at_rest(game, "sr"[pick == "R"]) for game in games] for pick in WINNING_PICKS]
        compare("A pick to its frame, saving included", turns)
        presses = [("\t", "close"), ("\x1b[D", "quit")] * 15
        compare("Opening the menu", [[at_rest(g, *each) for g in games] for each in presses][::2])
    with side_by_side(programs, "--deal", 2, TEXTUAL_ANIMATIONS="none") as games:
        turns = [[while_reviewing(game) for game in games] for _ in range(15)]
        compare("A key while the coach reviews a game", turns)
    for name, flags in (("Classic", []), ("Choice", ["--choice"])):
        full, brief = words_in_a_game(*flags), words_in_a_game(*flags, "--brief")
        report(f"Words in a plain game of {name}", f"{full:,.0f}, or {brief:,.0f} when brief")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

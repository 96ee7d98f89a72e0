"""The CPU time to open each puzzle and to judge its first pick. A frame lasts 16 ms."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks import medians, report
from stool_solitaire.choice import puzzles
from stool_solitaire.core.choice import View
from tests.support import PROJECT

ROUNDS = 9
STEPS = ("opening a puzzle", "judging the safe pick", "judging a miss")
# The hardest comes first, before the code is warm.
IN_NODE = """
import { load } from "./tests/conformance/app.js";
const { viewOf } = await load("core/choice");
const { puzzle, refutation, TOTAL } = await load("choice/puzzles");
function timed(action) {
  const [start, found] = [process.cpuUsage(), action()];
  const { user, system } = process.cpuUsage(start);
  return { found, seconds: (user + system) / 1e6 };
}
for (let number = TOTAL; number; number--) {
  const opening = timed(() => viewOf(puzzle(number)));
  const [left, right] = ["L", "R"].map((pick) => timed(() => refutation(opening.found, pick)));
  const steps = left.found ? [opening, right, left] : [opening, left, right];
  console.log(JSON.stringify(steps.map((step) => step.seconds)));
}
"""


def cpu_seconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


def open_afresh(number: int) -> View | None:
    puzzles._book.cache_clear()
    return puzzles.puzzle(number).view


def judge_afresh(view: View, pick: str) -> None:
    puzzles.is_sure.cache_clear()
    puzzles.refutation(view, pick)


def seconds_in_python(number: int) -> list[float]:
    view = open_afresh(number)
    assert view
    picks = "LR" if puzzles.safe_picks(view) == "L" else "RL"
    steps = partial(open_afresh, number), *(partial(judge_afresh, view, pick) for pick in picks)
    return medians(ROUNDS, *(partial(cpu_seconds, step) for step in steps))


def round_in_node() -> list[list[float]]:
    command, env = ["node", "--input-type=module"], os.environ | {"PYTHON": sys.executable}
    output = subprocess.check_output(command, input=IN_NODE, text=True, cwd=PROJECT, env=env)
    return [*map(json.loads, output.splitlines())]


def report_on(language: str, by_puzzle: list[list[float]]) -> None:
    for step, seconds in zip(STEPS, zip(*by_puzzle, strict=True), strict=True):
        figure = f"{1000 * median(seconds):.2f} ms, and {1000 * max(seconds):.1f} ms at worst"
        report(f"{language}, {step}", figure)


def main() -> None:
    report_on("Python", [seconds_in_python(number + 1) for number in range(puzzles.TOTAL)])
    by_puzzle = zip(*(round_in_node() for _ in range(ROUNDS)), strict=True)
    report_on("Node", [[*map(median, zip(*rounds, strict=True))] for rounds in by_puzzle])


if __name__ == "__main__":
    main()

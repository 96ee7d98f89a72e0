"""Judging both picks at the opening of each puzzle. A frame lasts 16 ms."""

import os
import subprocess
import sys
from functools import partial
from statistics import median

from benchmarks import medians, report, timed
from stool_solitaire.choice import puzzles
from tests.support import PROJECT

ROUNDS = 5
# The hardest comes first, before the code is warm.
IN_NODE = """
import { load } from "./tests/conformance/app.js";
const { viewOf } = await load("core/choice");
const { puzzle, refutation, TOTAL } = await load("choice/puzzles");
for (let number = TOTAL; number; number--) {
  const [start, view] = [performance.now(), viewOf(puzzle(number))];
  for (const pick of "LR") refutation(view, pick);
  console.log((performance.now() - start) / 1000);
}
"""


def judge(number: int) -> None:
    puzzles.is_sure.cache_clear()
    view = puzzles.puzzle(number).view
    for pick in "LR":
        puzzles.refutation(view, pick)


def seconds_in_node() -> list[float]:
    command, env = ["node", "--input-type=module"], os.environ | {"PYTHON": sys.executable}
    output = subprocess.check_output(command, input=IN_NODE, text=True, cwd=PROJECT, env=env)
    return [*map(float, output.split())]


def report_on(name: str, seconds: list[float]) -> None:
    report(name, f"{1000 * median(seconds):.2f} ms, and {1000 * max(seconds):.1f} ms at worst")


def main() -> None:
    trials = (timed(partial(judge, number)) for number in range(1, puzzles.TOTAL + 1))
    report_on("Python", medians(ROUNDS, *trials))
    rounds = [seconds_in_node() for _ in range(ROUNDS)]
    report_on("Node", [*map(median, zip(*rounds, strict=True))])


if __name__ == "__main__":
    main()

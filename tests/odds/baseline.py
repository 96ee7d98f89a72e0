"""The plain C simulator, which shares no code with ours."""

import subprocess

from tests.support import FIXTURES, PROJECT

REFERENCE = FIXTURES / "distributions.json"


def build_baseline(folder, *flags):
    program = folder / "baseline"
    source = PROJECT / "benchmarks" / "baseline.c"
    subprocess.run(["cc", "-O3", *flags, source, "-o", program], check=True, timeout=120)
    return program


def play_baseline(program, games, seed, rules):
    """Return how many games left 0, 2, 4, ... cards."""
    command = [program, str(games), str(seed), *str(rules).split(", ")]
    lines = subprocess.check_output(command, text=True, timeout=120).splitlines()
    return [int(line.split()[1]) for line in lines]

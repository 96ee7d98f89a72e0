"""The kernel beside a plain C simulator, on each kind of processor."""

import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from llvmlite.binding import get_host_cpu_name

from benchmarks import STOOL, Trial, command, medians, peak_mib_of, report, timed
from stool_solitaire import Rules
from stool_solitaire.odds import simulate
from stool_solitaire.odds.compiler import FEATURES
from stool_solitaire.odds.packs import pack_of
from stool_solitaire.odds.simulator.simulation import core_tally
from tests.odds.baseline import build_baseline, play_baseline
from tests.odds.processors import PROCESSORS, TUNINGS, Processor
from tests.support.pseudo_terminal import Terminal

KERNEL_GAMES, C_GAMES, CORE_GAMES = 2**22, 2**18, 500
ROUNDS = 15
NAMED_FEATURES = ("sse2", "avx2", "avx512bw", "avx512vbmi", "neon", "sve")

# Numba's target is fixed for a process's life, so each kernel has its own, and runs when asked.
PLAYER = f"""
import sys, time
from stool_solitaire import Rules
from stool_solitaire.odds import simulate
for line in sys.stdin:
    start = time.process_time()
    simulate({KERNEL_GAMES}, Rules(shift="shift" in line), threads=1)
    print((time.process_time() - start) / {KERNEL_GAMES}, flush=True)
"""


def start_player(processor: Processor) -> subprocess.Popen[str]:
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    env = os.environ | processor.numba_settings
    return subprocess.Popen([sys.executable, "-c", PLAYER], env=env, text=True, **pipes)


def kernel_trial(player: subprocess.Popen[str], rules: Rules) -> Trial:
    """Return a trial that gives the CPU-seconds of one game."""

    def trial() -> float:
        print(rules, file=player.stdin, flush=True)
        return float(player.stdout.readline())

    return trial


def c_trial(program: Path, rules: Rules) -> Trial:
    """Return a trial that gives the CPU-seconds of one game."""

    def trial() -> float:
        start = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        play_baseline(program, C_GAMES, 1, rules)
        return (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - start) / C_GAMES

    return trial


def compare(processors: list[Processor], folder: Path) -> None:
    """Time them all in turns, so that a busy spell on the machine slows each alike."""
    with ExitStack() as running:
        players = [running.enter_context(start_player(each)) for each in processors]
        programs = [
            build_baseline(Path(tempfile.mkdtemp(dir=folder)), each.c_flag) for each in processors
        ]
        for rules in (Rules(), Rules(shift=True)):
            kernels = [kernel_trial(player, rules) for player in players]
            times = medians(ROUNDS, *kernels, *(c_trial(program, rules) for program in programs))
            our_times, c_times = times[: len(kernels)], times[len(kernels) :]
            for processor, ours, in_c in zip(processors, our_times, c_times, strict=True):
                figures = f"{1e9 * ours:.0f} ns a game, {in_c / ours:.1f}x C ({1e9 * in_c:.0f} ns)"
                report(f"{processor.name}, {rules}", figures)


def stopping_time() -> float:
    with Terminal("odds", "--games", "1e12", command=[STOOL]) as run:
        run.child.expect(r"\d:\d\d:\d\d")  # It shows the time left, so games are being played.
        start = time.perf_counter()
        run.child.kill(signal.SIGINT)
        run.child.expect_exact("Stopped")
        return time.perf_counter() - start


def main(folder: Path) -> None:
    features = (name for name in NAMED_FEATURES if f"+{name}" in FEATURES)
    report("This processor", f"{get_host_cpu_name()}, with {', '.join(features)}")
    compare([*PROCESSORS, *TUNINGS], folder)

    one, two, core = medians(
        9,
        *(timed(partial(simulate, 2**24, threads=threads)) for threads in (1, 2)),
        timed(partial(core_tally, pack_of(), Rules(), 1, range(CORE_GAMES))),
    )
    report("Two threads", f"{one / two:.2f}x one")
    report("The pure core", f"{1e6 * core / CORE_GAMES:.0f} microseconds a game")
    start, stop = medians(5, command(STOOL, "odds", "--games", 1), stopping_time)
    report("Warm start", f"{start:.2f} s")
    report("Ctrl-C to the report", f"{1000 * stop:.0f} ms")
    for games in ("1e7", "3e8"):
        _, peak = peak_mib_of(STOOL, "odds", "--games", games)
        report(f"Memory, {games} games", f"{peak:.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))

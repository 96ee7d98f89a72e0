"""Speed and memory, as medians of runs that take turns, so that noise hits all alike."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import median

STOOL = str(Path(sys.executable).with_name("stool"))
Trial = Callable[[], float]


def medians(rounds: int, *trials: Trial) -> list[float]:
    for trial in trials:  # Warm the caches.
        trial()
    results = [[trial() for trial in trials] for _ in range(rounds)]
    return [median(column) for column in zip(*results, strict=True)]


def timed(action: Callable[[], object]) -> Trial:
    def trial() -> float:
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    return trial


def command(*args: object, home: Path | None = None) -> Trial:
    env = os.environ | ({"STOOL_HOME": str(home)} if home else {})
    quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    return timed(lambda: subprocess.run(list(map(str, args)), env=env, check=True, **quiet))


def peak_mib(pid: int) -> float:
    """Return the most memory that a running process has held. Linux only."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def peak_mib_of(*args: object, home: Path | None = None) -> tuple[float, float]:
    """Run a command, and return its seconds and its peak memory."""
    env = os.environ | ({"STOOL_HOME": str(home)} if home else {})
    start, peak = time.perf_counter(), 0.0
    with subprocess.Popen(
        list(map(str, args)), env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            with suppress(OSError, IndexError):  # It has just ended.
                peak = peak_mib(process.pid)
            time.sleep(0.005)
    assert process.returncode == 0
    return time.perf_counter() - start, peak


def report(name: str, figure: str) -> None:
    print(f"{name:<44}{figure}", flush=True)


def report_time(name: str, seconds: float) -> None:
    report(name, f"{1000 * seconds:.0f} ms" if seconds < 1 else f"{seconds:.1f} s")

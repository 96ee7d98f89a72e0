"""Ways to drive the product as a player does. Benchmarks and pictures use them too."""

import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import pytest
from click.testing import CliRunner

from stool_solitaire import Game, Rules, cli, deal
from stool_solitaire.core.game import moves

PROJECT = Path(__file__).parents[2]
SHARED = PROJECT.parent / "shared"
FIXTURES = PROJECT / "tests" / "fixtures"
STOOL = [sys.executable, "-m", "stool_solitaire"]
EVERY_RULE_SET = [
    Rules(shift=shift, flush=flush, reverse=reverse)
    for shift, flush, reverse in product([False, True], repeat=3)
]


def stool(*args, typed="", env=None, **options):
    return subprocess.run(
        [*STOOL, *map(str, args)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        timeout=240,
        **options,
    )


@contextmanager
def watchdog(child, seconds=60):
    """Kill a child process that takes too long, so that no wait for it lasts for ever."""
    timer = threading.Timer(seconds, child.kill)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def invoke(*args, typed=""):
    """Run a command in this process, which is far quicker than `stool`."""
    result = CliRunner().invoke(cli.stool, [*map(str, args)], typed, catch_exceptions=False)
    return subprocess.CompletedProcess(args, result.exit_code, result.stdout, result.stderr)


def answer(*args):
    return json.loads(invoke(*args, "--json").stdout)


def scratch_folder():
    """Make a temporary folder, in memory where Linux allows, since each save waits for the disk."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    return tempfile.TemporaryDirectory(dir=memory, ignore_cleanup_errors=True)


def calls(cards, rules=Rules()):
    """Return the right calls for a deal number or a deck: "draw", "suit" or "rank"."""
    start = Game(deal(cards) if isinstance(cards, int) else tuple(cards), rules)
    return [event.move.replace("shift", "draw") for _, event in moves(start)]


def keys(cards, rules=Rules()):
    return "".join(call[0] for call in calls(cards, rules))


needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need special rights there")

"""A store of 50,000 games, which is ten a day for 13 years: each command's time and memory.

Times are the processor's, which other programs disturb less than they do the clock.
"""

import os
import shutil
import tempfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from unittest.mock import patch

from benchmarks import STOOL, Trial, command, medians, peak_mib_of, report, report_time
from benchmarks.terminal import key_to_frame, opening_the_menu, playing
from stool_solitaire import Game, deal
from stool_solitaire.core.game import moves
from stool_solitaire.history.exports import export_lines
from stool_solitaire.history.saved import Played, new_id
from stool_solitaire.history.times import timestamp
from stool_solitaire.odds.tables import RULE_SETS
from tests.support import keys
from tests.support.history import make_moves, sitting_at

SIZES = (5000, 50_000)
DEALS = 3000
START = datetime(2020, 1, 1, tzinfo=UTC)


def played(number: int) -> Played:
    rules = RULE_SETS[number % len(RULE_SETS)]
    positions = [game for game, _ in moves(Game(deal(number), rules))]
    result = {"left": len(positions[-1].hand), "chain": positions[-1].longest_chain}
    return Played(
        mode="classic", cards=number, rules=rules, counts=True, moves=len(positions), **result
    )


def write_export(size: int, path: Path) -> Path:
    results = [played(number) for number in range(DEALS)]
    games = (
        replace(results[n % DEALS], id=new_id(), time=timestamp(START + timedelta(minutes=n)))
        for n in range(size)
    )
    path.write_text("\n".join(export_lines(games)))
    return path


def working(*args: object, home: Path) -> Trial:
    """Run a command, and return the seconds for which it kept a processor busy."""

    def trial() -> float:
        before = os.times()
        command(STOOL, *args, home=home)()
        after = os.times()
        return (after.children_user + after.children_system) - (
            before.children_user + before.children_system
        )

    return trial


def last_move(number: int, home: Path) -> float:
    """Time the key that ends a game that counts."""
    with patch.dict(os.environ, STOOL_HOME=str(home)):
        make_moves(sitting_at(number, fresh=True), len(keys(number)) - 1)
        with playing(TEXTUAL_ANIMATIONS="none") as game:
            return key_to_frame(game, keys(number)[-1], "Longest chain")


def main(folder: Path) -> None:
    for size in SIZES:
        home, file = folder / str(size), write_export(size, folder / "games.jsonl")
        report_time(f"stool import, {size:,} games, once", working("import", file, home=home)())
        for name in ("stats", "games", "export"):
            report_time(f"stool {name}, {size:,} games", *medians(5, working(name, home=home)))

    homes = {f"{size:,} games": home, "no games": folder / "empty"}
    starts = medians(21, *(working(home=each) for each in homes.values()))
    for (name, each), seconds in zip(homes.items(), starts, strict=True):
        report_time(f"Start-up, {name}", seconds)
        with playing(STOOL_HOME=str(each)) as game:
            report_time(
                f"Opening the menu, {name}", median(opening_the_menu(game) for _ in range(15))
            )

    for name, number in {"A loss": 1, "A win": 108}.items():
        seconds = median(last_move(number, home) for _ in range(5))
        report_time(f"{name} to its result, {size:,} games", seconds)

    commands = [["stats"], ["games", "--json"], ["export"]]
    peaks = [peak_mib_of(STOOL, *args, home=home)[1] for args in commands]
    shutil.rmtree(home)
    peaks.append(peak_mib_of(STOOL, "import", file, home=home)[1])
    report("The most memory of any of those commands", f"{max(peaks):.0f} MiB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

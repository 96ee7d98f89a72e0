"""A store of 200,000 games: the time and memory of each command, beside the last release.

Times are the processor's, which other programs disturb less than they do the clock.
"""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path

from benchmarks import STOOL, Trial, against, command, medians, peak_mib_of, report
from stool_solitaire import Game, deal
from stool_solitaire.core.game import moves
from stool_solitaire.core.rules import BASIC
from stool_solitaire.history import exports
from stool_solitaire.history.saved import Kind, SavedGame, Status, new_id
from stool_solitaire.history.times import local_timestamp, timestamp
from stool_solitaire.odds.tables import RULE_SETS
from tests.support.release import RELEASES, released_stool, unpack_release

GAMES, FEWER_GAMES, DEALS = 200_000, 20_000, 3000
TRIES, FEWER_TRIES = 20_000, 2000
MOST_MIB = 50
START = datetime(2020, 1, 1, tzinfo=UTC)


def played(number: int) -> SavedGame:
    rules = RULE_SETS[number % len(RULE_SETS)]
    positions = [game for game, _ in moves(Game(deal(number), rules))]
    last = positions[-1]
    result = {"moves": len(positions), "left": len(last.hand), "chain": last.longest_chain}
    return SavedGame("", "", Kind.FRESH, Status.FINISHED, rules, number, **result)


def classic_games() -> Iterator[SavedGame]:
    results = [played(number) for number in range(DEALS)]
    for n in range(GAMES):
        yield results[n % DEALS]._replace(id=new_id(), time=timestamp(START + timedelta(minutes=n)))


def tries_at_one_day() -> Iterator[SavedGame]:
    """Each claims to be the first, so all but one must become practice."""
    game = SavedGame("", timestamp(START), Kind.FRESH, Status.UNFINISHED, BASIC, 20200101, moves=1)
    for n in range(TRIES):
        began = local_timestamp(START + timedelta(seconds=n))
        yield game._replace(id=new_id(), picks="L", daily="2020-01-01", created=began)


def export_of(games: Iterable[SavedGame], path: Path) -> Path:
    path.write_text("\n".join([exports.header(2), *(game.to_line() for game in games)]))
    return path


def working(*args: object, home: Path) -> Trial:
    """Run a command, and return the seconds for which it kept a processor busy."""

    def trial() -> float:
        before = os.times()
        command(*args, home=home)()
        after = os.times()
        return (after.children_user + after.children_system) - (
            before.children_user + before.children_system
        )

    return trial


def importing(file: Path, home: Path, program: Iterable[str] = (STOOL,)) -> Trial:
    def trial() -> float:
        shutil.rmtree(home, ignore_errors=True)
        return working(*program, "import", file, home=home)()

    return trial


def compare_sizes(what: str, seconds: dict[int, float]) -> None:
    each = (
        f"{count:,} in {took:.1f} s, {1e6 * took / count:.0f} µs each"
        for count, took in seconds.items()
    )
    report(f"stool import, {what}", "; ".join(each))


def main(folder: Path) -> None:
    new, old, spare = folder / "new", folder / "old", folder / "spare"
    file = export_of(classic_games(), folder / "games.jsonl")
    rivals = {new: [STOOL], old: released_stool(unpack_release(folder, RELEASES[2]))}

    few, many = (
        export_of(islice(tries_at_one_day(), n), folder / str(n)) for n in (FEWER_TRIES, TRIES)
    )
    seconds = medians(3, importing(few, spare), importing(many, spare))
    compare_sizes("tries at one day", dict(zip((FEWER_TRIES, TRIES), seconds, strict=True)))
    (tenth,) = medians(3, importing(export_of(islice(classic_games(), FEWER_GAMES), few), spare))
    ours, theirs = (importing(file, home, program)() for home, program in rivals.items())
    compare_sizes("classic games", {FEWER_GAMES: tenth, GAMES: ours})
    against("stool import, once", ours, theirs, "the release")

    for name, rounds in ("stats", 5), ("export", 3):
        trials = (working(*program, name, home=home) for home, program in rivals.items())
        against(f"stool {name}", *medians(rounds, *trials), "the release")
    full, empty = medians(21, working(STOOL, home=new), working(STOOL, home=folder / "empty"))
    against("Start-up", full, empty, "an empty store")

    listings = (["games", *flag] for flag in ([], ["--plain"], ["--csv"], ["--json"]))
    for args in (*listings, ["stats"], ["export"]):
        _, peak = peak_mib_of(STOOL, *args, home=new)
        report(f"Memory, stool {' '.join(args)}", f"{peak:.0f} MiB (target: under {MOST_MIB})")
    report("Memory, stool import", f"{peak_mib_of(STOOL, 'import', file, home=new)[1]:.0f} MiB")
    report("Migrating the release's store, once", f"{working(STOOL, home=old)():.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))

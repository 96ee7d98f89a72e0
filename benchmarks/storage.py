"""A store of 100,000 games: start-up, statistics, export and import, beside the release."""

import shutil
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks import STOOL, Trial, against, command, medians, peak_mib_of, report
from stool_solitaire import Game, deal
from stool_solitaire.core.game import moves
from stool_solitaire.history import exports
from stool_solitaire.history.saved import Kind, SavedGame, Status, new_id
from stool_solitaire.history.times import timestamp
from stool_solitaire.odds.tables import RULE_SETS
from tests.support.release import released_stool, unpack_release

GAMES, DEALS = 100_000, 3000


def played(number: int) -> SavedGame:
    rules = RULE_SETS[number % len(RULE_SETS)]
    positions = [game for game, _ in moves(Game(deal(number), rules))]
    last = positions[-1]
    result = {"moves": len(positions), "left": len(last.hand), "chain": last.longest_chain}
    return SavedGame("", "", Kind.FRESH, Status.FINISHED, rules, number, **result)


def write_export(path: Path) -> None:
    results, start = [played(number) for number in range(DEALS)], datetime(2020, 1, 1, tzinfo=UTC)
    games = (
        results[n % DEALS]._replace(id=new_id(), time=timestamp(start + timedelta(minutes=n)))
        for n in range(GAMES)
    )
    path.write_text("\n".join([exports.header(1), *(game.to_line() for game in games)]))


def importing(program: list[str], file: Path, home: Path) -> Trial:
    def trial() -> float:
        shutil.rmtree(home, ignore_errors=True)
        return command(*program, "import", file, home=home)()

    return trial


def main(folder: Path) -> None:
    file, new, old = folder / "games.jsonl", folder / "new", folder / "old"
    write_export(file)
    rivals = {new: [STOOL], old: released_stool(unpack_release(folder))}
    seconds = medians(3, *(importing(program, file, home) for home, program in rivals.items()))
    against("stool import", *seconds, "the release")
    for args in (["stats"], ["export"], ["export", file]):
        trials = (command(*program, *args, home=home) for home, program in rivals.items())
        name = f"stool {args[0]}{', over its last file' * (len(args) > 1)}"
        against(name, *medians(9, *trials), "the release")
    full, empty = medians(31, command(STOOL, home=new), command(STOOL, home=folder / "empty"))
    against("Start-up", full, empty, "an empty store")
    for name in ("export", "import"):
        report(f"Memory, stool {name}", f"{peak_mib_of(STOOL, name, file, home=new)[1]:.0f} MiB")
    report("Once: migrating a version 1 store", f"{command(STOOL, home=old)():.1f} s")
    report("Once: its first export", f"{command(STOOL, 'export', home=old)():.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))

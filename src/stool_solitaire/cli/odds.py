import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from stool_solitaire.cli.errors import INSTALL_ODDS, BadInputError
from stool_solitaire.cli.inputs import read_cards
from stool_solitaire.cli.options import (
    RuleFlags,
    WholeNumber,
    json_option,
    rule_options,
    threads_option,
)
from stool_solitaire.cli.output import notice
from stool_solitaire.core.cards import codes
from stool_solitaire.core.quoting import quoted
from stool_solitaire.core.rules import Rules

if TYPE_CHECKING:
    from stool_solitaire.odds.figures import Odds
    from stool_solitaire.odds.shuffles import Pack


class GameCount(click.ParamType[int]):
    name = "N"
    FORM = r"(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(?:e\+?(\d\d?)|([kmbg]))?"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        from decimal import Decimal

        from stool_solitaire.odds.simulation import MOST_GAMES

        if found := re.fullmatch(self.FORM, str(value).strip().lower().replace("_", "")):
            zeros = {"k": 3, "m": 6, "b": 9, "g": 9}.get(found[3]) or int(found[2] or 0)
            games = Decimal(found[1].replace(",", "")).scaleb(zeros)
            if 1 <= games <= MOST_GAMES and games == int(games):
                return int(games)
        wanted = "a whole number of games from 1 to 1e15, such as 1e9, 10M or 1,000,000"
        self.fail(f"{quoted(str(value))} is not {wanted}.", param, ctx)


@click.command(short_help="Give the chance of a win.")
@click.option("--games", type=GameCount(), help="Simulate this many games afresh.")
@click.option("--seed", type=WholeNumber("a seed", 0, 2**64 - 1), help="Make the run repeatable.")
@threads_option
@click.option("--after", metavar="CARDS", help="Start with these cards drawn, in this order.")
@click.option("--without", metavar="CARDS", help="Leave these cards out of the deck.")
@click.option(
    "--ranks",
    type=WholeNumber("the number of ranks", 1, 13),
    default=13,
    help="Use this many ranks, from the ace up.",
)
@click.option("--compare", is_flag=True, help="Set the rule sets side by side.")
@click.option(
    "--plot", type=click.Path(dir_okay=False, path_type=Path), help="Draw it, as PNG or SVG."
)
@rule_options
@json_option
def odds(
    games: int | None,
    seed: int | None,
    threads: int | None,
    after: str | None,
    without: str | None,
    ranks: int,
    compare: bool,
    plot: Path | None,
    flags: RuleFlags,
    as_json: bool,
) -> None:
    """\b
    Examples:
      stool odds --shift
      stool odds --compare
      stool odds --games 1e9 --seed 1
      stool odds --after "5H 9C 2D 5S"
      stool odds --without "QS 7D" --plot odds.png

    Answers at once from stored tables. With --games, --seed or a changed deck, it simulates.
    """
    from dataclasses import replace

    from stool_solitaire.cli.odds_report import Answer
    from stool_solitaire.odds import plotting
    from stool_solitaire.odds.shuffles import pack_of
    from stool_solitaire.odds.tables import RULE_SETS, same_play, stored_odds
    from stool_solitaire.words.numbers import quantity

    drawn = read_cards(after, "--after", whole_deck=False) if after is not None else ()
    missing = read_cards(without, "--without", whole_deck=False) if without is not None else ()
    try:
        pack = pack_of(drawn, missing, ranks)
        if plot:
            _check_plot(plot)
    except ValueError as error:
        raise BadInputError(error) from None

    rules = flags.over()
    others = [replace(r, win_at=rules.win_at) for r in RULE_SETS if r != same_play(rules)]
    rule_sets = [rules, *others] if compare else [rules]
    changes = [
        *([f"with {quantity(ranks, 'rank')}"] if ranks < 13 else []),
        *([f"without {codes(missing)}"] if missing else []),
        *([f"after {codes(drawn)}"] if drawn else []),
    ]
    is_stored = games is None and seed is None and not changes
    if is_stored:
        results, finished = [stored_odds(each) for each in rule_sets], True
    else:
        results, finished = _simulate(pack, rule_sets, games, seed, threads)

    if results:
        exact_ranks = None if drawn or missing else ranks
        answer = Answer(results, is_stored, ", ".join(changes), exact_ranks)
        answer.print(as_json=as_json, compare=compare)
    if not finished:
        played = sum(result.games for result in results)
        notice(f"Stopped after {played:,} games.")
        raise click.Abort
    if plot:
        plotting.plot(plot, *answer.in_order, note=answer.deck)
        notice(f"Wrote {plot}.")


def _check_plot(path: Path) -> None:
    from importlib.util import find_spec
    from tempfile import TemporaryFile

    from stool_solitaire.odds.plotting import format_of

    format_of(path)
    try:
        TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise ValueError(f"cannot write {path}: {error.strerror}") from None
    if not find_spec("matplotlib"):
        raise ValueError(f"--plot needs Matplotlib; {INSTALL_ODDS}")


def _simulate(
    pack: "Pack", rule_sets: list[Rules], games: int | None, seed: int | None, threads: int | None
) -> tuple[list["Odds"], bool]:
    """Return a result for each rule set, or as many as were begun, and whether all finished."""
    from stool_solitaire.cli.progress import ProgressBar
    from stool_solitaire.odds.simulation import Simulation, default_games, kernel_tally

    if not kernel_tally():
        notice(f"This runs in pure Python. To go thousands of times faster, {INSTALL_ODDS}.")
    runs: list[Simulation] = []
    finished = True
    try:
        for rules in rule_sets:
            runs.append(Simulation(pack, rules, games or default_games(), seed))
            seed = runs[-1].seed  # Each rule set gets the same deals.
            with ProgressBar(f"Simulating {rules}") as bar:
                runs[-1].run(threads, bar.show)
    except KeyboardInterrupt:
        finished = False
    return [result for run in runs if (result := run.odds).games], finished

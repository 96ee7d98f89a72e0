"""`stool odds`: the chance of a win."""

import re
from contextlib import suppress
from decimal import Decimal
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import click
from click.core import ParameterSource

from stool_solitaire.cli.odds_answer import Answer, Question, answer_to, read_deck_options
from stool_solitaire.cli.odds_report import Style, print_answer, print_ladder
from stool_solitaire.cli.options import (
    INSTALL_ODDS,
    BadInputError,
    RuleFlags,
    WholeNumber,
    deal_option,
    json_option,
    plain_option,
    refuse_together,
    rule_options,
    threads_option,
)
from stool_solitaire.cli.output import notice
from stool_solitaire.core.quoting import quoted
from stool_solitaire.odds.plotting import format_of, plot
from stool_solitaire.odds.simulator.simulation import MOST_GAMES

CLASSIC_ONLY = "games seed threads after deal drawn without ranks compare plot"


class GameCount(click.ParamType[int]):
    """A number of games, as people write large numbers."""

    name = "N"
    FORM = r"(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(?:e\+?(\d\d?)|([kmbg]))?"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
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
@deal_option
@click.option(
    "--drawn",
    type=WholeNumber("the number of cards drawn", 0, 52),
    help="Start with this many of that deal's cards drawn.",
)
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
@click.option("--choice", is_flag=True, help="Show how often players win at Choice.")
@rule_options
@plain_option
@click.option("--csv", "as_csv", is_flag=True, help="Give the table in CSV, for a spreadsheet.")
@json_option
def odds(
    games: int | None,
    seed: int | None,
    threads: int | None,
    after: str | None,
    deal: int | None,
    drawn: int | None,
    without: str | None,
    ranks: int,
    compare: bool,
    plot: Path | None,
    choice: bool,
    flags: RuleFlags,
    plain: bool,
    as_csv: bool,
    as_json: bool,
) -> None:
    """\b
    Examples:
      stool odds --shift
      stool odds --compare
      stool odds --choice
      stool odds --games 1e9 --seed 1
      stool odds --after "5H 9C 2D 5S"
      stool odds --deal 108 --drawn 46
      stool odds --without "QS 7D" --plot odds.png

    Answers at once from stored tables. With --games, --seed or a changed deck, it simulates.
    But with eight or fewer cards unknown, and no --games or --seed, it plays every order.
    """
    refuse_together(csv=as_csv, json=as_json)
    asked = {Style.JSON: as_json, Style.CSV: as_csv, Style.PLAIN: plain}
    style = next((style for style, is_asked in asked.items() if is_asked), Style.CHART)
    if choice:
        flags.refuse_in_choice()
        _refuse_classic_options()
        print_ladder(style)
        return

    pack, changes = read_deck_options(after, deal, drawn, without, ranks)
    if plot:
        check_plot(plot)
    answer = answer_to(Question(pack, changes, flags.over(), compare, games, seed), threads, plain)
    if answer.results:
        print_answer(answer, style)
    if answer.was_stopped:
        notice(f"Stopped after {sum(result.games for result in answer.results):,} games.")
        raise click.Abort
    if plot:
        write_plot(plot, answer)


def _refuse_classic_options() -> None:
    context = click.get_current_context()
    for name in CLASSIC_ONLY.split():
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--choice shows stored results, so it cannot take --{name}.")


def check_plot(path: Path) -> None:
    """Refuse a plot that could not be written, before any time is spent on its games."""
    try:
        format_of(path)
        with suppress(FileNotFoundError):
            path.stat()  # This fails on links that go round in a circle.
        if path.is_file():
            path.open("ab").close()
        TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise BadInputError(f"cannot write {path}: {error.strerror}") from None
    except ValueError as error:
        raise BadInputError(error) from None
    if not find_spec("matplotlib"):
        raise BadInputError(f"--plot needs Matplotlib; {INSTALL_ODDS}")


def write_plot(path: Path, answer: Answer) -> None:
    plot(path, *answer.in_order, note=answer.question.changes)
    notice(f"Wrote {path}.")

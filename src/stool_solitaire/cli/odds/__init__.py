"""`stool odds`: the chance of a win."""

import re
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from stool_solitaire.cli.errors import refuse_together
from stool_solitaire.cli.options import (
    RuleFlags,
    WholeNumber,
    deal_option,
    json_option,
    plain_option,
    rule_options,
    threads_option,
)
from stool_solitaire.cli.output import notice
from stool_solitaire.core.quoting import quoted

CLASSIC_ONLY = (
    "games",
    "seed",
    "threads",
    "after",
    "deal",
    "drawn",
    "without",
    "ranks",
    "compare",
    "plot",
)


class GameCount(click.ParamType[int]):
    """A number of games, as people write large numbers."""

    name = "N"
    FORM = r"(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)(?:e\+?(\d\d?)|([kmbg]))?"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        """Return the number, or refuse it with examples."""
        from decimal import Decimal

        from stool_solitaire.odds.simulator.simulation import MOST_GAMES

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
    from stool_solitaire.cli.odds.answer import answer_to
    from stool_solitaire.cli.odds.ladder import print_ladder
    from stool_solitaire.cli.odds.layout import Style
    from stool_solitaire.cli.odds.picture import check_plot, write_plot
    from stool_solitaire.cli.odds.question import Question, read_deck_options
    from stool_solitaire.cli.odds.report import print_answer

    refuse_together(csv=as_csv, json=as_json)
    style = (
        Style.JSON if as_json else Style.CSV if as_csv else Style.PLAIN if plain else Style.CHART
    )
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
    for name in CLASSIC_ONLY:
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--choice shows stored results, so it cannot take --{name}.")

"""Printing the odds of Classic, and the ladder of Choice."""

import csv
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from enum import Enum, auto
from math import floor, log10

import click

from stool_solitaire.choice.ladder import Rung, stored_ladder
from stool_solitaire.cli import output
from stool_solitaire.cli.odds_answer import Answer
from stool_solitaire.odds.figures import Odds, exactly, games_for_even_chance, one_in
from stool_solitaire.words.numbers import quantity


class Style(Enum):
    """Who an answer is for: the eye, a screen reader, a spreadsheet or a program."""

    CHART = auto()
    PLAIN = auto()
    CSV = auto()
    JSON = auto()


def estimate(chance: float, interval: tuple[float, float]) -> tuple[str, str]:
    """Write a chance and its interval, to as many places as the interval's width supports."""
    low, high = interval
    places = max(1, min(8, -floor(log10(100 * (high - low))) + 1))
    return f"{chance:.{places}%}", f"{low:.{places}%} to {high:.{places}%}"


def print_table(rows: Sequence[Mapping[str, str]], style: Style) -> None:
    """Print rows in columns under their keys, or for a screen reader each as a sentence."""
    if style is not Style.PLAIN:
        output.table([[*rows[0]], *([*row.values()] for row in rows)])
        return
    for row in rows:
        (_, name), *figures = row.items()
        said = (f"{heading.lower()} {figure}" for heading, figure in figures if figure != "-")
        click.echo(f"{name.capitalize()}: {'; '.join(said)}.")


def print_csv(rows: Sequence[Mapping[str, object]]) -> None:
    table = csv.DictWriter(sys.stdout, [*rows[0]], lineterminator="\n")
    table.writeheader()
    table.writerows(rows)


SMALLEST_CHARTED = 0.00005  # Anything less would show as 0.00%.


def print_answer(answer: Answer, style: Style) -> None:
    """Print the odds under one set of rules, or a comparison."""
    odds, compare = answer.results[0], answer.question.compare
    if style is Style.JSON:
        compared = {"compare": [_json(answer, each) for each in answer.in_order]}
        output.as_json(_json(answer, odds) | (compared if compare else {}))
    elif style is Style.CSV:
        print_csv([row for each in answer.in_order for row in _csv_rows(each, compare)])
    elif compare:
        _print_comparison(answer, style)
    else:
        _print_figures(answer, style)
        _print_cards_left(odds, style)
        lead = "Cards left are from" if answer.counted_chance(odds) else "From"
        output.paragraphs(["", f"{lead} {_source(answer)}."])


def _json(answer: Answer, odds: Odds) -> dict[str, object]:
    return {
        "rules": asdict(odds.rules),
        "games": odds.games,
        "wins": odds.wins,
        "probability": odds.probability,
        "interval": odds.interval,
        "left": odds.left,
        "seed": odds.seed,
        "stored": answer.is_stored,
        "exact": answer.exact_chance(odds),
    }


def _csv_rows(odds: Odds, with_rules: bool) -> list[dict[str, object]]:
    rules = {"rules": str(odds.rules)} if with_rules else {}
    return [
        {"left": left, "games": games, "share": games / odds.games, **rules}
        for left, games in odds.left.items()
    ]


def _source(answer: Answer) -> str:
    """Say where the figures come from."""
    odds, unknown = answer.results[0], len(answer.question.pack.rest)
    if odds.is_exact and unknown < 2:
        return "the one order that the cards can be in"
    if odds.is_exact:
        return f"all {odds.games:,} orders of the {unknown} unknown cards"
    games = quantity(min(each.games for each in answer.results), "simulated game")
    if answer.question.compare:
        runs = "stored tables" if answer.is_stored else f"fresh runs, seed {odds.seed},"
        return f"{runs} of at least {games} each"
    return f"a {'stored table' if answer.is_stored else 'fresh run'} of {games}, seed {odds.seed}"


def _even_chance(chance: float) -> str:
    games = games_for_even_chance(chance)
    return quantity(games, "game") if games else "-"


def _chance_rows(answer: Answer) -> dict[str, str]:
    odds = answer.results[0]
    if not odds.rules.wins(min(odds.left)):
        return {"Chance of a win": "impossible: cards leave in pairs, and this deck is odd"}
    if odds.is_exact:
        share = f", or {100 * odds.probability:.4g}%" if 0 < odds.wins < odds.games else ""
        return {"Chance of a win": exactly(odds.wins, odds.games) + share}
    rows, exact = {}, answer.exact_chance(odds)
    if exact:
        rows["Exact chance"] = f"{exact:.10%}, or 1 in {1 / exact:.2f}"
    if not answer.counted_chance(odds):
        chance, interval = estimate(odds.probability, odds.interval)
        seen = f"{chance}, or {one_in(odds.probability)}" if odds.wins else "none seen"
        rows |= {"Simulated" if exact else "Chance of a win": seen, "95% interval": interval}
    if exact or odds.wins:
        rows["Even chance"] = f"of a win within {_even_chance(exact or odds.probability)}"
    return rows


def _print_figures(answer: Answer, style: Style) -> None:
    odds, changes = answer.results[0], answer.question.changes
    output.paragraphs([f"{str(odds.rules).capitalize()} rules{changes and f', {changes}'}", ""])
    figures = _chance_rows(answer) | {"Mean cards left": f"{odds.mean_left:.2f}"}
    for name, value in figures.items():
        click.echo(f"{name}: {value}." if style is Style.PLAIN else f"  {name:<17}{value}")


def _print_cards_left(odds: Odds, style: Style) -> None:
    if odds.is_exact:
        title, rest = "orders", 0.0
        rows = [(left, games, f"{games:,}") for left, games in odds.left.items() if games]
    else:
        title = "share of deals"
        last = max(n for n, games in odds.left.items() if games / odds.games >= SMALLEST_CHARTED)
        rows = [
            (n, games, f"{games / odds.games:.2%}") for n, games in odds.left.items() if n <= last
        ]
        rest = 1 - odds.share_up_to(last)
    click.echo(f"\nCards left, and {title}")
    if style is Style.PLAIN:
        for left, _, figure in rows:
            click.echo(f"{left} left: {figure}.")
    else:
        output.bars(rows)
    if rest:
        click.echo(f"More: {rest:.4%}." if style is Style.PLAIN else f"more  {rest:.4%}")


def _comparison_row(answer: Answer, odds: Odds) -> dict[str, str]:
    if odds.is_exact:
        figures = {"Wins": f"{odds.probability:.3%}", "Chance": exactly(odds.wins, odds.games)}
    else:
        chance, (wins, interval) = odds.probability, estimate(odds.probability, odds.interval)
        if exact := answer.counted_chance(odds):
            chance, wins, interval = exact, f"{exact:.5%}", "exact"
        figures = {
            "Wins": wins,
            "About": one_in(chance) if chance else "-",
            "95% interval": interval,
            "Even chance": _even_chance(chance),
        }
    return {"Rules": str(odds.rules), **figures, "Left": f"{odds.mean_left:.1f}"}


def _print_comparison(answer: Answer, style: Style) -> None:
    print_table([_comparison_row(answer, odds) for odds in answer.in_order], style)
    changes = answer.question.changes
    source = f"From {_source(answer)}{changes and f', {changes}'}."
    notes = "Left is the mean number of cards left. Flush adds nothing to reverse."
    output.paragraphs(["", f"{source} {notes}"])


def print_ladder(style: Style) -> None:
    """Print the stored results, weakest player first."""
    rungs = stored_ladder()
    if style is Style.JSON:
        output.as_json({"players": [*map(_rung_json, rungs)]})
    elif style is Style.CSV:
        print_csv([*map(_rung_csv, rungs)])
    else:
        print_table([*map(_rung_row, rungs)], style)
        output.paragraphs(["", "Each player adds a habit, and none sees the deck's order:"])
        width = 0 if style is Style.PLAIN else max(len(rung.name) for rung in rungs) + 1
        output.paragraphs(f"{rung.name + ':':<{width}} {rung.habit}" for rung in rungs)


def _rung_figures(rung: Rung) -> dict[str, object]:
    names = ("name", "games", "wins", "mean_left", "probability")
    return {name: getattr(rung, name) for name in names}


def _rung_json(rung: Rung) -> dict[str, object]:
    return _rung_figures(rung) | {"interval": rung.interval}


def _rung_csv(rung: Rung) -> dict[str, object]:
    low, high = rung.interval
    return _rung_figures(rung) | {"low": low, "high": high}


def _rung_row(rung: Rung) -> dict[str, str]:
    chance, interval = estimate(rung.probability, rung.interval)
    return {
        "Player": rung.name,
        "Wins": chance,
        "95% interval": interval,
        "Mean left": f"{rung.mean_left:.1f}",
        "Games": f"{rung.games:,}",
    }

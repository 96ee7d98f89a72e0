"""`stool odds --choice`: how often each simple player, and the coach, win."""

from typing import TYPE_CHECKING

from stool_solitaire.cli import output
from stool_solitaire.cli.odds.layout import Style, estimate, print_csv, print_table

if TYPE_CHECKING:
    from stool_solitaire.choice.ladder import Rung


def print_ladder(style: Style) -> None:
    """Print the stored results, weakest player first."""
    from stool_solitaire.choice.ladder import stored_ladder

    rungs = stored_ladder()
    if style is Style.JSON:
        output.as_json({"players": [*map(_json, rungs)]})
    elif style is Style.CSV:
        print_csv([*map(_csv_row, rungs)])
    else:
        print_table([*map(_row, rungs)], style)
        output.paragraphs(["", "Each player adds a habit, and none sees the deck's order:"])
        width = 0 if style is Style.PLAIN else max(len(rung.name) for rung in rungs) + 1
        output.paragraphs(f"{rung.name + ':':<{width}} {rung.habit}" for rung in rungs)


def _figures(rung: "Rung") -> dict[str, object]:
    names = ("name", "games", "wins", "mean_left", "probability")
    return {name: getattr(rung, name) for name in names}


def _json(rung: "Rung") -> dict[str, object]:
    return _figures(rung) | {"interval": rung.interval}


def _csv_row(rung: "Rung") -> dict[str, object]:
    low, high = rung.interval
    return _figures(rung) | {"low": low, "high": high}


def _row(rung: "Rung") -> dict[str, str]:
    chance, interval = estimate(rung.probability, rung.interval)
    return {
        "Player": rung.name,
        "Wins": chance,
        "95% interval": interval,
        "Mean left": f"{rung.mean_left:.1f}",
        "Games": f"{rung.games:,}",
    }

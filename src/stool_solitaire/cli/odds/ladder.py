"""`stool odds --choice`: how often each simple player, and the coach, win."""

from typing import TYPE_CHECKING

from stool_solitaire.cli import output
from stool_solitaire.cli.odds.layout import Style, estimate, print_csv, print_table
from stool_solitaire.odds.figures import wilson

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
        output.paragraphs(["", "From stored games of Choice. No player sees the deck's order."])


def _json(rung: "Rung") -> dict[str, object]:
    interval = wilson(rung.wins, rung.games)
    return rung._asdict() | {"probability": rung.wins / rung.games, "interval": interval}


def _csv_row(rung: "Rung") -> dict[str, object]:
    low, high = wilson(rung.wins, rung.games)
    return rung._asdict() | {"probability": rung.wins / rung.games, "low": low, "high": high}


def _row(rung: "Rung") -> dict[str, str]:
    chance, interval = estimate(rung.wins / rung.games, wilson(rung.wins, rung.games))
    return {
        "Player": rung.name,
        "Wins": chance,
        "95% interval": interval,
        "Mean left": f"{rung.mean_left:.1f}",
        "Games": f"{rung.games:,}",
    }

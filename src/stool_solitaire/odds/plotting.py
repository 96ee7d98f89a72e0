"""A picture of how many cards games leave."""

import os
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from stool_solitaire.files import replacing
from stool_solitaire.odds.figures import Odds, exactly, one_in

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = (".png", ".svg")
INK, BAR, WIN = "#1d2b28", "#3f8f79", "#e09f1f"
# Okabe and Ito's colours.
LINES = ("#0072b2", "#56b4e9", "#d55e00", "#e69f00", "#009e73", "#cc79a7")


def format_of(path: Path) -> str:
    """Return the format that a plot's name asks for, or raise `ValueError`."""
    if path.suffix.lower() not in FORMATS:
        raise ValueError(f"a plot's name must end in .png or .svg, unlike {path.name}")
    return path.suffix.lower()[1:]


def _chance(odds: Odds) -> str:
    if odds.is_exact:
        return f"a win is {exactly(odds.wins, odds.games)}"
    return f"wins {one_in(odds.probability)}"


def _draw_bars(axes: "Axes", odds: Odds) -> None:
    shares = [games / odds.games for games in odds.left.values()]
    colours = [WIN if odds.rules.wins(left) else BAR for left in odds.left]
    bars = axes.bar(list(odds.left), shares, 1.6, color=colours)
    labels = [f"{100 * share:.1f}" if share >= 0.0005 else "" for share in shares]
    axes.bar_label(bars, labels, padding=2, fontsize=7, color=INK)
    axes.set(ylabel="Share of deals")


def _draw_lines(axes: "Axes", results: tuple[Odds, ...]) -> None:
    """Draw cumulative shares, because the shift rule's peaks would tangle plain ones."""
    for odds, colour in zip(results, cycle(LINES)):
        shares = [odds.share_up_to(left) for left in odds.left]
        label = f"{odds.rules}: {_chance(odds)}"
        style = "o--" if odds.rules.shift else "o-"
        axes.plot(list(odds.left), shares, style, color=colour, markersize=3, label=label)
    axes.legend(frameon=False, loc="lower right")
    axes.set(ylabel="Share of deals that do this well", ylim=(0, 1.02))


def plot(path: str | os.PathLike[str], odds: Odds, *others: Odds, note: str = "") -> None:
    """Write a PNG or SVG: bars for one result, or lines to compare several. Needs Matplotlib."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    kind = format_of(Path(path))
    figure = Figure(figsize=(8, 4), dpi=150, layout="constrained")
    axes = figure.subplots()
    if others:
        _draw_lines(axes, (odds, *others))
        title = "Cards left, by rules"
        source = f"At least {min(each.games for each in (odds, *others)):,} simulated games each"
    else:
        _draw_bars(axes, odds)
        title = f"Cards left ({odds.rules}): {_chance(odds)}"
        source = f"{odds.games:,} simulated games"
    if all(each.is_exact for each in (odds, *others)):
        source = "Every order of the unknown cards"
    figure.suptitle(title, x=0.01, ha="left", color=INK, fontweight="bold")
    axes.set_title(f"{source} {note}", loc="left", fontsize=9, color=INK, wrap=True)
    axes.set(xlabel="Cards left at the end", xticks=list(odds.left))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.tick_params(labelsize=8)
    axes.margins(x=0.01)
    axes.spines[["top", "right"]].set_visible(False)
    with replacing(Path(path)) as file:
        figure.savefig(file, format=kind)

"""The forms that an answer can take, and the parts that its reports share."""

import csv
import sys
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from math import floor, log10

import click

from stool_solitaire.cli import output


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
    """Print rows as CSV, under their keys."""
    table = csv.DictWriter(sys.stdout, [*rows[0]], lineterminator="\n")
    table.writeheader()
    table.writerows(rows)

"""What `stool odds` prints."""

from dataclasses import asdict, dataclass
from math import floor, log10

import click

from stool_solitaire.cli import output
from stool_solitaire.core.rules import BASIC
from stool_solitaire.odds.figures import Odds, games_for_even_chance, one_in
from stool_solitaire.odds.tables import RULE_SETS, exact_chance, same_play
from stool_solitaire.words.numbers import quantity

SMALLEST_CHARTED = 0.00005


def _estimate(odds: Odds) -> tuple[str, str]:
    """Write the chance and its interval, to as many places as the interval's width supports."""
    low, high = odds.interval
    places = max(1, min(8, -floor(log10(100 * (high - low))) + 1))
    return f"{odds.probability:.{places}%}", f"{low:.{places}%} to {high:.{places}%}"


def _even_chance(odds: Odds) -> str:
    games = games_for_even_chance(odds.probability)
    return quantity(games, "game") if games else "-"


@dataclass
class Answer:
    results: list[Odds]  # The rules that were asked about come first.
    is_stored: bool
    deck: str  # How it differs from a full one.
    exact_ranks: int | None  # Its ranks, if it is a deck that can be counted exactly.

    @property
    def in_order(self) -> list[Odds]:
        return sorted(self.results, key=lambda odds: RULE_SETS.index(same_play(odds.rules)))

    def print(self, *, as_json: bool, compare: bool) -> None:
        if as_json:
            compared = {"compare": [*map(self._json, self.in_order)]} if compare else {}
            output.as_json(self._json(self.results[0]) | compared)
        elif compare:
            self._print_comparison()
        else:
            self._print_one(self.results[0])

    def _exact(self, odds: Odds) -> float | None:
        if odds.rules == BASIC and self.exact_ranks:
            return float(exact_chance(self.exact_ranks))
        return None

    def _json(self, odds: Odds) -> dict[str, object]:
        return {
            "rules": asdict(odds.rules),
            "games": odds.games,
            "wins": odds.wins,
            "probability": odds.probability,
            "interval": odds.interval,
            "left": odds.left,
            "seed": odds.seed,
            "stored": self.is_stored,
            "exact": self._exact(odds),
        }

    def _print_one(self, odds: Odds) -> None:
        click.echo(f"{str(odds.rules).capitalize()} rules{self.deck and f', {self.deck}'}\n")
        chance, interval = _estimate(odds)
        can_win = odds.rules.wins(min(odds.left))
        never = "none seen" if can_win else "none: cards leave in pairs, and this deck is odd"
        rows = [
            ("Chance of a win", f"{chance}, or {one_in(odds.probability)}" if odds.wins else never),
            ("95% interval", interval if can_win else "-"),
            ("Even chance", f"of a win within {_even_chance(odds)}" if odds.wins else "-"),
            ("Mean cards left", f"{odds.mean_left:.2f}"),
        ]
        if exact := self._exact(odds):
            rows[0] = ("Simulated", rows[0][1])
            rows.insert(0, ("Exact chance", f"{exact:.10%}, or 1 in {1 / exact:.2f}"))
        for name, value in rows:
            click.echo(f"  {name:<17}{value}")

        click.echo("\nCards left, and share of deals")
        common = [n for n, games in odds.left.items() if games / odds.games >= SMALLEST_CHARTED]
        last = max(common)
        output.bars([(n, g, f"{g / odds.games:.2%}") for n, g in odds.left.items() if n <= last])
        if rest := sum(games for left, games in odds.left.items() if left > last):
            click.echo(f"more  {rest / odds.games:.4%}")
        source = "From a stored table of" if self.is_stored else "From a fresh run of"
        click.echo(f"\n{source} {quantity(odds.games, 'simulated game')}, seed {odds.seed}.")

    def _print_comparison(self) -> None:
        rows = [
            (
                str(odds.rules),
                _estimate(odds)[0],
                one_in(odds.probability),
                _estimate(odds)[1],
                _even_chance(odds),
                f"{odds.mean_left:.1f}",
            )
            for odds in self.in_order
        ]
        output.table([("Rules", "Wins", "About", "95% interval", "Even chance", "Left"), *rows])
        fewest = quantity(min(odds.games for odds in self.results), "simulated game")
        source = "stored tables" if self.is_stored else f"fresh runs, seed {self.results[0].seed},"
        output.paragraphs(
            [
                "",
                f"From {source} of at least {fewest} each{self.deck and f', {self.deck}'}. "
                "Left is the mean number of cards left. Flush adds nothing to reverse.",
            ]
        )

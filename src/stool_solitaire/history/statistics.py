"""The player's record, counted from the store."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from sqlite3 import Connection

from stool_solitaire.choice.level import Level, level
from stool_solitaire.core.rules import Rules
from stool_solitaire.history import queries
from stool_solitaire.history.daily import Streak, streak
from stool_solitaire.history.puzzles import progress
from stool_solitaire.history.queries import CLASSIC_RESULT, ENDED, NEWEST_FIRST, games_where
from stool_solitaire.history.rows import RULES, rules_from_row, rules_to_row
from stool_solitaire.history.saved import Kind, SavedGame
from stool_solitaire.history.tallies import Tallied, tallied

_SINGLE_GAMES = f"{CLASSIC_RESULT} AND kind IN ('fresh', 'real')"


@dataclass
class ClassicTotals:
    """Practice counts in `practice` alone. A tally's games have no scores, and no order."""

    played: int = 0
    won: int = 0
    abandoned: int = 0
    practice: int = 0
    since_last_win: int = 0
    without_a_slip: int = 0
    longest_chain: int = 0
    tallied: int = 0
    left: Counter[int] = field(default_factory=Counter)
    tallied_best: int | None = None  # The most that a tally's best win can have left.
    knows_last_win: bool = True  # Whether every tally comes before the last win.

    @property
    def best(self) -> int | None:
        """The fewest cards left, as far as that is known."""
        bounds = [] if self.tallied_best is None else [self.tallied_best]
        return min([*self.left, *bounds], default=None)


@dataclass
class ChoiceTotals:
    """The totals of a player's games of Choice."""

    played: int = 0
    won: int = 0
    won_without_help: int = 0
    abandoned: int = 0
    practice: int = 0
    tallied: int = 0
    left: Counter[int] = field(default_factory=Counter)

    @property
    def mean_left(self) -> float | None:
        """The mean of the cards left, if any game was finished."""
        cards = sum(left * games for left, games in self.left.items())
        return cards / self.left.total() if self.left else None


@dataclass
class Record:
    """All of a player's totals."""

    classic: ClassicTotals
    by_rules: dict[Rules, ClassicTotals]  # Most played first.
    wins: list[SavedGame]  # Single classic games, newest first.
    choice: ChoiceTotals
    level: Level | None
    daily: Streak
    puzzles: Counter[str]  # How many are "clean", just "solved", or only "begun".
    tallied: list[Tallied]


def record(connection: Connection, now: datetime) -> Record:
    """Count up the player's record from the store."""
    wins = games_where(connection, f"{_SINGLE_GAMES} AND cards_left <= win_at {NEWEST_FIRST}")
    total, by_rules = _classic_totals(connection)
    _count_since_wins(connection, wins, total, by_rules)
    tallies = tallied(queries.tally_entries(connection))
    choice, daily = _choice_totals(connection), streak(queries.daily_games(connection), now)
    for each in tallies:
        if each.tallies[0].is_choice:
            choice.won_without_help += each.wins - each.wins_inside
            _add_tallies(choice, each)
            continue
        rules = each.tallies[0].rules
        _add_classic_tallies(total, each, wins)
        own = [win for win in wins if win.rules == rules]
        _add_classic_tallies(by_rules.setdefault(rules, ClassicTotals()), each, own)
    costs = [game.cost or 0 for game in queries.costed_games(connection)]
    puzzles = Counter(progress(queries.puzzle_tries(connection)).values())
    most_played = sorted(
        by_rules.items(), key=lambda item: (-item[1].played, rules_to_row(item[0]))
    )
    return Record(total, dict(most_played), wins, choice, level(costs), daily, puzzles, tallies)


def _classic_totals(connection: Connection) -> tuple[ClassicTotals, dict[Rules, ClassicTotals]]:
    total = ClassicTotals()
    by_rules: dict[Rules, ClassicTotals] = {}
    for *options, left, kind, games, clean, chain in connection.execute(
        f"""SELECT {RULES}, cards_left, kind, count(*), sum(slips = 0 AND NOT relaxed), max(chain)
        FROM games WHERE {CLASSIC_RESULT} AND (kind = 'fresh' OR cards_left IS NOT NULL)
        GROUP BY {RULES}, cards_left, kind"""
    ):
        rules = rules_from_row(*options)
        for totals in (total, by_rules.setdefault(rules, ClassicTotals())):
            if Kind(kind) is Kind.PRACTICE:
                totals.practice += games
                continue
            totals.played += games
            totals.longest_chain = max(totals.longest_chain, chain)
            if left is None:
                totals.abandoned += games
                continue
            totals.left[left] += games
            totals.won += games * rules.wins(left)
            totals.without_a_slip += clean * (kind == Kind.FRESH)
    return total, by_rules


def _count_since_wins(
    connection: Connection,
    wins: list[SavedGame],
    total: ClassicTotals,
    by_rules: dict[Rules, ClassicTotals],
) -> None:
    for totals in (total, *by_rules.values()):
        totals.since_last_win = totals.played
    if not wins:
        return
    last_wins = {win.id: win for win in {win.rules: win for win in reversed(wins)}.values()}
    newer: Counter[tuple[int, ...]] = Counter()
    for row in connection.execute(
        f"""SELECT id, {RULES} FROM games INDEXED BY by_time
        WHERE {_SINGLE_GAMES} AND time >= ? {NEWEST_FIRST}""",
        [min(win.time for win in last_wins.values())],
    ):
        if win := last_wins.get(row[0]):
            by_rules[win.rules].since_last_win = newer[row[1:]]
            total.since_last_win = min(total.since_last_win, newer.total())
        newer[row[1:]] += 1


def _add_tallies(totals: ClassicTotals | ChoiceTotals, tallies: Tallied) -> None:
    """Count the tallies in place of the games that are in them."""
    totals.played += tallies.games - len(tallies.inside)
    totals.won += tallies.wins - tallies.wins_inside
    totals.tallied += tallies.games


def _add_classic_tallies(totals: ClassicTotals, tallies: Tallied, wins: list[SavedGame]) -> None:
    _add_tallies(totals, tallies)
    newest = tallies.tallies[0]
    totals.knows_last_win &= bool(wins) and wins[0].tally != "in" and wins[0].time > newest.time
    if tallies.wins > tallies.wins_inside:
        most = newest.rules.win_at // 2 * 2
        totals.tallied_best = (
            most if totals.tallied_best is None else min(most, totals.tallied_best)
        )


def _choice_totals(connection: Connection) -> ChoiceTotals:
    totals = ChoiceTotals()
    for left, kind, games, unhelped in connection.execute(
        f"""SELECT cards_left, kind, count(*), sum(helped IS NOT 1)
        FROM games INDEXED BY choice_games
        WHERE picks IS NOT NULL AND puzzle IS NULL AND kind != 'tally' AND {ENDED}
        GROUP BY cards_left, kind"""
    ):
        if kind == Kind.PRACTICE:
            totals.practice += games * (left is not None)
            continue
        totals.played += games
        totals.abandoned += games * (left is None)
        totals.won += games * (left == 0)
        totals.won_without_help += unhelped * (left == 0)
        if left is not None:
            totals.left[left] += games
    return totals

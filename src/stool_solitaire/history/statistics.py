"""The player's record, counted from the store."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from sqlite3 import Connection

from stool_solitaire.core.rules import Rules
from stool_solitaire.history import queries
from stool_solitaire.history.daily import Streak, streak
from stool_solitaire.history.queries import CLASSIC_RESULT, ENDED, NEWEST_FIRST, games_where
from stool_solitaire.history.rows import RULES, rules_from_row, rules_to_row
from stool_solitaire.history.saved import Kind, SavedGame

TREND_GAMES = 40
_SINGLE_GAMES = f"{CLASSIC_RESULT} AND kind IN ('fresh', 'real')"


@dataclass
class ClassicTotals:
    """Practice counts in `practice` alone, and a tally in `played`, `won` and `tallied` alone."""

    played: int = 0
    won: int = 0
    abandoned: int = 0
    practice: int = 0
    since_last_win: int = 0
    without_a_slip: int = 0
    longest_chain: int = 0
    tallied: int = 0
    left: Counter[int] = field(default_factory=Counter)

    @property
    def best(self) -> int | None:
        """The fewest cards left, if any score is known."""
        return min(self.left, default=None)


@dataclass
class ChoiceTotals:
    """The totals of a player's games of Choice."""

    played: int = 0
    won: int = 0
    won_without_help: int = 0
    abandoned: int = 0
    practice: int = 0
    left: Counter[int] = field(default_factory=Counter)
    recent_scores: list[int] = field(default_factory=list)  # Newest first.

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
    daily: Streak


def record(connection: Connection, now: datetime) -> Record:
    """Count up the player's record from the store."""
    wins = games_where(connection, f"{_SINGLE_GAMES} AND cards_left <= win_at {NEWEST_FIRST}")
    total, by_rules = _classic_totals(connection)
    _count_since_wins(connection, wins, total, by_rules)
    _add_tallies(connection, total, by_rules)
    choice, daily = _choice_totals(connection), streak(queries.daily_games(connection), now)
    most_played = sorted(
        by_rules.items(), key=lambda item: (-item[1].played, rules_to_row(item[0]))
    )
    return Record(total, dict(most_played), wins, choice, daily)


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


def _add_tallies(
    connection: Connection, total: ClassicTotals, by_rules: dict[Rules, ClassicTotals]
) -> None:
    for tally in games_where(connection, "kind = 'tally' AND status = 'finished'"):
        for totals in (total, by_rules.setdefault(tally.rules, ClassicTotals())):
            totals.played += tally.games or 0
            totals.tallied += tally.games or 0
            totals.won += tally.wins or 0


def _choice_totals(connection: Connection) -> ChoiceTotals:
    totals = ChoiceTotals()
    for left, kind, helped in connection.execute(
        f"""SELECT cards_left, kind, helped FROM games INDEXED BY choice_games
        WHERE picks IS NOT NULL AND puzzle IS NULL AND {ENDED} {NEWEST_FIRST}"""
    ):
        if kind == Kind.PRACTICE:
            totals.practice += left is not None
            continue
        totals.played += 1
        totals.abandoned += left is None
        totals.won += left == 0
        totals.won_without_help += left == 0 and not helped
        if left is not None:
            totals.left[left] += 1
            totals.recent_scores.append(left)
    del totals.recent_scores[TREND_GAMES:]
    return totals

"""The player's record, counted from their games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from stool_solitaire.choice.level import Level, level
from stool_solitaire.core.rules import Rules
from stool_solitaire.history.daily import Streak, streak
from stool_solitaire.history.lists import shelved
from stool_solitaire.history.logged import Tallied, tallied, variant_of
from stool_solitaire.history.puzzles import progress
from stool_solitaire.history.saved import Played, SavedGame, Score, Tally


class Totals(NamedTuple):
    """Practice counts in `practice` alone. A tally's games have no scores, and no order."""

    played: int
    won: int
    abandoned: int
    practice: int
    tallied: int
    left: Counter[int]
    best: int | None  # The fewest cards left, as far as that is known.
    is_best_a_bound: bool  # Whether it is only the most that a tally's win can have left.
    since_last_win: int
    knows_last_win: bool  # Whether every tally comes before the last win.
    without_a_slip: int
    longest_chain: int
    won_without_help: int
    loose_wins: int  # Wins that were logged from memory, for an earlier day, and are in no tally.

    @property
    def mean_left(self) -> float | None:
        """The mean of the cards left, if any game was finished."""
        return sum(self.left.elements()) / self.left.total() if self.left else None


class Record(NamedTuple):
    """All of a player's totals."""

    classic: Totals
    by_rules: dict[Rules, Totals]  # Most played first.
    wins: list[SavedGame]  # Single classic games, newest first.
    choice: Totals
    level: Level | None
    daily: Streak
    puzzles: Counter[str]  # How many are "clean", just "solved", or only "begun".
    tallied: list[Tallied]


def record(games: Sequence[SavedGame], now: datetime) -> Record:
    """Count up the player's record, from all their games, newest first."""
    ended = [game for game in games if _is_in_the_record(game)]
    classic = [game for game in ended if game.mode == "classic"]
    by_rules: defaultdict[Rules, list[SavedGame]] = defaultdict(list)
    for game in classic:
        by_rules[game.rules].append(game)
    each_rules = [(rules, _totals(own)) for rules, own in by_rules.items()]
    each_rules.sort(key=lambda each: (-each[1].played, *vars(each[0]).values()))
    picked = [game for game in games if game.is_choice]
    return Record(
        classic=each_rules[0][1] if len(each_rules) == 1 else _totals(classic),
        by_rules=dict(each_rules),
        wins=[game for game in classic if game.counts and game.won],
        choice=_totals([game for game in ended if game.mode in ("choice", "daily")]),
        level=level([game.cost or 0 for game in shelved("rated", picked)]),
        daily=streak(shelved("daily", picked), now),
        puzzles=Counter(progress(shelved("puzzle", picked)).values()),
        tallied=_tallies(ended),
    )


def _is_in_the_record(game: SavedGame) -> bool:
    return game.status == "finished" or (game.status == "abandoned" and game.counts)


def _tallies(games: Sequence[SavedGame]) -> list[Tallied]:
    variants = dict.fromkeys(variant_of(game) for game in games if isinstance(game, Tally))
    return [tallied(games, variant) for variant in variants]


def _totals(games: Sequence[SavedGame]) -> Totals:
    """A tally counts in place of the single games that are in it."""
    tallies = _tallies(games)
    singles = [game for game in games if game.counts and not isinstance(game, Tally)]
    played_here = [game for game in singles if isinstance(game, Played)]
    wins = [game for game in singles if game.won]
    left = Counter(game.left for game in singles if game.left is not None)
    won = len(wins) + sum(each.wins - each.wins_inside for each in tallies)
    # The most that a win whose score is unknown can have left.
    bounds = [
        each.tallies[0].rules.win_at // 2 * 2 for each in tallies if each.wins > each.wins_inside
    ]
    best = min([*left, *bounds], default=None)
    remembered = [game for game in wins if isinstance(game, Score) and _is_back_dated(game)]
    return Totals(
        played=len(singles) + sum(each.games - len(each.inside) for each in tallies),
        won=won,
        abandoned=len(singles) - left.total(),
        practice=sum(not game.counts for game in games),
        tallied=sum(each.games for each in tallies),
        left=left,
        best=best,
        is_best_a_bound=bool(best) and best in bounds,
        since_last_win=singles.index(wins[0]) if wins else len(singles),
        knows_last_win=all(wins and _is_after(wins[0], each) for each in tallies),
        without_a_slip=sum(game.has_no_slip for game in played_here),
        longest_chain=max((game.chain for game in played_here), default=0),
        won_without_help=won - sum(isinstance(game, Played) and game.helped for game in wins),
        loose_wins=sum(all(game not in each.inside for each in tallies) for game in remembered),
    )


def _is_back_dated(game: Score) -> bool:
    return game.date not in ("", game.created[: len("2026-07-04")])


def _is_after(win: SavedGame, tallies: Tallied) -> bool:
    return win not in tallies.inside and win.time > tallies.tallies[0].time

"""The player's record in words, for `stool stats` and the games' own screens."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from stool_solitaire.choice.ladder import stored_ladder
from stool_solitaire.choice.puzzles import TOTAL
from stool_solitaire.core.rules import Rules
from stool_solitaire.history.daily import Streak
from stool_solitaire.history.saved import Score
from stool_solitaire.history.statistics import Record, Totals
from stool_solitaire.odds.luck import Luck, luck
from stool_solitaire.odds.tables import stored_odds
from stool_solitaire.words.coach import level_in_words
from stool_solitaire.words.numbers import decimal, percent, quantity
from stool_solitaire.words.record import games_for_wins, overfull
from stool_solitaire.words.texts import COUNT_THE_REST, COUNT_THEM_ONCE, NO_LEVEL, NOTHING_YET, YOU

UNUSUAL = 0.2  # Luck that fewer players than this would have is worth a word.


class Section(NamedTuple):
    """A part of the record: named figures, games by cards left (0, 2, 4...), and a remark."""

    title: str
    figures: list[tuple[str, str]]
    left: list[int]
    remark: str = ""
    odds: Sequence[int] = ()  # All deals by cards left, to set beside the player's.
    ladder: Sequence[tuple[str, float]] = ()  # Each rung's share of wins, and the player's.


def sections(record: Record, leading: str = "") -> list[Section]:
    """Lay out each mode that was played, then each set of rules. One mode may be asked to lead."""
    classic = [
        _classic(f"Classic, {rules} rules", totals)._replace(
            odds=[*stored_odds(rules).left.values()]
        )
        for rules, totals in record.by_rules.items()
    ]
    if len(classic) > 1:
        classic.insert(0, _classic("Classic, all rules", record.classic))
    if record.classic.played:
        classic[0] = classic[0]._replace(remark=luck_in_words(record))
    parts = {
        "classic": classic[0] if classic else Section("Classic", [], [], NOTHING_YET),
        "choice": _choice(record),
        "daily": _daily(record.daily),
        "puzzle": _puzzles(record.puzzles),
    }
    was_played = {
        "classic": record.classic.played,
        "choice": record.choice.played or record.choice.practice,
        "daily": record.daily.played,
        "puzzle": record.puzzles,
    }
    shown = [*filter(None, [leading]), *(mode for mode in parts if was_played[mode])]
    if classic:  # Practice alone is nothing to lead with.
        shown.append("classic")
    found = [parts[mode] for mode in dict.fromkeys(shown)] + classic[1:]
    return found if classic or any(was_played.values()) else []


def warnings(record: Record) -> list[str]:
    """Name each tally that two devices, between them, have put too many games in."""
    return [f"Note that {overfull(each)}." for each in record.tallied if each.is_overfull]


def solved(puzzles: Counter[str]) -> int:
    """Count the puzzles that were solved, cleanly or not."""
    return puzzles["clean"] + puzzles["solved"]


def spoken(section: Section) -> str:
    """Write a section as sentences, with no table and no chart."""
    figures = [f"{name}: {'none' if value == '-' else value}." for name, value in section.figures]
    said = [f"{section.title}.", *figures, chart_in_words(section.left), section.remark]
    return " ".join(filter(None, said))


def chart_in_words(left: Sequence[int]) -> str:
    return " ".join(
        f"{2 * n} left: {quantity(games, 'game')}." for n, games in enumerate(left) if games
    )


def imported(outcomes: Counter[str]) -> str:
    """Say how many games an import added, updated and already knew."""
    added, updated, known = (outcomes[name] for name in ("added", "updated", "known"))
    return f"Added {quantity(added, 'game')}; {updated:,} updated, {known:,} already here."


def _by_cards_left(totals: Totals) -> list[int]:
    return [totals.left[left] for left in range(0, max(totals.left, default=-1) + 1, 2)]


def _classic(title: str, totals: Totals) -> Section:
    best = "-" if totals.best is None else f"{totals.best} left"
    if totals.is_best_a_bound:
        best = f"{totals.best} or fewer"
    since = f"{totals.since_last_win:,}" if totals.knows_last_win else "Unknown"
    without_a_win = "Games without a win", f"{totals.played:,}"
    figures = [
        *_played_and_won(totals),
        ("Best result", best if totals.won or not totals.tallied else "Unknown"),
        ("Games since a win", since) if totals.won else without_a_win,
        *_unless_none(
            ("Games without a slip", totals.without_a_slip),
            ("Longest chain", totals.longest_chain),
        ),
        *_asides(totals),
    ]
    return Section(title, figures, _by_cards_left(totals))


def _unless_none(*counts: tuple[str, int]) -> list[tuple[str, str]]:
    return [(name, f"{count:,}") for name, count in counts if count]


def _played_and_won(totals: Totals) -> list[tuple[str, str]]:
    return [("Played", f"{totals.played:,}"), ("Won", f"{totals.won:,}")]


def _asides(totals: Totals) -> list[tuple[str, str]]:
    return _unless_none(
        ("Played, in tallies", totals.tallied),
        ("Abandoned", totals.abandoned),
        ("Practice, not counted", totals.practice),
    )


def _choice(record: Record) -> Section:
    totals, level = record.choice, record.level
    figures = [
        *_played_and_won(totals),
        ("Level", percent(level.share) if level else "-"),
        ("Won without help", f"{totals.won_without_help:,}"),
        ("Mean cards left", "-" if totals.mean_left is None else decimal(totals.mean_left, 1)),
        *_asides(totals),
    ]
    remark = level_in_words(level) if level else NO_LEVEL
    rungs = [(rung.name, rung.probability) for rung in stored_ladder()]
    ladder = sorted([*rungs, (YOU, level.share)], key=lambda rung: -rung[1]) if level else []
    return Section("Choice", figures, _by_cards_left(totals), remark, ladder=ladder)


def _puzzles(puzzles: Counter[str]) -> Section:
    figures = [("Solved", f"{solved(puzzles)} of {TOTAL}"), ("Clean", f"{puzzles['clean']}")]
    return Section("Puzzles", figures, [])


def _daily(streak: Streak) -> Section:
    names = ("Days played", "Streak", "Longest streak")
    return Section("Daily deal", [(n, f"{d:,}") for n, d in zip(names, streak, strict=True)], [])


def luck_of(record: Record, leaving_out: Counter[Rules] | None = None) -> Luck:
    """Compare a player's classic wins, but for any left out, with those that the odds give."""
    left_out = leaving_out or Counter()
    played = {rules: totals.played - left_out[rules] for rules, totals in record.by_rules.items()}
    return luck(played, record.classic.won - left_out.total())


def luck_in_words(record: Record) -> str:
    """Say how lucky the player has been in Classic.

    People remember their wins and forget their losses, so wins that were logged from memory
    never make anyone lucky.
    """
    expected, as_many, as_few = luck_of(record)
    loose = Counter({rules: totals.loose_wins for rules, totals in record.by_rules.items()})
    is_lucky_by_them = as_many < UNUSUAL and luck_of(record, loose).as_many >= UNUSUAL
    if is_lucky_by_them:
        has_tally = any(record.by_rules[rules].tallied for rules in +loose)
        return f"{games_for_wins(loose)} {COUNT_THEM_ONCE if has_tally else COUNT_THE_REST}"
    if sum(isinstance(win, Score) for win in record.wins) == record.classic.played:
        return f"{games_for_wins(Counter(win.rules for win in record.wins))} {COUNT_THE_REST}"
    won = record.classic.won
    if won > expected:
        verdict = "Lucky" if as_many < UNUSUAL else "Nothing unusual"
        company = f"{_share_of_players(as_many)} would win this many or more"
    else:
        verdict = "Unlucky" if as_few < UNUSUAL else "Nothing unusual"
        outcome = "win this few or fewer" if won else "have no win yet"
        company = f"{_share_of_players(as_few)} would {outcome}"
    return (
        f"{quantity(won, 'win')}, against {decimal(expected, 2)} expected. "
        f"{verdict}: in the same games, {company}."
    )


def _share_of_players(share: float) -> str:
    return f"{percent(max(share, 1e-9))} of players"  # A tail can underflow, but is never nothing.

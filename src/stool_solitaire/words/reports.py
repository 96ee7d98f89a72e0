"""The player's record in words, for `stool stats` and the games' own screens."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from stool_solitaire.history.daily import Streak
from stool_solitaire.history.statistics import ChoiceTotals, ClassicTotals, Record
from stool_solitaire.odds.luck import Luck, luck
from stool_solitaire.words.numbers import decimal, percent, quantity

UNUSUAL = 0.2  # Luck that fewer players than this would have is worth a word.
FEWEST_FOR_A_TREND = 10
CLEAR_CHANGE = 0.5  # In mean cards left.


class Section(NamedTuple):
    """A part of the record: named figures, games by cards left (0, 2, 4...), and a remark."""

    title: str
    figures: list[tuple[str, str]]
    left: list[int]
    remark: str = ""


def sections(record: Record) -> list[Section]:
    """Lay out the record: the classic totals with their luck, Choice, the daily deal, each rule."""
    parts = [
        _classic(f"{str(rules).capitalize()} rules", totals)
        for rules, totals in record.by_rules.items()
    ]
    if len(parts) > 1:
        parts.insert(0, _classic("All classic games", record.classic))
    if record.classic.played:
        parts[0] = parts[0]._replace(remark=luck_in_words(record))
    choice = [_choice(record.choice)] if record.choice.played or record.choice.practice else []
    daily = [_daily(record.daily)] if record.daily.played else []
    leading = 1 if record.classic.played else 0  # Practice alone is nothing to lead with.
    return [*parts[:leading], *choice, *daily, *parts[leading:]]


def spoken(section: Section) -> str:
    """Write a section as sentences, with no table and no chart."""
    figures = [f"{name}: {'none' if value == '-' else value}." for name, value in section.figures]
    return " ".join(
        filter(None, [f"{section.title}.", *figures, chart_in_words(section.left), section.remark])
    )


def chart_in_words(left: Sequence[int]) -> str:
    """Read out a chart of games by cards left."""
    return " ".join(
        f"{2 * n} left: {quantity(games, 'game')}." for n, games in enumerate(left) if games
    )


def imported(outcomes: Counter[str]) -> str:
    """Say how many games an import added, updated and already knew."""
    added, updated, known = (outcomes[name] for name in ("added", "updated", "known"))
    return f"Added {quantity(added, 'game')}; {updated:,} updated, {known:,} already here."


def _by_cards_left(totals: ClassicTotals | ChoiceTotals) -> list[int]:
    return [totals.left[left] for left in range(0, max(totals.left, default=-1) + 1, 2)]


def _classic(title: str, totals: ClassicTotals) -> Section:
    drought = totals.since_last_win if totals.won else totals.played
    figures = [
        ("Played", f"{totals.played:,}"),
        ("Won", f"{totals.won:,}"),
        *([("Played, in tallies", f"{totals.tallied:,}")] if totals.tallied else []),
        ("Abandoned", f"{totals.abandoned:,}"),
        ("Best result", "-" if totals.best is None else f"{totals.best} left"),
        ("Games since a win" if totals.won else "Games without a win", f"{drought:,}"),
        ("Games without a slip", f"{totals.without_a_slip:,}"),
        ("Longest chain", f"{totals.longest_chain}"),
        ("Practice, not counted", f"{totals.practice:,}"),
    ]
    is_only_tallies = totals.tallied and totals.tallied == totals.played
    return Section(title, figures[:3] if is_only_tallies else figures, _by_cards_left(totals))


def _choice(totals: ChoiceTotals) -> Section:
    figures = [
        ("Played", f"{totals.played:,}"),
        ("Won", f"{totals.won:,}"),
        ("Won without help", f"{totals.won_without_help:,}"),
        ("Abandoned", f"{totals.abandoned:,}"),
        ("Mean cards left", "-" if totals.mean_left is None else decimal(totals.mean_left, 1)),
        ("Practice, not counted", f"{totals.practice:,}"),
    ]
    return Section("Choice", figures, _by_cards_left(totals), trend(totals.recent_scores))


def _daily(streak: Streak) -> Section:
    names = ("Days played", "Streak", "Longest streak")
    return Section("Daily deal", [(n, f"{d:,}") for n, d in zip(names, streak, strict=True)], [])


def trend(scores: Sequence[int]) -> str:
    """Say whether the player is improving, given the latest scores, newest first."""
    if len(scores) < FEWEST_FOR_A_TREND:
        return f"After {FEWEST_FOR_A_TREND} games, this says whether you are improving."
    half = len(scores) // 2
    new, old = sum(scores[:half]) / half, sum(scores[half : 2 * half]) / half
    verdict = (
        "Steady" if abs(new - old) < CLEAR_CHANGE else "Improving" if new < old else "Slipping"
    )
    return (
        f"{verdict}: your last {half} games left {decimal(new, 1)} cards on average, "
        f"and the {half} before them {decimal(old, 1)}."
    )


def luck_of(record: Record) -> Luck:
    """Compare a player's classic wins with those that the odds would give."""
    played = {rules: totals.played for rules, totals in record.by_rules.items()}
    return luck(played, record.classic.won)


def luck_in_words(record: Record) -> str:
    """Say how lucky the player has been in Classic."""
    expected, as_many, as_few = luck_of(record)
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

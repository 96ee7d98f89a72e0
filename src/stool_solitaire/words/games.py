"""Saved games in words: a name, facts, a line in a list, a streak, and a result to send."""

from collections.abc import Sequence
from math import ceil

from stool_solitaire.choice.puzzles import LESSONS
from stool_solitaire.core.rules import BASIC
from stool_solitaire.history.saved import Played, SavedGame, Score, Tally
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.charts import columns
from stool_solitaire.words.numbers import quantity

TALLEST_BAR = 8  # A hand of this many cards, or the game's largest, fills a bar.
MOST_BARS = 18  # More would wrap in a phone's message.


def deal_name(saved: SavedGame) -> str:
    """Say where a game's cards came from, such as "Deal 108" or "Real cards"."""
    if not isinstance(saved, Played):
        return "Tally" if isinstance(saved, Tally) else "Real cards"
    if saved.mode == "puzzle":
        return f"{'Lesson' if saved.is_lesson else 'Puzzle'} {saved.cards}"
    if saved.daily:
        return f"Daily {saved.daily}"
    if not saved.is_numbered:
        return "Your deck"
    return f"Short deal {saved.cards}" if saved.short else f"Deal {saved.cards}"


def title(saved: Played) -> str:
    """Name the mode or, where that is not enough, the lesson, the puzzle or the day."""
    if saved.is_lesson:
        return f"Lesson {saved.cards} of {LESSONS}"
    return ACTIONS[saved.mode].label if saved.mode in ("classic", "choice") else deal_name(saved)


def status(saved: Played) -> dict[str, str]:
    """Return the notes of a status line that a game itself gives. An empty one is not shown."""
    is_puzzle = saved.mode == "puzzle"
    slips = quantity(saved.slips, "miss" if is_puzzle else "slip")
    return {
        "mode": title(saved),
        "short": "short" if saved.short and not saved.daily else "",
        "slips": slips if saved.slips else "",
        "rules": "" if saved.rules == BASIC else str(saved.rules),
        "practice": "" if saved.counts or is_puzzle else "practice",
        "help": "with help" if saved.helped else "",
    }


def headline(saved: Played) -> str:
    """Give a result in a few words."""
    if saved.mode == "puzzle":
        return "Solved"
    if not saved.won:
        return f"{quantity(saved.left or 0, 'card')} left"
    if saved.left:
        return f"You win, with {saved.left} left!"
    return "Won, with autoplay" if saved.is_choice and saved.autoplayed else "You win!"


def manner(saved: Played) -> str:
    """Say how much of the play was the player's own."""
    if saved.autoplayed:
        return "Autoplayed"
    if saved.is_choice:
        return "With help" if saved.helped else "No help"
    if saved.slips:
        return quantity(saved.slips, "slip")
    return "Relaxed" if saved.relaxed else "No slips"


def facts(saved: Played) -> list[str]:
    """List the small print of a result."""
    return [manner(saved), f"Longest chain {saved.chain}", deal_name(saved)]


def outcome(saved: SavedGame) -> str:
    """Say how a game ended, such as "won", "6 left" or "given up"."""
    if isinstance(saved, Tally):
        return f"{saved.wins:,} of {saved.games:,} won"
    if saved.left is None:
        return "given up" if saved.status == "abandoned" else "unfinished"
    if not saved.won:
        return f"{saved.left} left"
    return f"won, {saved.left} left" if saved.left else "won"


def notes(saved: SavedGame) -> list[str]:
    """List what sets a game apart, beside its outcome and its name."""
    found = {
        "Choice" if saved.is_choice else str(saved.rules): True,
        "with help": isinstance(saved, Played) and saved.helped,
        "in the tally": isinstance(saved, Score) and saved.place == "in",
        "practice": not saved.counts,
        "removed": saved.status == "removed",
    }
    return [note for note, holds in found.items() if holds]


def game_in_words(saved: SavedGame) -> str:
    """Describe a game as one line of a list, in columns."""
    details = f"{deal_name(saved)} ({', '.join(notes(saved))})"
    return f"{saved.day:<10}  {outcome(saved):<12}  {details}"


def spoken(saved: SavedGame) -> str:
    """Describe a listed game in a sentence with no columns."""
    details = ", ".join([outcome(saved), deal_name(saved), *notes(saved)])
    return f"{saved.day}: {details}." if saved.day else f"{details}."


def bars(hand_sizes: Sequence[int]) -> str:
    """Give the shape of a game of Classic: how its hand grew and shrank."""
    step = ceil(len(hand_sizes) / MOST_BARS)
    (row,) = columns(hand_sizes[::-step][::-1], 1, TALLEST_BAR)
    return row.replace(" ", "·")


def share_text(saved: Played, shape: Sequence[str], link: str = "") -> str:
    """Write a game in a few lines that name no card and no pick."""
    rules = f" ({saved.rules})" if saved.rules != BASIC else ""
    game = "" if saved.daily else f"{'Choice' if saved.is_choice else 'Classic'}{rules}, "
    heading = f"Stool Solitaire: {game}{deal_name(saved).lower()}"
    if saved.mode == "puzzle" or not saved.has_result:
        return "\n".join(filter(None, [heading, "Solved." if saved.has_result else "", link]))
    result = ["Won!"] if saved.won else []
    if saved.left:
        result.append(f"{quantity(saved.left, 'card')} left.")
    if saved.cost is not None:
        result.append(f"{quantity(saved.mistakes, 'mistake')}.")
    result.append(f"{manner(saved)}{'' if saved.counts else ', practice'}.")
    return "\n".join(filter(None, [heading, " ".join(result), *shape, link]))

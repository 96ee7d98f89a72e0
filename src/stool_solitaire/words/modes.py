"""How the player stands in each mode, and what leaving a game would cost."""

from collections.abc import Sequence
from datetime import datetime

from stool_solitaire.choice.level import FEWEST, level
from stool_solitaire.choice.puzzles import LESSONS, TOTAL
from stool_solitaire.history import daily
from stool_solitaire.history.saved import Played
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.numbers import decimal, quantity
from stool_solitaire.words.texts import DAY_STATES, SAYINGS


def under_way(waiting: Played | None, unfinished: Sequence[Played]) -> str:
    if waiting:
        return "Your game waits"
    return "Under way" if unfinished and unfinished[0].has_begun else ""


def with_level(state: str, rated: Sequence[Played]) -> str:
    """Add the player's level, once enough games show it."""
    found = level([game.cost or 0 for game in rated])
    if not found or len(rated) < FEWEST:
        return state
    share = f"level wins {decimal(100 * found.share, 0)}%"
    return f"{state}, your {share}" if state else f"Your {share}"


def today(tries: list[Played], now: datetime) -> str:
    """Say whether today's deal is done."""
    day = next(day for day in daily.calendar(tries, now) if day.date == now.date().isoformat())
    if day.state == "lost":
        return f"{quantity(day.left or 0, 'card')} left"
    return DAY_STATES[day.state]


def other_day(game: Played | None, now: datetime) -> str:
    """Return a try's day, unless that is today."""
    return game.daily if game and game.daily != now.date().isoformat() else ""


def daily_state(tries: list[Played], waiting: Played | None, now: datetime) -> str:
    day, days = other_day(waiting, now), daily.streak(tries, now).current
    state = f"{day} under way" if day else today(tries, now)
    return f"{state}, streak {days:,}" if days else state


def streak_in_words(streak: daily.Streak) -> str:
    return f"Streak: {quantity(streak.current, 'day')}. Longest: {streak.longest:,}."


def daily_recap(result: Played, streak: daily.Streak) -> str:
    return streak_in_words(streak) if result.counts else "This was practice."


def solved(states: dict[int, str]) -> str:
    return f"{sum(state != 'begun' for state in states.values())} of {TOTAL} solved"


def puzzle_recap(result: Played, states: dict[int, str]) -> str:
    """Say whether this try was clean, and how many puzzles are solved."""
    is_clean = states.get(int(result.cards)) == "clean" and not (result.slips or result.helped)
    verdict = "Clean: no miss, hint or undo." if is_clean else "Not clean: it took a miss or help."
    progress = SAYINGS["lessons done"] if result.cards == LESSONS else f"{solved(states)}."
    return f"{verdict} {progress}"


def back_to(mode: str, on_table: str) -> str:
    return "Back to your game" if mode == on_table else f"Back to {ACTIONS[mode].label}"


def giving_up(game: Played, on_table: Played) -> str:
    which = "this game" if game.id == on_table.id else f"your game of {ACTIONS[game.mode].label}"
    return f"Give up {which}? It will count as abandoned."


def autoplay_cost(game: Played) -> str:
    """Say what autoplay would cost the player, if anything."""
    if game.has_result or not game.counts:
        return ""
    if game.mode == "daily":
        return SAYINGS["autoplay ends streak"]
    return SAYINGS["autoplay makes practice"] if game.has_begun else ""

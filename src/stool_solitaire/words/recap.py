"""What a result of Classic means beside the player's other games."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from stool_solitaire.history.dates import MONTHS
from stool_solitaire.history.saved import Played
from stool_solitaire.words.numbers import decimal, quantity

RECENT = 500  # A result is set beside this many games at most.
FEWEST_BEATEN = 4
FIRST_RUN, RUN_STEP = 3, 5  # A run that was praised at every game would soon be tiresome.


def best_thing(games: Sequence[Played], today: int) -> str:
    """Say the best that is true of the first of these games. The others came before it."""

    def run_of(holds: Callable[[Played], bool], start: int = 0) -> int:
        return len(list(takewhile(holds, games[start:])))

    beaten = run_of(lambda game: game.left is None or game.left > (games[0].left or 0), start=1)
    if beaten >= FEWEST_BEATEN:
        return f"Your best in {beaten + 1} games."
    if 1 < today <= beaten + 1:
        return "Your best today."
    clean = run_of(lambda game: game.has_no_slip)
    is_milestone = clean == FIRST_RUN or (0 < clean < RECENT and clean % RUN_STEP == 0)
    return f"{clean} games in a row with no slip." if is_milestone else ""


def keepsake(wins: int, games: int, day: str) -> list[str]:
    """Say which win this was, after how many games, and when."""
    year, month, date = map(int, day.split("-"))
    which = "Your first win" if wins == 1 else f"Win number {wins:,}"
    return [
        f"{which}, after {quantity(games, 'game')}.",
        f"{date} {MONTHS[month - 1].title()} {year}",
    ]


def day_in_figures(scores: Sequence[int]) -> str:
    """Give the best and the mean of today's results, once there are two."""
    if len(scores) < 2:
        return ""
    return f"Today's best: {min(scores)} left. Mean: {decimal(sum(scores) / len(scores), 1)}."

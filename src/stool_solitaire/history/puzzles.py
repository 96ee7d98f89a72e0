"""Progress in the puzzles. It is worked out from the tries, so it merges as they do."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from stool_solitaire.choice.puzzles import TOTAL
from stool_solitaire.history.saved import Played


def progress(games: Iterable[Played]) -> dict[int, str]:
    """Say of each puzzle that was tried whether it is "clean", "solved" or only "begun"."""
    tries: defaultdict[int, list[Played]] = defaultdict(list)
    for game in games:
        if game.has_begun:
            tries[int(game.cards)].append(game)
    return {number: _state(tries[number]) for number in sorted(tries)}


def next_unsolved(states: dict[int, str], after: int = 0) -> int:
    """Return the next puzzle that is not solved, going round. If all are, just the next."""
    numbers = [(after + step) % TOTAL + 1 for step in range(TOTAL)]
    return next((n for n in numbers if states.get(n, "begun") == "begun"), numbers[0])


def _state(tries: list[Played]) -> str:
    solved = [datetime.fromisoformat(game.recency) for game in tries if game.has_result]
    marked = (game for game in tries if game.slips or game.helped or game.autoplayed)
    marred = [datetime.fromisoformat(game.created or game.time) for game in marked]
    if not solved:
        return "begun"
    return "clean" if all(min(solved) < began for began in marred) else "solved"

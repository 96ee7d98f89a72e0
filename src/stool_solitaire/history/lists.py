"""Picking games out: the shelves that play needs at hand, and the lists that a player looks at."""

from collections.abc import Callable, Iterable

from stool_solitaire.history.saved import Played, SavedGame, Tally

# The store has an indexed column for each shelf, so changing one needs a new format version.
SHELVES: dict[str, Callable[[Played], bool]] = {
    "unfinished": lambda game: game.status == "unfinished",
    "results": lambda game: game.has_result and game.mode != "puzzle",
    "rated": lambda game: game.cost is not None and game.counts and not game.helped,
    "daily": lambda game: game.mode == "daily",
    "puzzle": lambda game: game.mode == "puzzle",
    "classic": lambda game: game.mode == "classic" and game.counts and game.status != "unfinished",
    "wins": lambda game: game.mode == "classic" and game.counts and game.won,
}
_LISTS: dict[str, Callable[[SavedGame], bool]] = {
    "all": lambda game: game.status != "removed",
    "wins": lambda game: game.status == "finished" and game.counts and has_a_win(game),
    "unfinished": lambda game: game.status == "unfinished",
    "real": lambda game: game.status == "finished" and not isinstance(game, Played),
    "removed": lambda game: game.status == "removed",
}


def shelved(name: str, games: Iterable[SavedGame]) -> list[Played]:
    """Return the games that belong on a shelf, the one that was played last first."""
    found = [game for game in games if isinstance(game, Played) and SHELVES[name](game)]
    return sorted(found, key=lambda game: (game.recency, game.id), reverse=True)


def newest_first(games: Iterable[SavedGame]) -> list[SavedGame]:
    return sorted(games, key=lambda game: (game.time, game.id), reverse=True)


def listed(name: str, games: Iterable[SavedGame], of: str = "") -> list[SavedGame]:
    """Return one of the lists, which can be kept to "classic" or "choice". None has puzzles."""
    found = [game for game in games if game.has_begun and game.mode != "puzzle"]
    if of:
        found = [game for game in found if game.is_choice == (of == "choice")]
    return [game for game in found if _LISTS[name](game)]


def has_a_win(game: SavedGame) -> bool:
    """Say whether a game was won, or a tally has any win in it."""
    return game.wins > 0 if isinstance(game, Tally) else game.won

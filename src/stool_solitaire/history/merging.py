"""What is kept where two copies of a game meet. The order of meeting makes no difference."""

from collections.abc import Iterable
from datetime import datetime

from stool_solitaire.history.saved import Kind, SavedGame, Status

_BITS = str.maketrans("LR", "01")


def _standing(game: SavedGame) -> tuple[object, ...]:
    """Return a sort key that puts the better copy last. Its JSON text breaks any tie."""
    if game.has_result:
        earliness = -datetime.fromisoformat(game.time).timestamp()
        revised = game.revised if game.is_logged and game.revised else ""
        # A later daily try is practice even if played by hand, so Choice goes by `autoplayed`.
        is_by_hand = not game.autoplayed if game.is_choice else game.counts
        return 2, revised, is_by_hand, earliness, not game.counts, game.to_line()
    progress = game.revised or "", game.moves, game.slipped, game.time, game.picks or ""
    return game.status is Status.ABANDONED, *progress, game.to_line()


def with_marks(game: SavedGame, other: SavedGame) -> SavedGame:
    """Add another copy's slips and help, so that a second window cannot clean a record."""
    return game._replace(
        kind=Kind.PRACTICE if game.kind is Kind.FRESH and not other.counts else game.kind,
        slips=max(game.slips, other.slips),
        relaxed=game.relaxed or other.relaxed,
        helped=game.helped or other.helped,
        autoplayed=game.autoplayed or other.autoplayed,
    )


def as_second_ending(game: SavedGame) -> SavedGame:
    """Make practice of a game that another copy finished first. Every device gives it one ID."""
    ending = int(f"1{game.picks}".translate(_BITS), 2)
    return game._replace(id=f"{ending:x}-{game.id[:40]}", kind=Kind.PRACTICE, coach_left=None)


def merged(copy: SavedGame, other: SavedGame) -> list[SavedGame]:
    """Return the copy to keep, and then the other's ending if it is a different one.

    Picks are only ever taken whole, so two copies never give a mixture.
    """
    worse, better = sorted((copy, other), key=_standing)
    if not better.has_result:
        return [with_marks(better, worse)]
    coach_results = [game.coach_left for game in (copy, other) if game.coach_left is not None]
    kept = better._replace(coach_left=max(coach_results, default=None))
    if worse.has_result and worse.is_choice and worse.picks != better.picks:
        return [kept, as_second_ending(worse)]
    return [kept]


def later_tries(tries: Iterable[SavedGame]) -> list[SavedGame]:
    """Of one day's finished tries that count, make practice of all but the one begun first."""
    counting = [game for game in tries if game.counts and game.status is Status.FINISHED]
    counting.sort(key=lambda game: (datetime.fromisoformat(game.created or game.time), game.id))
    return [game._replace(kind=Kind.PRACTICE) for game in counting[1:]]


def conflict(game: SavedGame, stored: SavedGame) -> str | None:
    """Say what the player should know, if another window has got in the way of a game in play."""
    if game.status is not Status.UNFINISHED:
        return None
    if stored.status is Status.ABANDONED:
        return "Another window gave this game up. Finish it here, and its result is kept."
    picks, stored_picks = game.picks or "", stored.picks or ""
    has_parted = not (picks.startswith(stored_picks) or stored_picks.startswith(picks))
    is_undone_here = not stored.has_result and (game.revised or "") > (stored.revised or "")
    if (has_parted or game.revised != stored.revised) and not is_undone_here:
        return "Another window has made other picks. Yours may be lost unless you finish here."
    return None

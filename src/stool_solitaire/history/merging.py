"""What is kept where two copies of a game meet. The order of meeting makes no difference."""

from collections.abc import Callable, Iterable
from datetime import datetime

from stool_solitaire.history.saved import Kind, SavedGame, Status

Find = Callable[[str], SavedGame | None]
Changes = dict[str, SavedGame | None]  # By ID. A game that is None is deleted.

_BITS = str.maketrans("LR", "01")


def _standing(game: SavedGame) -> tuple[object, ...]:
    """Return a sort key that puts the better copy last. Its JSON text breaks any tie."""
    picks, revised = game.picks or "", game.revised or ""
    review = [-1 if figure is None else figure for figure in (game.cost, game.coach_left)]
    if game.has_result:
        earliness = -datetime.fromisoformat(game.time).timestamp()
        # A later daily try is practice even if played by hand, so Choice goes by `autoplayed`.
        is_by_hand = not game.autoplayed if game.is_choice else game.counts
        merit = revised if game.is_logged else "", is_by_hand, earliness
        return 2, *merit, picks, review, not game.counts, game.to_line()
    progress = revised, game.moves, review, game.slipped, game.time, picks
    return game.has_begun, game.status is Status.ABANDONED, *progress, game.to_line()


def _began(game: SavedGame) -> datetime:
    return datetime.fromisoformat(game.created or game.time)


def _with_marks(game: SavedGame, other: SavedGame) -> SavedGame:
    """Add another copy's slips, help and start, so that a second window cannot clean a record."""
    begun = [copy for copy in (game, other) if copy.has_begun]
    starts = sorted((_began(copy), copy.created) for copy in begun if copy.created)
    return game._replace(
        kind=game.kind if all(copy.counts for copy in begun) else Kind.PRACTICE,
        created=starts[0][1] if starts else game.created,
        slips=max(game.slips, other.slips),
        relaxed=game.relaxed or other.relaxed,
        helped=game.helped or other.helped,
        autoplayed=game.autoplayed or other.autoplayed,
    )


def as_second_ending(game: SavedGame) -> SavedGame:
    """Make practice of a game that another copy finished first. Every device gives it one ID."""
    ending = int(f"1{game.picks}".translate(_BITS), 2)
    return game._replace(id=f"{ending:x}-{game.id[:40]}", kind=Kind.PRACTICE)


def merged(copy: SavedGame, other: SavedGame) -> list[SavedGame]:
    """Return the copy to keep, and then the other's ending if it is a different one.

    Picks are only ever taken whole, so two copies never give a mixture.
    """
    worse, better = sorted((copy, other), key=_standing)
    if better.puzzle or not better.has_result:
        return [_with_marks(better, worse)]
    if worse.has_result and worse.picks and worse.picks != better.picks:
        return [better, as_second_ending(worse)]
    return [better]


def played_on(game: SavedGame, stored: SavedGame | None) -> SavedGame:
    """Give a game in play the marks of its stored copy, unless that has already ended."""
    return _with_marks(game, stored) if stored and not stored.has_result else game


def changes(copy: SavedGame, find: Find) -> Changes:
    """Work out what a copy changes among some games. Every write goes through this."""
    stored = find(copy.id)
    kept, *endings = merged(copy, stored) if stored else [copy]
    found: Changes = {kept.id: None if kept.is_discarded else kept}
    if kept.has_result and kept.picks:
        # A second ending is kept only while it differs from the game that it is an ending of.
        found[as_second_ending(kept).id] = None
        first = find(kept.id.partition("-")[2])
        if first and first.has_result and as_second_ending(first).id == kept.id:
            found[kept.id] = None
    for ending in endings:
        found |= changes(ending, lambda id_: kept if id_ == kept.id else find(id_))
    return {id_: game for id_, game in found.items() if game != find(id_)}


def later_tries(tries: Iterable[SavedGame]) -> list[SavedGame]:
    """Of one day's tries, make practice of all but the one begun first, however that one went."""
    firsts = [game for game in tries if game.has_begun and game.created]
    firsts = [game for game in firsts if game.counts or game.autoplayed]
    firsts.sort(key=lambda game: (_began(game), not game.counts, game.id))
    return [game._replace(kind=Kind.PRACTICE) for game in firsts[1:] if game.counts]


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

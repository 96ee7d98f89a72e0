"""What is kept where two copies of a game meet. The order of meeting makes no difference."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime

from stool_solitaire.history.lines import to_line
from stool_solitaire.history.saved import Played, SavedGame

Find = Callable[[str], SavedGame | None]
Changes = dict[str, SavedGame | None]  # By ID. A game that is None is deleted.

CONFLICTS = GIVEN_UP, OTHER_PICKS = (
    "Another window gave this game up. Finish it here, and its result is kept.",
    "Another window has made other picks. Yours may be lost unless you finish here.",
)
_BITS = str.maketrans("LR", "01")


def _merit(game: SavedGame) -> tuple[object, ...]:
    """Return a sort key that puts the better copy last."""
    line = to_line(game)
    fullness = len(line), line
    if not isinstance(game, Played):
        return 3, game.revised, fullness
    if game.has_result:
        # A later daily try is practice even if played by hand, so Choice goes by `autoplayed`.
        is_by_hand = not game.autoplayed if game.is_choice else game.counts
        earliness = -datetime.fromisoformat(game.time).timestamp()
        return 2, is_by_hand, earliness, game.picks, fullness
    stage = game.has_begun, game.abandoned
    progress = game.revised, game.moves, game.cost is not None, game.slipped
    return 1, stage, progress, game.recency, game.picks, fullness


def _began(game: Played) -> datetime:
    return datetime.fromisoformat(game.created or game.time)


def _with_marks(game: Played, other: Played) -> Played:
    """Add another copy's slips, help and start, so that a second window cannot clean a record."""
    begun = [copy for copy in (game, other) if copy.has_begun]
    starts = sorted((_began(copy), copy.created) for copy in begun if copy.created)
    return replace(
        game,
        counts=game.counts and all(copy.counts for copy in begun),
        created=starts[0][1] if starts else game.created,
        slips=max(game.slips, other.slips),
        relaxed=game.relaxed or other.relaxed,
        helped=game.helped or other.helped,
        autoplayed=game.autoplayed or other.autoplayed,
    )


def as_second_ending(game: Played) -> Played:
    """Make practice of a game that another copy finished first.

    Its ID is made from its picks and the game's own, so that every device gives it the same one.
    """
    picks_as_number = int(f"1{game.picks}".translate(_BITS), 2)  # The 1 keeps leading zeros.
    return replace(game, id=f"{picks_as_number:x}-{game.id[:40]}", counts=False)


def _id_of_original(ending: Played) -> str:
    """Return the ID of the game that this would be a second ending of."""
    _, _, original = ending.id.partition("-")
    return original


def merged(copy: SavedGame, other: SavedGame | None) -> list[SavedGame]:
    """Return the copy to keep, and then the other's ending if it is a different one.

    Picks are only ever taken whole, so two copies never give a mixture.
    """
    if not other:
        return [copy]
    worse, better = sorted((copy, other), key=_merit)
    if not (isinstance(better, Played) and isinstance(worse, Played)):
        return [better]
    if better.mode == "puzzle" or not better.has_result:
        return [_with_marks(better, worse)]
    if worse.has_result and worse.picks and worse.picks != better.picks:
        return [better, as_second_ending(worse)]
    return [better]


def played_on(game: SavedGame, stored: SavedGame | None) -> SavedGame:
    """Give a game in play the marks of its stored copy, unless that has already ended."""
    if isinstance(game, Played) and isinstance(stored, Played) and not stored.has_result:
        return _with_marks(game, stored)
    return game


def updated(games: Iterable[SavedGame], played: Iterable[SavedGame]) -> list[SavedGame]:
    """Add games in play to others as a store would, so that none is ever set back."""
    by_id = {game.id: game for game in games}
    for game in played:
        held = by_id.get(game.id)
        by_id |= {kept.id: kept for kept in merged(played_on(game, held), held)}
    return list(by_id.values())


def changes(
    copies: Iterable[SavedGame], stored: Find, daily_tries: Callable[[], Iterable[Played]]
) -> tuple[Changes, Counter[str]]:
    """Work out what some copies change among the stored games. Every write goes through this.

    It also counts the copies that were "added", "updated" and already "known".
    """
    found: Changes = {}
    outcomes: Counter[str] = Counter()

    def find(id_: str) -> SavedGame | None:
        return found[id_] if id_ in found else stored(id_)

    for copy in copies:
        outcome = "updated" if find(copy.id) else "added"
        made = {id_: game for id_, game in _changes_by(copy, find).items() if game != find(id_)}
        outcomes[outcome if made else "known"] += 1
        found |= made
    tries = [game for game in found.values() if isinstance(game, Played) and game.daily]
    if any(_claim(game) != _claim(stored(game.id)) for game in tries):
        tries += [game for game in daily_tries() if game.id not in found]
        found |= {game.id: replace(game, counts=False) for game in _later_tries(tries)}
    return found, outcomes


def _changes_by(copy: SavedGame, find: Find) -> Changes:
    kept, *endings = merged(copy, find(copy.id))
    found: Changes = {kept.id: kept}
    if not isinstance(kept, Played):
        return found
    if kept.abandoned and not kept.has_begun:
        found[kept.id] = None
    if kept.has_result and kept.picks:
        # A second ending is kept only while it differs from the game that it is an ending of.
        found[as_second_ending(kept).id] = None
        first = find(_id_of_original(kept))
        if isinstance(first, Played) and first.has_result and as_second_ending(first).id == kept.id:
            found[kept.id] = None
    for ending in endings:
        found |= _changes_by(ending, lambda id_: kept if id_ == kept.id else find(id_))
    return found


def _claim(game: SavedGame | None) -> tuple[object, ...]:
    """Return all that decides whether a try is its day's first. Most moves change none of it."""
    if isinstance(game, Played) and game.has_begun:
        return game.created, game.counts, game.autoplayed
    return ()


def _later_tries(tries: Iterable[Played]) -> Iterable[Played]:
    """Yield the tries that claim to count, though another at their day was begun before them."""
    claims = [game for game in tries if game.has_begun and game.created]
    days = set()
    for game in sorted(claims, key=lambda game: (_began(game), not game.counts, game.id)):
        if game.counts and game.daily in days:
            yield game
        if game.counts or game.autoplayed:
            days.add(game.daily)


def conflict(game: SavedGame, stored: SavedGame | None) -> str:
    """Say what the player should know, if another window has got in the way of a game in play."""
    if not (isinstance(game, Played) and isinstance(stored, Played)) or game.status != "unfinished":
        return ""
    if stored.abandoned:
        return GIVEN_UP
    has_parted = not (game.picks.startswith(stored.picks) or stored.picks.startswith(game.picks))
    is_undone_here = not stored.has_result and game.revised > stored.revised
    if (has_parted or game.revised != stored.revised) and not is_undone_here:
        return OTHER_PICKS
    return ""

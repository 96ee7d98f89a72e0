"""The record as the player uses it: reading it, and logging games played with real cards.

Each method raises `ValueError` for bad input and `StoreError` if the store fails, and then has
changed nothing. Those that change the record return what to tell the player.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property

from stool_solitaire.core.quoting import quoted
from stool_solitaire.history import logged, statistics, tables
from stool_solitaire.history.lists import listed, newest_first
from stool_solitaire.history.logged import Tallied, Variant, batch_of, variant_of
from stool_solitaire.history.merging import updated
from stool_solitaire.history.saved import Logged, Place, SavedGame, Score, Tally
from stool_solitaire.history.store import Store
from stool_solitaire.history.times import Clock, local_now, timestamp_after
from stool_solitaire.words import record as words

SHORTEST_ID = 4


class Logbook:
    """It reads the store once, and again only when it makes a change."""

    def __init__(self, store: Store, clock: Clock = local_now) -> None:
        self._store, self._clock = store, clock

    @cached_property
    def games(self) -> list[SavedGame]:
        """Every game, newest first."""
        return self._store.games()

    def record(self) -> statistics.Record:
        return statistics.record(logged.as_listed(self.games), self._clock())

    def listed(self, name: str, of: str = "") -> list[SavedGame]:
        """Return one of the lists that `LISTS` names, of both games or of one."""
        return listed(name, logged.as_listed(self.games), of)

    def find(self, id_: str) -> SavedGame:
        """Return the game with this ID. Its first few characters will do."""
        if whole := [game for game in self.games if game.id == id_]:
            return whole[0]
        found = [game for game in self.games if game.id.startswith(id_)]
        if len(found) == 1 and len(id_) >= SHORTEST_ID:
            return found[0]
        cause = "is too short to name one game" if found else "names no game"
        raise ValueError(f"the ID {quoted(id_)} {cause}; stool games lists them")

    def tallied(self, variant: Variant) -> Tallied:
        """Return the tallies and the single games that are logged of one variant."""
        return logged.tallied(self.games, variant)

    def last_log(self) -> list[Logged]:
        """Return the entries that were logged last, at one go, in their own order."""
        entries = [entry for entry in reversed(self._entries()) if not entry.removed]
        if not entries:
            raise ValueError("there is no game with real cards to take back")
        last = max(map(batch_of, entries))
        return [entry for entry in entries if batch_of(entry) == last]

    def last_removed(self) -> Logged:
        if removed := [entry for entry in self._entries() if entry.removed]:
            return max(removed, key=lambda entry: entry.revised)
        raise ValueError("there is no removed game to put back")

    def log(
        self, scores: Sequence[int], variant: Variant, date: str = "", place: Place = ""
    ) -> str:
        """Log games by the cards that they left. Here and below, `place` overrules the dates."""
        return self._log([Score(**variant._asdict(), left=left) for left in scores], date, place)

    def log_tally(
        self, games: int, wins: int, variant: Variant, date: str = "", place: Place = ""
    ) -> str:
        """Log games whose scores are unknown. Given only wins, say how many games those take."""
        if not games:
            return words.needs_games(wins, variant)
        return self._log([Tally(**variant._asdict(), games=games, wins=wins)], date, place)

    def correct(self, entry: Logged, date: str | None = None, place: Place = "") -> str:
        """Store a changed copy of an entry, with any date that was typed. An empty one is none."""
        if entry.removed:
            raise ValueError("that entry was removed, so put it back first")
        is_redated = date is not None and date.strip() != entry.date
        if date is not None and is_redated:
            now, batch = self._clock(), batch_of(entry)
            when = now if date.strip() else datetime.fromisoformat(batch)
            entry = logged.dated(replace(entry, batch=batch), date, when)
        changed = self._with_places([entry], place) if is_redated or place else [entry]
        self._save(changed)
        decision = words.decided(changed[0], self.tallied(variant_of(entry)))
        return f"Corrected: {words.entries([entry])}. {decision}".strip()

    def remove(self, *entries: Logged) -> str:
        if any(entry.removed for entry in entries):
            raise ValueError("that game was already removed")
        self._save([replace(entry, removed=True) for entry in entries])
        return f"Taken back: {words.entries(entries)}."

    def restore(self, entry: Logged) -> str:
        if not entry.removed:
            raise ValueError("that game is not removed")
        self._save([replace(entry, removed=False)])
        return f"Put back: {words.entries([entry])}."

    def _entries(self) -> list[Logged]:
        return [game for game in self.games if isinstance(game, Logged)]

    def _with_places(self, entries: Sequence[Logged], place: Place) -> list[Logged]:
        others = self.tallied(variant_of(entries[0]))
        return [each for entry in entries for each in logged.with_places(entry, others, place)]

    def _log(self, blanks: Sequence[Logged], date: str, place: Place) -> str:
        batch = logged.as_batch(blanks, date, self._clock(), self._entries())
        placed = self._with_places(batch, place)
        entries = placed[: len(batch)]
        self._save(placed[len(batch) :], new=entries)
        return words.recorded(entries, self.tallied(variant_of(entries[0])))

    def _save(self, changed: Sequence[Logged], new: Sequence[Logged] = ()) -> None:
        """Store entries of one variant, unless that puts more in its tallies than they hold."""
        self.games = self._store.games()
        revisions = {entry.id: entry.revised for entry in self._entries()}
        if any(entry.revised != revisions.get(entry.id) for entry in changed):
            raise ValueError("another window has just changed or removed that entry")
        # The later change wins wherever copies meet, so this must be later than all before it.
        revised = timestamp_after(max(revisions.values(), default=""), self._clock())
        entries = [*new, *(replace(entry, revised=revised) for entry in changed)]
        for entry in entries:
            logged.check_figures(entry)
        games = newest_first(updated(self.games, entries))
        tallies = logged.tallied(games, variant_of(entries[0]))
        if tallies.is_overfull and any(
            each in entries for each in (*tallies.tallies, *tallies.inside)
        ):
            raise ValueError(words.overfull(tallies))
        self._store.write(tables.merge, entries)
        self.games = games

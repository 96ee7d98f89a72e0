"""The four ways to play. Each deals, and knows which of its games to go on with."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import dropwhile
from typing import Any, NamedTuple

from stool_solitaire.choice.level import GAMES
from stool_solitaire.choice.position import is_lost
from stool_solitaire.choice.puzzles import LESSONS, puzzle
from stool_solitaire.core.cards import DECK
from stool_solitaire.core.choice import opening
from stool_solitaire.history import daily, statistics
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.puzzles import next_unsolved, progress
from stool_solitaire.history.saved import Played, new_id
from stool_solitaire.history.times import Clock, local_timestamp, timestamp_after
from stool_solitaire.words import classic, recap
from stool_solitaire.words import modes as words
from stool_solitaire.words.texts import SAYINGS

Which = str | int | None  # The day of a daily deal or the number of a puzzle, if one is named.

LAST_FRESH_DEAL = 999_999_999
INVITATIONS = 3  # How many classic results offer Choice to a player who has not tried it.
LATEST = 50  # Play looks no further back than this for a game of Choice.
LONG_WAIT = 20  # After this many games with no win, the player is told of easier ways to one.


class Recap(NamedTuple):
    """What a result means for the record."""

    remarks: Sequence[str] = ()
    invitations: Sequence[str] = ()  # What to suggest beside it.
    today: Sequence[int | None] = ()  # The cards left in today's games, back from this one.


def fresh_number() -> int:
    return int.from_bytes(os.urandom(16)) % LAST_FRESH_DEAL + 1


class House:
    """What every mode is handed: the store, the clock, the shuffle and the settings."""

    def __init__(self, autosave: Autosave, clock: Clock, shuffle: Callable[[], int]) -> None:
        self.autosave, self.clock, self.shuffle = autosave, clock, shuffle
        self.settings = autosave.settings()

    def remember(self, **changes: Any) -> None:
        """Change and store settings. Each rule is set by its own name."""
        self.settings = self.autosave.change_settings(changes)

    def today(self) -> str:
        return self.clock().date().isoformat()

    def next_moment(self) -> str:
        """Return a time after that of all that was played before, even if the clock went back."""
        shelves = (self.autosave.shelf(name, 1) for name in ("unfinished", "results", "puzzle"))
        latest = max((game.recency for shelf in shelves for game in shelf), default="")
        return timestamp_after(latest, self.clock())


class Mode:
    """Its games have its `name` as their mode, and the action of that name enters it."""

    name: str

    def __init__(self, house: House) -> None:
        self.house = house

    def deal(self, cards: int | str) -> Played:
        """Set up these cards as practice."""
        return Played(mode=self.name, cards=cards)

    def fresh(self, after: Played | None = None) -> Played:
        """Shuffle a game that counts."""
        return replace(self.deal(self.house.shuffle()), counts=True)

    def unfinished(self) -> list[Played]:
        """Return its unfinished games, the one that was played last first."""
        return [game for game in self.house.autosave.shelf("unfinished") if game.mode == self.name]

    def under_way(self, besides: Played | None = None) -> Played | None:
        """Return the game that counts and has begun. Only an import can bring a second."""
        games = (game for game in self.unfinished() if game.counts and game.has_begun)
        return next((game for game in games if not besides or game.id != besides.id), None)

    def on_entry(self, which: Which = None) -> Played:
        """Return the game that entering the mode puts on the table, unless one is waiting."""
        return next(iter(self.unfinished()), None) or self.fresh()

    def resumed(self) -> Played | None:
        """Return the game that a restart puts on the table, if it stays in this mode."""
        return self.on_entry()

    def successor(self, unbegun: Played) -> Played | None:
        """Return any game that should replace a shuffle that was only looked at."""
        return self.under_way()  # Another window has begun it, or an import has brought it.

    def begun(self, game: Played) -> Played:
        """Settle whatever depends on the moment of a game's first move."""
        return game

    def state(self, waiting: Played | None) -> str:
        """Say how the player stands in it, for the menu."""
        return words.under_way(waiting, self.unfinished())

    def elsewhere(self) -> list[str]:
        """Return what to suggest before a game's first move."""
        return []

    def recap(self, result: Played) -> Recap:
        return Recap()


class Classic(Mode):
    name = "classic"

    def deal(self, cards: int | str) -> Played:
        return replace(super().deal(cards), rules=self.house.settings.rules)

    def elsewhere(self) -> list[str]:
        return ["choice"]

    def recap(self, result: Played) -> Recap:
        if result.won and result.counts:
            return Recap(self._keepsake(result))
        recent = self.house.autosave.shelf("classic", recap.RECENT)
        games = list(dropwhile(lambda game: game.id != result.id, recent))
        is_today = result.day == self.house.today()
        today = [game.left for game in games if is_today and game.day == result.day]
        remark = recap.best_thing(games, len(today))
        if not (result.counts or result.won):
            remark = SAYINGS["practice"]
        elif not remark and len(result.deck) == len(DECK):
            remark = classic.rarity(result.left or 0, result.rules)
        is_long_wait = len(games) >= LONG_WAIT and not any(game.won for game in games[:LONG_WAIT])
        if is_long_wait and not self.house.settings.advised:
            self.house.remember(advised=result.id)
        settings = self.house.settings
        if settings.advised == result.id:
            return Recap([SAYINGS["long wait"]], ["rules", "winner"], today)
        invites = not (result.won or settings.taught_choice or settings.invitations > INVITATIONS)
        return Recap([remark], ["choice"] if invites else [], today)

    def _keepsake(self, win: Played) -> list[str]:
        """Count the record as it stood at a win, with its real cards."""
        autosave = self.house.autosave
        earlier = [entry for entry in autosave.logged() if entry.time <= win.time]
        logged = statistics.record(earlier, self.house.clock()).classic
        wins = logged.won + autosave.count("wins", win.recency)
        games = logged.played + autosave.count("classic", win.recency)
        return recap.keepsake(wins, games, win.day)


class Choice(Mode):
    name = "choice"

    def deal(self, cards: int | str) -> Played:
        game = super().deal(cards)
        return replace(game, short=bool(self.house.settings.short) and game.is_numbered)

    def last_shuffle(self) -> Played | None:
        """Return the latest game that counted, if any is at hand. A newcomer has none."""
        games = (
            game
            for name in ("unfinished", "results", "rated")
            for game in self.house.autosave.shelf(name, LATEST)
        )
        return next((game for game in games if game.mode == self.name and game.counts), None)

    def is_short(self) -> bool:
        """Until the player says, a shuffle is as long as their last, and a newcomer's is short."""
        if self.house.settings.short is not None:
            return self.house.settings.short
        last = self.last_shuffle()
        return not last or last.short

    def fresh(self, after: Played | None = None) -> Played:
        """Pass over a short deal in which both of the first cards are dead bottom cards."""
        game = replace(super().fresh(), short=self.is_short())
        while is_lost(opening(game.deck)):
            game = replace(game, cards=int(game.cards) + 1)
        return game

    def state(self, waiting: Played | None) -> str:
        rated = self.house.autosave.shelf("rated", 2 * GAMES)
        return words.with_level(super().state(waiting), rated)

    def elsewhere(self) -> list[str]:
        return [] if self.house.settings.taught_choice else ["lessons"]

    def recap(self, result: Played) -> Recap:
        has_tried_lessons = any(game.has_begun for game in self.house.autosave.shelf("puzzle"))
        knows_how = self.house.settings.taught_choice or has_tried_lessons
        return Recap(invitations=[] if knows_how else ["lessons"])


class Daily(Mode):
    """One short game a day, whose first try counts and is never given up."""

    name = "daily"

    def on_entry(self, which: Which = None) -> Played:
        """Return a day's result, or its next try."""
        now = self.house.clock()
        day = daily.playable_day(str(which or ""), now)
        tries = self.tries(day)
        if result := daily.counted_results(tries).get(day):
            return result
        game = replace(self.deal(daily.deal_for(day)), short=True)
        if self._would_count(day):
            return replace(game, counts=True, created=local_timestamp(now))
        unfinished = [each for each in tries if each.status == "unfinished"]
        return max(unfinished, key=lambda each: each.counts, default=game)

    def resumed(self) -> Played | None:
        """Return the try that was played last, unless it was finished."""
        game = next(
            (each for each in self.house.autosave.shelf("daily") if not each.abandoned), None
        )
        if game and game.counts and not game.has_begun:
            return self.successor(game) or game
        return game if game and not game.has_result else None

    def successor(self, unbegun: Played) -> Played | None:
        """A try that can no longer count gives way: to today's, or to the one begun elsewhere."""
        if unbegun.short and self._would_count(unbegun.daily):
            return None
        is_still_open = daily.is_in_time(unbegun.daily, self.house.clock())
        return self.on_entry(unbegun.daily if is_still_open else "today")

    def begun(self, game: Played) -> Played:
        """Settle whether it counts, and whether its cards are already known, which is help."""
        is_first = self._would_count(game.daily)
        is_known = any(each.has_begun for each in self.house.autosave.of_deal(int(game.cards)))
        return replace(
            game,
            id=new_id(),  # So that no other window's unbegun copy is the same game.
            counts=is_first and not game.autoplayed,
            created=local_timestamp(self.house.clock()) if is_first else "",
            helped=game.helped or (is_first and is_known),
        )

    def state(self, waiting: Played | None) -> str:
        return words.daily_state(self.tries(), waiting, self.house.clock())

    def elsewhere(self) -> list[str]:
        return ["return"]

    def recap(self, result: Played) -> Recap:
        remark = words.daily_recap(result, daily.streak(self.tries(), self.house.clock()))
        return Recap([remark], ["today"] if self._would_count(self.house.today()) else [])

    def tries(self, day: str = "") -> list[Played]:
        """Return the tries that have begun, at one day or at all."""
        begun = (game for game in self.house.autosave.shelf("daily") if game.has_begun)
        return [game for game in begun if not day or game.daily == day]

    def _would_count(self, day: str) -> bool:
        is_tried = any(game.created for game in self.tries(day))  # Only a first try has this time.
        return daily.is_in_time(day, self.house.clock()) and not is_tried


class Puzzles(Mode):
    """A half-solved puzzle is kept as it stands, so none is ever given up."""

    name = "puzzle"

    def deal(self, cards: int | str) -> Played:
        puzzle(int(cards))  # It refuses a number outside the book.
        under_way = (game for game in self.unfinished() if game.cards == cards)
        return next(under_way, super().deal(cards))

    def fresh(self, after: Played | None = None) -> Played:
        return self.deal(next_unsolved(self.progress(), int(after.cards) if after else 0))

    def on_entry(self, which: Which = None) -> Played:
        return super().on_entry() if which is None else self.deal(which)

    def begun(self, game: Played) -> Played:
        """Note the time, which tells which try was the first."""
        began = datetime.fromisoformat(self.house.next_moment())
        return replace(game, created=local_timestamp(began.astimezone(self.house.clock().tzinfo)))

    def state(self, waiting: Played | None) -> str:
        return words.solved(self.progress())

    def recap(self, result: Played) -> Recap:
        remark = words.puzzle_recap(result, self.progress())
        return Recap([remark], ["puzzles"] if result.cards == LESSONS else [])

    def progress(self) -> dict[int, str]:
        return progress(self.house.autosave.shelf("puzzle"))


MODES = (Classic, Choice, Daily, Puzzles)

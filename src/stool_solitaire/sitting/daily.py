"""The daily deal: one game of Choice a day, whose first try counts and is never given up."""

from typing import Any

from stool_solitaire.history import daily
from stool_solitaire.history.saved import Kind, SavedGame, Status, new_id
from stool_solitaire.history.times import local_timestamp
from stool_solitaire.sitting.choice import Choice, ChoicePlay
from stool_solitaire.words.games import streak_in_words
from stool_solitaire.words.texts import DAILY_LESSON


class DailyPlay(ChoicePlay):
    """A try at a day's deal."""

    def actions(self) -> dict[str, str | bool]:
        """The try that counts cannot be begun again, and a new deal is one of Choice."""
        is_at_stake = self.saved.counts and not self.saved.has_result
        return super().actions() | {"replay": not is_at_stake, "new": "New Choice deal"}

    def autoplay_cost(self) -> str:
        """Warn of the streak, even before the first pick."""
        cost = "Autoplay makes this try practice. The day will not count, and any streak ends."
        return cost * (self.saved.counts and not self.saved.has_result)

    def notes(self) -> dict[str, str]:
        """The deal's name says which mode this is."""
        return {"mode": ""}

    def lesson(self) -> list[str]:
        """Teach Choice, and then the daily deal."""
        return [*super().lesson(), DAILY_LESSON]


class Daily(Choice):
    """Its place is today's try."""

    name = "daily"

    def open(self, saved: SavedGame) -> DailyPlay:
        """Replay a try."""
        return DailyPlay(saved)

    def place(self, which: Any = None) -> SavedGame:
        """Return a day's result or unfinished try, or set one up. Raise if it has no deal."""
        now = self.house.clock()
        day = daily.playable_day(which or "", now)
        tries = self._tries(day)
        if result := daily.counted_results(tries).get(day):
            return result
        game = self.deal(daily.deal_for(day))._replace(daily=day)
        if self._would_count(day):
            return game._replace(kind=Kind.FRESH, created=local_timestamp(now))
        unfinished = [each for each in tries if each.status is Status.UNFINISHED]
        return max(unfinished, key=lambda each: (each.counts, each.time), default=game)

    def resumed(self) -> SavedGame | None:
        """Go on with the try that was on the table, unless it was finished."""
        game = next(iter(self.unfinished()), None)
        return game if not game or game.has_begun else self.successor(game) or game

    def at_stake(self, on_table: SavedGame) -> SavedGame | None:
        """Only practice that is on the table can be given up, by replaying it."""
        is_practice = on_table.mode == self.name and not (on_table.counts or on_table.has_result)
        return on_table if is_practice and on_table.has_begun else None

    def successor(self, unbegun: SavedGame) -> SavedGame | None:
        """A try that can no longer count gives way: to today's, or to the one begun elsewhere."""
        day = unbegun.daily or ""
        if not unbegun.counts or self._would_count(day):
            return None
        return self.place(day if daily.is_in_time(day, self.house.clock()) else None)

    def begun(self, game: SavedGame) -> SavedGame:
        """Settle whether it counts, and whether its cards are already known, which is help.

        It takes a new ID, so that no other window's unbegun copy is the same game.
        """
        is_first = self._would_count(game.daily or "")
        return game._replace(
            id=new_id(),
            kind=Kind.FRESH if is_first and not game.autoplayed else Kind.PRACTICE,
            created=local_timestamp(self.house.clock()) if is_first else None,
            helped=game.helped or (is_first and self.house.autosave.has_played(game.deal or 0)),
        )

    def calendar(self) -> list[daily.Day]:
        """Return the last weeks."""
        return daily.calendar(self.house.autosave.daily_games(), self.house.clock())

    def streak(self) -> daily.Streak:
        """Count the runs of days."""
        return daily.streak(self.house.autosave.daily_games(), self.house.clock())

    def suggests(self) -> list[str]:
        """Offer only the way back."""
        return ["return"]

    def pitch(self) -> str:
        """Say whether today's deal is done."""
        date = self.house.clock().date().isoformat()
        today = next(day for day in self.calendar() if day.date == date)
        states = {"won": "Won", "lost": f"{today.left} left", "begun": "Under way"}
        return (states | {"open": "Not played yet"}).get(today.state, "Practice only")

    def state(self) -> str:
        """Add the streak, if there is one."""
        days = self.streak().current
        return self.pitch() + f", streak {days:,}" * bool(days)

    def standing(self, result: SavedGame) -> str:
        """Give the streak."""
        return streak_in_words(self.streak()) if result.counts else "This was practice."

    def onward(self) -> str:
        """Lead back to where the player came from."""
        return self.house.came_from

    def _tries(self, day: str) -> list[SavedGame]:
        return [game for game in self.house.autosave.daily_games() if game.daily == day]

    def _would_count(self, day: str) -> bool:
        is_tried = any(game.created for game in self._tries(day))
        return daily.is_in_time(day, self.house.clock()) and not is_tried

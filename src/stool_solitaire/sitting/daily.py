"""The daily deal: one game of Choice a day, whose first try counts and is never given up."""

from dataclasses import replace
from typing import Any

from stool_solitaire.history import daily
from stool_solitaire.history.saved import Played, new_id
from stool_solitaire.history.times import local_timestamp
from stool_solitaire.sitting.choice import Choice, ChoicePlay
from stool_solitaire.words.games import streak_in_words
from stool_solitaire.words.texts import DAILY_LESSON


def _is_at_stake(game: Played) -> bool:
    return game.counts and not game.has_result


class DailyPlay(ChoicePlay):
    """A try at a day's deal."""

    def actions(self) -> dict[str, str | bool]:
        """The try that counts cannot be begun again, and a new deal is one of Choice."""
        return super().actions() | {
            "replay": not _is_at_stake(self.saved),
            "new": "New Choice deal",
        }

    def autoplay_cost(self) -> str:
        """Warn of the streak, even before the first pick."""
        cost = "Autoplay makes this try practice. The day will not count, and any streak ends."
        return cost if _is_at_stake(self.saved) else ""

    def notes(self) -> dict[str, str]:
        """The deal's name says which mode this is."""
        return {"mode": ""}

    def lesson(self) -> list[str]:
        """Teach Choice, and then the daily deal."""
        return [*super().lesson(), DAILY_LESSON]


class Daily(Choice):
    """Its place is the try that was left under way, or else today's."""

    name = "daily"

    def open(self, saved: Played) -> DailyPlay:
        """Replay a try."""
        return DailyPlay(saved)

    def place(self, which: Any = None) -> Played:
        """Return a day's result or unfinished try, or set one up. Raise if it has no deal."""
        if which is None and (game := self._under_way()):
            return game
        now = self.house.clock()
        day = daily.playable_day(which or "", now)
        tries = self._tries(day)
        if result := daily.counted_results(tries).get(day):
            return result
        game = self.deal(daily.deal_for(day))
        if self._would_count(day):
            return replace(game, counts=True, created=local_timestamp(now))
        unfinished = [each for each in tries if each.status == "unfinished"]
        return max(unfinished, key=lambda each: (each.counts, each.recency), default=game)

    def resumed(self) -> Played | None:
        """Go on with the try that was on the table, unless it was finished."""
        game = self._last_try()
        return game if not game or game.has_begun else self.successor(game) or game

    def other_day(self) -> str:
        """Return the day of its place, if that is not today."""
        game = self._under_way()
        return game.daily if game and game.daily and game.daily != self._today() else ""

    def title(self) -> str:
        """Name any day but today."""
        day = self.other_day()
        return f"Daily {day}" if day else super().title()

    def at_stake(self, on_table: Played) -> Played | None:
        """Only practice that is on the table can be given up, by replaying it."""
        is_practice = on_table.mode == self.name and not (on_table.counts or on_table.has_result)
        return on_table if is_practice and on_table.has_begun else None

    def successor(self, unbegun: Played) -> Played | None:
        """A try that can no longer count gives way: to today's, or to the one begun elsewhere."""
        day = unbegun.daily
        if not unbegun.counts or self._would_count(day):
            return None
        return self.place(day if daily.is_in_time(day, self.house.clock()) else "")

    def begun(self, game: Played) -> Played:
        """Settle whether it counts, and whether its cards are already known, which is help.

        It takes a new ID, so that no other window's unbegun copy is the same game.
        """
        day = game.daily
        is_first, is_rehearsed = self._would_count(day), any(t.has_begun for t in self._tries(day))
        by_number = self.house.autosave.of_deal(int(game.cards))
        is_known = is_rehearsed or any(g.has_begun and g.mode == "choice" for g in by_number)
        return replace(
            game,
            id=new_id(),
            counts=is_first and not game.autoplayed,
            created=local_timestamp(self.house.clock()) if is_first else "",
            helped=game.helped or (is_first and is_known),
        )

    def calendar(self) -> list[daily.Day]:
        """Return the last weeks."""
        return daily.calendar(self._all_tries(), self.house.clock())

    def streak(self) -> daily.Streak:
        """Count the runs of days."""
        return daily.streak(self._all_tries(), self.house.clock())

    def suggests(self) -> list[str]:
        """Offer only the way back."""
        return ["return"]

    def pitch(self) -> str:
        """Say whether today's deal is done."""
        today = next(day for day in self.calendar() if day.date == self._today())
        states = {"won": "Won", "lost": f"{today.left} left", "begun": "Under way"}
        return (states | {"open": "Not played yet"}).get(today.state, "Practice only")

    def state(self) -> str:
        """Name another day that is under way, and add any streak."""
        day, days = self.other_day(), self.streak().current
        state = f"{day} under way" if day else self.pitch()
        return f"{state}, streak {days:,}" if days else state

    def standing(self, result: Played) -> str:
        """Give the streak."""
        return streak_in_words(self.streak()) if result.counts else "This was practice."

    def onward(self) -> str:
        """Lead back to where the player came from."""
        return self.house.came_from

    def waiting(self, on_table: Played) -> Played | None:
        """Only a try that counts waits for another."""
        others = (game for game in self.unfinished() if game.id != on_table.id)
        return next((game for game in others if game.counts and game.has_begun), None)

    def offered_beside(self, result: Played) -> str:
        """Offer today's deal beside another day's result, unless it has been tried."""
        return self.name if self._would_count(self._today()) else ""

    def _all_tries(self) -> list[Played]:
        return [game for game in self.house.autosave.shelf("daily") if game.has_begun]

    def _today(self) -> str:
        return self.house.clock().date().isoformat()

    def _last_try(self) -> Played | None:
        """Return the try that was played last, unless it was finished."""
        game = next(iter(self.unfinished()), None)
        ends = (each.recency for each in self._all_tries() if each.has_result)
        return game if game and game.recency >= max(ends, default="") else None

    def _under_way(self) -> Played | None:
        """Return the try that the player left. Practice keeps its place only for that day."""
        if self.house.settings.mode == self.name:
            return None
        game = self._last_try()
        if game and not game.counts:
            game = self.waiting(game) or game
        is_held = game and game.has_begun and (game.counts or game.day == self._today())
        return game if is_held else None

    def _tries(self, day: str) -> list[Played]:
        return [game for game in self._all_tries() if game.daily == day]

    def _would_count(self, day: str) -> bool:
        is_tried = any(game.created for game in self._tries(day))
        return daily.is_in_time(day, self.house.clock()) and not is_tried

"""Puzzles: endings of Choice with a sure win, in which each pick is judged at once."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from stool_solitaire.choice import puzzles
from stool_solitaire.choice.puzzles import LESSONS, TOTAL, Refutation
from stool_solitaire.core.choice import Pick
from stool_solitaire.history.puzzles import progress
from stool_solitaire.history.saved import Played
from stool_solitaire.history.settings import Settings
from stool_solitaire.history.times import local_timestamp
from stool_solitaire.sitting.choice import Choice
from stool_solitaire.sitting.house import House
from stool_solitaire.sitting.mode import Cards
from stool_solitaire.sitting.picking import SIDE_OF, PickingPlay
from stool_solitaire.sitting.play import Message, Request
from stool_solitaire.words import puzzles as words
from stool_solitaire.words.mentions import mention
from stool_solitaire.words.texts import PUZZLE_LESSON, WHY_PUZZLES

OPENING = "Find the sure win, whatever order the unseen cards turn in."


def next_unsolved(states: dict[int, str], after: int = 0) -> int:
    """Return the next puzzle that is not solved, going round. If all are, just the next."""
    numbers = [(after + step) % TOTAL + 1 for step in range(TOTAL)]
    return next((n for n in numbers if states.get(n, "begun") == "begun"), numbers[0])


class PuzzlePlay(PickingPlay):
    """A try at a puzzle. Its slips are its misses."""

    # These belong to the latest position.
    _beaten_by: Refutation | None = None
    _is_nudged = False

    @property
    def shows_all(self) -> bool:
        """A puzzle hides only the order of the unseen cards."""
        return True

    @property
    def headline(self) -> str:
        """No try can end in a loss."""
        return "Solved"

    def actions(self) -> dict[str, str | bool]:
        """After a miss, offer to show it losing. Autoplay only goes on with that."""
        watching = {"latest": "Try again"} if self.is_watching else {}
        return super().actions() | {
            "watch": bool(self._beaten_by) and not self.has_next,
            "autoplay": self.is_watching and self.has_next and "Watch on",
            "new": "Next puzzle",
            "number": "Puzzle number",
            "replay": self.saved.has_result,
            "winner": False,
            "list": True,
            **watching,
        }

    def do(self, action: str, argument: Any, house: House) -> Request | None:
        """Give a nudge and then the card, or begin to show the line that beats a miss."""
        view = self.game.view
        if action == "hint" and view:
            self.change(helped=True)
            self.hinted = SIDE_OF.get(puzzles.safe_picks(view), "") if self._is_nudged else ""
            self.message = Message((words.answer if self.hinted else words.nudged)(view), "hint")
            self._is_nudged = True
        elif action == "watch" and (line := self._beaten_by):
            self.go_to(self.saved.moves)
            self.history.append(self.game._replace(deck=line.order).lay(line.picks[0]))
            self._replay(f"{line.picks[1:]}L")
            self.go_to(self.position + 1)
        return super().do(action, argument, house)

    def go_to(self, position: int) -> None:
        """Drop the line that was being watched, once it is left."""
        if position <= self.saved.moves:
            del self.history[self.saved.moves + 1 :]
        super().go_to(position)

    def notes(self) -> dict[str, str]:
        """A puzzle is not practice, and its name says its mode."""
        misses = self.saved.slips
        return {
            "mode": "",
            "practice": "",
            "pace": "",
            "slips": {0: "", 1: "1 miss"}.get(misses, f"{misses} misses"),
        }

    def place(self) -> str:
        """Say if this is only the line that beats a miss."""
        return "watching" if self.is_watching else super().place()

    def tip(self, settings: Settings) -> str:
        """Keep a lesson's sentence in view."""
        if self.rewound or not self.position:
            return ""
        return puzzles.lesson(int(self.saved.cards)) if self.game.view else "Lay the last card."

    def lesson(self) -> list[str]:
        """Teach puzzles, a paragraph at a time."""
        return list(PUZZLE_LESSON)

    def remarks(self) -> list[str]:
        """The mode gives the player's standing."""
        return []

    def facts(self) -> list[str]:
        """A puzzle has no small print."""
        return []

    def _lay(self, pick: Pick) -> None:
        view = self.game.view
        self._beaten_by = puzzles.refutation(view, pick) if view else None
        if view and self._beaten_by:
            self.change(slips=self.saved.slips + 1)
            self.message = Message(f"Miss. {words.missed(view, pick, self._beaten_by)}", "slip")
        else:
            self._is_nudged = False
            super()._lay(pick)

    def _undo(self, revised: str) -> None:
        self._beaten_by, self._is_nudged = None, False
        super()._undo(revised)

    def _describe(self) -> Message:
        if not self.position:
            return Message(puzzles.lesson(int(self.saved.cards)) or OPENING)
        if self.is_watching and self.game.over:
            last, left = mention(self.events[0].cards[0]), len(self.game.hand)
            return Message(
                f"The {last} leaves {left} cards: your pick was not sure to win.", "slip"
            )
        return super()._describe()


class Puzzles(Choice):
    """Its place is the puzzle that was opened last. No try is ever given up."""

    name = deals_in = "puzzle"

    def open(self, saved: Played) -> PuzzlePlay:
        """Replay a try."""
        return PuzzlePlay(saved)

    def deal(self, cards: Cards) -> Played:
        """Return the unfinished try at the puzzle with this number, or set one up."""
        assert isinstance(cards, int)
        puzzles.puzzle(cards)  # It refuses a number outside the book.
        new = Played(mode=self.name, cards=cards)
        return next((game for game in self.unfinished() if game.cards == cards), new)

    def fresh(self, after: Played | None = None) -> Played:
        """Go on to the next puzzle that is not solved."""
        last = int(after.cards) if after and after.mode == self.name else 0
        return self.deal(next_unsolved(self.progress(), last))

    def progress(self) -> dict[int, str]:
        """Say how far each puzzle that was tried has got."""
        return progress(self.house.autosave.shelf("puzzle"))

    def place(self, which: Any = None) -> Played:
        """Open the puzzle with this number, if one is given."""
        return super().place() if which is None else self.deal(which)

    def at_stake(self, on_table: Played) -> None:
        """A half-solved puzzle keeps its place."""

    def begun(self, game: Played) -> Played:
        """Note the time, which tells which try was the first."""
        began = datetime.fromisoformat(self.house.next_moment())
        return replace(game, created=local_timestamp(began.astimezone(self.house.clock().tzinfo)))

    def state(self) -> str:
        """Count the solved puzzles."""
        solved = sum(state != "begun" for state in self.progress().values())
        return f"{solved} of {TOTAL} solved"

    def suggests(self) -> list[str]:
        """The puzzle needs all the room."""
        return []

    def pitch(self) -> str:
        """Offer the lessons."""
        return WHY_PUZZLES

    def standing(self, result: Played) -> str:
        """Say if the puzzle is clean, and how many are solved."""
        is_clean = self.progress().get(int(result.cards)) == "clean"
        return f"Clean: no miss, hint or undo. {self.state()}." if is_clean else f"{self.state()}."

    def waiting(self, on_table: Played) -> None:
        """No puzzle waits for another."""

    def onward(self) -> str:
        """The way on is always the next puzzle."""
        return ""

    def invitation(self, result: Played) -> str:
        """After the last lesson, offer a whole game."""
        return "choice" if result.cards == LESSONS else ""

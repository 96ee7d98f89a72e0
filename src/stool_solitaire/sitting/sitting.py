"""One player's time at the game. It is all that a front end acts through.

A front end draws `screen(sitting)`, puts any `question` to the player, and calls `do`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.settings import Settings
from stool_solitaire.history.times import Clock, local_now
from stool_solitaire.sitting import moves
from stool_solitaire.sitting.actions import PACES, RULES
from stool_solitaire.sitting.logbook import Logbook
from stool_solitaire.sitting.modes import House, fresh_number
from stool_solitaire.sitting.play import Play
from stool_solitaire.sitting.table import Consult, Table
from stool_solitaire.words import modes as words
from stool_solitaire.words.actions import ACTIONS

WATCHING = 3  # A line that is shown in order to teach goes this many times more slowly.
LONGEST_LESSON = 8  # A line of more moves than this goes at the usual pace.
LATEST_RESULTS = 5


class Question(NamedTuple):
    """What to ask before an action, and the label of the answer that goes ahead."""

    text: str
    yes: str


def at_once(
    job: Callable[..., Any], arguments: tuple[Any, ...], then: Callable[[Any], None]
) -> None:
    """Consult the coach while the player waits, as suits a game played in lines."""
    then(job(*arguments))


class Sitting:
    """A table and the store behind it. It begins where the player left off."""

    def __init__(
        self,
        autosave: Autosave,
        clock: Clock = local_now,
        shuffle: Callable[[], int] = fresh_number,
    ) -> None:
        self.autosave = autosave
        self.consult: Consult = at_once
        house = House(autosave, clock, shuffle)
        self.table = Table(house, lambda *request: self.consult(*request))
        self._has_looked_back = False
        self._foreseen: Play | None = None

    @property
    def settings(self) -> Settings:
        return self.table.house.settings

    @property
    def logbook(self) -> Logbook:
        """The record, as it is now."""
        return Logbook(self.autosave.store, self.table.house.clock)

    @property
    def autoplay_delay(self) -> float | None:
        """In how many seconds the front end should call `autoplay_move`, if at all."""
        table = self.table
        if table.awaited or not table.autoplaying:
            return None
        return PACES[table.pace] * (WATCHING if 0 < len(table.play.line) <= LONGEST_LESSON else 1)

    def question(self, action: str) -> Question | None:
        """Return what to ask before this action, if it would cost the player anything."""
        on_table = self.table.play.saved
        would_play = action == "autoplay" and not self.table.play.line
        if would_play and (cost := words.autoplay_cost(on_table)):
            return Question(cost, ACTIONS[action].label)
        held = RULES[action].at_stake(self.table)
        if held and not self.table.is_lost(held):
            return Question(words.giving_up(held, on_table), "Give it up")
        return None

    def do(self, action: str, argument: Any = None) -> None:
        """Do an action, if it is open. Raise `ValueError` if its argument names nothing."""
        table, rule = self.table, RULES[action]
        if not rule.is_open(table):
            return
        if rule.kind != "aside":
            stays_paused = table.paused and rule.kind == "step"
            table.interrupt()
            table.paused = stays_paused
        # A first move on a game that can no longer count only brings the one that can.
        was_replaced = rule.kind == "move" and table.give_way()
        if not was_replaced:
            rule.do(table, *([] if argument is None else [argument]))
        table.settle()

    def repeat(self, action: str) -> None:
        """Take a second tap that may be a finger's bounce, unless it could do harm."""
        is_call = action in ("draw", "suit", "rank") and RULES[action].is_open(self.table)
        # Nobody could have read the cards in time, so a wrong call is no slip.
        if RULES[action].kind != "move" or (is_call and moves.is_right(self.table, action)):
            self.do(action)

    def autoplay_move(self) -> None:
        if self.autoplay_delay is not None:
            moves.autoplay_step(self.table)
            self.table.settle()

    def think_ahead(self) -> None:
        """Start on any slow work that nobody has asked for. Call it once a move has been shown."""
        table, play = self.table, self.table.play
        if not self._has_looked_back:  # The player may have left during the coach's review.
            self._has_looked_back = True
            for game in self.autosave.shelf("results", LATEST_RESULTS):
                if game.counts and game.cost is None:
                    table.have_reviewed(Play(game))
        if play.saved.is_choice:
            moves.look_for_a_loss(table)
        elif play.saved.has_begun and self._foreseen is not play:
            self._foreseen = play
            self.consult(lambda: play.hopes, (), lambda _: None)

    def once_reviewed(self, act: Callable[[], object]) -> None:
        """Act now or, if the coach is going over the game, when that is done."""
        self.table.once_reviewed(act)

    def change_settings(self, **changes: Any) -> None:
        """Change and remember settings. Each rule is set by its own name."""
        self.table.change_settings(changes)

    def catch_up(self) -> None:
        """Try any failed save again, and take up what another window or the clock has done."""
        self.table.catch_up()

"""One player's time at the game: which actions are open, and doing them.

A front end draws `play`, offers `actions`, puts any `question` to the player, and calls `do`.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.saved import Played
from stool_solitaire.history.settings import Settings
from stool_solitaire.history.times import Clock, local_now
from stool_solitaire.sitting.house import fresh_number
from stool_solitaire.sitting.mode import Mode
from stool_solitaire.sitting.play import Message, Play, Request
from stool_solitaire.sitting.table import Table
from stool_solitaire.words.actions import ACTIONS
from stool_solitaire.words.games import deal_name

if TYPE_CHECKING:
    from stool_solitaire.sitting.logbook import Logbook

# Runs slow work, `job(*arguments)`, and passes its result to `then` on the front end's thread.
Consult = Callable[[Callable[..., Any], tuple[Any, ...], Callable[[Any], None]], None]

PACES = (1.6, 1.0, 0.6, 0.3, 0.1)  # Seconds a move, in autoplay.
WATCHING = 3  # A line that is shown in order to teach goes this many times more slowly.
UNLISTED = ("cards", "link", "game")  # These take an argument, and are always open.
_DEALING = ("new", "winner", "number", "cards", "link", "replay", "retry")


class Question(NamedTuple):
    """What to ask before an action, and the label of the answer that goes ahead."""

    text: str
    yes: str


class Link(NamedTuple):
    """A deal in a mode. Only the phone opens links; this is here for the conformance cases."""

    mode: str
    deal: int
    rules: Rules = BASIC


def at_once(
    job: Callable[..., Any], arguments: tuple[Any, ...], then: Callable[[Any], None]
) -> None:
    """Consult the coach while the player waits, as suits a game played in lines."""
    then(job(*arguments))


class Sitting:
    """It begins where the player left off."""

    def __init__(
        self,
        autosave: Autosave,
        clock: Clock = local_now,
        shuffle: Callable[[], int] = fresh_number,
    ) -> None:
        self.table = Table(autosave, clock, shuffle)
        self.consult: Consult = at_once
        self.autoplaying = False
        self.paused = False  # Whether autoplay stopped, and the player has only looked since.
        self.pace = 2  # A place in PACES.
        self._awaited: Request | None = None  # An answer to any other request is dropped.
        self._after_review: dict[str, Callable[[], object]] = {}  # By the game under review.

    @property
    def logbook(self) -> "Logbook":
        """The record. Playing does not need it, and starts sooner without it."""
        from stool_solitaire.sitting.logbook import Logbook

        return Logbook(self.table.autosave.store, self.table.clock)

    @property
    def play(self) -> Play[Any]:
        """The game on the table."""
        return self.table.play

    @property
    def settings(self) -> Settings:
        """The player's settings, as this window last read them."""
        return self.table.settings

    @property
    def thinking(self) -> bool:
        """Whether a hint, a winnable deal or autoplay's next pick is on its way."""
        return self._awaited is not None

    @property
    def autoplay_delay(self) -> float | None:
        """In how many seconds the front end should call `autoplay_move`, if at all."""
        seconds = PACES[self.pace] * (WATCHING if self.play.is_watching else 1)
        return seconds if self.autoplaying and not self.thinking else None

    @property
    def actions(self) -> dict[str, str]:
        """The actions that are open, with their labels. `do` ignores any other."""
        play, is_auto = self.play, self.autoplaying
        autoplay: str | bool = "Resume autoplay" if self.paused else True
        latest: str | bool = "Result" if play.saved.has_result else True
        found: dict[str, str | bool] = {
            **{name: each.is_dialog or each.place == "switch" for name, each in ACTIONS.items()},
            **dict.fromkeys(
                (*self.table.modes, "switch", "new", "replay", "winner", "result"), True
            ),
            **dict.fromkeys(("pause", "slower", "faster"), is_auto),
            "autoplay": not (is_auto or play.over) and autoplay,
            "back": play.position > 0 and not is_auto,
            "forward": play.has_next and not is_auto,
            "latest": play.rewound and not is_auto and latest,
            "list": False,
            "return": self.table.way_back[1],
            "share": play.saved.has_result or isinstance(play.saved.cards, int),
        }
        # Autoplay closes the game's moves, but not what it says of the actions above.
        found |= {
            name: state for name, state in play.actions().items() if found[name] or not is_auto
        }
        return {
            name: state if isinstance(state, str) else ACTIONS[name].label
            for name, state in found.items()
            if state
        }

    def at_stake(self, action: str, argument: Any = None) -> Played | None:
        """Return the game that this action would give up, if any."""
        action, argument = self._meaning(action, argument)
        is_deal = action in _DEALING and not self._lies_beside(action, argument)
        return self._dealer(action, argument).at_stake(self.play.saved) if is_deal else None

    def question(self, action: str, argument: Any = None) -> Question | None:
        """Return what to ask before this action, if it would cost the player anything."""
        if action == "autoplay" and (cost := self.play.autoplay_cost()):
            return Question(cost, ACTIONS[action].label)
        if not (lost := self.at_stake(action, argument)):
            return None
        is_here = lost.id == self.play.saved.id
        which = "this game" if is_here else f"your game of {ACTIONS[lost.mode].label}"
        aim = ""
        if action in ("number", "link"):
            aim = f" for deal {argument if action == 'number' else argument.deal}"
        elif action == "game":
            aim = f" for {deal_name(argument).lower()}"
        cost = " It will count as abandoned." if lost.counts else ""
        return Question(f"Give up {which}{aim}?{cost}", "Give it up")

    def do(self, action: str, argument: Any = None) -> None:
        """Do an action, if it is open. Raise `ValueError` if its argument names nothing."""
        is_about_another_game = action in UNLISTED or (action == "replay" and argument)
        if not is_about_another_game and action not in self.actions:
            return
        if action in ("slower", "faster"):
            self.pace = max(0, min(self.pace + (1 if action == "faster" else -1), len(PACES) - 1))
        elif action not in UNLISTED and ACTIONS[action].place == "switch":
            self.change_settings(**{action: not getattr(self.settings, action)})
        else:
            self.autoplaying, self._awaited = False, None
            self._act(*self._meaning(action, argument))
            self._settle()

    def repeat(self, action: str) -> None:
        """Take a second tap that may be a finger's bounce, unless it could do harm."""
        is_move = action in self.play.actions() and not (action == "draw" and self.settings.relaxed)
        if not is_move or self.play.is_safe_twice(action):
            self.do(action)

    def change_settings(self, **changes: Any) -> None:
        """Change and remember settings. Each rule is set by its own name."""
        self.table.change_settings(changes)

    def begin_play(self, *, saving_in_background: bool = False) -> None:
        """From now on, never keep the player waiting long for the store."""
        self.table.autosave.begin_play(in_background=saving_in_background)

    def close(self) -> None:
        """Make a last attempt to save whatever is unsaved."""
        self.table.autosave.close()

    def catch_up(self) -> None:
        """Take up whatever another window, an import or the clock has made of the game in play."""
        before = self.play
        self.table.catch_up()
        if self.play is not before:
            self.autoplaying, self.paused, self._awaited = False, False, None
            self._settle()

    def once_reviewed(self, act: Callable[[], object]) -> None:
        """Act now or, if the coach is going over the game on the table, when that is done."""
        if self.play.saved.id in self._after_review:
            self._after_review[self.play.saved.id] = act
        else:
            act()

    def autoplay_move(self) -> None:
        """Make one move for the player. A new one makes the game practice."""
        if self.autoplay_delay is None:
            return
        if self.play.has_next:
            self.play.go_to(self.play.position + 1)
        else:
            self._await(self.play.autoplay())
        self._settle()

    def _meaning(self, action: str, argument: Any) -> tuple[str, Any]:
        """Turn an action that stands for another into that one."""
        table = self.table
        if action == "return" and table.waiting and table.way_back[0] == table.mode.name:
            return "game", table.waiting
        if action in ("switch", "return"):
            return table.other_game if action == "switch" else table.way_back[0], None
        if action == "result":
            return "game", next(iter(table.autosave.shelf("results", 1)), None)
        if action == "link":
            held = table.modes[argument.mode].at_stake(self.play.saved)
            if held and (held.cards, held.rules) == (argument.deal, argument.rules):
                return "game", held
        if action == "game":
            game = table.autosave.game(argument.id) or argument
            return "replay" if game.abandoned else "game", game
        return action, argument

    def _lies_beside(self, action: str, argument: Any) -> bool:
        """Say whether an action opens practice from a game that is over, which gives nothing up."""
        old = argument or self.play.saved
        return action in ("replay", "retry") and old.status != "unfinished"

    def _dealer(self, action: str, argument: Any) -> Mode:
        """Return the mode in which an action deals."""
        if action in ("link", "replay", "retry"):
            return self.table.modes[(argument or self.play.saved).mode]
        return self.table.modes[self.table.mode.deals_in]

    def _act(self, action: str, argument: Any) -> None:
        table, play = self.table, self.play
        steps = {
            "back": play.position - 1,
            "forward": play.position + 1,
            "latest": play.saved.moves,
        }
        self.paused = action == "pause" or (self.paused and action in steps)
        if action in steps:
            play.go_to(steps[action])
        elif action in table.modes:
            table.put(table.modes[action].place(argument))
        elif action in _DEALING:
            self._deal(action, argument)
        elif action == "game" and argument:
            table.put(argument)
        elif action == "game":
            play.message = Message("No game has been finished yet.")
        elif action == "autoplay":
            self.autoplaying = not table.give_way()
        elif action in play.actions() and not table.give_way():
            self._await(play.do(action, argument, table))
            self.autoplaying = play.is_watching

    def _deal(self, action: str, argument: Any) -> None:
        mode, play = self._dealer(action, argument), self.play
        if action == "winner":
            play.message = Message("Looking for a deal that can be won.")
            job, arguments = mode.winner_search()
            self._await(Request(job, arguments, lambda number: self._deal_winner(mode, number)))
        elif action == "new":
            self._start(mode.fresh(play.saved))
        elif action == "link":
            self._start(replace(mode.deal(argument.deal), rules=argument.rules))
        elif action == "replay":
            start = self.table.put if self._lies_beside(action, argument) else self._start
            start((mode.open(argument) if argument else play).again())
        elif action == "retry":
            self.table.put(play.again_from_here())
            self.play.message = Message("Practice: try again from here.")
        else:
            self._start(mode.deal(argument))

    def _deal_winner(self, mode: Mode, number: int) -> None:
        self._start(mode.deal(number))
        self.table.mark_winnable()

    def _start(self, game: Played) -> None:
        if lost := self.table.deal(game):
            self._follow_up(self.table.modes[lost.mode].open(lost))

    def _await(self, request: Request | None) -> None:
        """Consult the coach, and drop its answer if the player has done something else by then."""

        def answer(result: Any) -> None:
            if request and self._awaited is request:
                self._awaited = None
                request.then(result)
                self._settle()

        if request:
            self._awaited = request
            self.consult(request.job, request.arguments, answer)

    def _settle(self) -> None:
        self.table.save_move()
        self.autoplaying &= not self.play.game.over
        self._follow_up(self.play)

    def _follow_up(self, play: Play[Any]) -> None:
        """Have the coach go over a game that has ended, whatever the player does meanwhile."""
        if request := play.follow_up():

            def keep(result: Any) -> None:
                request.then(result)
                self.table.keep(play)
                act = self._after_review.pop(play.saved.id, None)
                if act and play is self.play:
                    act()

            self._after_review[play.saved.id] = lambda: None
            self.consult(request.job, request.arguments, keep)

"""One player's time at the game: which actions are open, and doing them.

A front end draws `play`, offers `actions`, puts any `question` to the player, and calls `do`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from stool_solitaire.choice.advice import Advice, advise
from stool_solitaire.choice.review import Review, review
from stool_solitaire.core.game import Move
from stool_solitaire.core.rules import Rules
from stool_solitaire.history import daily
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.saved import Kind, SavedGame, Status
from stool_solitaire.history.settings import Settings
from stool_solitaire.history.times import Clock, local_now, timestamp_after
from stool_solitaire.sitting import dealing
from stool_solitaire.sitting.choice import SIDES, ChoicePlay
from stool_solitaire.sitting.classic import ClassicPlay
from stool_solitaire.sitting.logbook import Logbook
from stool_solitaire.sitting.play import Message
from stool_solitaire.sitting.table import Table
from stool_solitaire.words.games import deal_name
from stool_solitaire.words.texts import LABELS

# Runs slow work, `job(*arguments)`, and passes its result to `then` on the front end's thread.
Consult = Callable[[Callable[..., Any], tuple[Any, ...], Callable[[Any], None]], None]

PACES = (1.6, 1.0, 0.6, 0.3, 0.1)  # Seconds a move, in autoplay.
CALLS = {"draw": Move.DRAW, "suit": Move.SUIT, "rank": Move.RANK}
# These take an argument, and are always open.
WITH_ARGUMENT = ("number", "cards", "link", "game")
_GIVING_UP = ("new", "switch", "replay", "winner", *WITH_ARGUMENT)


class Question(NamedTuple):
    """What to ask before an action, and the label of the answer that goes ahead."""

    text: str
    yes: str


class Link(NamedTuple):
    """A deal with its own rules, or with none for Choice.

    Only the phone opens links. This is here so that the conformance cases can cover them.
    """

    deal: int
    rules: Rules | None


def at_once(
    job: Callable[..., Any], arguments: tuple[Any, ...], then: Callable[[Any], None]
) -> None:
    """Consult the coach while the player waits, as suits a game played in lines."""
    then(job(*arguments))


class Sitting:
    """It begins with the unfinished game that was played last, or else with a fresh deal."""

    def __init__(
        self,
        autosave: Autosave,
        clock: Clock = local_now,
        shuffle: Callable[[], int] = dealing.fresh_number,
    ) -> None:
        self.table = Table(autosave, clock, shuffle)
        self.logbook = Logbook(autosave.store, clock)
        self._autosave = autosave
        self.consult: Consult = at_once
        self.autoplaying = False
        self.pace = 2  # A place in PACES.
        # A token for the latest request to the coach. An answer to any other is dropped.
        self._awaited: object = None
        self._reviewed: object = None

    @property
    def play(self) -> ClassicPlay | ChoicePlay:
        """The game on the table."""
        return self.table.play

    @property
    def settings(self) -> Settings:
        """The player's settings, as this window last read them."""
        return self.table.settings

    @property
    def waiting(self) -> SavedGame | None:
        """Another game that is under way."""
        return self.table.waiting

    @property
    def thinking(self) -> bool:
        """Whether a hint, a winnable deal or autoplay's next pick is on its way."""
        return self._awaited is not None

    @property
    def autoplay_delay(self) -> float | None:
        """In how many seconds the front end should call `autoplay_move`, if at all."""
        return PACES[self.pace] if self.autoplaying and not self.thinking else None

    @property
    def actions(self) -> dict[str, str]:
        """The actions that are open, with their labels. `do` ignores any other."""
        play, saved, waiting = self.play, self.play.saved, self.waiting
        is_open = {
            **dict.fromkeys(("pause", "slower", "faster"), self.autoplaying),
            "autoplay": not (self.autoplaying or play.game.over),
            "back": play.position > 0 and not self.autoplaying,
            **dict.fromkeys(("forward", "latest"), play.rewound and not self.autoplaying),
            "waiting": waiting is not None,
            "replay": not (saved.daily and saved.counts and not saved.has_result),
            "share": saved.has_result or saved.deal is not None,
            **dict.fromkeys(("new", "winner", "number", "daily"), True),
        }
        found = {} if self.autoplaying else play.moves()
        found |= {name: LABELS[name] for name in is_open if is_open[name]}
        games = ("Choice", "Classic") if self.settings.choice else ("Classic", "Choice")
        found["switch"] = f"Play {games[1]}"
        if saved.is_choice != self.settings.choice:
            found["new"] = f"New {games[0]} deal"
        if waiting and waiting.daily:
            found["waiting"] = "Back to the daily deal"
        return found

    def question(self, action: str, argument: Any = None) -> Question | None:
        """Return what to ask before this action, if it would cost the player anything."""
        saved = self.play.saved
        if action == "autoplay" and saved.counts and saved.status is Status.UNFINISHED:
            cost = Question("Autoplay makes this game practice, so it will not count.", "Autoplay")
            return cost if saved.has_begun or saved.daily else None
        waits = action == "game" and (argument.status is Status.UNFINISHED or argument.daily)
        is_cheap = waits or (action == "link" and not saved.counts)
        if action not in _GIVING_UP or is_cheap or not self.table.is_at_stake:
            return None
        aim = ""
        if action in ("number", "link"):
            aim = f" for deal {argument if action == 'number' else argument.deal}"
        elif action == "game":
            aim = f" for {deal_name(argument).lower()}"
        cost_in_words = " It will count as abandoned." if saved.counts else ""
        return Question(f"Give up this game{aim}?{cost_in_words}", "Give it up")

    def do(self, action: str, argument: Any = None) -> None:
        """Do an action, if it is open. "daily" raises `ValueError` for a day that has no deal."""
        if action not in self.actions and action not in WITH_ARGUMENT:
            return
        if action in ("slower", "faster"):
            self.pace = max(0, min(self.pace + (1 if action == "faster" else -1), len(PACES) - 1))
            return
        self.autoplaying, self._awaited = action == "autoplay", None
        play = self.play
        if isinstance(play, ClassicPlay) and action in CALLS:
            play.call(CALLS[action], relaxed=self.settings.relaxed)
        elif isinstance(play, ChoicePlay) and action in play.moves():
            self._do_in_choice(play, action)
        elif action in ("back", "forward", "latest"):
            steps = {"back": -1, "forward": 1, "latest": play.saved.moves}
            play.go_to(play.position + steps[action])
        else:
            self._change_game(action, argument)
        self._settle()

    def repeat(self, action: str) -> None:
        """Take a second tap that may be a finger's bounce. Only a draw or a right call acts."""
        play = self.play
        is_right_call = (
            isinstance(play, ClassicPlay) and action in CALLS and play.is_right(CALLS[action])
        )
        if is_right_call or action not in (*SIDES, "undo", "suit", "rank"):
            self.do(action)

    def change_settings(self, **changes: Any) -> None:
        """Change and remember settings. Each rule is set by its own name."""
        self.table.change_settings(changes)

    def begin_play(self, *, saving_in_background: bool = False) -> None:
        """From now on, never keep the player waiting long for the store."""
        self._autosave.begin_play(in_background=saving_in_background)

    def wait_for_save(self, seconds: float) -> None:
        """Give the last move up to this long to reach the disk."""
        self._autosave.wait(seconds)

    def close(self) -> None:
        """Make a last attempt to save whatever is unsaved."""
        self._autosave.close()

    def catch_up(self) -> None:
        """Take up whatever another window, or an import, has made of the game in play."""
        before = self.play
        self.table.catch_up()
        if self.play is not before:
            self.autoplaying, self._awaited = False, None
            self._settle()

    def autoplay_move(self) -> None:
        """Make one move for the player. A new one makes the game practice."""
        play = self.play
        if self.autoplay_delay is None:
            return
        if play.rewound:
            play.go_to(play.position + 1)
        elif isinstance(play, ClassicPlay):
            play.change(kind=Kind.PRACTICE, autoplayed=True)
            play.advance()
        elif view := play.game.view:
            self._await(advise, (view,), lambda advice: self._autoplay_pick(play, advice))
        else:
            self._autoplay_pick(play, Advice("L", None))
        self._settle()

    def _autoplay_pick(self, play: ChoicePlay, advice: Advice) -> None:
        play.change(kind=Kind.PRACTICE, autoplayed=True)
        play.lay(advice.pick)

    def _do_in_choice(self, play: ChoicePlay, action: str) -> None:
        if action in SIDES:
            play.lay(SIDES[action])
        elif action == "undo":
            play.undo(timestamp_after(play.saved.revised, self.table.clock()))
        elif action == "hint" and (view := play.game.view):
            play.change(helped=True)
            self._await(advise, (view,), lambda advice: play.show_hint(view, advice))
        elif action == "costliest":
            play.show_costliest()
        elif action == "retry":
            self.table.start(dealing.again_from(play.saved, play.game))
            self.play.message = Message("Practice: try again from here.")

    def _change_game(self, action: str, argument: Any) -> None:
        table = self.table
        if action == "switch":
            self.change_settings(choice=not self.settings.choice)
        if action in ("new", "switch"):
            table.start(table.fresh_game())
        elif action in ("number", "cards"):
            table.start(dealing.new_game(Kind.PRACTICE, table.next_rules, argument))
        elif action == "link":
            table.start(dealing.new_game(Kind.PRACTICE, argument.rules, argument.deal))
        elif action == "winner":
            self._find_winner()
        elif action == "daily":
            now = table.clock()
            day = daily.playable_day(argument or "", now)
            table.start(dealing.daily_game(day, self._autosave.daily_games(), now), giving_up=False)
        elif action == "replay":
            table.start(dealing.again(self.play.saved))
        elif action in ("game", "waiting") and (listed := argument or table.waiting):
            self._take_up(listed)

    def _take_up(self, listed: SavedGame) -> None:
        """Go on with a game if it is still unfinished, or else replay it."""
        game = self._autosave.game(listed.id) or listed
        if game.status is Status.UNFINISHED:
            self.table.start(game, giving_up=False)
        else:
            # If it was listed as unfinished, the player was not asked to give anything up.
            waits = game.daily or listed.status is Status.UNFINISHED
            self.table.start(dealing.again(game), giving_up=not waits)

    def _find_winner(self) -> None:
        def start(number: int) -> None:
            self.table.start(dealing.new_game(Kind.PRACTICE, rules, number))

        rules = self.table.next_rules
        self.play.message = Message("Looking for a deal that can be won.")
        self._await(dealing.winner_from, (self.table.shuffle(), rules), start)

    def _await(
        self, job: Callable[..., Any], arguments: tuple[Any, ...], then: Callable[[Any], None]
    ) -> None:
        """Consult the coach, and drop its answer if the player has done something else by then."""

        def answer(result: Any) -> None:
            if self._awaited is ticket:
                self._awaited = None
                then(result)
                self._settle()

        ticket = self._awaited = object()
        self.consult(job, arguments, answer)

    def _settle(self) -> None:
        """Save what has changed, and have the coach go over a game of Choice that is finished."""
        self.table.save_move()
        play = self.play
        self.autoplaying &= not play.game.over
        if isinstance(play, ChoicePlay) and play.saved.has_result and self._reviewed is not play:

            def keep(verdict: Review) -> None:
                play.take_review(verdict)
                self.table.save_review(play)

            self._reviewed = play
            self.consult(review, (play.saved.cards, play.saved.picks), keep)

"""Which game is on the table, and keeping it in step with the store."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from stool_solitaire.core.rules import RULE_HINTS
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.merging import as_second_ending, merged
from stool_solitaire.history.saved import Played, new_id
from stool_solitaire.history.times import Clock, timestamp, timestamp_after
from stool_solitaire.sitting.choice import Choice
from stool_solitaire.sitting.classic import Classic
from stool_solitaire.sitting.daily import Daily
from stool_solitaire.sitting.house import House
from stool_solitaire.sitting.mode import Mode
from stool_solitaire.sitting.play import Message, Play
from stool_solitaire.sitting.puzzle import Puzzles

MODES: tuple[type[Mode], ...] = (Classic, Choice, Daily, Puzzles)
GAMES = (Classic.name, Choice.name)  # By the setting `choice`.
WELCOME_BACK = Message("Welcome back. This is where you got to.")


class Table(House):
    """It begins in the mode that the player left, at that mode's place."""

    play: Play[Any]
    _stored: Played  # The game in play, as it was last stored.
    # These go with a result, and are read from the store only once.
    standing = onward = invitation = offered = ""
    waiting: Played | None = None  # A game of the same mode that this one lies beside.
    way_back = ("", "")  # The mode that the action "return" leads to, and its label.

    def __init__(self, autosave: Autosave, clock: Clock, shuffle: Callable[[], int]) -> None:
        super().__init__(autosave, clock, shuffle)
        self.modes = {mode.name: mode(self) for mode in MODES}
        if self.came_from not in self.modes:
            self.came_from = GAMES[self.settings.choice]
        # Older releases stored no mode, and went on with the game that was played last.
        last = [game.mode for game in autosave.shelf("unfinished")]
        known = [name for name in (self.settings.mode, *last) if name in self.modes]
        game = self.modes[known[0]].resumed() if known else None
        game = game or self.modes[self.came_from].place()
        self._show(game if game.time else self._place(game))

    @property
    def mode(self) -> Mode:
        """The mode of the game in play."""
        return self.modes[self.play.saved.mode]

    @property
    def other_game(self) -> str:
        """Classic or Choice: whichever was on the table less lately."""
        return GAMES[not self.settings.choice]

    @property
    def is_winnable(self) -> bool:
        """Whether the game in play was dealt as a winner."""
        return self.play.saved.id in self.settings.winnable.split()

    @property
    def takes_rules(self) -> bool:
        """Whether a change of the house rules applies to the game in play."""
        saved = self.play.saved
        return isinstance(self.mode, Classic) and not (saved.has_begun or self.is_winnable)

    def mark_winnable(self) -> None:
        """Remember that the game in play was dealt as a winner, with the others not yet done."""
        held = [g.id for g in self.autosave.shelf("unfinished") if g.id in self.settings.winnable]
        self.remember(winnable=" ".join([*held, self.play.saved.id]))

    def change_settings(self, changes: dict[str, Any]) -> None:
        """Change and remember settings. Rules also apply to a classic deal that has not begun."""
        if changes:
            self.remember(**changes)
        saved = self.play.saved
        rules = replace(saved.rules, **{k: v for k, v in changes.items() if k in RULE_HINTS})
        if rules != saved.rules and self.takes_rules:
            self.put(replace(saved, id=new_id(), rules=rules))

    def put(self, game: Played) -> None:
        """Put a game on the table, and give nothing up."""
        self._remember_mode(game.mode)
        if game.id != self.play.saved.id:
            self._show(game if game.has_result else self._place(game))

    def deal_beside(self, name: str) -> None:
        """Deal in a mode, and leave its game unfinished: for when nobody can be asked."""
        self.put(self.modes[name].fresh())

    def deal(self, game: Played) -> Played | None:
        """Put a new game in its mode's place, and return any that was given up for it."""
        lost = self.modes[game.mode].at_stake(self.play.saved)
        if lost:
            lost = self._stamped(replace(lost, abandoned=True))
            self.autosave.save(lost)
        self.put(game)
        if lost and lost.counts:
            self.play.message = Message(f"Last game counts as abandoned. {self.play.message.text}")
        return lost

    def save_move(self) -> None:
        """Store any change to the game in play."""
        before, game = self._stored, self.play.saved
        if game == before:
            return
        game = game if before.has_begun else self.mode.begun(game)
        # A move is only set after the last, so that it need not wait for the store to be read.
        moment = "" if game.has_result else timestamp_after(before.recency, self.clock())
        game = self._stamped(game, moment)
        self._stored = self.play.saved = game
        dropped = [] if before.id == game.id else [replace(before, abandoned=True)]
        self.autosave.save(*dropped, game)
        if game.has_result:
            self._finish(game)

    def keep(self, play: Play[Any]) -> None:
        """Store what was added to a game that has ended, which may have left the table by now."""
        self.autosave.save(play.saved)
        if play is self.play:
            self._stored = play.saved

    def give_way(self) -> bool:
        """Replace a game that was only looked at, if its time has passed. Say if it was."""
        saved = self.play.saved
        if saved.has_begun or not (game := self.mode.successor(saved)):
            return False
        self.put(game)
        if not game.has_begun:
            self.play.message = Message("It is a new day, so here is today's deal.")
        return True

    def catch_up(self) -> None:
        """Take up whatever another window, an import or the clock has made of the game in play."""
        self.autosave.save()
        mine = self.play.saved
        stored = None if self.give_way() or mine.has_result else self.autosave.game(mine.id)
        kept = merged(mine, stored)[0]
        assert isinstance(kept, Played)
        if kept.abandoned:
            self.put(self.mode.place())
            self.play.message = Message("Your game was given up elsewhere, so here is another.")
        elif (kept.status, kept.moves, kept.picks) != (mine.status, mine.moves, mine.picks):
            self._show(kept)
            self.play.message = Message("You played on elsewhere. This is where you got to.")
        self._read_standing()

    def _place(self, game: Played) -> Played:
        """Store a game as its mode's latest. One that was never begun leaves no trace."""
        unbegun = [
            replace(other, abandoned=True)
            for other in self.modes[game.mode].unfinished()
            if not other.has_begun and other.id != game.id
        ]
        game = self._stamped(game)
        self.autosave.save(*unbegun, game)
        return game

    def _remember_mode(self, name: str) -> None:
        if name != self.mode.name:
            self.came_from = self.mode.name
        choice = bool(GAMES.index(name)) if name in GAMES else self.settings.choice
        self.remember(mode=name, came_from=self.came_from, choice=choice)

    def _show(self, game: Played) -> None:
        self.play, self._stored, self.invitation = self.modes[game.mode].open(game), game, ""
        self._read_standing()
        if game.has_begun and not game.has_result:
            self.play.message = WELCOME_BACK

    def _finish(self, mine: Played) -> None:
        stored = self.autosave.game(mine.id)
        if stored and stored.has_result:
            kept = stored if stored.picks == mine.picks else as_second_ending(mine)
            self._stored = self.play.saved = kept
        self.invitation = self.mode.invitation(mine)
        self._read_standing()

    def _read_standing(self) -> None:
        saved = self.play.saved
        self.standing = self.mode.standing(saved) if saved.has_result else ""
        self.onward = self.mode.onward() if saved.has_result else ""
        self.offered = self.mode.offered_beside(saved) if saved.has_result else ""
        is_side_game = saved.has_result or not saved.counts
        self.waiting = self.mode.waiting(saved) if is_side_game else None
        if self.waiting and self.waiting.has_begun:
            self.way_back = self.mode.name, "Back to your game"
            return
        name = self.onward or self.came_from
        if name != self.mode.name:
            self.way_back = name, f"Back to {self.modes[name].title()}"
        else:
            self.way_back = (name, "Back to your game") if self.onward else ("", "")

    def _stamped(self, game: Played, moment: str = "") -> Played:
        moment = moment or self.next_moment()
        time = min(moment, timestamp(self.clock()))
        return replace(game, time=time, order="" if moment == time else moment)

"""Which game is on the table, and keeping it and the settings in step with the store."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from stool_solitaire.core.rules import RULE_HINTS, Rules
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.daily import is_in_time
from stool_solitaire.history.merging import as_second_ending, merged
from stool_solitaire.history.saved import Kind, SavedGame, Status, new_id
from stool_solitaire.history.times import Clock, timestamp
from stool_solitaire.sitting.choice import ChoicePlay
from stool_solitaire.sitting.classic import ClassicPlay
from stool_solitaire.sitting.dealing import new_game
from stool_solitaire.sitting.play import Message

INVITATIONS = 3  # How many classic results offer Choice to a player who has not tried it.
WELCOME_BACK = Message("Welcome back. This is where you got to.")


class Table:
    """The game in play. It begins with the unfinished game that was played last, or deals."""

    play: ClassicPlay | ChoicePlay
    _stored: SavedGame  # The game in play, as it was last stored.
    waiting: SavedGame | None  # Another game that is under way.
    invites: bool  # Whether this result offers Choice.

    def __init__(self, autosave: Autosave, clock: Clock, shuffle: Callable[[], int]) -> None:
        self.autosave, self.clock, self.shuffle = autosave, clock, shuffle
        unfinished = self._game_to_resume()
        self.settings = autosave.settings()
        self._show(unfinished or self._stamped(self.fresh_game()))
        if not unfinished:
            autosave.save(self._stored)

    @property
    def next_rules(self) -> Rules | None:
        """The rules of the next deal, or None if it is of Choice."""
        return None if self.settings.choice else self.settings.rules

    @property
    def is_at_stake(self) -> bool:
        """Whether starting another game would give this one up. A daily try waits instead."""
        saved = self.play.saved
        is_daily_try = saved.daily and saved.counts
        return saved.status is Status.UNFINISHED and saved.has_begun and not is_daily_try

    def fresh_game(self) -> SavedGame:
        """Shuffle a game that counts, of the kind that the player has chosen."""
        return new_game(Kind.FRESH, self.next_rules, self.shuffle())

    def change_settings(self, changes: dict[str, Any]) -> None:
        """Change and remember settings. Rules also apply to a classic deal that has not begun."""
        if not changes:
            return
        self.settings = self.autosave.change_settings(changes) or self.settings.changed(changes)
        saved = self.play.saved
        rules = replace(saved.rules, **{k: v for k, v in changes.items() if k in RULE_HINTS})
        if rules != saved.rules and not (saved.is_choice or saved.has_begun):
            self.start(saved._replace(id=new_id(), rules=rules))

    def start(self, game: SavedGame, *, giving_up: bool = True) -> None:
        """Put a new or a stored game on the table. The last one is given up, or else waits."""
        last, gives_up = self.play.saved, giving_up and self.is_at_stake
        if game.id == last.id:
            return
        leaving = [last._replace(status=Status.ABANDONED)] if gives_up or not last.has_begun else []
        game = game if game.has_result else self._stamped(game)
        self.autosave.save(*map(self._stamped, leaving), game)
        self._show(game)
        if gives_up and last.counts:
            self.play.message = Message(f"Last game counts as abandoned. {self.play.message.text}")
        elif last.has_begun and not (gives_up or last.has_result or game.has_begun):
            self.play.message = Message(f"Your other game waits. {self.play.message.text}")

    def save_move(self) -> None:
        """Store any change to the game in play."""
        if self.play.saved != self._stored:
            self._stored = self.play.saved = self._stamped(self.play.saved)
            self.autosave.save(self._stored)
            if self._stored.has_result:
                self._finish(self._stored)

    def save_review(self, play: ChoicePlay) -> None:
        """Store the coach's result with a finished game, which may have left the table by now."""
        self.autosave.save(play.saved)
        if play is self.play:
            self._stored = play.saved

    def catch_up(self) -> None:
        """Take up whatever another window, or an import, has made of the game in play."""
        mine = self.play.saved
        stored = None if mine.has_result else self.autosave.game(mine.id)
        kept = merged(mine, stored)[0] if stored else mine
        if kept.status is Status.ABANDONED:
            self._show(kept)
            self.start(self.autosave.waiting(mine.id) or self.fresh_game())
            self.play.message = Message("Your game was given up elsewhere, so here is another.")
        elif (kept.status, kept.moves, kept.picks) != (mine.status, mine.moves, mine.picks):
            self._show(kept)
            self.play.message = Message("You played on elsewhere. This is where you got to.")

    def _game_to_resume(self) -> SavedGame | None:
        """Return the unfinished game that was played last.

        Skip a daily deal that was never begun, if another game is under way or its day has passed.
        """
        last = self.autosave.unfinished()
        if not (last and last.daily) or last.has_begun:
            return last
        other = self.autosave.waiting(last.id)
        if not other and (not last.counts or is_in_time(last.daily, self.clock())):
            return last
        self.autosave.save(last._replace(status=Status.ABANDONED))
        return other

    def _show(self, game: SavedGame) -> None:
        self.play = ChoicePlay(game) if game.is_choice else ClassicPlay(game)
        self._stored, self.invites = game, False
        self.waiting = self.autosave.waiting(game.id)
        if game.has_begun and not game.has_result:
            self.play.message = WELCOME_BACK

    def _finish(self, mine: SavedGame) -> None:
        stored = self.autosave.game(mine.id)
        if stored and stored.has_result:
            kept = stored if stored.picks == mine.picks else as_second_ending(mine)
            self._stored = self.play.saved = kept
        self.waiting = self.autosave.waiting(mine.id)
        taught = "taught_choice" if mine.is_choice else "taught"
        if not mine.autoplayed and not getattr(self.settings, taught):
            self.change_settings({taught: True})
        is_new_to_choice = not (mine.is_choice or self.settings.taught_choice)
        self.invites = is_new_to_choice and self.settings.invitations < INVITATIONS
        if self.invites:
            self.change_settings({"invitations": self.settings.invitations + 1})

    def _stamped(self, game: SavedGame) -> SavedGame:
        return game._replace(time=timestamp(self.clock()))

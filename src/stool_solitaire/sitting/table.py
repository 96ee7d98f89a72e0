"""Which game is on the table, and keeping it in step with the store and the coach."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from stool_solitaire.choice.review import Review, review
from stool_solitaire.core.rules import RULE_HINTS, Rules
from stool_solitaire.history.merging import as_second_ending, merged
from stool_solitaire.history.replay import as_choice
from stool_solitaire.history.saved import Played, new_id
from stool_solitaire.history.times import timestamp, timestamp_after
from stool_solitaire.sitting.modes import MODES, Choice, House, Mode, Recap, Which
from stool_solitaire.sitting.play import Message, Play
from stool_solitaire.words.texts import SAYINGS

# Runs slow work, `job(*arguments)`, and passes its result to `then` on the front end's thread.
Consult = Callable[[Callable[..., Any], tuple[Any, ...], Callable[[Any], None]], None]


class Table:
    """It begins with the game that the player left."""

    play: Play
    _stored: Played  # The game in play, as it was last stored.
    # These are read from the store when the game changes or ends, so that drawing never reads it.
    waiting: Played | None  # The mode's game that counts, if it is under way off the table.
    recap: Recap

    def __init__(self, house: House, consult: Consult) -> None:
        self.house, self.autosave, self.consult = house, house.autosave, consult
        self.modes = {mode.name: mode(house) for mode in MODES}
        self.autoplaying = False
        self.paused = False  # Whether autoplay stopped, and the player has only looked since.
        self.pace = 2
        self.awaited: object = None  # The one request whose answer the player still wants.
        self.after_review: Callable[[], object] | None = None
        self.games_shown = 0
        self.known_rules: Rules | None = None  # Those of the last classic game that was finished.
        last, before, *_ = (self.modes[name] for name in house.settings.modes)
        game = last.resumed() or before.on_entry()
        self._enter(game.mode)
        self._show(game if game.time else self._saved_as_latest(game))

    @property
    def mode(self) -> Mode:
        return self.modes[self.play.saved.mode]

    @property
    def dealer(self) -> Mode:
        """The mode in which New deal and its like deal. A daily deal has no other."""
        return self.modes["choice"] if self.mode.name == "daily" else self.mode

    @property
    def is_winnable(self) -> bool:
        """Whether the game in play was dealt as a winner."""
        return self.play.saved.id in self.house.settings.winnable.split()

    @property
    def takes_rules(self) -> bool:
        """Whether a change of the house rules applies to the game in play."""
        return self.mode.name == "classic" and not (self.play.saved.has_begun or self.is_winnable)

    @property
    def takes_length(self) -> bool:
        """Whether the switch for a short game applies to the game in play."""
        saved = self.play.saved
        is_set = saved.has_begun or self.is_winnable or not saved.is_numbered
        return self.mode.name == "choice" and not is_set

    def is_on(self, switch: str) -> bool:
        if switch == "short":
            return self.play.saved.short if self.takes_length else Choice(self.house).is_short()
        return bool(getattr(self.house.settings, switch))

    def is_lost(self, game: Played) -> bool:
        """Say whether a game that is under way has no win left."""
        play = self.play if game.id == self.play.saved.id else Play(game)
        is_under_way = game.is_choice and game.has_begun and not game.has_result
        return is_under_way and play.has_no_win(as_choice(play.history[-1][0]))

    def say(self, saying: str) -> None:
        self.play.answer = Message(SAYINGS[saying], "news")

    def change_settings(self, changes: dict[str, Any]) -> None:
        """Change and remember settings. Rules and length also apply to an unbegun deal."""
        self.house.remember(**changes)
        saved = self.play.saved
        new_rules = {name: value for name, value in changes.items() if name in RULE_HINTS}
        rules = replace(saved.rules, **new_rules)
        if rules != saved.rules and self.mode.name == "classic":
            if self.takes_rules:
                self.put(replace(saved, id=new_id(), rules=rules))
            else:
                self.say("next has new rules")
        if changes.get("short", saved.short) != saved.short and self.mode.name == "choice":
            if self.takes_length:
                self.put(self.mode.fresh() if saved.counts else self.mode.deal(saved.cards))
            else:
                self.say("next is full" if saved.short else "next is short")

    def put(self, game: Played) -> None:
        """Put a game on the table, and give nothing up."""
        self._enter(game.mode)
        if game.id != self.play.saved.id:
            self._show(game if game.has_result else self._saved_as_latest(game))

    def enter(self, mode: str, which: Which = None) -> None:
        """Go to a mode: to the day or puzzle that is named, or else to any game that waits."""
        waiting = self.modes[mode].under_way(besides=self.play.saved) if which is None else None
        self.put(waiting or self.modes[mode].on_entry(which))

    def practise(self, game: Played) -> None:
        """Start practice while the game that counts waits. If it has these cards, resume it."""
        held = self.modes[game.mode].under_way()
        self.put(held if held and held.cards == game.cards else game)

    def give_up(self, game: Played | None, then: Callable[[], Played]) -> None:
        """Put the next game on the table, and give up one that counts."""
        is_abandoned = game and not self.finish_if_lost(game)
        if game and is_abandoned:
            self.autosave.save(self._stamped(replace(game, abandoned=True)))
        self.put(then())
        if is_abandoned:
            self.say("abandoned")

    def finish_if_lost(self, game: Played) -> bool:
        """Play out a game that has no win left, so that it is an ordinary loss. Say if it was."""
        if not self.is_lost(game):
            return False
        self.put(game)
        self.play.finish()
        self.settle()
        return True

    def deal_winner(self, game: Played) -> None:
        """Deal a game, and remember that it can be won, with any others that are not yet done."""
        self.put(game)
        winners = {game.id, *self.house.settings.winnable.split()}
        unfinished = (each.id for each in self.autosave.shelf("unfinished"))
        self.house.remember(winnable=" ".join(id_ for id_ in unfinished if id_ in winners))

    def give_way(self) -> bool:
        """Replace a game that was only looked at, if it can no longer count. Say whether it was."""
        saved = self.play.saved
        if saved.has_begun or not saved.counts or not (game := self.mode.successor(saved)):
            return False
        self.put(game)
        if not game.has_begun:
            self.say("new day")
        return True

    def catch_up(self) -> None:
        """Take up whatever another window, an import or the clock has made of the game in play."""
        play, mine = self.play, self.play.saved
        if not (self.give_way() or mine.has_result):
            kept = merged(mine, self.autosave.game(mine.id))[0]
            assert isinstance(kept, Played)
            if kept.abandoned:
                self.put(self.mode.on_entry())
                self.say("given up elsewhere")
            elif (kept.moves, kept.picks) != (mine.moves, mine.picks):
                self._show(kept)
                self.say("played elsewhere")
        self._look_around()
        if self.play is not play:
            self.interrupt()
            self.settle()

    def ask(self, job: Callable[..., Any], *arguments: Any, then: Callable[[Any], None]) -> None:
        """Consult the coach, and drop its answer if the player has done something else by then."""
        request = self.awaited = object()

        def answer(result: Any) -> None:
            if self.awaited is request:
                self.awaited = None
                then(result)
                self.settle()

        self.consult(job, arguments, answer)

    def once_reviewed(self, act: Callable[[], object]) -> None:
        """Act now or, if the coach is going over the game, when that is done."""
        if self.play.is_under_review:
            self.after_review = act
        else:
            act()

    def interrupt(self) -> None:
        """Stop whatever was going on by itself."""
        self.autoplaying = self.paused = False
        self.awaited = self.after_review = None
        self.play.peeked = ""

    def settle(self) -> None:
        """After any action, store what has changed, and have a game that has ended reviewed."""
        play = self.play
        if play.saved != self._stored:
            self._save_move()
        if play.game.over:
            self.autoplaying = False
        self.have_reviewed(play)

    def have_reviewed(self, play: Play) -> None:
        needs_review = play.saved.has_result and play.saved.mode in ("choice", "daily")
        if needs_review and not (play.review or play.is_under_review):
            play.is_under_review = True
            arguments = play.saved.deck, play.saved.picks
            self.consult(review, arguments, lambda found: self._take_review(play, found))

    def _save_move(self) -> None:
        before, game = self._stored, self.play.saved
        if not before.has_begun:
            game = self.mode.begun(game)  # The daily deal takes a new ID here.
        # A move is timed just after the game's previous one, which needs no read of the store.
        moment = "" if game.has_result else timestamp_after(before.recency, self.house.clock())
        self._stored = self.play.saved = game = self._stamped(game, moment)
        dropped = [] if before.id == game.id else [replace(before, abandoned=True)]
        self.autosave.save(*dropped, game)
        if game.has_result:
            self._finish(game)

    def _finish(self, mine: Played) -> None:
        stored = self.autosave.game(mine.id)
        if stored and stored.has_result:  # Another window may have finished it first.
            kept = stored if stored.picks == mine.picks else as_second_ending(mine)
            self._stored = self.play.saved = kept
        if mine.mode == "classic" and not mine.autoplayed:
            self.known_rules = mine.rules
            self.house.remember(taught=True, invitations=self.house.settings.invitations + 1)
        elif mine.mode != "puzzle" and mine.won and not mine.autoplayed:
            self.house.remember(taught_choice=True)
        self._look_around()

    def _take_review(self, play: Play, found: Review) -> None:
        """Store a review's figures, unless an earlier one did. The game may have left the table."""
        play.review, play.is_under_review = found, False
        if play.saved.coach_left is None:
            play.change(coach_left=found.coach_left)
        if play.saved.cost is None:
            play.change(cost=int(found.cost + 0.5), mistakes=len(found.mistakes))
        self.autosave.save(play.saved)
        if play is self.play:
            self._stored = play.saved
            if self.after_review:
                self.after_review()

    def _enter(self, mode: str) -> None:
        first, *others = self.house.settings.modes
        if mode != first:
            others.remove(mode)
            self.house.remember(recent=" ".join([mode, first, *others]))

    def _saved_as_latest(self, game: Played) -> Played:
        """Store a game as its mode's latest. A new one ends any practice but a puzzle."""
        ends_practice = not game.time and game.mode != "puzzle"
        dropped = [
            replace(other, abandoned=True)
            for other in self.modes[game.mode].unfinished()
            if other.id != game.id and (not other.has_begun or (ends_practice and not other.counts))
        ]
        game = self._stamped(game)
        self.autosave.save(*dropped, game)
        return game

    def _show(self, game: Played) -> None:
        self.play, self._stored = Play(game), game
        self.games_shown += 1
        self._look_around()
        if game.has_begun and not game.has_result:
            self.say("welcome back")

    def _look_around(self) -> None:
        saved, mode = self.play.saved, self.mode
        self.waiting = mode.under_way(besides=saved)
        self.recap = mode.recap(saved) if saved.has_result else Recap()

    def _stamped(self, game: Played, moment: str = "") -> Played:
        moment = moment or self.house.next_moment()
        time = min(moment, timestamp(self.house.clock()))
        return replace(game, time=time, order="" if moment == time else moment)

"""The middle layer: it judges the player's calls, counts slips, rewinds and saves.

A front end passes on what the player asked for, then draws `game` and shows `message`.
"""

import os
from collections.abc import Sequence
from typing import Any

from stool_solitaire.core.cards import Card, codes
from stool_solitaire.core.deals import deal
from stool_solitaire.core.game import Event, Game, Move, moves, play
from stool_solitaire.core.rules import Rules
from stool_solitaire.history.autosave import Autosave
from stool_solitaire.history.saved import Kind, SavedGame, Status, new_id, timestamp
from stool_solitaire.words import narration

LAST_FRESH_DEAL = 999_999_999


def _fresh_deal() -> int:
    return int.from_bytes(os.urandom(16)) % LAST_FRESH_DEAL + 1


class Sitting:
    """One player's time at the game. It holds no game until one is resumed or dealt."""

    saved: SavedGame
    position: int  # How many moves in the game on show is: `saved.moves`, unless rewound.
    message: str
    mistaken: bool  # Whether `message` answers a wrong call.
    best: int | None

    def __init__(self, autosave: Autosave) -> None:
        self.autosave = autosave
        self.settings = autosave.settings()
        self._games: list[Game] = []
        self._events: list[Event] = []

    @property
    def game(self) -> Game:
        return self._games[self.position]

    @property
    def event(self) -> Event | None:
        """The move that led to `game`."""
        return self._events[self.position - 1] if self.position else None

    @property
    def hand_sizes(self) -> list[int]:
        return [len(game.hand) for game in self._games[1 : self.position + 1]]

    @property
    def rewound(self) -> bool:
        return self.position < self.saved.moves

    @property
    def _under_way(self) -> bool:
        return self.saved.status is Status.UNFINISHED and self.saved.moves > 0

    @property
    def counted(self) -> bool:
        return self.saved.kind is not Kind.PRACTICE

    @property
    def cost_of_dealing(self) -> str | None:
        """What to ask before dealing again, if anything."""
        cost = " It will count as abandoned." if self.counted else ""
        return f"Give up this game?{cost}" if self._under_way else None

    @property
    def cost_of_autoplay(self) -> str | None:
        at_stake = self.counted and self._under_way
        return "Autoplay makes this game practice, so it will not count." if at_stake else None

    @property
    def draw_label(self) -> str:
        """What to call the draw key. It never gives away whether a match is due."""
        return "Shift" if self.game.rules.shift and not self.game.deck else "Draw"

    def choose(self, **changes: Any) -> None:
        """Change and remember settings. Rules apply from the next deal."""
        before, self.settings = self.settings, self.settings._replace(**changes)
        self.autosave.save_settings(before, self.settings)

    def resume(self) -> bool:
        """Take up the unfinished game, if there is one."""
        saved = self.autosave.unfinished()
        if saved:
            self._load(saved)
            if saved.moves:
                self.message = "Welcome back. Your game is as you left it."
        return saved is not None

    def deal_fresh(self) -> None:
        self._start(Kind.FRESH, self.settings.rules, deal=_fresh_deal())

    def deal_number(self, number: int) -> None:
        self._start(Kind.PRACTICE, self.settings.rules, deal=number)

    def deal_winner(self) -> None:
        number = _fresh_deal()
        while not play(deal(number), self.settings.rules).won:
            number = _fresh_deal()
        self.deal_number(number)

    def deal_cards(self, cards: Sequence[Card]) -> None:
        self._start(Kind.PRACTICE, self.settings.rules, deck=codes(cards))

    def replay(self, past: SavedGame | None = None) -> None:
        """Start a past game, or this one, again, under the rules it had."""
        past = past or self.saved
        self._start(Kind.PRACTICE, past.rules, deal=past.deal, deck=past.deck)

    def call(self, move: Move) -> None:
        """Judge a call of DRAW (which also shifts), SUIT or RANK."""
        due = self.game.due
        if due is Move.END:
            return
        relaxed = self.settings.relaxed
        if move is due or (move is Move.DRAW and (relaxed or due is Move.SHIFT)):
            self._advance(relaxed=self.saved.relaxed or relaxed)
            return
        self.message, self.mistaken = narration.mistake(self.game, move), True
        if not (relaxed or self.rewound or self.saved.slipped):
            self._save(slips=self.saved.slips + 1, slipped=True)

    def autoplay(self) -> None:
        """Make the move that is due for the player. A new one makes the game practice."""
        if not self.game.over:
            self._advance(kind=Kind.PRACTICE)

    def go_to(self, position: int) -> None:
        """Show the game after that many moves, but never beyond those made."""
        self.position, self.mistaken = max(0, min(position, self.saved.moves)), False
        event = self.event
        self.message = narration.happened(event, self.game) if event else narration.OPENING

    def _advance(self, **changes: Any) -> None:
        if not self.rewound:
            game = self._games[self.position + 1]
            if game.over:
                changes |= {"status": Status.FINISHED, "left": len(game.hand)}
            self._save(moves=self.position + 1, chain=game.longest_chain, slipped=False, **changes)
            if game.over:
                self.best = self.autosave.best(game.rules)
        self.go_to(self.position + 1)

    def _save(self, **changes: Any) -> None:
        self.saved = self.saved._replace(time=timestamp(), **changes)
        self.autosave.save(self.saved)

    def _start(
        self, kind: Kind, rules: Rules, *, deal: int | None = None, deck: str | None = None
    ) -> None:
        given_up = []
        if self._games and self.saved.status is Status.UNFINISHED:
            given_up.append(self.saved._replace(time=timestamp(), status=Status.ABANDONED))
        self._load(SavedGame(new_id(), timestamp(), kind, Status.UNFINISHED, rules, deal, deck))
        self.autosave.save(*given_up, self.saved)
        if any(game.moves and game.kind is not Kind.PRACTICE for game in given_up):
            self.message = f"Last game counts as abandoned. {self.message}"

    def _load(self, saved: SavedGame) -> None:
        start = Game(saved.cards, saved.rules)
        story = list(moves(start))
        self._games = [start, *(game for game, _ in story)]
        self._events = [event for _, event in story]
        self.saved, self.best = saved, self.autosave.best(saved.rules)
        self.go_to(saved.moves)

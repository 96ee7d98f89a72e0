"""Laying either of two cards, and taking one back: what Choice and its puzzles share."""

from typing import Any

from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import ChoiceGame, Pick
from stool_solitaire.history.replay import choice_positions
from stool_solitaire.history.saved import Played
from stool_solitaire.history.times import timestamp_after
from stool_solitaire.sitting.house import House
from stool_solitaire.sitting.play import Message, Play, Request
from stool_solitaire.words import choice as words
from stool_solitaire.words.mentions import mention

SIDES: dict[str, Pick] = {"left": "L", "right": "R"}
SIDE_OF: dict[str, str] = {pick: side for side, pick in SIDES.items()}


class PickingPlay(Play[ChoiceGame]):
    """Loading it replays its picks."""

    buttons = ("left", "spread", "right")

    def __init__(self, saved: Played) -> None:
        super().__init__(saved, choice_positions(saved))
        self.go_to(saved.moves)

    def actions(self) -> dict[str, str | bool]:
        """Offer the picks and help, at the latest position."""
        if self.rewound or self.saved.has_result:
            return {}
        cards = {side: self.card_laid_by(side) for side in SIDES}
        lays = {side: f"Lay the {mention(card)}" for side, card in cards.items() if card}
        return {**lays, "hint": bool(self.game.view), "undo": self.position > 0}

    def do(self, action: str, argument: Any, house: House) -> Request | None:
        """Lay a card, or take one back."""
        if action in SIDES:
            self._lay(SIDES[action])
        elif action == "undo":
            self._undo(timestamp_after(self.saved.revised, house.clock()))
        return None

    def card_laid_by(self, action: str) -> Card | None:
        """Either side lays the last card."""
        left, right = self.game.offer
        return {"left": left or right, "right": right or left}.get(action)

    def tags(self) -> list[list[str]]:
        """Return the few words that go with each card on offer."""
        warnings = map(self.game.warning, self.game.offer)
        return [[words.WARNINGS[warning]] if warning else [] for warning in warnings]

    def favours(self) -> dict[Card, str]:
        """Return the side that each unseen card would favour by turning next, if that is shown."""
        return {}

    def _replay(self, picks: str) -> None:
        for pick in picks:
            self.history.append(self.history[-1][0].lay(pick))

    def _lay(self, pick: Pick) -> None:
        game, events = self.game.lay(pick)
        self.change(picks=game.picks)
        self._extend(game, events)

    def _undo(self, revised: str) -> None:
        """Take back the last pick. Its time is kept, so that no older copy can bring it back."""
        _, (laid, *_) = self.history.pop()
        game = self.history[-1][0]
        self.change(picks=game.picks, moves=len(self.history) - 1, chain=game.longest_chain)
        self.change(helped=True, revised=revised)
        self.go_to(self.saved.moves)
        self.message = Message(f"You took back the {mention(laid.cards[0])}.")

    def _describe(self) -> Message:
        if not self.events:
            return Message(words.OPENING)
        before, game = self.history[self.position - 1][0], self.game
        if game.is_dead and not (before.is_dead or game.over):
            return Message(words.died(before, game), "slip")
        tone = "cheer" if (game.chain > 1 or not game.hand) and not self.is_watching else "plain"
        return Message(words.happened(self.events, game), tone)

    def place(self) -> str:
        """Give the number of the pick that is about to be made."""
        return f"pick {self.position + 1}" if self.game.view else "last card"

    def card_counts(self) -> dict[str, int]:
        """Count the unseen cards, the hand, and any bottom card's closers."""
        game = self.game
        closers = {"Closers": len(game.closers)} if game.hand and not game.over else {}
        return {"Unseen": len(game.deck), "Hand": len(game.hand), **closers}

    def position_in_words(self) -> str:
        """Describe the hand, for a player who cannot see it."""
        return f"{words.position(self.game)} {words.closers(self.game)}".strip()

"""Choice, the game of skill: laying cards, taking them back, and what the coach has said."""

from itertools import count
from typing import Any

from stool_solitaire import choice
from stool_solitaire.choice.advice import Advice, advise
from stool_solitaire.choice.review import CostlyPick, Review, review
from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import ChoiceGame, Pick, opening
from stool_solitaire.core.deals import deal
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.history.settings import Settings
from stool_solitaire.history.times import timestamp_after
from stool_solitaire.sitting.house import House
from stool_solitaire.sitting.mode import Cards, Mode, new_game
from stool_solitaire.sitting.play import Message, Play, Request
from stool_solitaire.words import choice as words
from stool_solitaire.words.mentions import mention
from stool_solitaire.words.texts import CHOICE_LESSON, WHY_CHOICE

SIDES: dict[str, Pick] = {"left": "L", "right": "R"}
SIDE_OF = {pick: side for side, pick in SIDES.items()}


def choice_winner(number: int) -> int:
    """Return the first deal from this one on that the coach wins."""
    return next(each for each in count(number) if choice.play(deal(each), choice.coach).won)


class ChoicePlay(Play[ChoiceGame]):
    """A game of Choice. Loading it replays its picks."""

    buttons = ("left", "spread", "right")

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved, opening(saved.cards))
        self.costliest: CostlyPick | None = None
        self._is_sent_for_review = False
        for pick in f"{saved.picks}L"[: saved.moves]:
            self.history.append(self.history[-1][0].lay(pick))
        self.go_to(saved.moves)

    def actions(self) -> dict[str, str | bool]:
        """Offer the picks and help or, once the game is finished, a look at what went wrong."""
        if self.saved.has_result:
            return {"retry": self.rewound, "review": bool(self.costliest)}
        if self.rewound:
            return {}
        cards = {side: self.card_laid_by(side) for side in SIDES}
        lays = {side: f"Lay the {mention(card)}" for side, card in cards.items() if card}
        return {**lays, "hint": bool(self.game.view), "undo": self.position > 0}

    def do(self, action: str, argument: Any, house: House) -> Request | None:
        """Pick, undo, ask for a hint, or go to a pick of the review."""
        if action in SIDES:
            self._lay(SIDES[action])
        elif action == "undo":
            self._undo(timestamp_after(self.saved.revised, house.clock()))
        elif action == "review" and self.costliest:
            self.go_to(self.costliest.index)
            pick = self.history[-1][0].picks[self.position]
            self.hinted = SIDE_OF["R" if pick == "L" else "L"]
            self.message = Message(words.costliest(self.game, pick, self.costliest), "hint")
        elif action == "hint":
            return Request(advise, (self.game.view,), self._show_hint)
        return None

    def card_laid_by(self, action: str) -> Card | None:
        """Either side lays the last card."""
        left, right = self.game.offer
        return {"left": left or right, "right": right or left}.get(action)

    def is_safe_twice(self, action: str) -> bool:
        """No pick is, since the second would lay a card that was never seen."""
        return False

    def autoplay(self) -> Request | None:
        """Lay the coach's pick."""

        def lay(pick: Pick) -> None:
            self._mark_autoplayed()
            self._lay(pick)

        if view := self.game.view:
            return Request(advise, (view,), lambda advice: lay(advice.pick))
        lay("L")
        return None

    def follow_up(self) -> Request | None:
        """Have the coach go over a finished game."""
        if self._is_sent_for_review or not self.saved.has_result:
            return None
        self._is_sent_for_review = True
        return Request(review, (self.saved.cards, self.saved.picks), self._take_review)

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

    def _show_hint(self, advice: Advice) -> None:
        assert self.game.view
        self.change(helped=True)
        self.hinted, self.message = (
            SIDE_OF[advice.pick],
            Message(words.hint(self.game.view, advice), "hint"),
        )

    def _take_review(self, verdict: Review) -> None:
        """Keep the coach's verdict. A result of the coach's that is already stored stays."""
        self.costliest = verdict.costliest
        if self.saved.coach_left is None:
            self.change(coach_left=verdict.coach_left)

    def _describe(self) -> Message:
        if not self.events:
            return Message(words.OPENING)
        tone = "cheer" if self.game.chain > 1 or not self.game.hand else "plain"
        return Message(words.happened(self.events, self.game), tone)

    def place(self) -> str:
        """Give the number of the pick that is about to be made."""
        return f"pick {self.position + 1}"

    def card_counts(self) -> dict[str, int]:
        """Count the unseen cards and the hand."""
        return {"Unseen": len(self.game.deck), "Hand": len(self.game.hand)}

    def position_in_words(self) -> str:
        """Describe the hand, for a player who cannot see it."""
        return words.position(self.game)

    def tip(self, settings: Settings) -> str:
        """Return a tip for a player who has not yet finished a game of Choice."""
        if self.rewound:
            return ""
        if not self.game.view:
            return "Lay the last card."
        return "" if settings.taught_choice else words.tip(self.game)

    def lesson(self) -> list[str]:
        """Teach Choice, a paragraph at a time."""
        return list(CHOICE_LESSON)

    def remarks(self) -> list[str]:
        """Compare the result with the coach's."""
        if self.saved.coach_left is None:
            return ["The coach is playing this deal."]
        return [words.beside_the_coach(len(self.game.hand), self.saved.coach_left)]


class Choice(Mode):
    """It has no house rules."""

    name = deals_in = "choice"
    suggests: tuple[str, ...] = ("classic", "daily")

    def open(self, saved: SavedGame) -> ChoicePlay:
        """Replay a game of Choice."""
        return ChoicePlay(saved)

    def deal(self, cards: Cards) -> SavedGame:
        """Set up these cards, with no pick made."""
        return new_game(cards)._replace(picks="")

    def winner_search(self) -> tuple[Any, ...]:
        """Look for a deal that the coach wins."""
        return choice_winner, (self.house.shuffle(),)

    def pitch(self) -> str:
        """Say what Choice is."""
        return WHY_CHOICE

    def invitation(self, result: SavedGame) -> str:
        """Note that the player needs no more tips."""
        if not result.autoplayed:
            self.house.remember(taught_choice=True)
        return ""

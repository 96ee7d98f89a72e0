"""A game of Choice in play: laying cards, taking them back, and what the coach has said."""

from stool_solitaire.choice.advice import Advice
from stool_solitaire.choice.review import CostlyPick, Review
from stool_solitaire.core.choice import ChoiceGame, Pick, View, opening
from stool_solitaire.history.saved import SavedGame, Status
from stool_solitaire.history.settings import Settings
from stool_solitaire.sitting.play import Message, Play
from stool_solitaire.words import choice as words
from stool_solitaire.words.texts import CHOICE_LESSON, LABELS

SIDES: dict[str, Pick] = {"left": "L", "right": "R"}


class ChoicePlay(Play[ChoiceGame]):
    """A game of Choice. Loading it replays its picks."""

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved, opening(saved.cards))
        self.hinted: Pick | None = None  # The coach's pick, while it is on show.
        self.costliest: CostlyPick | None = None
        self._is_reviewed = False
        for pick in f"{saved.picks}L"[: saved.moves]:
            self.history.append(self.history[-1][0].lay(pick))
        self.go_to(saved.moves)

    def lay(self, pick: Pick) -> None:
        """Lay the left or the right card."""
        game, events = self.game.lay(pick)
        self.change(picks=game.picks)
        self._extend(game, events)

    def undo(self, revised: str) -> None:
        """Take back the last pick. Its time is kept, so that no older copy can bring it back."""
        _, (laid, *_) = self.history.pop()
        game = self.history[-1][0]
        self.change(picks=game.picks, moves=len(self.history) - 1, chain=game.longest_chain)
        self.change(helped=True, revised=revised)
        self.go_to(self.saved.moves)
        self.message = Message(f"You took back the {laid.cards[0].name}.")

    def show_hint(self, view: View, advice: Advice) -> None:
        """Mark the coach's pick, and give its reason."""
        self.hinted, self.message = advice.pick, Message(words.hint(view, advice), "hint")

    def take_review(self, review: Review) -> None:
        """Keep the coach's verdict. A result of the coach's that is already stored stays."""
        self.costliest, self._is_reviewed = review.costliest, True
        if self.saved.coach_left is None:
            self.change(coach_left=review.coach_left)

    def show_costliest(self) -> None:
        """Go to the pick that cost most, with the better card marked."""
        if self.costliest:
            self.go_to(self.costliest.index)
            self.hinted = "R" if self.history[-1][0].picks[self.position] == "L" else "L"
            self.message = Message(self._cost_of(self.costliest), "hint")

    def go_to(self, position: int) -> None:
        """Show another position, with no hint."""
        self.hinted = None
        super().go_to(position)

    def _cost_of(self, costly: CostlyPick) -> str:
        pick = self.history[-1][0].picks[costly.index]
        return words.costliest(self.history[costly.index][0], pick, costly)

    def _describe(self) -> str:
        return words.happened(self.events, self.game) if self.events else words.OPENING

    def moves(self) -> dict[str, str]:
        """Offer the picks and help or, once the game is finished, a look at what went wrong."""
        if self.saved.status is Status.FINISHED:
            if self.rewound:
                return {"retry": LABELS["retry"]}
            return {"costliest": LABELS["costliest"]} if self.costliest else {}
        if self.rewound:
            return {}
        left, right = self.game.offer
        cards = {"left": left or right, "right": right or left}
        found = {side: f"Lay the {card.name}" for side, card in cards.items() if card}
        helps = {"hint": self.game.view, "undo": self.position}
        return found | {name: LABELS[name] for name, is_open in helps.items() if is_open}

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
        """Compare the result with the coach's. The pick that cost most, if any, comes last."""
        if self.saved.coach_left is None:
            return ["The coach is playing this deal."]
        found = [words.beside_the_coach(len(self.game.hand), self.saved.coach_left)]
        if costly := self.costliest:
            found.append(f"Pick {costly.index + 1} cost most. {self._cost_of(costly)}")
        elif self._is_reviewed and not self.game.won:
            found.append("No single pick clearly cost you the game.")
        return found

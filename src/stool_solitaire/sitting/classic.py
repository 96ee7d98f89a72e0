"""A classic game in play: judging the player's calls, and counting slips."""

from stool_solitaire.core.game import WINDOW, Game, Move
from stool_solitaire.history.saved import SavedGame
from stool_solitaire.history.settings import Settings
from stool_solitaire.sitting.play import Message, Play
from stool_solitaire.words import classic as words
from stool_solitaire.words.texts import CLASSIC_LESSON, LABELS


class ClassicPlay(Play[Game]):
    """A classic game. Loading it replays as many moves as were made."""

    def __init__(self, saved: SavedGame) -> None:
        super().__init__(saved, Game(saved.cards, saved.rules))
        for _ in range(saved.moves):
            game, event = self.history[-1][0].advance()
            self.history.append((game, (event,)))
        self.go_to(saved.moves)

    def is_right(self, call: Move, *, relaxed: bool = False) -> bool:
        """Judge a call of DRAW (which also shifts), SUIT or RANK."""
        due = self.game.due
        return call is due or (call is Move.DRAW and (relaxed or due is Move.SHIFT))

    def call(self, call: Move, *, relaxed: bool) -> None:
        """Make the move if the call is right. If not, say why, and count one slip a position."""
        if self.is_right(call, relaxed=relaxed):
            if relaxed and not self.rewound:
                self.change(relaxed=True)
            self.advance()
            return
        self.message = Message(words.mistake(self.game, call), "slip")
        if self.position and not (relaxed or self.rewound or self.saved.slipped):
            self.change(slips=self.saved.slips + 1, slipped=True)

    def advance(self) -> None:
        """Make the move that is due, or step over it if it has been made before."""
        if self.rewound:
            self.go_to(self.position + 1)
            return
        game, event = self.game.advance()
        self.change(slipped=False)
        self._extend(game, (event,))

    def _describe(self) -> str:
        if not self.position:
            return words.OPENING
        return words.happened(self.history[self.position - 1][0], self.events[0], self.game)

    def moves(self) -> dict[str, str]:
        """Offer all three calls, whichever is right, until the game is over."""
        if self.game.over:
            return {}
        # The label never gives away whether a match is due.
        draw = "Shift" if self.game.rules.shift and not self.game.deck else LABELS["draw"]
        return {"suit": LABELS["suit"], "draw": draw, "rank": LABELS["rank"]}

    def card_counts(self) -> dict[str, int]:
        """Count the deck, the hand and the discards."""
        game = self.game
        return {"Deck": len(game.deck), "Hand": len(game.hand), "Discards": len(game.discards)}

    def position_in_words(self) -> str:
        """Describe the hand, for a player who cannot see it."""
        return words.position(self.game)

    def tip(self, settings: Settings) -> str:
        """Return a tip for a player who has not yet finished a classic game."""
        if settings.taught or len(self.game.hand) < WINDOW:
            return ""
        return (
            "Draw makes every move." if settings.relaxed else "Cards 1 and 4: same suit? Same rank?"
        )

    def lesson(self) -> list[str]:
        """Teach this game's rules, a paragraph at a time."""
        return [*words.lesson(self.game.rules), CLASSIC_LESSON["slips"]]

    def remarks(self) -> list[str]:
        """Say how the result compares with other deals, and why the game ended."""
        standing = (
            words.standing(len(self.game.hand), self.game.rules) if self.has_full_deck else ""
        )
        standing = standing[:1].upper() + standing[1:]
        return [text for text in (standing, words.why_it_ended(self.game)) if text]

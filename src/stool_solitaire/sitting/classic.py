"""Classic, the game as it is handed down: the player calls the matches, and may slip."""

from itertools import count
from typing import Any

from stool_solitaire.core.deals import deal
from stool_solitaire.core.game import WINDOW, Game, Move, play
from stool_solitaire.core.rules import Rules
from stool_solitaire.history.replay import classic_positions
from stool_solitaire.history.saved import Played
from stool_solitaire.history.settings import Settings
from stool_solitaire.odds.tables import stored_odds
from stool_solitaire.sitting.house import House
from stool_solitaire.sitting.mode import Cards, Mode, as_source
from stool_solitaire.sitting.play import Message, Play
from stool_solitaire.words import classic as words
from stool_solitaire.words.texts import CLASSIC_LESSON

INVITATIONS = 3  # How many results offer Choice to a player who has not tried it.


def classic_winner(number: int, rules: Rules) -> int:
    """Return the first deal from this one on that wins."""
    return next(each for each in count(number) if play(deal(each), rules).won)


class ClassicPlay(Play[Game]):
    """A classic game. Loading it replays as many moves as were made."""

    buttons = ("suit", "draw", "rank")

    def __init__(self, saved: Played) -> None:
        super().__init__(saved, classic_positions(saved))
        self.go_to(saved.moves)

    def actions(self) -> dict[str, str | bool]:
        """Offer all three calls, whichever is right, so that none gives the match away."""
        if self.game.over:
            return {}
        shifts = self.game.rules.shift and not self.game.deck
        return {"suit": True, "draw": "Shift" if shifts else True, "rank": True}

    def do(self, action: str, argument: Any, house: House) -> None:
        """Make the move if the call is right. If not, say why, and count one slip a position."""
        relaxed = house.settings.relaxed
        if not (self._is_right(action) or (relaxed and action == "draw")):
            self.message = Message(words.mistake(self.game, Move(action)), "slip")
            if self.position and not (relaxed or self.rewound or self.saved.slipped):
                self.change(slips=self.saved.slips + 1, slipped=True)
        elif self.rewound:
            self.go_to(self.position + 1)
        else:
            self.change(relaxed=self.saved.relaxed or relaxed)
            self._advance()

    def is_safe_twice(self, action: str) -> bool:
        """Only a right call is: nobody could have read the cards in time to slip."""
        return self._is_right(action)

    def autoplay(self) -> None:
        """Make the move that is due."""
        self._mark_autoplayed()
        self._advance()

    def _is_right(self, call: str) -> bool:
        return call == (Move.DRAW if self.game.due is Move.SHIFT else self.game.due)

    def _advance(self) -> None:
        game, event = self.game.advance()
        self.change(slipped=False)
        self._extend(game, (event,))

    def _describe(self) -> Message:
        if not self.position:
            return Message(words.OPENING)
        text = words.happened(self.history[self.position - 1][0], self.events[0], self.game)
        return Message(text, "cheer" if self.game.chain > 1 else "plain")

    def place(self) -> str:
        """Give the number of the move."""
        return f"move {self.position} of {self.saved.moves}"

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

    def chart(self) -> list[int]:
        """Give the stored odds, which hold for a full deck."""
        return list(stored_odds(self.saved.rules).left.values()) if self.has_full_deck else []


class Classic(Mode):
    """It deals under the house rules that the player has set."""

    name = deals_in = "classic"

    def open(self, saved: Played) -> ClassicPlay:
        """Replay a classic game."""
        return ClassicPlay(saved)

    def deal(self, cards: Cards) -> Played:
        """Set up these cards under the player's rules."""
        return Played(mode=self.name, cards=as_source(cards), rules=self.house.settings.rules)

    def winner_search(self) -> tuple[Any, ...]:
        """Look for a deal that wins under the player's rules."""
        return classic_winner, (self.house.shuffle(), self.house.settings.rules)

    def suggests(self) -> list[str]:
        """Offer the games of skill."""
        return ["choice", "daily"]

    def invitation(self, result: Played) -> str:
        """Offer Choice a few times to a player who has not tried it."""
        settings = self.house.settings
        invites = not settings.taught_choice and settings.invitations < INVITATIONS
        taught = settings.taught or not result.autoplayed
        self.house.remember(taught=taught, invitations=settings.invitations + invites)
        return "choice" if invites else ""

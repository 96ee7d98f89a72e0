"""What both games share while they are played: a history that grows, and a place in it."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar

from stool_solitaire.core.cards import DECK
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.game import Event, Game
from stool_solitaire.history.saved import SavedGame, Status
from stool_solitaire.history.settings import Settings
from stool_solitaire.words.numbers import quantity

AnyGame = TypeVar("AnyGame", Game, ChoiceGame)


class Message(NamedTuple):
    """The last thing said. Its tone is plain, slip, cheer or hint."""

    text: str
    tone: str = "plain"


class Play(ABC, Generic[AnyGame]):
    """One game in play. A move changes `saved`, and the sitting stores it."""

    def __init__(self, saved: SavedGame, opening: AnyGame) -> None:
        self.saved = saved
        # Each position so far, with the events that led to it.
        self.history: list[tuple[AnyGame, tuple[Event, ...]]] = [(opening, ())]
        self.position = 0  # Which of them is on show: the last, unless the player has rewound.
        self.message = Message("")

    @property
    def game(self) -> AnyGame:
        """The position on show."""
        return self.history[self.position][0]

    @property
    def events(self) -> tuple[Event, ...]:
        """What led to the position on show."""
        return self.history[self.position][1]

    @property
    def rewound(self) -> bool:
        """Whether the position on show is an earlier one than the latest."""
        return self.position < self.saved.moves

    @property
    def hand_sizes(self) -> list[int]:
        """The hand's size after each move, up to the one on show."""
        return [len(game.hand) for game, _ in self.history[1 : self.position + 1]]

    @property
    def has_full_deck(self) -> bool:
        """Whether the game has all 52 cards, so that the stored odds apply to it."""
        return self.saved.deck is None or len(self.saved.deck.split()) == len(DECK)

    @property
    def headline(self) -> str:
        """The result, in a few words."""
        return "You win!" if self.game.won else f"{quantity(len(self.game.hand), 'card')} left"

    def go_to(self, position: int) -> None:
        """Show the game after that many moves, but never beyond those made."""
        self.position = max(0, min(position, self.saved.moves))
        self.message = Message(self._describe(), "cheer" if self._deserves_a_cheer() else "plain")

    def change(self, **changes: Any) -> None:
        """Change fields of the saved game."""
        self.saved = self.saved._replace(**changes)

    def _extend(self, game: AnyGame, events: tuple[Event, ...]) -> None:
        self.history.append((game, events))
        self.change(moves=len(self.history) - 1, chain=game.longest_chain)
        if game.over:
            self.change(status=Status.FINISHED, left=len(game.hand))
        self.go_to(self.saved.moves)

    def _deserves_a_cheer(self) -> bool:
        has_cleared = self.saved.is_choice and self.position > 0 and not self.game.hand
        return self.game.chain > 1 or has_cleared

    @abstractmethod
    def _describe(self) -> str:
        """Say what led to the position on show."""

    @abstractmethod
    def moves(self) -> dict[str, str]:
        """Return the open actions that belong to this game, with their labels."""

    @abstractmethod
    def card_counts(self) -> dict[str, int]:
        """Return how many cards are in each place, by the name that the player knows it by."""

    @abstractmethod
    def position_in_words(self) -> str:
        """Describe the cards that matter, for a player who cannot see them."""

    @abstractmethod
    def tip(self, settings: Settings) -> str:
        """Return a line that teaches a newcomer, or nothing."""

    @abstractmethod
    def lesson(self) -> list[str]:
        """Return the paragraphs of this game's help."""

    @abstractmethod
    def remarks(self) -> list[str]:
        """Return the sentences that go under a result's headline, the most important first."""

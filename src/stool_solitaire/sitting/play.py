"""What all games share while they are played: a history that grows, and a place in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from stool_solitaire.core.cards import DECK, Card
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.game import Event, Game
from stool_solitaire.history.saved import Played
from stool_solitaire.history.settings import Settings
from stool_solitaire.sitting.house import House
from stool_solitaire.words import games
from stool_solitaire.words.numbers import quantity

AnyGame = TypeVar("AnyGame", Game, ChoiceGame)


class Message(NamedTuple):
    """The last thing said. Its tone is plain, slip, cheer or hint."""

    text: str
    tone: str = "plain"


class Request(NamedTuple):
    """Slow work, `job(*arguments)`, and what to do with its result."""

    job: Callable[..., Any]
    arguments: tuple[Any, ...]
    then: Callable[[Any], None]


class Graph(NamedTuple):
    """For each pick, its chance of a win and the better card's; and the mistakes, from 0."""

    made: list[float]
    best: list[float]
    mistakes: list[int]


class Play(ABC, Generic[AnyGame]):
    """One game in play. A move changes `saved`, and the sitting stores it."""

    buttons: tuple[str, str, str]  # The actions of the left, middle and right buttons.

    def __init__(self, saved: Played, history: list[tuple[AnyGame, tuple[Event, ...]]]) -> None:
        self.saved = saved
        # Each position so far, with the events that led to it.
        self.history: list[tuple[AnyGame, tuple[Event, ...]]] = history
        self.position = 0  # Which of them is on show: the last, unless the player has rewound.
        self.message = Message("")
        self.hinted = ""  # The action that the coach would take, while that is on show.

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
        """Whether the position on show is any but the latest."""
        return self.position != self.saved.moves

    @property
    def is_watching(self) -> bool:
        """Whether the position on show lies in a line that is only being demonstrated."""
        return self.position > self.saved.moves

    @property
    def has_next(self) -> bool:
        """Whether there is a position to step forward to."""
        return self.position < len(self.history) - 1

    @property
    def over(self) -> bool:
        """Whether the result is on show."""
        return self.saved.has_result and not self.rewound

    @property
    def shows_all(self) -> bool:
        """Whether the whole hand and the unseen cards belong in view, whatever the settings."""
        return False

    @property
    def is_welcome(self) -> bool:
        """Whether the game's rules in brief belong in view."""
        return not (self.position or self.shows_all)

    @property
    def is_routine(self) -> bool:
        """Whether the message tells of nothing but a move that removed no card."""
        message = self.message
        return message.tone == "plain" and len(self.events) < 2 and message == self._describe()

    @property
    def hand_sizes(self) -> list[int]:
        """The hand's size after each move, up to the one on show."""
        return [len(game.hand) for game, _ in self.history[1 : self.position + 1]]

    @property
    def has_full_deck(self) -> bool:
        """Whether the game has all 52 cards, so that the stored odds apply to it."""
        return len(self.saved.deck) == len(DECK)

    @property
    def headline(self) -> str:
        """The result, in a few words."""
        return "You win!" if self.game.won else f"{quantity(len(self.game.hand), 'card')} left"

    def go_to(self, position: int) -> None:
        """Show the game after that many moves, as far as there are any."""
        self.position = max(0, min(position, len(self.history) - 1))
        self.hinted = ""
        self.message = self._describe()

    def change(self, **changes: Any) -> None:
        """Change fields of the saved game."""
        self.saved = replace(self.saved, **changes)

    def card_laid_by(self, action: str) -> Card | None:
        """Return the card that an action lays, if it lays one."""
        return None

    def again(self) -> Played:
        """Set up the same cards and rules, as practice."""
        old = self.saved
        return Played(mode=old.mode, cards=old.cards, rules=old.rules)

    def again_from_here(self) -> Played:
        """Set up the game as practice with help, at the position on show."""
        moves, chain, picks = self.position, self.game.longest_chain, self.saved.picks
        return replace(self.again(), picks=picks[:moves], moves=moves, chain=chain, helped=True)

    def follow_up(self) -> Request | None:
        """Return any work that is due now that the game has ended. It is returned only once."""
        return None

    def notes(self) -> dict[str, str]:
        """Return any notes of the status line that this game words in its own way, or drops."""
        return {}

    def facts(self) -> list[str]:
        """List the small print of a result."""
        return games.facts(self.saved)

    def graph(self) -> Graph | None:
        """Return a review's graph, once there is one."""
        return None

    def next_cards(self) -> str:
        """Say which cards, by turning next, favour each pick, if that is shown."""
        return ""

    def chart(self) -> list[int]:
        """Count all deals by cards left (0, 2, 4...), where that is known."""
        return []

    def is_safe_twice(self, action: str) -> bool:
        """Say whether a second tap on a move, which may be a finger's bounce, can do no harm."""
        return False

    def autoplay(self) -> Request | None:
        """Make the next move for the player, where that is offered. It makes the game practice."""
        return None

    def autoplay_cost(self) -> str:
        """Say what autoplay would cost the player, if anything."""
        saved = self.saved
        is_at_stake = saved.counts and saved.has_begun and not saved.has_result
        return "Autoplay makes this game practice, so it will not count." if is_at_stake else ""

    def _mark_autoplayed(self) -> None:
        self.change(counts=False, autoplayed=True)

    def _extend(self, game: AnyGame, events: tuple[Event, ...]) -> None:
        self.history.append((game, events))
        self.change(moves=len(self.history) - 1, chain=game.longest_chain)
        if game.over:
            self.change(left=len(game.hand))
        self.go_to(self.saved.moves)

    @abstractmethod
    def _describe(self) -> Message:
        """Say what led to the position on show."""

    @abstractmethod
    def actions(self) -> dict[str, str | bool]:
        """Say which of this game's own actions are open. A text is a label for this moment."""

    @abstractmethod
    def do(self, action: str, argument: Any, house: House) -> Request | None:
        """Do one of those actions, or ask for the work that it needs."""

    @abstractmethod
    def place(self) -> str:
        """Say where in the game the position on show is."""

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

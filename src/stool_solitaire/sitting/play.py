"""One game in play: its positions so far, and the one that is on show."""

from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from stool_solitaire.choice.advice import Advice
from stool_solitaire.choice.position import Line, is_lost
from stool_solitaire.choice.puzzles import refutation
from stool_solitaire.choice.review import Review
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.game import Event, Game
from stool_solitaire.history.replay import Position, as_choice, as_classic, positions_of
from stool_solitaire.history.saved import Played
from stool_solitaire.odds.endings import Hope, hopes


class Message(NamedTuple):
    text: str
    tone: Literal["plain", "news", "slip", "cheer", "hint"] = "plain"


class Play:
    """A saved game in use. A move changes `saved`, and the table then stores that."""

    def __init__(self, saved: Played) -> None:
        self.saved = saved
        self.history = positions_of(saved)
        self.position = saved.moves
        # A line that is only being shown. It stands in for all that follows the position `fork`.
        self.line: list[Position] = []
        self.fork = 0
        # These answer the last action, and go when the position changes.
        self.answer: Message | None = None
        self.hint: Advice | None = None
        self.peeked = ""  # The pick whose outcome is on show, before it is made.
        self.is_nudged = False  # This belongs to the latest position.
        self.teaches_peek_at: int | None = None
        self.shows_next_cards = False
        # Whether the coach's slow search found a loss, by the picks that led to each position.
        self.searched: dict[str, bool] = {}
        # The coach goes over a game of Choice once it is finished.
        self.review: Review | None = None
        self.is_under_review = False

    @property
    def positions(self) -> list[Position]:
        """All that the player can step through."""
        return self.history[: self.fork + 1] + self.line if self.line else self.history

    @property
    def game(self) -> Game | ChoiceGame:
        """The position on show."""
        return self.positions[self.position][0]

    @property
    def classic(self) -> Game:
        """This and `choice` are `game`, for a caller that knows which kind it is."""
        return as_classic(self.game)

    @property
    def choice(self) -> ChoiceGame:
        return as_choice(self.game)

    @property
    def before(self) -> Game | ChoiceGame:
        """The position before that, or at the start the same one."""
        return self.positions[max(0, self.position - 1)][0]

    @property
    def events(self) -> tuple[Event, ...]:
        """What led to the position on show."""
        return self.positions[self.position][1]

    @property
    def rewound(self) -> bool:
        """Whether anything but the latest position is on show."""
        return bool(self.line) or self.position != self.saved.moves

    @property
    def has_previous(self) -> bool:
        return self.position > (self.fork if self.line else 0)

    @property
    def has_next(self) -> bool:
        return self.position < len(self.positions) - 1

    @property
    def over(self) -> bool:
        """Whether the result is on show."""
        return self.saved.has_result and not self.rewound

    @property
    def is_lost(self) -> bool:
        """Whether a game of Choice is under way with no win left, at the position on show."""
        if not self.saved.is_choice or self.saved.has_result or self.line:
            return False
        return self.has_no_win(self.choice)

    def has_no_win(self, game: ChoiceGame) -> bool:
        """Say whether a position of this game is known to be lost. A loss lasts."""
        found = (picks for picks, lost in self.searched.items() if lost)
        return any(map(game.picks.startswith, found)) or is_lost(game)

    @cached_property
    def hopes(self) -> dict[int, Hope]:
        """The chances that a game of Classic has from its last cards, by how many are to come."""
        return hopes(Game(self.saved.deck, self.saved.rules))

    @property
    def advice(self) -> Advice | None:
        """The coach's view of the pick on show, from a hint or from the review."""
        if self.review and self.choice.view and not self.line:
            return self.review.advice[self.position]
        return self.hint

    @property
    def line_to_watch(self) -> Line | None:
        """The coach's winning line, or else the one that beats a puzzle's miss."""
        if self.advice:
            return self.advice.reason.line if self.advice.reason else None
        has_missed = self.saved.mode == "puzzle" and self.saved.slipped and not self.rewound
        if has_missed and (view := self.choice.view):
            return refutation(view, "L") or refutation(view, "R")
        return None

    def go_to(self, position: int) -> None:
        self.position = position
        self.answer, self.hint, self.peeked = None, None, ""

    def resume(self) -> None:
        """Leave any line for where it began, or else go to the latest position."""
        self.go_to(self.fork if self.line else self.saved.moves)
        self.line = []

    def watch(self, line: list[Position]) -> None:
        """Begin to show a line of play from the position on show."""
        self.line, self.fork = line, self.position
        self.go_to(self.position + 1)

    def change(self, **fields: Any) -> None:
        self.saved = replace(self.saved, **fields)

    def extend(self, game: Game | ChoiceGame, events: tuple[Event, ...]) -> None:
        """Add a move to the game."""
        self.history.append((game, events))
        self._note_latest()

    def finish(self) -> None:
        """Lay the rest of a game of Choice, each time the card that leaves the shorter hand."""
        self.resume()
        while not self.game.over:
            self.extend(*min(map(self.choice.lay, "LR"), key=lambda laid: len(laid[0].hand)))

    def take_back(self) -> None:
        """Drop the last move."""
        self.history.pop()
        self._note_latest()

    def again(self) -> Played:
        """Set up the same cards and rules, as practice."""
        old = self.saved
        return Played(mode=old.mode, cards=old.cards, short=old.short, rules=old.rules)

    def again_from_here(self) -> Played:
        """Set up a game of Choice as practice with help, at the position on show."""
        picks, chain = self.choice.picks, self.game.longest_chain
        return replace(self.again(), moves=self.position, helped=True, picks=picks, chain=chain)

    def _note_latest(self) -> None:
        game, _ = self.history[-1]
        self.change(
            moves=len(self.history) - 1,
            slipped=False,
            picks=game.picks if isinstance(game, ChoiceGame) else "",
            chain=game.longest_chain,
            left=len(game.hand) if game.over else None,
        )
        self.go_to(self.saved.moves)
        self.is_nudged = False

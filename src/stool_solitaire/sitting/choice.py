"""Choice, the game of skill, with its coach: hints, autoplay, and the review of a game."""

from itertools import count
from typing import Any

from stool_solitaire import choice
from stool_solitaire.choice.advice import Advice, advise
from stool_solitaire.choice.level import FEWEST, GAMES, level
from stool_solitaire.choice.review import Review, review
from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import Pick
from stool_solitaire.core.deals import deal
from stool_solitaire.history.puzzles import progress
from stool_solitaire.history.saved import Played
from stool_solitaire.history.settings import Settings
from stool_solitaire.sitting.house import House
from stool_solitaire.sitting.mode import Cards, Mode, as_source
from stool_solitaire.sitting.picking import SIDE_OF, SIDES, PickingPlay
from stool_solitaire.sitting.play import Graph, Message, Request
from stool_solitaire.words import choice as words
from stool_solitaire.words import coach
from stool_solitaire.words.numbers import decimal
from stool_solitaire.words.texts import CHOICE_LESSON, WHY_CHOICE


def choice_winner(number: int) -> int:
    """Return the first deal from this one on that the coach wins."""
    return next(each for each in count(number) if choice.play(deal(each), choice.coach).won)


class ChoicePlay(PickingPlay):
    """Once it is finished, each earlier position shows the coach's view of the pick made there."""

    _review: Review | None = None
    _is_sent_for_review = _is_review_wanted = False

    @property
    def shows_all(self) -> bool:
        """A review shows every card."""
        return self.saved.has_result and self.rewound

    @property
    def headline(self) -> str:
        """A game that the coach played is not the player's win."""
        return "The coach won" if self.saved.autoplayed and self.game.won else super().headline

    def graph(self) -> Graph | None:
        """Return the review's graph, once there is one."""
        if not (self._review and self._review.advice):
            return None
        picks = zip(self._review.advice, self.saved.picks, strict=True)
        made = [advice.left if pick == "L" else advice.right for advice, pick in picks]
        best = [max(advice.left, advice.right) for advice in self._review.advice]
        return Graph(made, best, self._mistakes)

    def actions(self) -> dict[str, str | bool]:
        """Once the game is finished, offer its review."""
        if not (self.saved.has_result and self.saved.picks):
            return super().actions()
        if not self.rewound:
            return {"review": True, "pick": True}
        others = [index for index in self._mistakes if index != self.position]
        review = others and f"{'Next' if others[-1] > self.position else 'First'} mistake"
        return {"review": review or False, "pick": True, "hint": bool(self._advice), "retry": True}

    def do(self, action: str, argument: Any, house: House) -> Request | None:
        """Ask for a hint, or go to the next mistake or to the pick with this number."""
        if action in ("review", "pick"):
            self._go_to_pick(argument)
        elif action == "hint" and not self.rewound:
            return Request(advise, (self.game.view,), self._show_hint)
        return super().do(action, argument, house)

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
        """Review a finished game, or one given up with no win left, which the level must count."""
        saved = self.saved
        is_lost = saved.abandoned and saved.counts and self.game.is_dead
        if self._is_sent_for_review or not (saved.has_result or is_lost):
            return None
        self._is_sent_for_review = True
        return Request(review, (saved.deck, saved.picks), self._take_review)

    def go_to(self, position: int) -> None:
        """In a review, judge the pick that was made there."""
        super().go_to(position)
        self._is_review_wanted = False
        if advice := self._advice:
            self.hinted = SIDE_OF[advice.pick] if advice.reason else ""
            tone = "slip" if self.position in self._mistakes else "plain"
            self.message = Message(" ".join(self._verdict()[:2]), tone)

    def tags(self) -> list[list[str]]:
        """In a review, also mark the card that was laid."""
        made = self.saved.picks[self.position : self.position + 1] if self.shows_all else ""
        picks = zip(SIDES.values(), super().tags(), strict=True)
        return [["your pick", *tags] if pick == made else tags for pick, tags in picks]

    def favours(self) -> dict[Card, str]:
        """A review shows them."""
        sides = zip(SIDES, self._advice.favours, strict=True) if self._advice else ()
        return {card: side for side, cards in sides for card in cards}

    def next_cards(self) -> str:
        """A review says them."""
        view, advice = self.game.view, self._advice
        return coach.next_cards(view, advice) if view and advice else ""

    def place(self) -> str:
        """Say which mistake this is, if it is one, or else why the review began here."""
        if not self._mistakes and self._advice and self.position == self._costliest:
            return f"{super().place()}, your costliest"
        if self.position not in self._mistakes:
            return super().place()
        which = self._mistakes.index(self.position) + 1
        return f"{super().place()}, mistake {which} of {len(self._mistakes)}"

    def tip(self, settings: Settings) -> str:
        """Caution any player, and teach one who has yet to win a game of Choice."""
        if self.rewound:
            return " ".join([*self._verdict()[2:], self._luck()]).strip()
        if not self.game.view:
            return "Lay the last card."
        is_taught = settings.taught_choice and self.position > 0
        return words.caution(self.game) or ("" if is_taught else words.tip(self.game))

    def lesson(self) -> list[str]:
        """Teach Choice, a paragraph at a time."""
        return list(CHOICE_LESSON)

    def remarks(self) -> list[str]:
        """Set skill apart from luck, and the result beside the coach's."""
        saved = self.saved
        if saved.autoplayed:
            return ["Autoplay made some or all of the moves."]
        if saved.cost is None or saved.coach_left is None:
            return ["The coach is going over the picks."]
        beside = coach.beside_the_coach(len(self.game.hand), saved.coach_left, saved.mistakes)
        return [coach.summary(saved.cost, saved.mistakes, saved.won), beside]

    @property
    def _mistakes(self) -> list[int]:
        return [mistake.index for mistake in self._review.mistakes] if self._review else []

    @property
    def _costliest(self) -> int:
        made, best, _ = self.graph() or Graph([], [], [])
        return max(range(len(made)), key=lambda index: best[index] - made[index], default=0)

    @property
    def _advice(self) -> Advice | None:
        """The review's advice for the position on show, if a pick was made there."""
        return self._review.advice[self.position] if self._review and self.game.view else None

    def _verdict(self) -> list[str]:
        view, advice, picks = self.game.view, self._advice, self.saved.picks
        return coach.verdict(view, advice, picks[self.position]) if view and advice else []

    def _luck(self) -> str:
        if not (self._review and self.game.deck):
            return ""
        pick, advice = self.saved.picks[self.position], self._review.advice
        return coach.luck(self.game.deck[0], pick, *advice[self.position : self.position + 2])

    def _go_to_pick(self, number: int | None) -> None:
        """With no number, go to the next mistake, or with none made to the costliest pick."""
        picks = len(self.saved.picks)
        if number is not None and not 1 <= number <= picks:
            raise ValueError(f"this game's picks go from 1 to {picks}")
        if number is not None:
            self.go_to(number - 1)
        elif self._review:
            later = [index for index in self._mistakes if index > self.position]
            self.go_to([*later, *self._mistakes, self._costliest][0])
        else:
            self._is_review_wanted = True

    def _show_hint(self, advice: Advice) -> None:
        assert self.game.view
        self.change(helped=True)
        is_even = not advice.reason and advice.left + advice.right > 0
        self.hinted = "" if is_even else SIDE_OF[advice.pick]
        self.message = Message(coach.hint(self.game.view, advice), "hint")

    def _take_review(self, found: Review) -> None:
        """Keep the review. What an earlier one stored stays."""
        self._review, saved = found, self.saved
        if saved.coach_left is None and saved.has_result:
            self.change(coach_left=found.coach_left)
        if saved.cost is None:
            self.change(cost=int(found.cost + 0.5), mistakes=len(found.mistakes))
        if self._is_review_wanted:
            self._go_to_pick(None)
        elif self.rewound:
            self.go_to(self.position)


class Choice(Mode):
    """It has no house rules."""

    name = deals_in = "choice"

    def open(self, saved: Played) -> PickingPlay:
        """Replay a game of Choice."""
        return ChoicePlay(saved)

    def deal(self, cards: Cards) -> Played:
        """Set up these cards, with no pick made."""
        return Played(mode=self.name, cards=as_source(cards))

    def winner_search(self) -> tuple[Any, ...]:
        """Look for a deal that the coach wins."""
        return choice_winner, (self.house.shuffle(),)

    def state(self) -> str:
        """Add the player's level, once enough games show it."""
        costs = [game.cost or 0 for game in self.house.autosave.shelf("rated", 2 * GAMES)]
        found = level(costs) if len(costs) >= FEWEST else None
        parts = [super().state(), found and f"your level wins {decimal(100 * found.share, 0)}%"]
        return ", ".join(filter(None, parts)).capitalize()

    def suggests(self) -> list[str]:
        """Offer a newcomer the lessons."""
        return ["classic" if self.house.settings.taught_choice else "puzzle", "daily"]

    def pitch(self) -> str:
        """Say what Choice is."""
        return WHY_CHOICE

    def invitation(self, result: Played) -> str:
        """Until a first win, keep the tips, and offer the lessons unless they have been tried."""
        if result.autoplayed or self.house.settings.taught_choice:
            return ""
        self.house.remember(taught_choice=result.won)
        return "" if progress(self.house.autosave.shelf("puzzle")) else "puzzle"

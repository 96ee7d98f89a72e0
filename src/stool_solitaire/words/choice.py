"""What Choice says: its moves, its teaching, and the coach's reasons."""

from collections.abc import Sequence

from stool_solitaire.choice.advice import Advice
from stool_solitaire.choice.review import CostlyPick
from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import PICKS, ChoiceGame, View, laid_on
from stool_solitaire.core.game import Event
from stool_solitaire.words.classic import cheer, plural
from stool_solitaire.words.mentions import mention
from stool_solitaire.words.numbers import quantity

OPENING = "Lay either card."
ENDING = 12  # From this many unseen cards on, the bottom card is worth thinking about.


def happened(events: Sequence[Event], game: ChoiceGame) -> str:
    """Describe the laying of a card, and the matches that it made, given the game after them."""
    laid, *matches = events
    name, gone = mention(laid.cards[0]), sum(len(match.cards) for match in matches)
    if not matches:
        return f"You laid the {name}."
    if not game.hand and not game.over:
        return f"{name}: {gone} cards leave. Hand cleared!"
    if len(matches) == 1:
        return f"{name}: {matches[0].move} match, {gone} cards leave."
    return f"{name}: chain of {len(matches)}; {gone} cards leave. {cheer(len(matches))}"


def position(game: ChoiceGame) -> str:
    """Name the top of the hand, the card to match, and the bottom card."""
    if not game.hand:
        return "Your hand is empty."
    if not game.marked:
        return f"You hold: {', '.join(map(mention, game.hand))}."
    above = ", ".join(map(mention, game.hand[-2:]))
    return f"To match: {mention(game.marked)}. Above it: {above}. Bottom: {mention(game.hand[0])}."


def tip(game: ChoiceGame) -> str:
    """Teach whatever matters most in this position."""
    offer, marked = [card for card in game.offer if card], game.marked
    if not game.hand and not game.discards:
        return "The other waits as long as you like."
    if not game.hand:
        return "The next card that you lay is your new bottom card."
    if len(game.deck) <= ENDING:
        bottom = game.hand[0]
        if all(card.rank != bottom.rank for card in (*offer, *game.deck)):
            return f"No {bottom.rank_name} is left for your bottom card: play for few cards."
        return f"To win, end on the bottom card's rank: keep back {plural(bottom)}."
    if not marked:
        return "With under three cards in your hand, nothing can match."
    if any(card.rank == marked.rank for card in offer):
        return "A card on offer matches by rank: all four would leave."
    if any(card.suit == marked.suit for card in offer):
        return "A card on offer matches by suit: two would leave."
    return "No match now. Each card that you lay moves the mark on by one."


def _times(wins: int, orders: int) -> str:
    if wins in (0, orders):
        return "every time" if wins else "never"
    return f"{quantity(wins, 'time')} in {orders:,}"


def _removed_by(hand: tuple[Card, ...], card: Card) -> int:
    return len(hand) + 1 - len(laid_on(hand, card)[0])


def hint(view: View, advice: Advice) -> str:
    """Give the coach's pick, with a reason that is true of the position."""
    side = PICKS.index(advice.pick)
    return f"Lay the {view.offer[side].name}: {_reason(view, advice, side)}."


def _reason(view: View, advice: Advice, side: int) -> str:
    card, kept = view.offer[side], view.offer[1 - side]
    if (chances := advice.chances) and chances[side]:
        times = _times(chances[side], chances.orders)
        if chances.left == chances.right:
            return f"either wins {times}"
        return f"it wins {times}, the other {_times(chances[1 - side], chances.orders)}"
    hand, removed = laid_on(view.hand, card)[0], _removed_by(view.hand, card)
    if removed > _removed_by(view.hand, kept):
        return f"it removes {removed} cards"
    if chances:
        return "no win is left, so play for few cards"
    if hand and kept.rank == hand[0].rank and len(view.unseen) <= ENDING:
        return f"keep the {kept.rank_name} for your bottom card"
    if _removed_by(hand, kept):
        return "the other card then matches"
    return f"it removes {removed} cards" if removed else "the coach rates its chances higher"


def beside_the_coach(left: int, coach_left: int) -> str:
    """Set a result beside the coach's on the same deal."""
    if left < coach_left:
        return f"You beat the coach, who left {coach_left}."
    result = f"left {coach_left}" if coach_left else "won"
    return f"The coach {result}{' too' if left == coach_left else ' this deal' * (not coach_left)}."


def costliest(game: ChoiceGame, pick: str, costly: CostlyPick) -> str:
    """Say what a pick cost, given the game before it."""
    side = PICKS.index(pick)
    laid, better = (card.name for card in (game.offer[side], game.offer[1 - side]) if card)
    if not (chances := costly.chances):
        return f"The coach would have laid the {better}, not the {laid}."
    if not game.deck:
        return f"Laying the {better} before the {laid} would have won."
    return (
        f"With {quantity(len(game.deck), 'card')} unseen, the {better} won "
        f"{_times(chances[1 - side], chances.orders)}; "
        f"the {laid} {_times(chances[side], chances.orders)}."
    )

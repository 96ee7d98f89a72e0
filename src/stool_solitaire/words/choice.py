"""What Choice says as it is played: its moves, its closers and its teaching."""

from collections.abc import Sequence

from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.game import Event
from stool_solitaire.core.rules import BASIC
from stool_solitaire.words.classic import cheer, goal, plural
from stool_solitaire.words.mentions import mention
from stool_solitaire.words.numbers import decimal
from stool_solitaire.words.texts import HABIT, LAST_CARD, SAYINGS

IN_BRIEF = [SAYINGS["choice in brief"], goal(BASIC)]
ENDING = 12  # From this many unseen cards on, the bottom card is worth thinking about.
LAST_FEW = 4  # From this many on, so is the very last card.
WARNINGS = {"last": "last closer", "dead": "dead bottom"}


def lay(card: Card | None) -> str:
    return f"Lay the {mention(card)}" if card else ""


def took_back(card: Card) -> str:
    return f"You took back the {mention(card)}."


def tags(game: ChoiceGame, card: Card | None) -> list[str]:
    """Return the few words that go with a card on offer."""
    return [WARNINGS[warning]] if (warning := game.warning(card)) else []


def advice(game: ChoiceGame, is_learning: bool) -> str:
    """Caution any player, and teach one who has yet to win a game of Choice."""
    if not game.view:
        return SAYINGS["last card"]
    return caution(game) or (tip(game) if is_learning else "")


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


def died(before: ChoiceGame, game: ChoiceGame) -> str:
    """Say why a pick has left no win."""
    bottom = game.hand[0]
    if before.hand:
        return (
            f"No win is left: that was the last {bottom.rank_name}, and your bottom card needs one."
        )
    return f"No win is left: no other {bottom.rank_name} can come to take the {mention(bottom)}."


def closers(game: ChoiceGame) -> str:
    """Count the closers, and say where they are."""
    if not game.hand:
        return ""
    offered = sum(card in game.offer for card in game.closers)
    counts = {"on offer": offered, "unseen": len(game.closers) - offered}
    found = ", ".join(f"{count} {place}" for place, count in counts.items() if count)
    return f"Closers ({plural(game.hand[0])}): {found or 'none'}."


def caution(game: ChoiceGame) -> str:
    """Say what a player with a perfect memory would know to be wary of."""
    if game.is_dead:
        return "No win is left. Play for few cards."
    for card in filter(None, game.offer):
        if game.warning(card) == "last":
            return f"The {mention(card)} is your last closer: only it can take your bottom card."
        if game.warning(card):
            return f"No other {card.rank_name} is left: the {mention(card)} is a dead bottom card."
    return ""


def tip(game: ChoiceGame) -> str:
    """Teach whatever matters most in this position."""
    offer, marked = [card for card in game.offer if card], game.marked
    if not game.hand and not game.discards:
        return HABIT
    if not game.hand:
        return "Next comes a new bottom card. Choose a rank with more to come."
    if len(game.deck) <= LAST_FEW:
        return LAST_CARD
    if len(game.deck) <= ENDING:
        return f"Keep back a closer, {_one_like(game.hand[0])}, for your very last card."
    if len(game.hand) == 1:
        return f"Only {_one_like(game.hand[0])} can take that bottom card: it is your closer."
    if not marked:
        return "With under three cards in your hand, nothing can match."
    if any(card.rank == marked.rank for card in offer):
        return "A card on offer matches by rank: all four would leave."
    if any(card.suit == marked.suit for card in offer):
        return "A card on offer matches by suit: two would leave."
    return "No match now. Can you lay one so that the other matches next?"


def _one_like(card: Card) -> str:
    return f"{'an' if card.rank in (1, 8) else 'a'} {card.rank_name}"


def graph(chances: Sequence[float], mistakes: Sequence[int]) -> str:
    """Read out the chance of a win at every tenth pick, and the picks that were mistakes."""
    points = (f"{decimal(100 * chances[n], 0)}% at {n + 1}" for n in range(9, len(chances), 10))
    said = [f"Your chance, by pick: {', '.join(points)}."] if len(chances) >= 10 else []
    if mistakes:
        said.append(f"Mistakes at: {', '.join(str(index + 1) for index in mistakes)}.")
    return " ".join(said)

"""What Choice says as it is played: its moves, its closers and its teaching."""

from collections.abc import Sequence

from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.game import Event
from stool_solitaire.words.classic import cheer
from stool_solitaire.words.mentions import mention
from stool_solitaire.words.numbers import decimal, in_words, with_article
from stool_solitaire.words.texts import LAST_CARD, SAYINGS

ENDING = 12  # From this many unseen cards on, the bottom card is worth thinking about.
LAST_FEW = 4  # From this many on, so is the very last card.
WARNINGS = {"last": "last closer", "dead": "dead bottom", "risky": "risky clear"}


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


def happened(events: Sequence[Event]) -> str:
    """Describe the laying of a card, and the matches that it made."""
    laid, *matches = events
    name, gone = mention(laid.cards[0]), sum(len(match.cards) for match in matches)
    if not matches:
        return f"You laid the {name}."
    if len(matches) == 1:
        return f"{name}: {matches[0].move} match, {gone} cards leave."
    return f"{name}: chain of {len(matches)}; {gone} cards leave."


def peek(card: Card, taken: int, kept: Card, taken_next: int) -> str:
    """Say what a pick would take, and what the kept card would then take."""
    first, then = (f"takes {in_words(count)}" for count in (taken, taken_next))
    return f"The {mention(card)} {first}. Then the {mention(kept)} {then}."


def praise(game: ChoiceGame) -> str:
    """Cheer a hand that was just cleared, or a chain."""
    if not (game.hand or game.over):
        return "Hand cleared!"
    return cheer(game.chain) if game.chain > 1 else ""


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
    if not game.is_dead:
        is_stuck = [game.warning(card) for card in game.offer] == ["dead", "dead"]
        why = "neither card has a closer" if is_stuck else "no order of the last cards works"
        return f"No win is left: {why}."
    bottom = game.hand[0]
    rank = bottom.rank_name
    if before.hand:
        return f"No win is left: that was the last {rank}, and your bottom card needs one."
    return f"No win is left: no other {rank} can come to take the {mention(bottom)}."


def caution(game: ChoiceGame) -> str:
    """Say what a player with a perfect memory would know to be wary of."""
    for card in filter(None, game.offer):
        if game.warning(card) == "last":
            return f"The {mention(card)} is your last closer: only it can take your bottom card."
        if game.warning(card) == "risky":
            return f"The {mention(card)} clears your hand, but the other card has no closer."
        if game.warning(card):
            return f"No other {card.rank_name} is left: the {mention(card)} is a dead bottom card."
    return ""


def tip(game: ChoiceGame) -> str:
    """Teach whatever matters most in this position."""
    offer, marked = [card for card in game.offer if card], game.marked
    if not game.picks:
        return ""
    if not game.hand:
        return "Next comes a new bottom card. Choose a rank with more to come."
    closer = with_article(game.hand[0].rank_name)
    if len(game.deck) <= LAST_FEW:
        return LAST_CARD
    if len(game.deck) <= ENDING:
        return f"Keep back a closer, {closer}, for your very last card."
    if len(game.hand) == 1:
        return f"Only {closer}, a closer, can take this bottom card. Save one."
    if not marked:
        return "Matches begin with the fourth card."
    if any(card.rank == marked.rank for card in offer):
        return "A card on offer matches by rank: all four would leave."
    if any(card.suit == marked.suit for card in offer):
        return "A card on offer matches by suit: two would leave."
    return "No match now. Can you lay one so that the other matches next?"


def graph(chances: Sequence[float], mistakes: Sequence[int]) -> str:
    """Read out the chance of a win at every tenth pick, and the picks that were mistakes."""
    points = (f"{decimal(100 * chances[n], 0)}% at {n + 1}" for n in range(9, len(chances), 10))
    said = [f"Your chance, by pick: {', '.join(points)}."] if len(chances) >= 10 else []
    if mistakes:
        said.append(f"Mistakes at: {', '.join(str(index + 1) for index in mistakes)}.")
    return " ".join(said)

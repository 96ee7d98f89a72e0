"""A quick rule, and games played out by it against shuffles of the unseen cards."""

from collections.abc import Iterator

from stool_solitaire.choice.position import RANK, Cards, Position, laid

SHUFFLES = 128


def cost(hand: Cards, kept: int, unseen: int) -> int:
    """Return what the quick rule thinks of a hand and a card kept back. Lower is better."""
    then = len(laid(hand, kept))
    if not unseen:
        return then
    holds_key = unseen < 12 and hand and not (hand[0] ^ kept) & RANK
    return 3 * len(hand) + 7 * then - (25 if holds_key else 0)


def shuffles(cards: Cards) -> Iterator[list[int]]:
    """Yield orders of some cards, the same ones every time."""
    state, order = 1, list(cards)
    for _ in range(SHUFFLES):
        for place in range(len(order) - 1, 0, -1):
            state = state * 48271 % 2147483647
            other = state % (place + 1)
            order[place], order[other] = order[other], order[place]
        yield order


def play_out(hand: Cards, kept: int, order: list[int]) -> int:
    """Return the cards that the quick rule leaves."""
    unseen = len(order)
    for turned in order:
        unseen -= 1
        one, other = laid(hand, turned), laid(hand, kept)
        if cost(one, kept, unseen) <= cost(other, turned, unseen):
            hand = one
        else:
            hand, kept = other, turned
    return len(laid(hand, kept))


def playouts(position: Position) -> list[list[int]]:
    """Return the cards that each pick leaves in each shuffle."""
    hand, left, right, unseen = position
    return [
        [play_out(laid(hand, card), kept, order) for order in shuffles(unseen)]
        for card, kept in ((left, right), (right, left))
    ]

"""The end of a game, worked out exactly over every order of the unseen cards."""

from functools import cache

from stool_solitaire.choice.position import Cards, Position, laid


def endings(position: Position) -> list[tuple[int, int]]:
    """Return each pick's wins with best play, and its cards left, negated, over all orders."""

    @cache
    def after(hand: Cards, kept: int, unseen: Cards) -> tuple[int, int]:
        if not unseen:
            left = len(laid(hand, kept))
            return int(left == 0), -left
        wins = score = 0
        for place, turned in enumerate(unseen):
            rest = unseen[:place] + unseen[place + 1 :]
            best = max(after(laid(hand, turned), kept, rest), after(laid(hand, kept), turned, rest))
            wins, score = wins + best[0], score + best[1]
        return wins, score

    hand, left, right, unseen = position
    return [after(laid(hand, left), right, unseen), after(laid(hand, right), left, unseen)]

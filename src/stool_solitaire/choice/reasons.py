"""Why one pick is better: a fact that is true of it, and not of the other."""

from typing import Literal, NamedTuple

from stool_solitaire.choice.position import (
    EXACT_FROM,
    RANK,
    SUIT,
    After,
    Cards,
    Line,
    Position,
    card_of,
    closers,
    is_dead,
    laid,
)
from stool_solitaire.choice.search import outlooks_of, worth
from stool_solitaire.core.cards import Card

NO_CARD = 0
# The first that fits is given. "It" is the better card.
Kind = Literal[
    "last closer",  # The other card is the last that can take the bottom card.
    "dead bottom",  # The other card would be a bottom card with no closer.
    "risky clear",  # The other card empties the hand, and the better has no closer.
    "clear",  # In a winning line, it empties the hand.
    "keep for last",  # In a winning line, the other card is laid last.
    "keep to match",  # In a winning line, the other card makes a match later.
    "last card",  # A winning line ends with another card, on a hand of the right size.
    "shorter",  # It removes more cards.
    "set up",  # The kept card then removes more.
    "closers",  # It leaves more closers.
    "match ahead",  # The kept card matches a card that will be marked after one more pick.
    "chain",  # A closer has the suit of the third card from the bottom.
    "spare",  # It is a closer, and another is still to come.
    "easier",  # More of the unseen cards match it.
    "next cards",  # Only the cards that favour it tell the picks apart.
]
LEAST_LEAD = {"easier": 2}  # One more card that matches explains too little.


class Reason(NamedTuple):
    kind: Kind
    card: Card | None = None  # Any that the kind speaks of, beside the offer.
    counts: tuple[int, ...] = ()  # What the kind counts: the better pick's, then the other's.
    waits: bool = False  # Whether the other card has a match, which is better left.
    line: Line | None = None  # A win that begins with the pick, where the count is exact.


def reason_for(position: Position, pick: str) -> Reason:
    """Return why a pick is better than the other, given that it is, and can win."""
    hand, left, right, unseen = position
    better, worse = (left, right) if pick == "L" else (right, left)
    mine, other = After(hand, better).options(worse)
    ending = _ending(mine, other, unseen) if len(unseen) <= EXACT_FROM else []
    line = _line(ending, pick) if ending else None
    if is_dead(*other, unseen):
        return Reason("last closer" if hand else "dead bottom", line=line)
    if _is_risky(other, unseen) and not _is_risky(mine, unseen):
        return Reason("risky clear", line=line)
    waits = len(other.hand) < len(mine.hand)
    reason = _idea(ending, other) if ending else _merit(mine, other, hand, unseen)
    return reason._replace(waits=waits, line=line)


def _is_risky(after: After, unseen: Cards) -> bool:
    return not after.hand and not closers((after.kept,), NO_CARD, unseen)


def _suit(one: int, other: int) -> bool:
    return one & SUIT == other & SUIT


def _match(one: int, other: int) -> bool:
    return _suit(one, other) or one & RANK == other & RANK


def _merit(mine: After, other: After, hand: Cards, unseen: Cards) -> Reason:
    """Return the first thing that can be counted, of which the better pick has more."""
    theirs = _merits(other, hand, unseen)
    for kind, (count, card) in _merits(mine, hand, unseen).items():
        fewer, _ = theirs[kind]
        is_only_put_off = kind == "set up" and len(laid(*mine)) >= len(laid(*other))
        if count - fewer >= LEAST_LEAD.get(kind, 1) and not is_only_put_off:
            return Reason(kind, card_of(card) if card else None, (count, fewer))
    return Reason("next cards")


def _merits(after: After, before: Cards, unseen: Cards) -> dict[Kind, tuple[int, int]]:
    """Count each thing that can speak for a pick, and give any other card that it involves."""
    hand, kept = after
    # On an empty hand, the kept card is likely to be the next bottom card.
    to_close = closers(hand or (kept,), kept if hand else NO_CARD, unseen)
    marked_next = hand[-2:-1]  # It is empty if the hand is too short.
    ahead = [held for held in marked_next if _match(held, kept)]
    chainers = [closer for closer in to_close if len(hand) > 2 and _suit(hand[2], closer)]
    matching = [card for card in unseen if hand and _match(hand[-1], card)]
    is_spare = len(hand) > 1 and hand[-1] & RANK == hand[0] & RANK
    return {
        "shorter": (len(before) + 1 - len(hand), NO_CARD),
        "set up": (len(hand) + 1 - len(laid(hand, kept)), NO_CARD),
        "closers": (len(to_close), NO_CARD),
        "match ahead": (len(ahead), min(ahead, default=NO_CARD)),
        "chain": (len(chainers), min(chainers, default=NO_CARD)),
        "spare": (int(is_spare), NO_CARD),
        "easier": (len(matching), NO_CARD),
    }


class _Step(NamedTuple):
    """A point in a winning line: what the last pick left, and the card that turned before it."""

    after: After
    turned: int = NO_CARD


def _ending(mine: After, other: After, unseen: Cards) -> list[_Step]:
    """Play on to a win. `rivals` is all that could have come of the other pick."""
    steps, rivals = [_Step(mine)], {other}
    while unseen:
        turned = _most_telling(mine, rivals, unseen)
        unseen = tuple(card for card in unseen if card != turned)
        options = mine.options(turned)
        scores = [*map(sum, outlooks_of(options, unseen))]
        mine = options[scores.index(max(scores))]
        rivals = {option for rival in rivals for option in rival.options(turned)}
        steps.append(_Step(mine, turned))
    return steps


def _most_telling(mine: After, rivals: set[After], unseen: Cards) -> int:
    """Return the next card that keeps a win, and puts it furthest ahead of the best rival."""
    my_scores, *their_scores = outlooks_of([mine, *rivals], unseen)

    def lead(index: int) -> int:
        return worth(my_scores[index]) - max(worth(scores[index]) for scores in their_scores)

    winning = [index for index, score in enumerate(my_scores) if worth(score)]
    return unseen[max(winning, key=lead)]


def _line(ending: list[_Step], picks: str) -> Line:
    """A card turns up on the side that was last picked, so to lay it is to pick that side again."""
    for after, turned in ending[1:]:
        same, opposite = ("L", "R") if picks[-1] == "L" else ("R", "L")
        picks += opposite if after.kept == turned else same
    return Line(tuple(card_of(step.turned) for step in ending[1:]), picks)


def _idea(ending: list[_Step], other: After) -> Reason:
    """Say what the kept card is for in a winning line or, failing that, how the line ends."""
    first, last = ending[0].after, ending[-1].after
    if other.hand and not first.hand:
        return Reason("clear")
    if last.kept == first.kept:
        return Reason("keep for last", counts=(len(last.hand),))
    hand, kept = [after for after, _ in ending if after.kept == first.kept][-1]
    if len(laid(hand, kept)) < len(hand):
        return Reason("keep to match", card_of(hand[-3]))
    return Reason("last card", card_of(last.kept), (len(last.hand),))

"""Why one pick is better: a fact that is true of it, and not of the other."""

from typing import Literal, NamedTuple

from stool_solitaire.choice.position import (
    RANK,
    SUIT,
    Cards,
    card_of,
    closers,
    is_dead,
    laid,
    number,
)
from stool_solitaire.choice.search import EXACT_FROM, After, outlooks_of, worth
from stool_solitaire.core.cards import Card

Kind = Literal[
    "last closer",  # The other card is the last that can take the bottom card.
    "dead bottom",  # The other card would be a bottom card with no closer.
    "line",  # In the order that the line needs, no play wins after the other pick.
    "shorter",  # It removes more cards.
    "set up",  # The kept card then removes more.
    "closers",  # It leaves more closers.
    "match ahead",  # The kept card matches a card that will be marked after one more pick.
    "chain",  # A closer has the suit of the third card from the bottom.
    "easier",  # More of the unseen cards match it.
    "next cards",  # Only the cards that favour it tell the picks apart.
]
LEAST_LEAD = {"easier": 2}  # One more card that matches explains too little.


class Line(NamedTuple):
    """One way to win, from a pick to the end of the game."""

    turned: tuple[Card, ...]  # The unseen cards, in the order that it needs.
    laid: tuple[Card, ...]  # It begins with the pick.
    link: Card | None  # If the last card chains to the bottom, the card that it matches first.


class Reason(NamedTuple):
    """The first kind that fits."""

    kind: Kind
    cards: tuple[Card, ...] = ()  # Those that the kind speaks of, beside the offer.
    counts: tuple[int, ...] = ()  # What the kind counts: the better pick's, then the other's.
    line: Line | None = None  # Every reason has one, where the count is exact.


def reason_for(hand: Cards, better: int, worse: int, unseen: Cards) -> Reason:
    """Return why one offered card is better than the other, given that it is, and can win."""
    mine, other = After(hand, better).options(worse)
    is_exact = len(unseen) <= EXACT_FROM
    line, is_only_way = _line(better, mine, other, unseen) if is_exact else (None, False)
    if is_dead(*other, unseen):
        return Reason("last closer" if hand else "dead bottom", line=line)
    if line and is_only_way:
        return Reason("line", _partner(hand, worse, line), line=line)
    merits = _merits(hand, better, worse, unseen), _merits(hand, worse, better, unseen)
    for kind, (count, cards) in merits[0].items():
        # A match that is only put off is no gain, and an empty hand needs no match at all.
        is_idle = kind == "set up" and len(laid(*mine)) >= len(laid(*other))
        is_moot = kind != "set up" and not other.hand
        fewer, _ = merits[1][kind]
        if count - fewer >= LEAST_LEAD.get(kind, 1) and not is_idle and not is_moot:
            return Reason(kind, tuple(map(card_of, cards)), (count, fewer), line)
    return Reason("next cards", line=line)


def _partner(hand: Cards, kept: int, line: Line) -> tuple[Card, ...]:
    """Return the card, if any, that the kept card goes on to match in a line: its use."""
    for card in map(number, line.laid):
        pair = {card, *hand[-3:-2]}
        if kept in pair and len(pair) == 2 and _match(*pair):
            return (card_of(*pair - {kept}),)
        hand = laid(hand, card)
    return ()


def _merits(before: Cards, card: int, kept: int, unseen: Cards) -> dict[Kind, tuple[int, Cards]]:
    """Count each thing that can speak for a pick, and give any other cards that it involves."""
    hand = laid(before, card)
    to_close = closers(hand, kept, unseen)
    ahead = tuple(held for held in hand[-2:-1] if _match(held, kept))
    chain = [(closer, held) for held in hand[2:3] for closer in to_close if _suit(held, closer)]
    return {
        "shorter": (len(before) + 1 - len(hand), ()),
        "set up": (len(hand) + 1 - len(laid(hand, kept)), ()),
        "closers": (len(to_close), ()),
        "match ahead": (len(ahead), ahead),
        "chain": (len(chain), chain[0] if chain else ()),
        "easier": (sum(_match(card, other) for other in unseen if card in hand), ()),
    }


def _suit(one: int, other: int) -> bool:
    return one & SUIT == other & SUIT


def _match(one: int, other: int) -> bool:
    return _suit(one, other) or one & RANK == other & RANK


def _line(first: int, mine: After, other: After, unseen: Cards) -> tuple[Line, bool]:
    """Return a win by the coach's play, and whether all play after the other pick loses there.

    Each card that turns is the one that does most for this pick, and least for the other.
    """
    order, cards, rivals = [], [first], {other}
    while unseen:
        wins = (map(worth, outlook) for outlook in outlooks_of([mine, *rivals], unseen))
        leads = [(won > 0, won - max(threats)) for won, *threats in zip(*wins, strict=True)]
        turned = unseen[leads.index(max(leads))]
        unseen = tuple(card for card in unseen if card != turned)
        options = mine.options(turned)
        scores = [*map(sum, outlooks_of(options, unseen))]
        after = options[scores.index(max(scores))]
        order.append(turned)
        cards.append(mine.kept if after.kept == turned else turned)
        mine, rivals = after, {option for rival in rivals for option in rival.options(turned)}
    turns, lays = (tuple(map(card_of, each)) for each in (order, [*cards, mine.kept]))
    link = card_of(mine.hand[-3]) if len(mine.hand) > 3 else None
    return Line(turns, lays, link), all(laid(*rival) for rival in rivals)

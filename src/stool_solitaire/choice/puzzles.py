"""Puzzles: endings of Choice that right play wins, in whatever order the unseen cards turn.

Picks are judged from the view alone, so nothing that is said gives away a puzzle's order.
"""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from stool_solitaire.choice.position import (
    RANK,
    After,
    Cards,
    Line,
    card_of,
    is_dead,
    laid,
    position_of,
    turns,
)
from stool_solitaire.core.cards import from_codes
from stool_solitaire.core.choice import PICKS, ChoiceGame, View

BOOK = Path(__file__).with_name("puzzles.json")
TOTAL, LESSONS = 300, 12

# What sets a safe pick apart from a miss. With "turn", only the cards to come do.
Nudge = Literal[
    "either", "bottom", "closer", "clear", "hold", "wait", "match", "suits", "setup", "turn"
]


@cache
def _book() -> list[dict[str, str]]:
    return list(json.loads(BOOK.read_bytes())["puzzles"])


def _entry(number: int) -> dict[str, str]:
    if type(number) is not int or not 1 <= number <= TOTAL:
        raise ValueError(f"there is no puzzle {number!r}: they are numbered from 1 to {TOTAL}")
    return _book()[number - 1]


def puzzle(number: int) -> ChoiceGame:
    """Return a puzzle's opening position, or raise `ValueError`."""
    entry = _entry(number)
    hand, (left, right), deck = (from_codes(entry[key]) for key in ("hand", "offer", "deck"))
    return ChoiceGame(deck, (left, right), hand)


def lesson(number: int) -> str:
    """Return the sentence that a puzzle teaches, or "" if it is not a lesson."""
    return _entry(number).get("lesson", "")


@lru_cache(10_000)
def is_sure(held: After, unseen: Cards) -> bool:
    """Say whether right play wins, however these cards turn."""
    if not unseen:
        return not laid(*held)
    return not is_dead(*held, unseen) and all(
        any(is_sure(option, rest) for option in held.options(turned))
        for turned, rest in turns(unseen)
    )


def beating_order(ways: set[After], unseen: Cards) -> Cards | None:
    """Return an order of the cards in which no picks win from any of these, if there is one."""
    if any(is_sure(held, unseen) for held in ways):
        return None
    for turned, rest in turns(unseen):
        after = (option for held in ways for option in held.options(turned))
        order = beating_order({held for held in after if not is_dead(*held, rest)}, rest)
        if order is not None:
            return turned, *order
    return None if unseen else ()


def safe_picks(view: View) -> str:
    """Return the picks that keep the win sure: "L", "R", "LR" or none."""
    hand, left, right, unseen = position_of(view)
    picks = zip(PICKS, After(hand, left).options(right), strict=True)
    return "".join(pick for pick, held in picks if is_sure(held, unseen))


def _resistance(held: After, pick: str, order: Cards) -> tuple[int, int, str]:
    """Play on from a pick, keeping a closer for longest and then leaving fewest cards.

    Return the turns spent with a dead hand, the cards left, and the picks.
    """
    hand, kept = held
    if not order:
        return is_dead(*held, order), len(laid(hand, kept)), pick
    left, right = (order[0], kept) if pick == "L" else (kept, order[0])
    ways = zip(After(hand, left).options(right), PICKS, strict=True)
    dead, cards_left, picks = min(_resistance(*way, order[1:]) for way in ways)
    return is_dead(*held, order) + dead, cards_left, pick + picks


def refutation(view: View, pick: str) -> Line | None:
    """Return a line in which a pick loses whatever follows, or None if it keeps the win sure.

    A rare pick is unsure only because it forces a guess later. The book has none.
    """
    hand, left, right, unseen = position_of(view)
    held = After(hand, left).options(right)[pick == "R"]
    if is_sure(held, unseen):
        return None
    order = beating_order({held}, unseen)
    if order is None:
        raise ValueError("no one order of the unseen cards beats this pick")
    return Line(tuple(map(card_of, order)), _resistance(held, pick, order)[2])


def nudge(view: View) -> Nudge:
    """Name the plainest thing that is true of the safe pick and not of the miss."""
    if (pick := safe_picks(view)) == "LR":
        return "either"
    hand, left, right, unseen = position_of(view)
    safe, miss = (left, right) if pick == "L" else (right, left)
    after_safe, after_miss = laid(hand, safe), laid(hand, miss)
    if is_dead(after_miss, safe, unseen):
        return "closer" if hand else "bottom"
    if bool(after_safe) != bool(after_miss):
        return "hold" if after_safe else "clear"
    if len(after_safe) != len(after_miss):
        return "wait" if len(after_safe) > len(after_miss) else "match"
    if not (safe ^ miss) & RANK:
        return "suits"
    return "setup" if _matches(after_safe, miss) and not _matches(after_miss, safe) else "turn"


def _matches(hand: Cards, card: int) -> bool:
    return len(laid(hand, card)) <= len(hand)

"""Puzzles: endings of Choice that right play wins, in whatever order the unseen cards turn.

Picks are judged from the view alone, so nothing that is said gives away a puzzle's order.
"""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from stool_solitaire.choice.position import RANK, Cards, laid, number, position_of
from stool_solitaire.core.cards import DECK, Card, from_codes
from stool_solitaire.core.choice import PICKS, ChoiceGame, View

BOOK = Path(__file__).with_name("puzzles.json")
TOTAL, LESSONS = 300, 12
_CARDS = {number(card): card for card in DECK}
Held = tuple[Cards, int]  # The hand after a pick, and the card that was kept.


class Refutation(NamedTuple):
    """A way to lose after a miss."""

    order: tuple[Card, ...]  # The unseen cards, as they turn.
    picks: str  # The miss, then the best resistance. The last card has no letter.
    forced: bool  # Whether all other picks after the miss lose to this same order.


class Nudge(NamedTuple):
    """Something true of a position that leads to its safe pick."""

    kind: str
    card: Card | None = None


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


def _turns(unseen: Cards) -> list[tuple[int, Cards]]:
    """Return each card that can turn next, with the rest."""
    return [(card, unseen[:place] + unseen[place + 1 :]) for place, card in enumerate(unseen)]


def _picks(hand: Cards, left: int, right: int) -> tuple[Held, Held]:
    return (laid(hand, left), right), (laid(hand, right), left)


@lru_cache(20_000)
def _is_sure(held: Held, unseen: Cards) -> bool:
    hand, kept = held
    if not unseen:
        return not laid(hand, kept)
    if hand and all((card ^ hand[0]) & RANK for card in (kept, *unseen)):
        return False
    return all(
        any(_is_sure(after, rest) for after in _picks(hand, turned, kept))
        for turned, rest in _turns(unseen)
    )


def safe_picks(view: View) -> str:
    """Return the picks that keep the win sure: "L", "R", "LR" or none."""
    hand, left, right, unseen = position_of(view)
    picks = zip(PICKS, _picks(hand, left, right), strict=True)
    return "".join(pick for pick, held in picks if _is_sure(held, unseen))


def refutation(view: View, pick: str) -> Refutation | None:
    """Return a way to lose after a pick, or None if it keeps the win sure."""
    if pick in safe_picks(view):
        return None
    order, picks = [], pick
    while view.unseen:
        for turned in sorted(view.unseen):
            offer = (turned, view.offer[1]) if pick == "L" else (view.offer[0], turned)
            after = View(view.hand_after(pick), offer, view.unseen - {turned})
            if not safe_picks(after):
                break
        order.append(turned)
        view = after
        picks += pick
    return Refutation(tuple(order), picks, False)


def nudge(view: View) -> Nudge:
    """Return a first hint."""
    return Nudge("either" if len(safe_picks(view)) == 2 else "closer")

"""A position's chance of a win, as a very small neural network estimates it from a few clues."""

import json
from bisect import bisect
from itertools import combinations
from pathlib import Path

from stool_solitaire.choice.position import RANK, SUIT, Cards, is_dead, laid

# For each clue, a row of weights for each of its answers.
WEIGHTS = list(json.loads(Path(__file__).with_name("weights.json").read_bytes())["clues"].values())
WIN = 100_000  # A certain win. It outweighs the cards left in all the orders of an exact ending.
SURE = 512  # The lead at which a win, or a loss, is taken as certain.
STAGES = (4, 5, 6, 7, 9, 11, 13, 16, 20, 26, 34)  # Counts of unseen cards that begin a stage.
LONG_HAND = 9  # Longer hands are rare in good play, and have two clues of their own.


def estimate(hand: Cards, kept: int, unseen: Cards) -> int:
    """Return the chance of a win, from 0 to `WIN`. It is 0 only if no win is left.

    Each clue adds a row of weights to twelve totals. Those above zero count: the first six for a
    win, and the rest against it. An S-shaped curve turns the lead into a chance.
    """
    # Cards leave in twos and fours, so an odd number of them never wins.
    if is_dead(hand, kept, unseen) or (len(hand) + 1 + len(unseen)) % 2:
        return 0
    answers = zip(WEIGHTS, clues(hand, kept, unseen), strict=True)
    rows = [choices[answer] for choices, answer in answers if answer is not None]
    totals = [total if total > 0 else 0 for total in map(sum, zip(*rows, strict=True))]
    lead = max(-SURE, min(sum(totals[:6]) - sum(totals[6:]), SURE))
    good, bad = (SURE + lead) ** 3, (SURE - lead) ** 3
    return max(WIN * good // (good + bad) - len(hand), 1)  # A near tie goes to the shorter hand.


def clues(hand: Cards, kept: int, unseen: Cards) -> list[int | None]:
    """Answer a fixed list of questions, each with a small number, or None if it does not apply."""
    size, count = len(hand), len(unseen)
    of_rank, of_suit, pairs = [0] * 14, [0] * 4, 0
    for card in unseen:
        pairs += of_rank[card & RANK]
        of_rank[card & RANK] += 1
        of_suit[card >> 4] += 1
    answers: list[int | None] = [
        bisect(STAGES, count),
        min(size, LONG_HAND),
        min(len(laid(hand, kept)), LONG_HAND),
        min(8 * pairs // count, 5),
    ]
    # The next cards will meet the top four. A winning chain ends on the third card and the bottom.
    indexes = (size - 1, size - 2, size - 3, size - 4, 2, 0)
    watched = [kept, *(hand[index] if 0 <= index < size else 0 for index in indexes)]
    winning_rank = (hand[0] if hand else kept) & RANK
    for card in watched:
        if card:
            suit_share = min(10 * of_suit[card >> 4] // count, 4)
            winner_in_suit = 0 if card & SUIT | winning_rank in unseen else None
            answers += of_rank[card & RANK], suit_share, winner_in_suit
        else:
            answers += None, None, None
    answers += [_match(one, other) for one, other in combinations(watched, 2)]
    if size <= LONG_HAND:
        return [*answers, None, None]
    return [*answers, min(size - LONG_HAND, 12) - 1, min(4 * size // count, 11)]


def _match(one: int, other: int) -> int | None:
    """Return 0 for two cards of one suit, and 1 for two of one rank."""
    if not one or not other or one == other:
        return None
    if one & SUIT == other & SUIT:
        return 0
    return 1 if one & RANK == other & RANK else None

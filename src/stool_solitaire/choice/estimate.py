"""A position's chance of a win, as a very small neural network estimates it from the clues."""

from stool_solitaire.choice.clues import clues
from stool_solitaire.choice.position import Cards
from stool_solitaire.choice.weights import WEIGHTS

WIN = 100_000  # A certain win. It outweighs the cards left in all the orders of an exact ending.
SURE = 512  # The lead at which a win, or a loss, is taken as certain.


def estimate(hand: Cards, kept: int, unseen: Cards) -> int:
    """Return the chance of a win, from 0 to `WIN`.

    Each clue adds a row of weights to twelve totals. Those above zero count: the first six for a
    win, and the rest against it. An S-shaped curve turns the lead into a chance.
    """
    answers = zip(WEIGHTS, clues(hand, kept, unseen), strict=True)
    rows = [choices[answer] for choices, answer in answers if answer is not None]
    totals = [total if total > 0 else 0 for total in map(sum, zip(*rows, strict=True))]
    lead = max(-SURE, min(sum(totals[:6]) - sum(totals[6:]), SURE))
    good, bad = (SURE + lead) ** 3, (SURE - lead) ** 3
    return WIN * good // (good + bad)

"""What a puzzle says: why a pick is a miss, and its two hints."""

from stool_solitaire.choice.puzzles import Refutation, nudge, safe_picks
from stool_solitaire.core.choice import PICKS, View
from stool_solitaire.words.mentions import mention


def missed(view: View, pick: str, refutation: Refutation) -> str:
    """Say why a pick does not keep the win sure."""
    card = mention(view.offer[PICKS.index(pick)])
    if not refutation.order:
        return f"{card} must come last."
    return f"{card} can lose if the cards turn {', '.join(map(mention, refutation.order))}."


def nudged(view: View) -> str:
    """Give the first hint, which does not name the card to lay."""
    return "Either card is safe." if nudge(view).kind == "either" else "Think of your last card."


def answer(view: View) -> str:
    """Give the second hint: the card to lay."""
    return f"Lay {mention(view.offer[safe_picks(view) == 'R'])}."

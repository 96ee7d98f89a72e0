"""What a puzzle says: why a pick is a miss, and the nudge that is its first hint."""

from stool_solitaire.choice.position import Line
from stool_solitaire.choice.puzzles import nudge, refutation
from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import View
from stool_solitaire.words.mentions import mention


def missed(view: View, pick: str, line: Line) -> str:
    """Say why a pick does not keep the win sure."""
    return f"Miss. {_why_unsure(view, pick, line)}"


def lost(last: Card, left: int) -> str:
    """End the line that beats a miss."""
    return f"The {mention(last)} leaves {left} cards: your pick was not sure to win."


def _why_unsure(view: View, pick: str, line: Line) -> str:
    card, kept = view.offer if pick == "L" else reversed(view.offer)
    hand, the_card = view.hand_after(pick), f"The {mention(card)}"
    if hand and all(other.rank != hand[0].rank for other in (kept, *view.unseen)):
        if view.hand:
            return f"{the_card} was your last closer, so no order wins."
        return f"{the_card} has no closer, so it could never leave the bottom."
    order = [*map(mention, line.order)]
    if not hand and len(order) == 1:
        return f"{the_card} clears your hand too soon: the last two cards could never leave."
    if not hand:
        return f"{the_card} clears your hand too soon, if the cards turn {', '.join(order)}."
    if not order:
        return f"{the_card} loses: it must come last."
    if len(order) == 1:
        return f"{the_card} loses, whichever of the {mention(kept)} and the {order[0]} comes last."
    return f"{the_card} loses if the cards turn {', '.join(order)}."


def nudged(view: View) -> str:
    """Give the first hint, which names neither card on offer."""
    miss = refutation(view, "L") or refutation(view, "R")
    turned = mention(miss.order[0]) if miss and miss.order else ""
    rank = view.hand[0].rank_name if view.hand else ""
    return {
        "either": "Either card keeps the win sure.",
        "bottom": "You are choosing your bottom card. Which rank is still to come?",
        "closer": f"Keep a closer: only another {rank} can take your bottom card.",
        "suits": "The ranks are the same. Where will you need each suit?",
        "clear": "This is the moment to clear your hand.",
        "hold": "It is too soon to clear your hand.",
        "wait": "Do not hurry to remove cards.",
        "match": "Remove as many cards as you can now.",
        "setup": "One card sets up a match for the other.",
        "turn": f"What would you do if the {turned} turned next?",
    }[nudge(view)]

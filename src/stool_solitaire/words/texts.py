"""Wording that needs no logic. The phone is sent all of it, and keeps no copy."""

from stool_solitaire.core import rules

# The name and the explanation of each rule.
RULES = {
    name: (name.replace("_", " ").capitalize(), hint) for name, hint in rules.RULE_HINTS.items()
}
LISTS = {
    "all": "All games",
    "wins": "Wins",
    "unfinished": "Unfinished",
    "real": "Real cards",
    "removed": "Removed",
}

WHY_CHOICE = "You pick every card, and skill wins."
WHAT_COUNTS = "Fresh shuffles, the day's first try and real cards count. Other deals are practice."
NOTHING_YET = "No games yet."
TALLY_NOTE = (
    "Games logged one by one count beside a tally, not within it. To give one of its wins a date, "
    "make the tally one game and one win smaller."
)
CHEERS = ("Nice!", "Lovely!", "Splendid!", "Unstoppable!")

CLASSIC_LESSON = {
    "draw": (
        "Draw cards one at a time onto a fan in your hand. Only the top four count: they are "
        "cards 1 to 4, and card 4 is the newest. Compare cards 1 and 4."
    ),
    "neither": "Neither: draw. With under four cards, a draw brings the hand back to four.",
    "chains": "After a match, look again: matches chain, even after the last card is drawn.",
    "shifts": (
        "Play any matches: each starts the count of shifts again. The game ends after four shifts "
        "in a row with no match, or when the hand has under four cards."
    ),
    "slips": "Spot the matches yourself. A wrong call moves no card, but is a slip.",
}
CHOICE_IN_BRIEF = (
    "Lay either card on your hand.",
    "Match the card three below it:",
    "by suit two leave, by rank four.",
    "End with an empty hand to win.",
)
CHOICE_LESSON = (
    "Two cards lie face up. Lay either one on your hand. The next card of the deck takes its "
    "place, and the other waits for as long as you like.",
    "The card that you lay is compared with the marked card, three below it. Same suit: the two "
    "cards between them leave. Same rank: all four leave. Matches play themselves, and chain.",
    "Your score is the cards left once all are laid, and an empty hand wins. Only a rank match "
    "empties a hand, so your last card must have the rank of your bottom card.",
    "Take matches, lay the card that sets up the other, and keep the hand short. Near the end, "
    "keep back a card of the bottom card's rank.",
    "Hint shows the coach's pick, and Undo takes yours back. Either marks the game as played with "
    "help, and it still counts. The coach sees only what you see.",
)
DAILY_LESSON = (
    "Everyone gets the same game of Choice each day. Your first try counts, and finishing it, won "
    "or not, keeps your streak. Later tries and past days are practice."
)

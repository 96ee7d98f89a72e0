"""Wording that needs no logic. The phone is sent all of it, and keeps no copy."""

from stool_solitaire.core import rules

# The name and the explanation of each rule.
RULES = {
    name: (name.replace("_", " ").capitalize(), hint) for name, hint in rules.RULE_HINTS.items()
}

PITCHES = {
    "choice": "You pick every card, and skill wins.",
    "puzzle": "Learn Choice in 12 short lessons.",
}
SAYINGS = {
    "draw": "Draw four cards to begin.",
    "lay": "Lay either card.",
    "last card": "Lay the last card.",
    "puzzle": "Find the sure win, whatever order the unseen cards turn in.",
    "classic in brief": "Compare cards 1 and 4 of your top four.",
    "choice in brief": "Lay either card, to match the card three below it.",
    "classic tip": "Cards 1 and 4: same suit? Same rank?",
    "relaxed tip": "Draw makes every move.",
    "welcome back": "Welcome back. This is where you got to.",
    "played elsewhere": "You played on elsewhere. This is where you got to.",
    "given up elsewhere": "Your game was given up elsewhere, so here is another.",
    "new day": "It is a new day, so here is today's deal.",
    "abandoned": "Your last game counts as abandoned.",
    "looking": "Looking for a deal that can be won.",
    "no result": "No game has been finished yet.",
    "try again": "Practice: try again from here.",
    "reviewing": "The coach is going over the picks.",
    "autoplayed": "Autoplay made some or all of the moves.",
    "autoplay makes practice": "Autoplay makes this game practice, so it will not count.",
    "autoplay ends streak": (
        "Autoplay makes this try practice. The day will not count, and any streak ends."
    ),
}
STATUS_ORDER = (
    *("mode", "deal", "saving", "place", "pace", "slips"),
    *("rules", "winnable", "practice", "help", "relaxed"),
)
EXAMPLES = {"Same suit": "7H KC 2S JH", "Same rank": "7H KC 2S 7C"}
DAY_STATES = {
    "won": "Won",
    "begun": "Under way",
    "open": "Not played yet",
    "missed": "Practice only",
}
WHAT_COUNTS = "Fresh shuffles, the day's first try and real cards count. Other deals are practice."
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
HABIT = "Always keep a closer: a card of your bottom card's rank."
CHAIN = "Matches chain. Your very last card must clear the hand, by one match or by a chain."
LAST_CARD = "The last card wins on a hand of three, by rank; or of five, by suit and then rank."
_LAYING = (
    "Two cards lie face up. Lay either one on your hand. The next card of the deck takes its "
    "place, and the other waits for as long as you like.",
    "The card that you lay is compared with the marked card, three below it. Same suit: the two "
    "cards between them leave. Same rank: all four leave. Matches play themselves, and chain.",
    "An empty hand wins, once every card is laid. Only a card of its rank, a closer, can take "
    "your bottom card, so with no closer left there is no win.",
)
CHOICE_LESSON = (
    *_LAYING,
    "Always keep a closer, on offer or unseen. Beyond that, keep your hand short: take matches, "
    "and lay first the card that sets up the other. These habits win two games in five.",
    "Your last card must be a closer, laid on a hand of three. It can also win by a chain: on a "
    "hand of five, a closer in the suit of the marked card removes two, and then four.",
    "Hint gives each card's chance with best play, and Undo takes a pick back. Either marks the "
    "game as played with help, and it still counts.",
    "A pick that lowers your chance from 70% to 65% gives away 5 points. A mistake gives away 10 "
    "or more, or your last chance, and after the game Review explains each one. Your level is the "
    "share of deals that picks like yours win.",
)
PUZZLE_LESSON = (
    "A puzzle is an ending of Choice with a sure win. You see which cards are unseen, but not "
    "their order, and must win however they turn.",
    *_LAYING,
    "A pick that some order would beat is a miss. It is taken back, and you can watch it lose. "
    "Hint gives a nudge, and then the card. A first try with no miss, hint or undo is clean.",
)
DAILY_LESSON = (
    "Everyone gets the same game of Choice each day. Your first try counts, and finishing it, won "
    "or not, keeps your streak. Later tries and past days are practice."
)
LESSONS = {
    "choice": [*CHOICE_LESSON],
    "daily": [*CHOICE_LESSON, DAILY_LESSON],
    "puzzle": [*PUZZLE_LESSON],
}

# The record.
LISTS = {
    "all": "All games",
    "wins": "Wins",
    "unfinished": "Unfinished",
    "real": "Real cards",
    "removed": "Removed",
}
GAMES = {"": "Both games", "classic": "Classic", "choice": "Choice"}  # What a list can be kept to.

NOTHING_YET = "No games yet."
NONE_LISTED = "No such games."
NO_LEVEL = "Finish a shuffle or a daily deal without help, and your level appears here."
WHAT_A_TALLY_IS = "A tally is a count of games whose scores are unknown, and of their wins."
WHAT_A_SCORE_IS = "A win is 0. Give one game or several, like 6 8 12."
COUNT_THE_REST = "To see your luck, count the wins that you logged in a tally of all your games."
OPENING_LABELS = {"unfinished": "Take up", "finished": "Open", "abandoned": "Replay"}

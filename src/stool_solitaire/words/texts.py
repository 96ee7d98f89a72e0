"""Wording that needs no logic. The phone is sent all of it, and keeps no copy."""

from stool_solitaire.core import rules

# The name and the explanation of each rule.
RULES = {
    name: (name.replace("_", " ").capitalize(), hint) for name, hint in rules.RULE_HINTS.items()
}

# Where else a player might go: the action, its label and a note.
SUGGESTIONS = {
    "choice": ("choice", "Choice", "A game of skill"),
    "today": ("daily", "Today's deal", ""),
    "lessons": ("puzzle", "Lessons", ""),
    "puzzles": ("puzzle", "On to the puzzles", ""),
}
PEEK_TIPS = {
    "phone": "Hold a card to see what it would do. Slide off to cancel.",
    "full": "Point at a card, or press 3, to see what it would do.",
    "plain": "Type peek to hear what each card would do.",
}
# A shared game of Choice has a mark for each pick, and then for its end.
SQUARES = {"good": "🟩", "poorer": "🟨", "mistake": "❌", "lost": "⬛", "won": "🏆"}
SAYINGS = {
    "draw": "One Draw turns up four cards. Compare the outer two.",
    "shuffled": "The cards are shuffled.",
    "lay": "Lay either card, to build matches like these.",
    "last card": "Lay the last card.",
    "puzzle": "Find the sure win, whatever order the unseen cards turn in.",
    "classic tip": "If 1 and 4 match, call Suit or Rank. If not, Draw.",
    "shift tip": "If 1 and 4 match, call Suit or Rank. If not, Shift.",
    "relaxed tip": "This one button makes every move.",
    "long wait": "Wins are rare. The shift rule doubles them, and Deal me a winner makes one sure.",
    "welcome back": "Welcome back. This is where you got to.",
    "played elsewhere": "You played on elsewhere. This is where you got to.",
    "given up elsewhere": "Your game was given up elsewhere, so here is another.",
    "new day": "It is a new day, so here is today's deal.",
    "abandoned": "Your last game counts as abandoned.",
    "looking": "Looking for a deal that can be won.",
    "no result": "No game has been finished yet.",
    "try again": "Practice: try again from here.",
    "first pick": "Lay either card. It becomes your bottom card.",
    "practice": "This deal is practice, so it is not in your record.",
    "same for all": "Everyone gets these cards. Lay either one.",
    "lost": "No win is left.",
    "finished": "The rest of the cards are laid.",
    "coach wins": "With the real deck, the coach wins from there.",
    "lessons done": "That was the last lesson.",
    "line wins": "That wins, if the cards turn this way.",
    "first slip": "A wrong call is a slip. It costs no card.",
    "next has new rules": "Your next deal will have the new rules.",
    "next is short": "Your next deal will be a short game.",
    "next is full": "Your next deal will have all 52 cards.",
    "reviewing": "The coach is going over the picks.",
    "autoplayed": "Autoplay made some or all of the moves.",
    "autoplay makes practice": "Autoplay makes this game practice, so it will not count.",
    "autoplay ends streak": (
        "Autoplay makes this try practice. The day will not count, and any streak ends."
    ),
}
# Whether the phone app will start with no signal.
ROAD = {
    "ready": "Ready for the road: it needs no signal.",
    "checking": "Saving a copy for the road…",
    "no https": "Needs a signal. For the road, open it at an https address.",
    "not allowed": "Needs a signal: this browser keeps no copy. Use another, not in private.",
    "no signal": "No copy is saved for the road yet. Open this menu again with a signal.",
    "no room": "Needs a signal: there is no room for a copy. Free some, and look again.",
    "changed": "Needs a signal: its host has changed some files. Try later, or another host.",
}
# The coach's reasons, by their kind. `more` and `fewer` are counts, and `card` is a card.
REASONS = {
    "last closer": "{worse} is the last {rank}, and your bottom card needs one.",
    "dead bottom": "no other {rank} is left, so {worse} can never leave the bottom.",
    "risky clear": "{better} has no closer. Clear once you hold {safe}.",
    "clear": "{better} clears your hand, so that the last cards start afresh.",
    "keep for last": "keep {worse} for last: on a hand of {more}, it chains to the bottom.",
    "keep for last: three": "keep {worse} for last: on a hand of three, it takes all four.",
    "keep to match": "keep {worse} to match {card}.",
    "last card": "{better} can bring your hand to {more} cards, for {card} to chain at the end.",
    "last card: three": "{better} can bring your hand to three cards, for {card} to end on.",
    "shorter": "{better} removes {more} cards, and {worse} {fewer}.",
    "set up": "{better} sets up {worse}, which then removes {more} cards.",
    "closers": "{better} leaves {more} closers, and {worse} only {fewer}.",
    "match ahead": "keep {worse}: two picks from now, it can match {card}.",
    "chain": "{better} sets up a chain, by which {card} can reach the bottom.",
    "spare": "{better} is a spare closer: lay it, and keep {worse} for a match.",
    "easier": "more unseen cards can match {better} than {worse}: {more} to {fewer}.",
}
STATUS_ORDER = (
    *("mode", "short", "saving", "position", "pace", "lost", "slips"),
    *("rules", "winnable", "practice", "help", "relaxed"),
)
DAY_STATES = {
    "won": "Won",
    "begun": "Under way",
    "open": "Not played yet",
    "missed": "Practice only",
}
WHAT_COUNTS = "Fresh shuffles, the day's first try and real cards count. Other deals are practice."
CHEERS = ("Nice!", "Lovely!", "Splendid!", "Unstoppable!")

LAST_CARD = "The last card wins on a hand of three, by rank; or of five, by suit and then rank."

# A lesson is a list of pictures: some cards, and a caption that can also stand without them.
SAME_SUIT, SAME_RANK = "7H 4C 2S JH", "7H 4C 2S 7C"
CLASSIC_LESSON = {
    "draw": "Draw cards one at a time. Compare the outer two of your top four: cards 1 and 4.",
    "neither": "Neither: draw. After a match, look again, as matches can chain.",
    "shifts": "Each match restarts the shifts. Four in a row with no match end the game.",
    "slips": "Your part is to spot the matches. A wrong call is a slip, but costs no card.",
}
_LAYING = [
    ("5D JH", "Add either of two cards to your hand. A new one is then offered."),
    (SAME_SUIT, "It meets the card three to its left. Same suit: the two between leave."),
    (SAME_RANK, "Same rank: all four leave. Lay every card, and end with none, to win."),
    ("9S 4D 2C 9H", "Only a card of its rank, a closer, can take your bottom card. Keep one."),
    ("7S 2D 9H KC 4S 7H", "A last closer needs a hand of three, or a chain: by suit, then rank."),
]
CHOICE_LESSON = [
    *_LAYING,
    ("", "Hint and Undo mark a game as played with help, and it still counts."),
    ("", "Review explains each mistake: a pick that lowered your chance by 10 points or to none."),
]
PUZZLE_LESSON = [
    ("", "A puzzle is a sure win. You see which cards are to come, but not their order."),
    *_LAYING,
    ("", "A pick that some order would beat is a miss. A first try with no miss or help is clean."),
]
DAILY_LESSON = (
    "Everyone gets the same short game each day. Your first try counts, and finishing it, won "
    "or not, keeps your streak. Later tries and past days are practice."
)
LESSONS = {
    "choice": CHOICE_LESSON,
    "daily": [("", DAILY_LESSON), *CHOICE_LESSON],
    "puzzle": PUZZLE_LESSON,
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

YOU = "You"  # The player's rung of the ladder.
NOTHING_YET = "No games yet."
NONE_LISTED = "No such games."
NO_LEVEL = "Finish a shuffle or a daily deal without help, and your level appears here."
WHAT_A_TALLY_IS = "A tally is a count of games whose scores are unknown, and of their wins."
INCLUDES_SINGLES = "Includes the games of its years that I logged singly"
WHAT_A_SCORE_IS = "A win is 0. Give one game or several, like 6 8 12."
COUNT_THE_REST = "To see your luck, log a tally of all your games."
COUNT_THEM_ONCE = "To see your luck, open each in Your games, and tick that it is in your tally."
OPENING_LABELS = {"unfinished": "Take up", "finished": "Open", "abandoned": "Replay"}

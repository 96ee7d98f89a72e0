"""The record's wording that needs no logic. The phone is sent all of it, and keeps no copy."""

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

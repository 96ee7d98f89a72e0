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
TALLY_ANSWERS = {"in": "Yes, count once", "beside": "No, count as well"}

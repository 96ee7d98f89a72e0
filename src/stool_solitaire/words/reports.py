"""The player's record in words, for `stool stats` and the game's own screen."""

from stool_solitaire.history.saved import Kind, SavedGame
from stool_solitaire.history.statistics import Record, Tally
from stool_solitaire.odds.luck import Luck, luck
from stool_solitaire.words import narration
from stool_solitaire.words.numbers import percent, quantity

UNUSUAL = 0.2
NOTHING_YET = "No games yet. Fresh shuffles and games with real cards count here."


def figures(tally: Tally) -> list[tuple[str, str]]:
    return [
        ("Played", f"{tally.played:,}"),
        ("Won", f"{tally.won:,}"),
        ("Abandoned", f"{tally.abandoned:,}"),
        ("Best result", "-" if tally.best is None else f"{tally.best} left"),
        ("Games since a win" if tally.won else "Games without a win", f"{tally.since_last_win:,}"),
        ("Games without a slip", f"{tally.without_a_slip:,}"),
        ("Longest chain", f"{tally.longest_chain}"),
        ("Practice, not counted", f"{tally.practice:,}"),
    ]


def luck_of(record: Record) -> Luck:
    return luck({rules: tally.played for rules, tally in record.by_rules.items()}, record.total.won)


def luck_in_words(record: Record) -> str:
    expected, as_many, as_few = luck_of(record)
    won = record.total.won
    if won > expected:
        verdict = "Lucky" if as_many < UNUSUAL else "Nothing unusual"
        company = f"{percent(max(as_many, 1e-9))} of players would win this many or more"
    else:
        verdict = "Unlucky" if as_few < UNUSUAL else "Nothing unusual"
        outcome = "win this few or fewer" if won else "have no win yet"
        company = f"{percent(max(as_few, 1e-9))} of players would {outcome}"
    wins = quantity(won, "win")
    return f"{wins}, against {expected:,.2f} expected. {verdict}: in the same games, {company}."


def game_in_words(game: SavedGame, *, brief: bool = False) -> str:
    result = "given up" if game.left is None else "won" if game.won else f"{game.left} left"
    if brief:
        return f"{game.day[2:]} {result:<8} {narration.deal_name(game).removeprefix('Deal ')}"
    notes = [str(game.rules), *(["practice"] if game.kind is Kind.PRACTICE else [])]
    return f"{game.day}  {result:<8}  {narration.deal_name(game)} ({', '.join(notes)})"

"""Logging real cards, in words: what was logged, what is asked, and what is refused."""

from collections.abc import Sequence

from stool_solitaire.history.daily import Day
from stool_solitaire.history.dates import MONTHS
from stool_solitaire.history.saved import Kind, SavedGame
from stool_solitaire.history.tallies import Tallied
from stool_solitaire.words import classic, games
from stool_solitaire.words.numbers import quantity

MOST_NAMED = 4


def game_name(entry: SavedGame) -> str:
    """Name the game that an entry is of, with its rules."""
    return "Choice" if entry.is_choice else f"Classic, {entry.rules} rules"


def _few(names: Sequence[str], separator: str) -> str:
    more = [f"and {len(names) - MOST_NAMED:,} more"] if len(names) > MOST_NAMED else []
    return separator.join([*names[:MOST_NAMED], *more])


def _figures(games_played: int, wins: int) -> str:
    return f"{quantity(games_played, 'game')} and {quantity(wins, 'win')}"


def entries(logged: Sequence[SavedGame]) -> str:
    """Name the entries of one Log."""
    first = logged[0]
    what = _few([games.outcome(entry) for entry in logged], ", ")
    if first.kind is Kind.TALLY:
        what = f"a tally of {_figures(first.games or 0, first.wins or 0)}"
    return f"{', '.join(filter(None, [first.day, what]))} ({game_name(first)})"


def recorded(logged: Sequence[SavedGame], tallies: Tallied | None) -> str:
    """Say what a Log added."""
    first = logged[0]
    what = f" {quantity(len(logged), 'game')}" if len(logged) > 1 else ""
    if first.kind is Kind.TALLY:
        what = f" a tally of {_figures(first.games or 0, first.wins or 0)}"
    said = [f"Recorded{what}{f' for {first.date}' if first.date else ''}: {game_name(first)}."]
    if len(logged) == 1 and first.left is not None and not first.is_choice:
        said.append(classic.score(first.left, first.rules))
    if first.tally == "in" and not tallies:
        said.append("There is no such tally yet. Once there is, this will count within it.")
    elif tallies and tallies.inside and (first.tally == "in" or first.kind is Kind.TALLY):
        said.append(placed(tallies, "in"))
    return " ".join(said)


def tally_question(tallies: Tallied) -> str:
    """Ask whether some past games are among a tally's."""
    past = tallies.unplaced
    named = _few([f"{game.day}, {games.outcome(game)}" for game in past], "; ")
    these = "Is this game one of" if len(past) == 1 else f"Are these {len(past):,} games among"
    return f"{these} the {tallies.games:,} in your tally ({game_name(past[0])})? {named}."


def placed(tallies: Tallied, place: str) -> str:
    """Say how games now count, once the player has said where they belong."""
    figures = _figures(tallies.games, tallies.wins)
    if place == "in":
        inside = quantity(len(tallies.inside), "game")
        return f"Counted once: the tally's {figures} include {inside} with a known score."
    return f"Counted as well as the tally's {figures}."


def overfull(tallies: Tallied) -> str:
    """Say that a tally is too small for the games that are said to be in it."""
    what, held, inside = "win", tallies.wins, tallies.wins_inside
    if inside <= held:
        what, held, inside = "lost game", tallies.games - held, len(tallies.inside) - inside
    return (
        f"a tally with {quantity(held, what)} cannot hold the {inside:,} logged in it; "
        "correct the tally, or remove a game"
    )


def months(calendar: Sequence[Day]) -> str:
    """Name the month or months of a calendar's days that have come."""
    dates = [day.date for day in calendar if day.state != "future"]
    first, last = (MONTHS[int(date[5:7]) - 1].capitalize() for date in (dates[0], dates[-1]))
    return f"{last if first == last else f'{first} to {last}'} {dates[-1][:4]}"

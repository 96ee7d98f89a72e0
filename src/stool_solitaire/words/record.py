"""Logging real cards, in words: what was logged, and what is refused."""

from collections.abc import Sequence

from stool_solitaire.core.rules import Rules
from stool_solitaire.history.daily import Day
from stool_solitaire.history.dates import MONTHS
from stool_solitaire.history.logged import Tallied, Variant, variant_of
from stool_solitaire.history.saved import Logged, Score, Tally
from stool_solitaire.odds.tables import stored_odds
from stool_solitaire.words import classic, games
from stool_solitaire.words.numbers import quantity, roughly

MOST_NAMED = 4


def variant_name(variant: Variant) -> str:
    return "Choice" if variant.mode == "choice" else f"Classic, {variant.rules} rules"


def _figures(tally: Tally | Tallied) -> str:
    return f"{quantity(tally.games, 'game')} and {quantity(tally.wins, 'win')}"


def entries(logged: Sequence[Logged]) -> str:
    """Name the entries of one Log."""
    first = logged[0]
    parts = [games.outcome(entry) for entry in logged[:MOST_NAMED]]
    if len(logged) > MOST_NAMED:
        parts.append(f"and {len(logged) - MOST_NAMED:,} more")
    if isinstance(first, Tally):
        parts = [f"a tally of {_figures(first)}"]
    return f"{', '.join(filter(None, [first.day, *parts]))} ({variant_name(variant_of(first))})"


def recorded(logged: Sequence[Logged], tallies: Tallied) -> str:
    """Say what a Log added."""
    first = logged[0]
    what = f" {quantity(len(logged), 'game')}" if len(logged) > 1 else ""
    if isinstance(first, Tally):
        what = f" a tally of {_figures(first)}"
    when = f" for {first.date}" if first.date else ""
    said = [f"Recorded{what}{when}: {variant_name(variant_of(first))}."]
    if isinstance(first, Score) and len(logged) == 1:
        said.append(classic.score(first.left, first.rules, has_odds=not first.is_choice))
    elif not first.is_choice and all(entry.won for entry in logged):
        said.append(games_for_wins({first.rules: len(logged)}))
    return " ".join([*said, decided(first, tallies)]).strip()


def games_for_wins(wins: dict[Rules, int]) -> str:
    """Say how many classic games it takes to win so often, under each set of rules."""
    total = sum(wins.values())
    needed = sum(count / stored_odds(rules).probability for rules, count in wins.items())
    verb = "takes" if total == 1 else "take"
    return f"{quantity(total, 'win')} {verb} about {quantity(roughly(needed), 'game')}."


def needs_games(wins: int, variant: Variant) -> str:
    """Answer a player who gave only the wins of a tally, or refuse if there is no answer."""
    asking = "a tally needs its number of games, and a guess will do"
    if variant.mode == "choice" or not wins:
        raise ValueError(asking)
    return f"{games_for_wins({variant.rules: wins})} Nothing is logged yet: {asking}."


def in_tally_label(tallies: Tallied) -> str:
    """Label the tick box that puts single games in their tally."""
    return f"Already in my tally of {tallies.games:,}"


def decided(entry: Logged, tallies: Tallied) -> str:
    """Say how an entry now counts, where single games and a tally meet."""
    if isinstance(entry, Score) and not tallies.tallies:
        return "There is no such tally yet. This will apply once there is." if entry.place else ""
    if isinstance(entry, Score) and entry.place != "in":
        return f"Counted as well as the tally's {_figures(tallies)}."
    inside, outside = (quantity(len(each), "game") for each in (tallies.inside, tallies.outside))
    said = []
    if tallies.inside:
        said.append(
            f"Counted once: the tally's {_figures(tallies)} include {inside} with a known score."
        )
    if tallies.outside and isinstance(entry, Tally):
        said.append(f"Counted as well: {outside} logged singly.")
    return " ".join(said)


def overfull(tallies: Tallied) -> str:
    """Say that a tally is too small for the games that are said to be in it."""
    what, held, inside = "win", tallies.wins, tallies.wins_inside
    if inside <= held:
        what, held, inside = "lost game", tallies.games - held, len(tallies.inside) - inside
    return (
        f"a tally with {quantity(held, what)} cannot hold the {inside:,} logged in it; "
        "correct the tally, or say that a game is not in it"
    )


def months(calendar: Sequence[Day]) -> str:
    """Name the month or months of a calendar's days that have come."""
    dates = [day.date for day in calendar if day.state != "future"]
    first, last = (
        f"{MONTHS[int(date[5:7]) - 1].title()} {date[:4]}" for date in (dates[0], dates[-1])
    )
    return last if first == last else f"{first.removesuffix(last[-5:])} to {last}"

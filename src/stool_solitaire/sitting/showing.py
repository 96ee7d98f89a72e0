"""What every front end shows of a sitting, beside its cards and its message."""

from typing import NamedTuple

from stool_solitaire.core.rules import BASIC
from stool_solitaire.history import daily
from stool_solitaire.odds.tables import stored_odds
from stool_solitaire.sitting.sitting import PACES, Sitting
from stool_solitaire.words import games
from stool_solitaire.words.numbers import quantity
from stool_solitaire.words.texts import INVITATION


class Result(NamedTuple):
    """A finished game. `chart` counts all deals by cards left (0, 2, 4...), where that is known."""

    headline: str
    remarks: list[str]
    facts: list[str]
    chart: list[int]
    invitation: str


class DailySummary(NamedTuple):
    """Today's deal and the last weeks. `today` says whether it is done, in a few words."""

    today: str
    streak: str
    calendar: list[daily.Day]
    is_done: bool


def place(sitting: Sitting) -> str:
    """Say where in the game the position on show is. In Choice it is the pick about to be made."""
    position, saved = sitting.play.position, sitting.play.saved
    return f"before pick {position + 1}" if saved.is_choice else f"move {position} of {saved.moves}"


def status(sitting: Sitting) -> list[str]:
    """Return the notes for a status line, the most important first."""
    play, saved = sitting.play, sitting.play.saved
    notes = {
        "Choice": saved.is_choice and not saved.daily,
        games.deal_name(saved): True,
        "not saving": sitting.table.autosave.failing,
        place(sitting): play.rewound,
        f"speed {sitting.pace + 1} of {len(PACES)}": sitting.autoplaying,
        quantity(saved.slips, "slip"): saved.slips > 0,
        str(saved.rules): saved.rules != BASIC,
        "practice": not saved.counts,
        "with help": saved.helped,
        "relaxed": sitting.settings.relaxed and not saved.is_choice,
    }
    return [note for note, holds in notes.items() if holds]


def tip(sitting: Sitting) -> str:
    """Return a line that teaches a newcomer, unless the message already does."""
    play = sitting.play
    is_quiet = play.game.over or sitting.autoplaying or play.message.tone in ("slip", "hint")
    return "" if is_quiet else play.tip(sitting.settings)


def result(sitting: Sitting) -> Result | None:
    """Return the result, if it is on show. For a daily deal this reads the store."""
    play, saved = sitting.play, sitting.play.saved
    if not play.game.over:
        return None
    remarks = play.remarks()
    if saved.daily:
        remarks.insert(1, daily_summary(sitting).streak if saved.counts else "This was practice.")
    has_odds = play.has_full_deck and not saved.is_choice
    chart = list(stored_odds(saved.rules).left.values()) if has_odds else []
    invitation = INVITATION if sitting.table.invites else ""
    return Result(play.headline, remarks, games.facts(saved), chart, invitation)


def daily_summary(sitting: Sitting) -> DailySummary:
    """Read the state of the daily deal from the store."""
    tries, now = sitting.table.autosave.daily_games(), sitting.table.clock()
    calendar = daily.calendar(tries, now)
    today = next(day for day in calendar if day.date == now.date().isoformat())
    states = {
        "won": "done: you won",
        "lost": f"done: {today.left} left",
        "begun": "under way",
        "open": "not played yet",
        "missed": "practice only",
    }
    streak = games.streak_in_words(daily.streak(tries, now))
    return DailySummary(states[today.state], streak, calendar, today.state in ("won", "lost"))


def share_text(sitting: Sitting, link: str = "") -> str:
    """Return a result to send, or before the end just the deal, with a link if there is one."""
    sizes = [len(game.hand) for game, _ in sitting.play.history[1:]]
    return games.share_text(sitting.play.saved, sizes, link)


def best(sitting: Sitting) -> int | None:
    """Read the fewest cards left in a classic game under these rules, from the store."""
    saved = sitting.play.saved
    return None if saved.is_choice else sitting.table.autosave.best(saved.rules)


def take_notices(sitting: Sitting) -> list[str]:
    """Return any warnings about saving that the player has yet to see."""
    return sitting.table.autosave.take_notices()

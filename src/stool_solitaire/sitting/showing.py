"""What every front end shows of a sitting, beside its cards and its message."""

from typing import NamedTuple

from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.history.daily import Day
from stool_solitaire.sitting.daily import Daily
from stool_solitaire.sitting.sitting import PACES, Sitting
from stool_solitaire.words import games
from stool_solitaire.words.actions import ACTIONS, PLACES
from stool_solitaire.words.numbers import quantity


class Entry(NamedTuple):
    """An action on offer. `is_on` is for a switch, and for the mode that is on the table."""

    action: str
    label: str
    note: str = ""
    is_on: bool = False

    @property
    def named(self) -> str:
        """The label and the note, on one line."""
        return f"{self.label}: {self.note[:1].lower()}{self.note[1:]}" if self.note else self.label


class Result(NamedTuple):
    """A finished game. `onward` is the action that leads on from it."""

    headline: str
    remarks: list[str]  # The most important first.
    facts: list[str]
    onward: str
    invitation: Entry | None

    @property
    def sentence(self) -> str:
        """The headline, with a full stop if it needs one."""
        return f"{self.headline}." if self.headline[-1].isalpha() else self.headline


class DailySummary(NamedTuple):
    """Today's deal in a few words, the streak, and the last weeks."""

    today: str
    streak: str
    calendar: list[Day]
    other_day: str  # One that is under way.


def status(sitting: Sitting) -> dict[str, str]:
    """Return the notes for a status line, by their kind, in the order that they are read."""
    play, saved, table = sitting.play, sitting.play.saved, sitting.table
    is_relaxed = sitting.settings.relaxed and ACTIONS["relaxed"].belongs(saved.mode, "plain")
    notes = {
        "mode": ACTIONS[saved.mode].label,
        "deal": games.deal_name(saved),
        "saving": table.autosave.failing and "not saving",
        "place": play.rewound and play.place(),
        "pace": sitting.autoplaying and f"speed {sitting.pace + 1} of {len(PACES)}",
        "slips": saved.slips > 0 and quantity(saved.slips, "slip"),
        "rules": saved.rules != BASIC and str(saved.rules),
        "winnable": table.is_winnable and "winnable",
        "practice": not saved.counts and "practice",
        "help": saved.helped and "with help",
        "relaxed": is_relaxed and "relaxed",
    }
    return {kind: str(note) for kind, note in (notes | play.notes()).items() if note}


def taught(sitting: Sitting, screen: str) -> list[str]:
    """Return the actions that have a use on this screen, in the mode on the table."""
    return [name for name, each in ACTIONS.items() if each.belongs(sitting.play.saved.mode, screen)]


def menu(sitting: Sitting, screen: str) -> dict[str, list[Entry]]:
    """Return each part of the menu: the modes, and then what applies to the game on the table."""
    table, labels = sitting.table, sitting.actions
    last = table.autosave.shelf("results", 1)
    if not last or last[0].id == sitting.play.saved.id:
        del labels["result"]

    def entry(name: str) -> Entry:
        if mode := table.modes.get(name):
            return Entry(name, labels[name], mode.state(), mode is table.mode)
        if ACTIONS[name].place == "switch":
            return Entry(name, labels[name], ACTIONS[name].note, getattr(sitting.settings, name))
        return Entry(name, labels[name], str(sitting.play.saved.rules) if name == "rules" else "")

    names = [name for name in taught(sitting, screen) if name in labels]
    return {place: [entry(n) for n in names if ACTIONS[n].place == place] for place in PLACES}


def suggestions(sitting: Sitting) -> list[Entry]:
    """Return where else a player might go, before a game's first move."""
    is_idle = not (sitting.play.saved.has_begun or sitting.autoplaying)
    names = sitting.table.mode.suggests() if is_idle else ()
    return [_suggestion(sitting, name) for name in names if name in sitting.actions]


def _suggestion(sitting: Sitting, name: str) -> Entry:
    mode = sitting.table.modes.get(name)
    return Entry(name, sitting.actions[name], mode.pitch() if mode else "")


def rules(sitting: Sitting) -> tuple[Rules, str]:
    """Return the house rules for the switches to show, and when a change to them applies."""
    mine, chosen = sitting.play.saved.rules, sitting.settings.rules
    if sitting.table.takes_rules:
        others = f" New deals have {chosen} rules." if mine != chosen else ""
        return mine, f"A change applies to this deal, and to new ones.{others}"
    kept = f"This game keeps its {mine} rules. " if "rules" in taught(sitting, "plain") else ""
    return chosen, f"{kept}These apply to your next new deal of Classic."


def tip(sitting: Sitting) -> str:
    """Return a line that teaches, unless the message already does."""
    play = sitting.play
    is_told = play.message.tone in ("slip", "hint") and not play.rewound
    is_quiet = play.game.over or sitting.autoplaying or is_told
    return "" if is_quiet else play.tip(sitting.settings)


def result(sitting: Sitting) -> Result | None:
    """Return the result, if it is on show."""
    play, table = sitting.play, sitting.table
    if not play.over:
        return None
    invitation = _suggestion(sitting, table.invitation) if table.invitation else None
    if table.offered:
        invitation = _suggestion(sitting, table.offered)._replace(label="Today's deal")
    return Result(
        play.headline,
        [*play.remarks(), *filter(None, [table.standing])],
        play.facts(),
        "return" if table.onward and "return" in sitting.actions else "new",
        invitation,
    )


def daily_summary(sitting: Sitting) -> DailySummary:
    """Read the state of the daily deal from the store."""
    mode = Daily(sitting.table)
    streak = games.streak_in_words(mode.streak())
    return DailySummary(mode.pitch(), streak, mode.calendar(), mode.other_day())


def share_text(sitting: Sitting, link: str = "") -> str:
    """Return a result to send, or before the end just the deal, with a link if there is one."""
    sizes = [len(game.hand) for game, _ in sitting.play.history[1:]]
    return games.share_text(sitting.play.saved, sizes, link)


def take_notices(sitting: Sitting) -> list[str]:
    """Return any warnings about saving that the player has yet to see."""
    return sitting.table.autosave.take_notices()

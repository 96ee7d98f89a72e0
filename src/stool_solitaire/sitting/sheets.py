"""What the menu and the other dialogs show, as plain values. These read the store."""

from typing import NamedTuple

from stool_solitaire.core.rules import Rules
from stool_solitaire.history import daily
from stool_solitaire.history.puzzles import next_unsolved
from stool_solitaire.history.saved import Played
from stool_solitaire.sitting.actions import other_game
from stool_solitaire.sitting.modes import Choice, Daily, Puzzles
from stool_solitaire.sitting.screen import Entry, open_actions
from stool_solitaire.sitting.sitting import Sitting
from stool_solitaire.sitting.table import Table
from stool_solitaire.words import classic, coach, games, modes
from stool_solitaire.words.actions import ACTIONS, MAIN, MENU_PARTS
from stool_solitaire.words.texts import LESSONS


class Calendar(NamedTuple):
    today: str  # Today's deal, in a few words.
    streak: str
    days: list[daily.Day]
    other_day: str  # One that is under way.


class Book(NamedTuple):
    solved: str
    states: dict[int, str]  # Of the puzzles that were tried.
    first_unsolved: int


def mode_of(sitting: Sitting) -> str:
    return sitting.table.mode.name


def is_new_to_choice(sitting: Sitting) -> bool:
    return sitting.settings.short is None and not Choice(sitting.table.house).last_shuffle()


def in_play(sitting: Sitting) -> Played:
    return sitting.table.play.saved


def taught(sitting: Sitting, screen: str) -> list[str]:
    """Return the actions that have a use on this screen, in the mode on the table."""
    return [name for name, each in ACTIONS.items() if each.belongs(mode_of(sitting), screen)]


def shortcut_for(sitting: Sitting, action: str) -> str:
    """Return the action whose key does this one. Classic and Choice share a key."""
    return "switch" if action == other_game(sitting.table) else action


def menu(sitting: Sitting, screen: str) -> dict[str, list[Entry]]:
    """Return each part of the menu: the modes, what most games need, and the rest."""
    table, saved, labels = sitting.table, sitting.table.play.saved, open_actions(sitting.table)
    if all(game.id == saved.id for game in table.autosave.shelf("results", 1)):
        del labels["result"]

    def entry(name: str) -> Entry:
        if mode := table.modes.get(name):
            return Entry(
                name, labels[name], mode.state(mode.under_way(besides=saved)), mode is table.mode
            )
        if ACTIONS[name].is_switch:
            return Entry(name, labels[name], ACTIONS[name].note, table.is_on(name))
        return Entry(name, labels[name], _rules_note(table) if name == "rules" else "")

    names = [name for name in taught(sitting, screen) if name in labels]
    parts: dict[str, list[Entry]] = {part: [] for part in MENU_PARTS}
    for name in names:
        if part := "main" if name in MAIN else ACTIONS[name].part:
            parts[part].append(entry(name))
    return parts


def _rules_note(table: Table) -> str:
    mine, chosen = table.play.saved.rules, table.house.settings.rules
    return str(mine) if mine == chosen else f"Next deal: {chosen}"


def lesson(sitting: Sitting) -> list[classic.Example]:
    """Teach the game on the table."""
    saved = sitting.table.play.saved
    if saved.is_choice:
        return [classic.example(*picture) for picture in LESSONS[saved.mode]]
    return classic.lesson(saved.rules)


def rules(sitting: Sitting) -> tuple[Rules, str]:
    """Return the house rules for the switches to show, and when a change to them applies."""
    saved, chosen = sitting.table.play.saved, sitting.settings.rules
    if sitting.table.takes_rules:
        others = f" New deals have {chosen} rules." if saved.rules != chosen else ""
        return saved.rules, f"A change applies to this deal, and to new ones.{others}"
    kept = "" if saved.is_choice else f"This game keeps its {saved.rules} rules. "
    return chosen, f"{kept}These apply to your next new deal of Classic."


def calendar(sitting: Sitting) -> Calendar:
    mode = Daily(sitting.table.house)
    tries, now = mode.tries(), mode.house.clock()
    return Calendar(
        today=modes.today(tries, now),
        streak=modes.streak_in_words(daily.streak(tries, now)),
        days=daily.calendar(tries, now),
        other_day=modes.other_day(mode.under_way(), now),
    )


def book(sitting: Sitting) -> Book:
    states = Puzzles(sitting.table.house).progress()
    return Book(modes.solved(states), states, next_unsolved(states))


def share_text(sitting: Sitting, link: str = "") -> str:
    """Return a result to send, or before the end just the deal, with a link if there is one."""
    play = sitting.table.play
    shape = coach.squares(play.review, play.saved.won) if play.review else []
    if play.saved.has_result and not play.saved.is_choice:
        shape = [games.bars([len(game.hand) for game, _ in play.history[1:]])]
    return games.share_text(play.saved, shape, link)

"""The one table of what each action does, and when it is open. `words/actions.py` names them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from stool_solitaire.choice.puzzles import LESSONS
from stool_solitaire.choice.winners import choice_winner, classic_winner
from stool_solitaire.history.saved import Played
from stool_solitaire.sitting import moves
from stool_solitaire.sitting.modes import Which
from stool_solitaire.sitting.play import Play
from stool_solitaire.sitting.table import Table
from stool_solitaire.words.actions import ACTIONS

PACES = (1.6, 1.0, 0.6, 0.3, 0.1)  # Seconds a move, in autoplay.


class Rule(NamedTuple):
    """When an action is open, and what it does. Both functions take the table and any argument."""

    is_open: Callable[[Table], object]
    do: Callable[..., object]
    # A move plays the game, a step only looks through it, and an aside lets autoplay go on.
    kind: Literal["move", "step", "aside", "other"] = "other"
    # Finds the game that the action would give up, so that the player is asked first.
    at_stake: Callable[[Table], Played | None] = lambda _: None


def _always(_: Table) -> bool:
    return True


def _nothing(_: Table) -> None:
    """The front end opens a dialog for the action."""


def _can_call(table: Table) -> bool:
    return not (table.play.saved.is_choice or table.autoplaying or table.play.game.over)


def _can_pick(table: Table) -> bool:
    play = table.play
    return play.saved.is_choice and not (table.autoplaying or play.rewound or play.over)


def _can_hint(table: Table) -> bool:
    return _can_pick(table) and bool(table.play.choice.view) and not table.play.is_lost


def _has_review(table: Table) -> bool:
    play = table.play
    has_picks = play.saved.picks != "" and play.saved.mode != "puzzle"
    return has_picks and play.saved.has_result and not (table.autoplaying or play.line)


def _has_another_mistake(table: Table) -> bool:
    play = table.play
    mistakes = play.review.mistakes if play.review else []
    return play.over or any(mistake.index != play.position for mistake in mistakes)


def _can_watch(table: Table) -> object:
    play = table.play
    return play.line_to_watch or (play.review and play.advice and play.advice.can_win)


def _show_next_cards(table: Table) -> None:
    table.play.shows_next_cards = not table.play.shows_next_cards


def _can_autoplay(table: Table) -> bool:
    """In a puzzle it only goes on with a line that is being watched."""
    play = table.play
    if play.line or play.saved.mode == "puzzle":
        return bool(play.line) and play.has_next and not table.autoplaying
    return not (table.autoplaying or play.over)


def _can_replay(table: Table) -> bool:
    """Neither a puzzle nor the day's try that counts can be begun again before its end."""
    saved = table.play.saved
    is_bound = saved.mode == "puzzle" or (saved.mode == "daily" and saved.counts)
    return saved.has_result or (saved.has_begun and not is_bound)


def _stepping(is_open: Callable[[Play], bool], step: Callable[[Play], None]) -> Rule:
    return Rule(
        lambda table: is_open(table.play) and not table.autoplaying,
        lambda table: step(table.play),
        "step",
    )


def _autoplay(table: Table) -> None:
    table.autoplaying = True


def _pause(table: Table) -> None:
    table.paused = True


def _change_pace(change: int) -> Rule:
    def do(table: Table) -> None:
        table.pace = max(0, min(table.pace + change, len(PACES) - 1))

    return Rule(lambda table: table.autoplaying, do, "aside")


def _switch(name: str) -> Rule:
    def do(table: Table) -> None:
        table.change_settings({name: not table.is_on(name)})

    # Two switches share a key, so each is open only in its own modes.
    return Rule(lambda table: ACTIONS[name].is_for(table.mode.name), do, "aside")


def _entering(mode: str) -> Rule:
    def do(table: Table, which: Which = None) -> None:
        # A player who chooses the mode that they are already in keeps their result on show.
        is_at_its_result = table.mode.name == mode and table.play.saved.has_result
        if not is_at_its_result or table.waiting or mode in ("daily", "puzzle"):
            table.enter(mode, which)

    return Rule(_always, do)


def other_game(table: Table) -> str:
    """Return Classic or Choice, whichever was on the table less lately."""
    return "classic" if table.house.settings.game == "choice" else "choice"


def way_back(table: Table) -> str:
    """Return the mode that the player came from, or this one if a game is waiting in it."""
    return table.mode.name if table.waiting else table.house.settings.modes[1]


def _open(table: Table, listed: Played) -> None:
    """Open a game as it is stored now. One that was given up is replayed."""
    game = table.autosave.game(listed.id) or listed
    table.put(Play(game).again() if game.abandoned else game)


def _open_last_result(table: Table) -> None:
    if last := table.autosave.shelf("results", 1):
        table.put(last[0])
    else:
        table.say("no result")


def _own_game(table: Table) -> Played | None:
    """Return the game on the table, if it counts and is under way."""
    saved = table.play.saved
    return saved if saved.counts and saved.has_begun and not saved.has_result else None


def _dealers_game(table: Table) -> Played | None:
    """Return the game that New deal gives up. From the daily deal, that is Choice's game."""
    return (table.dealer is table.mode and _own_game(table)) or table.dealer.under_way()


def _deal_new(table: Table) -> None:
    dealer, saved, held = table.dealer, table.play.saved, _dealers_game(table)
    if saved is not held:
        table.finish_if_lost(saved)
    table.give_up(held, then=lambda: dealer.under_way() or dealer.fresh(saved))


def _has_graduated(table: Table) -> bool:
    saved = table.play.saved
    return saved.mode == "puzzle" and saved.cards == LESSONS and table.play.over


def _graduate(table: Table) -> None:
    """Go from the last lesson to a short game. If another is under way, it is practice."""
    table.house.remember(short=True)
    choice = table.modes["choice"]
    table.put(replace(choice.fresh(), counts=not choice.under_way()))


def _deal_winner(table: Table) -> None:
    start = replace(table.dealer.fresh(), counts=False)

    def deal(number: int) -> None:
        table.deal_winner(replace(start, cards=number))

    table.say("looking")
    if start.is_choice:
        table.ask(choice_winner, start.cards, start.short, then=deal)
    else:
        table.ask(classic_winner, start.cards, start.rules, then=deal)


def _retry(table: Table) -> None:
    table.put(table.play.again_from_here())
    table.say("try again")


RULES: dict[str, Rule] = {
    **{name: Rule(_always, _nothing) for name, each in ACTIONS.items() if each.is_dialog},
    **{name: _switch(name) for name, each in ACTIONS.items() if each.is_switch},
    **{name: _entering(name) for name, each in ACTIONS.items() if each.part == "mode"},
    "list": Rule(lambda table: table.mode.name == "puzzle", _nothing),
    "share": Rule(
        lambda table: table.play.saved.has_result or table.play.saved.is_numbered, _nothing
    ),
    # Playing.
    "draw": Rule(_can_call, lambda table: moves.call(table, "draw"), "move"),
    "suit": Rule(_can_call, lambda table: moves.call(table, "suit"), "move"),
    "rank": Rule(_can_call, lambda table: moves.call(table, "rank"), "move"),
    "left": Rule(_can_pick, lambda table: moves.lay(table, "L"), "move"),
    "right": Rule(_can_pick, lambda table: moves.lay(table, "R"), "move"),
    "finish": Rule(lambda table: _can_pick(table) and table.play.is_lost, moves.finish, "move"),
    "hint": Rule(_can_hint, moves.hint, "move"),
    "undo": Rule(lambda table: _can_pick(table) and table.play.position, moves.undo, "move"),
    "watch": Rule(_can_watch, moves.watch, "move"),
    "peek": Rule(lambda table: _can_pick(table) and table.play.choice.view, moves.peek, "aside"),
    "next": Rule(lambda table: table.play.review and table.play.advice, _show_next_cards, "aside"),
    "autoplay": Rule(_can_autoplay, _autoplay, "move"),
    "pause": Rule(lambda table: table.autoplaying, _pause),
    "slower": _change_pace(-1),
    "faster": _change_pace(1),
    # Looking back.
    "back": _stepping(lambda play: play.has_previous, lambda play: play.go_to(play.position - 1)),
    "forward": _stepping(lambda play: play.has_next, lambda play: play.go_to(play.position + 1)),
    "latest": _stepping(lambda play: play.rewound, Play.resume),
    "review": Rule(
        lambda table: _has_review(table) and _has_another_mistake(table), moves.go_to_pick, "move"
    ),
    "pick": Rule(_has_review, moves.go_to_pick, "move"),
    "retry": Rule(lambda table: _has_review(table) and table.play.rewound, _retry),
    # Going to another game.
    "switch": Rule(_always, lambda table: table.enter(other_game(table))),
    "return": Rule(
        lambda table: table.waiting or table.house.settings.recent,
        lambda table: table.enter(way_back(table)),
    ),
    "result": Rule(_always, _open_last_result),
    # Dealing.
    "new": Rule(_always, _deal_new, at_stake=_dealers_game),
    "graduate": Rule(_has_graduated, _graduate),
    "number": Rule(_always, lambda table, cards: table.practise(table.dealer.deal(cards))),
    "winner": Rule(lambda table: table.mode.name != "puzzle", _deal_winner),
    "replay": Rule(
        _can_replay,
        lambda table: table.give_up(_own_game(table), table.play.again),
        at_stake=_own_game,
    ),
    # These have no name or key. A list of games, a link or a command's flags ask for them.
    "game": Rule(_always, _open),
    "deal": Rule(_always, Table.practise),
}

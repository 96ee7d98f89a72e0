"""Replaying a saved game, which is how it is both loaded and checked."""

from itertools import islice
from typing import Any

from stool_solitaire.choice.puzzles import puzzle
from stool_solitaire.core.choice import opening
from stool_solitaire.core.game import Event, Game, moves
from stool_solitaire.history.saved import Played

Position = tuple[Any, tuple[Event, ...]]  # A game of either kind, and the events that led to it.


def positions_of(saved: Played) -> list[Position]:
    """Return each position of a game so far, from its start."""
    if not saved.is_choice:
        start = Game(saved.deck, saved.rules)
        made = islice(moves(start), saved.moves)
        return [(start, ()), *((game, (event,)) for game, event in made)]
    game = puzzle(int(saved.cards)) if saved.mode == "puzzle" else opening(saved.deck)
    history: list[Position] = [(game, ())]
    # The last card is laid with no choice, so it is a move with no pick.
    for pick in f"{saved.picks}L"[: saved.moves]:
        if not game.over:
            game, events = game.lay(pick)
            history.append((game, events))
    return history

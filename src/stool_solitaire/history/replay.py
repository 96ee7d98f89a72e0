"""Replaying a saved game, which is how it is both loaded and checked."""

from itertools import islice

from stool_solitaire.choice.puzzles import puzzle
from stool_solitaire.core.choice import ChoiceGame, opening
from stool_solitaire.core.game import Event, Game, moves
from stool_solitaire.history.saved import Played

Events = tuple[Event, ...]


def classic_positions(saved: Played) -> list[tuple[Game, Events]]:
    """Return each position of a classic game so far, with the move that led to it."""
    start = Game(saved.deck, saved.rules)
    made = islice(moves(start), saved.moves)
    return [(start, ()), *((game, (event,)) for game, event in made)]


def choice_positions(saved: Played) -> list[tuple[ChoiceGame, Events]]:
    """Return each position of a game of Choice so far, with the events that led to it."""
    game = puzzle(int(saved.cards)) if saved.mode == "puzzle" else opening(saved.deck)
    history: list[tuple[ChoiceGame, Events]] = [(game, ())]
    # The last card is laid with no choice, so it is a move with no pick.
    for pick in f"{saved.picks}L"[: saved.moves]:
        if not game.over:
            game, events = game.lay(pick)
            history.append((game, events))
    return history

"""Replaying a saved game, which is how it is both loaded and checked."""

from itertools import islice

from stool_solitaire.choice.puzzles import puzzle
from stool_solitaire.core.choice import ChoiceGame, opening
from stool_solitaire.core.game import Event, Game, moves
from stool_solitaire.history.saved import Played

Position = tuple[Game | ChoiceGame, tuple[Event, ...]]  # A game, and the events that led to it.


def as_classic(game: Game | ChoiceGame) -> Game:
    assert isinstance(game, Game)
    return game


def as_choice(game: Game | ChoiceGame) -> ChoiceGame:
    assert isinstance(game, ChoiceGame)
    return game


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

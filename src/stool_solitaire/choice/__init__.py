"""Choice, the game of skill: write a player, and try to beat the coach.

A player is a function that is given a `View`, and returns "L" or "R".
"""

from collections.abc import Callable, Iterable

from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import PICKS, ChoiceGame, Pick, View, opening

__all__ = ["View", "coach", "play"]


def play(cards: Iterable[Card], player: Callable[[View], str]) -> ChoiceGame:
    """Play a deck with a player's picks, and return the finished game.

    The last card is laid with no choice, so the player is not asked about it.
    """
    game = opening(cards)
    while view := game.view:
        pick = player(view)
        if not isinstance(pick, str) or pick not in PICKS:
            place = len(game.picks) + 1
            raise ValueError(f'a player must return "L" or "R", but pick {place} was {pick!r}')
        game, _ = game.lay(pick)
    return game.lay("L")[0]


def coach(view: View) -> Pick:
    """Return the coach's pick, which depends on the view alone."""
    from stool_solitaire.choice.advice import advise  # Most runs need no coach, and start sooner.

    return advise(view).pick

"""Choice, the game of skill: write a player, and try to beat the coach.

A player is a function that is given a `View`, and returns "L" or "R".
"""

from collections import Counter
from collections.abc import Callable, Iterable

from stool_solitaire.choice.chance import Chances, chances_of
from stool_solitaire.choice.ladder import Results
from stool_solitaire.choice.position import position_of
from stool_solitaire.choice.search import better_pick, search
from stool_solitaire.core.cards import Card
from stool_solitaire.core.choice import PICKS, ChoiceGame, Pick, View, opening
from stool_solitaire.core.deals import SHORT_DECK, deal

__all__ = ["View", "chances", "coach", "measure", "play"]


def play(cards: Iterable[Card], player: Callable[[View], str]) -> ChoiceGame:
    """Play a deck with a player's picks, and return the finished game.

    The last card is laid with no choice, so the player is not asked about it.
    """
    game = opening(cards)
    while view := game.view:
        pick = player(view)
        if not isinstance(pick, str) or pick not in PICKS:
            number = len(game.picks) + 1
            raise ValueError(f'a player must return "L" or "R", but pick {number} was {pick!r}')
        game, _ = game.lay(pick)
    return game.lay("L")[0]


def coach(view: View) -> Pick:
    """Return the coach's pick, which depends on the view alone."""
    return better_pick(search(position_of(view)))


def chances(view: View) -> Chances:
    """Return each pick's chance of a win if the coach plays on: `left`, `right` and `exact`."""
    return chances_of(search(position_of(view)), len(view.unseen))


def measure(player: Callable[[View], str], deals: Iterable[int], short: bool = False) -> Results:
    """Play the deals that have these numbers, as short games if asked, and return the results."""
    size = SHORT_DECK if short else None
    left = Counter(len(play(deal(number)[:size], player).hand) for number in deals)
    if not left:
        raise ValueError("give at least one deal number to measure a player by")
    return Results(left.total(), left[0], sum(left.elements()) / left.total())

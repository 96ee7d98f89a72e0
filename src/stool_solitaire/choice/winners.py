"""Looking for a win: a deal that has one, or the coach's way on from a position."""

from itertools import count

from stool_solitaire import choice
from stool_solitaire.core.choice import ChoiceGame
from stool_solitaire.core.deals import deal
from stool_solitaire.core.game import play
from stool_solitaire.core.rules import Rules


def classic_winner(number: int, rules: Rules) -> int:
    """Return the first deal from this one on that wins."""
    return next(each for each in count(number) if play(deal(each), rules).won)


def choice_winner(number: int, short: bool = False) -> int:
    """Return the first deal from this one on that the coach wins."""
    return next(each for each in count(number) if choice.measure(choice.coach, [each], short).wins)


def coachs_picks(game: ChoiceGame) -> str:
    """Return the picks with which the coach plays a game on to its end."""
    made = len(game.picks)
    while view := game.view:
        game, _ = game.lay(choice.coach(view))
    return game.picks[made:]

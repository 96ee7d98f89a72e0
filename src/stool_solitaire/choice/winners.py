"""Finding a deal that can be won."""

from itertools import count

from stool_solitaire import choice
from stool_solitaire.core.deals import deal
from stool_solitaire.core.game import play
from stool_solitaire.core.rules import Rules


def classic_winner(number: int, rules: Rules) -> int:
    """Return the first deal from this one on that wins."""
    return next(each for each in count(number) if play(deal(each), rules).won)


def choice_winner(number: int, short: bool = False) -> int:
    """Return the first deal from this one on that the coach wins."""
    return next(each for each in count(number) if choice.measure(choice.coach, [each], short).wins)

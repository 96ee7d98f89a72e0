"""How far one position's chance is from that of best play. docs/coach.md gives the figures."""

from functools import cache
from statistics import mean

from scripts.build_ladder import by_habit
from stool_solitaire import choice, deal
from stool_solitaire.choice.position import After, is_dead, laid, position_of, turns


@cache
def best_chance(after, unseen):
    if not unseen:
        return float(not laid(*after))
    if is_dead(*after, unseen):
        return 0
    return mean(
        max(best_chance(option, rest) for option in after.options(turned))
        for turned, rest in turns(unseen)
    )


def test_at_seven_unseen_the_chance_is_rough_and_the_pick_is_sound():
    views, errors, given_away = [], [], []
    for number in range(1, 16):
        choice.play(deal(number)[:20], lambda view: views.append(view) or by_habit(view, 2))
    for view in (view for view in views if len(view.unseen) == 7):
        hand, left, right, unseen = position_of(view)
        exact = [best_chance(after, unseen) for after in After(hand, left).options(right)]
        if any(exact):
            side = choice.coach(view) == "R"
            errors.append(abs(choice.chances(view)[side] - exact[side]))
            given_away.append(max(exact) - exact[side])
    best_chance.cache_clear()
    assert 0.03 < mean(errors) < 0.10
    assert mean(given_away) < 0.01

from dataclasses import replace
from math import comb, exp, log, sqrt

import pytest

from stool_solitaire import Rules
from stool_solitaire.odds import stored_odds
from stool_solitaire.odds.figures import exactly, games_for_even_chance, wilson
from stool_solitaire.odds.luck import luck


def test_the_wilson_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)  # Newcombe's example, 1998.
    assert wilson(0, 10)[0] == 0
    assert wilson(10, 10)[1] == 1


@pytest.mark.parametrize(("chance", "games"), [(0, None), (1 / 6, 4), (0.5, 1), (1, 1)])
def test_the_games_for_an_even_chance(chance, games):
    assert games_for_even_chance(chance) == games


@pytest.mark.parametrize(
    ("wins", "words"),
    [(0, "impossible"), (3, "exactly 1 in 2"), (4, "exactly 2 in 3"), (6, "certain")],
)
def test_an_exact_chance_is_in_lowest_terms(wins, words):
    assert exactly(wins, 6) == words


def test_stored_tables_answer_for_any_rules():
    reverse = stored_odds(Rules(reverse=True))
    assert stored_odds(Rules(flush=True, reverse=True)).left == reverse.left
    assert stored_odds(Rules(win_at=3)).wins == stored_odds().left[0] + stored_odds().left[2]


@pytest.mark.parametrize("rules", [Rules(shift=True, reverse=True), Rules(win_at=20)], ids=str)
@pytest.mark.parametrize("games", [30, 1500])
def test_luck_is_the_binomial_tail(rules, games):
    chance = stored_odds(rules).probability
    won = round(games * chance + sqrt(games) / 2)
    tail = sum(
        exp(log(comb(games, n)) + n * log(chance) + (games - n) * log(1 - chance))
        for n in range(won, games + 1)
    )
    # Flush changes nothing here but the key, so two groups must add up to one.
    twin = replace(rules, flush=True) if rules.reverse else replace(rules, win_at=21)
    found = luck({rules: 10, twin: games - 10}, won)
    assert found.expected == pytest.approx(games * chance)
    assert found.as_many == pytest.approx(tail, rel=0.02)

"""Measuring a player, the ladder, and a player's level on it."""

import json
import random
from itertools import pairwise

import pytest

from scripts.build_ladder import HABITS, PLAYERS, SAMPLE, careless, picks_of
from stool_solitaire import choice, deal, play
from stool_solitaire.choice.ladder import TABLE, stored_ladder
from stool_solitaire.choice.level import level
from stool_solitaire.odds.figures import wilson

COACH = stored_ladder()[-1].probability


def test_a_careless_player_measures_as_classic_does():
    numbers = range(100, 112)
    left = [len(play(deal(number)).hand) for number in numbers]
    results = choice.measure(careless, iter(numbers))
    assert (results.games, results.wins, results.probability) == (12, 1, 1 / 12)
    assert results.mean_left == sum(left) / 12
    assert results.interval == wilson(1, 12)


@pytest.mark.parametrize(
    ("deals", "message"), [([], "at least one deal"), ([deal(1)], "a deal number is a whole")]
)
def test_only_deal_numbers_measure_a_player(deals, message):
    with pytest.raises(ValueError, match=message):
        choice.measure(careless, deals)


@pytest.mark.parametrize("row", json.loads(TABLE.read_bytes())["rungs"], ids=lambda r: r["name"])
def test_the_ladders_sample_is_what_its_players_pick_now(row):
    assert (row["games"], row["habit"]) == (PLAYERS[row["name"]][1], HABITS[row["name"]])
    assert row["sample"] == picks_of(row["name"], SAMPLE)


def test_the_ladder_climbs_to_the_coach():
    ladder = stored_ladder()
    assert [rung.name for rung in ladder] == list(PLAYERS)
    assert all(lower.interval[1] < higher.interval[0] for lower, higher in pairwise(ladder))
    assert ladder[-1].interval[0] > 0.68


def test_a_level_is_the_coachs_share_less_the_mean_cost_of_the_last_twenty():
    assert level([]) is None
    found = level([20, 36] * 10 + [500])
    assert (found.share, found.games) == (pytest.approx(COACH - 0.28), 20)
    assert (found.rung.name, found.next_rung.name) == ("Always keep a closer", "Look one card on")


def test_the_first_habit_is_next_even_for_a_player_below_the_ladder():
    found = level([200] * 5)
    assert (found.share, found.rung, found.next_rung.name) == (0, None, "Keep the hand short")


def test_a_few_games_give_no_rung_and_no_trend():
    assert level([0] * 4)[2:] == (None, None, None)
    assert level([0] * 20 + [70] * 4).trend is None


def test_a_trend_is_called_for_a_new_habit_but_seldom_for_luck():
    shuffle = random.Random(1)

    def costs(blunders):
        return [shuffle.randrange(20) + 55 * (shuffle.random() < blunders) for _ in range(20)]

    by_luck = [level(costs(0.4) + costs(0.4)).trend for _ in range(300)]
    assert by_luck.count("unclear") > 270
    assert [level(costs(0.3) + costs(1)).trend for _ in range(20)] == ["rising"] * 20
    assert level(costs(1) + costs(0.3)).trend == "falling"

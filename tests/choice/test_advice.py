"""The coach cannot cheat, its exact endings are right, and the ladder is its own."""

import json
import random
from itertools import pairwise
from math import factorial

import pytest

from scripts.build_ladder import PLAYERS
from stool_solitaire import choice, deal
from stool_solitaire.choice.advice import EXACT_FROM, advise, search
from stool_solitaire.choice.estimate import WIN
from stool_solitaire.choice.ladder import TABLE, stored_ladder
from stool_solitaire.choice.position import position_of
from stool_solitaire.core.cards import DECK, from_codes
from stool_solitaire.core.choice import ChoiceGame, opening

LADDER = json.loads(TABLE.read_bytes())


def brute_force(game, pick):
    """Return a pick's wins and cards left over all orders, by the core's rules, with best play."""
    if not game.deck:
        end = game.lay(pick)[0].lay("L")[0]
        return end.won, len(end.hand)
    outcomes = []
    for turned in game.deck:
        rest = (card for card in game.deck if card != turned)
        after, _ = game._replace(deck=(turned, *rest)).lay(pick)
        outcomes.append(min((brute_force(after, next_pick) for next_pick in "LR"), key=badness))
    return tuple(map(sum, zip(*outcomes, strict=True)))


def badness(outcome):
    wins, left = outcome
    return -wins, left


def ending(seed, unseen):
    """Return a late position from a deck of few ranks, in which wins are common."""
    size = unseen + 2 + 2 + (unseen % 2) + 2 * (seed % 2)
    game = opening(random.Random(seed).sample([card for card in DECK if card.rank < 7], size))
    while len(game.deck) > unseen:
        game, _ = game.lay("L")
    return game


@pytest.mark.parametrize(("unseen", "seeds"), [(0, 40), (1, 40), (2, 30), (3, 15), (4, 5), (5, 1)])
def test_exact_endings_agree_with_brute_force(unseen, seeds):
    wins = 0
    for seed in range(seeds):
        game = ending(seed, unseen)
        left, right = brute_force(game, "L"), brute_force(game, "R")
        advice = advise(game.view)
        assert advice.chances.left == left[0]
        assert advice.chances.right == right[0]
        assert advice.chances.orders == factorial(unseen)
        assert advice.pick == ("L" if badness(left) <= badness(right) else "R")
        wins += left[0] + right[0]
    assert wins > 0


def test_one_win_outweighs_any_cards_left():
    assert len(DECK) * factorial(EXACT_FROM) < WIN


def test_with_no_win_left_the_coach_leaves_few_cards():
    game = ChoiceGame((), from_codes("9D 8H"), hand=from_codes("2H 3S 4C"))
    advice = advise(game.view)
    assert advice.chances == (0, 0, 1)
    assert advice.pick == "R"


@pytest.mark.parametrize("unseen", [2, 5, 7, 12, 13, 30, 50])
def test_advice_cannot_depend_on_the_order_of_the_unseen_cards(unseen):
    game = opening(deal(unseen))
    while len(game.deck) > unseen:
        game, _ = game.lay(choice.coach(game.view) if len(game.deck) < 20 else "L")
    scores = search(position_of(game.view))
    for seed in range(3):
        order = tuple(random.Random(seed).sample(game.deck, unseen))
        assert game._replace(deck=order).view == game.view
        # Even a view that gives the order away is scored the same.
        assert search(position_of(game.view._replace(unseen=order))) == scores


def test_chances_are_given_only_where_they_are_exact():
    assert advise(ending(1, EXACT_FROM).view).chances.orders == factorial(EXACT_FROM)
    assert advise(ending(1, EXACT_FROM + 1).view).chances is None


@pytest.mark.parametrize("row", LADDER["rungs"], ids=lambda row: row["name"])
def test_the_ladders_sample_is_what_its_players_pick_now(row):
    player, games = PLAYERS[row["name"]]
    assert row["games"] == games
    assert row["sample"] == [choice.play(deal(number), player).picks for number in (1, 2, 3)]


def test_the_ladder_climbs_to_the_coach():
    ladder = stored_ladder()
    assert [rung.name for rung in ladder] == list(PLAYERS)
    for lower, higher in pairwise(ladder):
        assert lower.wins / lower.games < higher.wins / higher.games
    assert ladder[-1].wins / ladder[-1].games > 0.6

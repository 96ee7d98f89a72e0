"""The coach cannot cheat, its exact endings are right, and its estimates are modest."""

import random
from math import factorial

import pytest

from stool_solitaire import choice, deal
from stool_solitaire.choice.advice import advise
from stool_solitaire.choice.chance import CURVES
from stool_solitaire.choice.estimate import WIN
from stool_solitaire.choice.ladder import stored_ladder
from stool_solitaire.choice.position import position_of
from stool_solitaire.choice.search import EXACT_FROM, search
from stool_solitaire.core.cards import DECK, from_codes
from stool_solitaire.core.choice import ChoiceGame, opening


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
        exact = (left[0] / factorial(unseen), right[0] / factorial(unseen), True)
        assert choice.chances(game.view) == exact == (advice.left, advice.right, advice.exact)
        assert advice.pick == ("L" if badness(left) <= badness(right) else "R")
        wins += left[0] + right[0]
    assert wins > 0


def test_one_win_outweighs_any_cards_left():
    assert len(DECK) * factorial(EXACT_FROM) < WIN


def test_with_no_win_left_the_coach_leaves_few_cards():
    game = ChoiceGame((), from_codes("9D 8H"), hand=from_codes("2H 3S 4C"))
    advice = advise(game.view)
    assert advice == ("R", 0, 0, True, None, ((), ()))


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


def test_chances_are_exact_from_six_unseen_cards():
    seven, _ = opening(from_codes("AS 2S 3S 4S 5S AH 2H 3H 4H 5H")).lay("L")
    assert not choice.chances(seven.view).exact
    assert choice.chances(seven.lay("L")[0].view).exact


def test_a_dead_hand_has_no_chance_and_the_coach_takes_the_higher():
    game, dead = opening(deal(62)), 0
    while len(game.deck) > EXACT_FROM:
        chances = choice.chances(game.view)
        assert chances["LR".index(choice.coach(game.view))] == max(chances[:2])
        for pick, chance in zip("LR", chances, strict=False):
            is_dead = game.lay(pick)[0].is_dead
            assert chance == 0 if is_dead else 0 < chance < 1
            dead += is_dead
        game, _ = game.lay("L")
    assert dead


def test_an_odd_deck_is_known_to_have_no_win():
    assert choice.chances(opening(deal(1)[:51]).view) == (0, 0, True)


def test_every_count_that_is_estimated_has_a_curve_that_never_falls():
    assert [*map(int, CURVES)] == [*range(EXACT_FROM + 1, len(DECK) - 1)]
    assert all(curve == sorted(curve) and len(curve) == 11 for curve in CURVES.values())


@pytest.mark.parametrize("picks", [0, 5, 10])
def test_the_early_chance_is_the_coachs_share_of_wins(picks):
    best = []
    for number in range(1, 9):
        game = opening(deal(number))
        for _ in range(picks):
            game, _ = game.lay("L")
        best.append(max(choice.chances(game.view)[:2]))
    assert sum(best) / len(best) == pytest.approx(stored_ladder()[-1].probability, abs=0.02)

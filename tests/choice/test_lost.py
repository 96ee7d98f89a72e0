"""A game is called lost exactly when no order of the unseen cards wins."""

import random
from itertools import permutations

import pytest

from stool_solitaire import choice, deal
from stool_solitaire.choice.position import is_lost
from stool_solitaire.core.cards import DECK, from_codes
from stool_solitaire.core.choice import ChoiceGame, opening
from tests.support.history import WINNING_PICKS


def can_be_won(game):
    """Try every play of a known order, by the core's rules."""
    if game.over or game.is_dead:
        return game.won
    return any(can_be_won(game.lay(pick)[0]) for pick in "LR")


def some_order_wins(game):
    return any(can_be_won(game._replace(deck=order)) for order in permutations(game.deck))


def after(number, picks):
    game = opening(deal(number))
    for pick in picks:
        game, _ = game.lay(pick)
    return game


def ending(seed, unseen):
    """Return a late position of random play, from a deck of few ranks."""
    chance = random.Random(seed)
    cards = chance.sample([card for card in DECK if card.rank < 8], chance.choice([10, 12, 14]))
    game = opening(cards)
    while len(game.deck) > unseen:
        game, _ = game.lay(chance.choice("LR"))
    return game


@pytest.mark.parametrize(("unseen", "games"), [(0, 60), (1, 60), (2, 60), (3, 60), (4, 30), (5, 9)])
def test_it_agrees_with_brute_force_both_ways(unseen, games):
    endings = [ending(seed, unseen) for seed in range(games)]
    lost = [is_lost(game) for game in endings]
    assert lost == [not some_order_wins(game) for game in endings]
    assert {*lost} == {True, False}


def test_with_six_unseen_a_live_hand_can_be_lost_or_not():
    assert is_lost(lost := after(331997831, "LR" * 22))
    assert (len(lost.deck), lost.is_dead, some_order_wins(lost)) == (6, False, False)
    assert not is_lost(alive := after(1, WINNING_PICKS[:44]))
    assert some_order_wins(alive)


def test_two_dead_bottom_cards_lose_on_the_pick_that_brings_them():
    picks = "LLLLLRLRLRRLLRLRRRLLLLRRLRRR"
    before = after(945674981, picks[:-1])
    assert [before.warning(card) for card in before.offer] == ["", "risky"]
    assert not is_lost(before)
    assert is_lost(after(945674981, picks))


def test_from_eight_unseen_a_chance_is_zero_where_no_order_wins():
    game = after(331997831, "LR" * 21)
    assert (len(game.deck), game.is_dead) == (8, False)
    assert choice.chances(game.view) == (0, 0, True)


def test_the_last_closer_has_no_warning_where_it_clears_the_hand_safely():
    game = ChoiceGame(from_codes("JH 4H 7C"), from_codes("4S QC"), from_codes("QS KS 2S"))
    assert [game.warning(card) for card in game.offer] == ["", ""]


def test_a_short_game_is_measured_on_the_first_twenty_cards():
    left = [len(choice.play(deal(number)[:20], lambda _: "L").hand) for number in (7, 22)]
    assert choice.measure(lambda _: "L", [7, 22], short=True).mean_left == sum(left) / 2

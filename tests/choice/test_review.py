"""The review of a finished game."""

import pytest

from stool_solitaire import choice, deal
from stool_solitaire.choice.advice import advise
from stool_solitaire.choice.review import review
from stool_solitaire.core.cards import from_codes
from stool_solitaire.core.choice import opening, play_picks


def views_of(deck, picks):
    game = opening(deck)
    for pick in picks:
        yield game.view
        game, _ = game.lay(pick)


def test_a_win_thrown_away_at_the_last_pick_is_shown():
    costliest = review(from_codes("5H 9C 2D 5S"), "LRR").costliest
    assert costliest.index == 2
    assert costliest.chances == (1, 0, 1)


def test_a_won_game_has_no_costly_pick():
    assert review(from_codes("5H 9C 2D 5S"), "LRL").costliest is None


def test_the_coach_is_scored_on_the_same_deck():
    assert review(from_codes("5H 9C 2D 5S"), "LRR").coach_left == 0
    assert review(from_codes("5H 9C 2D 6S"), "LRR").coach_left == 4


def test_the_costliest_pick_is_the_largest_loss():
    costly_games = 0
    for number in range(40):
        deck, picks = deal(number)[:6], "LLRLR"
        losses = {}
        for index, view in enumerate(views_of(deck, picks)):
            left, right, orders = advise(view).chances
            losses[index] = (left - right if picks[index] == "R" else right - left) / orders
        costliest = review(deck, picks).costliest
        if play_picks(deck, picks).won or max(losses.values()) <= 0:
            assert costliest is None
        else:
            assert losses[costliest.index] == max(losses.values())
            costly_games += 1
    assert costly_games > 5


def test_the_coach_finds_no_fault_in_its_own_lost_game():
    game = choice.play(deal(7), choice.coach)
    result = review(deal(7), game.picks)
    assert result.coach_left == len(game.hand) > 0
    assert result.costliest is None


def test_an_estimated_loss_is_a_pick_that_the_coach_would_not_make():
    deck, picks = deal(1), "L" * 51
    index, chances = review(deck, picks).costliest
    assert chances is None
    assert choice.coach(list(views_of(deck, picks))[index]) == "R"


def test_no_pick_is_blamed_in_a_deck_that_cannot_be_won():
    assert review(deal(1)[:51], "L" * 50).costliest is None


def test_picks_that_do_not_fit_are_refused():
    with pytest.raises(ValueError, match="takes 51 picks, not 2"):
        review(deal(1), "LR")

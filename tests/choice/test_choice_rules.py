"""The rules of Choice, and `choice.play`."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stool_solitaire import DeckError, choice, deal, play
from stool_solitaire.choice.position import laid, number
from stool_solitaire.core.cards import codes
from stool_solitaire.core.choice import opening, play_picks
from tests.support import PROJECT

GAMES = (PROJECT / "tests/fixtures/choice.jsonl").read_text(encoding="utf-8").splitlines()
decks = st.builds(lambda n, size: deal(n)[:size], st.integers(0, 10**9), st.integers(1, 52))
any_picks = st.text("LR", min_size=51, max_size=51)
quick = settings(max_examples=50)


@pytest.mark.parametrize("known", [json.loads(line) for line in GAMES])
def test_known_games_end_with_their_hands(known):
    game = play_picks(deal(known["deal"]), known["picks"])
    assert codes(game.hand) == known["hand"]
    assert game.won == (known["left"] == 0)


@quick
@given(decks)
def test_left_and_right_in_turn_gives_the_classic_result(deck):
    game, classic = play_picks(deck, ("LR" * 26)[: len(deck) - 1]), play(deck)
    assert game.hand == classic.hand
    assert game.discards == classic.discards


@quick
@given(decks, any_picks)
def test_a_pick_lays_its_card_refills_its_place_and_loses_no_card(deck, picks):
    game = opening(deck)
    for pick in picks[: len(deck) - 1]:
        side = "LR".index(pick)
        after, events = game.lay(pick)
        assert events[0].cards == (game.offer[side],)
        assert after.offer[side] == next(iter(game.deck), None)
        assert after.offer[1 - side] == game.offer[1 - side]
        cards = [*after.deck, *filter(None, after.offer), *after.hand, *after.discards]
        assert sorted(cards) == sorted(deck)
        game = after
    assert game.view is None
    assert game.lay("L") == game.lay("R")
    assert game.lay("L")[0].over


@quick
@given(decks, any_picks)
def test_the_coachs_fast_rules_are_the_cores(deck, picks):
    game, hand = opening(deck), ()
    for pick in f"{picks}L"[: len(deck)]:
        game, events = game.lay(pick)
        hand = laid(hand, number(events[0].cards[0]))
        assert hand == tuple(map(number, game.hand))


@quick
@given(decks, any_picks)
def test_a_player_is_asked_about_every_card_but_the_last(deck, picks):
    unseen_counts = []

    def player(view):
        unseen_counts.append(len(view.unseen))
        return picks[len(unseen_counts) - 1]

    assert choice.play(deck, player) == play_picks(deck, picks[: len(deck) - 1])
    assert unseen_counts == list(range(len(deck) - 2, -1, -1))


@pytest.mark.parametrize("answer", [None, "l", "", "LR", "left", 0, True, b"L", ["L"], deal(1)[0]])
def test_a_player_that_returns_anything_else_is_told_what_and_when(answer):
    message = f'a player must return "L" or "R", but pick 3 was {answer!r}'
    with pytest.raises(ValueError, match=re.escape(message)):
        choice.play(deal(1), lambda view: "L" if len(view.unseen) > 48 else answer)


@pytest.mark.parametrize(
    ("picks", "message"),
    [
        ("", "takes 51 picks, not 0"),
        ("L" * 50, "takes 51 picks, not 50"),
        ("L" * 52, "takes 51 picks, not 52"),
        ("LRX" + "L" * 48, "pick 3 is .*X.*, and each pick is L or R"),
    ],
)
def test_picks_that_do_not_fit_are_refused(picks, message):
    with pytest.raises(ValueError, match=message):
        play_picks(deal(1), picks)


def test_a_deck_with_a_card_twice_is_refused():
    with pytest.raises(DeckError, match="9S appears twice"):
        choice.play(deal(1)[:3] * 2, choice.coach)

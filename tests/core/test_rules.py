import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stool_solitaire import DeckError, Game, Rules, deal, parse_cards, play
from stool_solitaire.core.cards import DECK, codes
from stool_solitaire.core.game import MATCHES, Move, moves
from tests.support import EVERY_RULE_SET, FIXTURES, SHARED


def hand_after(cards, **options):
    return codes(play(parse_cards(cards), Rules(**options)).hand)


def story(cards, **options):
    start = Game(parse_cards(cards), Rules(**options))
    return [f"{event.move} {codes(event.cards)}" for _, event in moves(start)]


def test_the_first_draw_turns_four_cards_and_later_ones_turn_one():
    assert story("5H 9C 2D 8S KD") == ["draw 5H 9C 2D 8S", "draw KD"]


def test_a_suit_match_removes_cards_two_and_three():
    assert hand_after("5H 9C 2D 8S KC") == "5H 9C KC"


def test_a_rank_match_removes_all_four():
    assert hand_after("5H 9C 2D 5S") == ""


def test_only_cards_one_and_four_are_compared():
    assert hand_after("5H 5C 9H 9C") == "5H 5C 9H 9C"


def test_a_short_hand_is_refilled_while_the_deck_lasts():
    assert story("5H 9C 2D 8H KD QS")[1:] == ["suit 9C 2D", "draw KD QS"]
    assert story("5H 9C 2D 8H KD")[1:] == ["suit 9C 2D", "draw KD"]


def test_matches_chain_even_after_the_last_card():
    game = play(parse_cards("2S 3D 4S 5H 6C 7S"))
    assert codes(game.hand) == "2S 7S"
    assert game.longest_chain == 2


def test_a_hand_that_empties_early_is_no_win():
    start = Game(parse_cards("5H 9C 2D 5S KD"))
    assert [(len(game.hand), game.won) for game, _ in moves(start)] == [(4, 0), (0, 0), (1, 0)]


def test_a_shift_moves_the_bottom_card_to_the_top_and_may_match():
    assert story("AH 2H 3C 4D 5S", shift=True)[2:] == [
        *("shift AH", "shift 2H", "shift 3C", "shift 4D")
    ]
    assert story("AH 2H 3C 4D", shift=True)[1:] == ["shift AH", "suit 3C 4D"]


def test_any_match_resets_the_count_of_fruitless_shifts():
    resets = set()
    for number in range(200):
        for game, event in moves(Game(deal(number), Rules(shift=True))):
            if event.move in MATCHES and not game.deck:
                assert game.fruitless_shifts == 0
                resets.add(event.move)
        assert len(game.hand) < 4 or game.fruitless_shifts == 4
    assert resets == set(MATCHES)


def test_flush_removes_four_cards_of_one_suit():
    assert hand_after("2H 5H 9H KH") == "2H KH"
    assert hand_after("2H 5H 9H KH", flush=True) == ""
    assert hand_after("2H 5H 9C KH", flush=True) == "2H KH"


def test_reverse_swaps_what_the_matches_remove():
    assert hand_after("5H 9C 2D 8H", reverse=True) == ""
    assert hand_after("5H 9C 2D 5S", reverse=True) == "5H 5S"


def test_win_at_changes_the_verdict_and_not_the_play():
    assert [play(deal(1), Rules(win_at=n)).won for n in (19, 20)] == [False, True]
    assert play(deal(1), Rules(win_at=52)).hand == play(deal(1)).hand


@pytest.mark.parametrize("win_at", [-1, 53, 2.0, "2", True])
def test_win_at_must_be_a_possible_count(win_at):
    with pytest.raises(ValueError, match="0 to 52"):
        Rules(win_at=win_at)


def test_a_finished_game_only_says_that_it_ended():
    game = play(deal(1))
    assert game.advance() == (game, (Move.END, ()))
    with pytest.raises(AttributeError):
        game.hand = ()


def test_play_refuses_what_is_not_a_deck():
    with pytest.raises(DeckError, match="AC appears twice"):
        play([DECK[0], DECK[0]])
    with pytest.raises(DeckError, match="parse_cards"):
        play("AS KS")


@given(st.permutations(DECK), st.integers(0, 52), st.sampled_from(EVERY_RULE_SET))
def test_every_game_ends_with_each_card_in_one_place_and_no_match_buried(order, size, rules):
    deck = tuple(order[:size])
    for count, (game, _) in enumerate(moves(Game(deck, rules))):
        assert count < 200
        assert sorted(game.deck + game.hand + game.discards) == sorted(deck)
        if game.due not in MATCHES:
            pairs = zip(game.hand, game.hand[3:], strict=False)
            assert not any(a.suit == b.suit or a.rank == b.rank for a, b in pairs)
    assert len(play(deck, rules).hand) % 2 == size % 2


def cases(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_deal_numbers_keep_their_cards():
    for case in cases(FIXTURES / "deals.jsonl"):
        assert codes(deal(case["deal"])) == case["deck"]
    assert [n for n in range(1, 1000) if play(deal(n)).won] == [108, 788, 960]
    assert all(play(deal(n), Rules(shift=True)).won for n in (53, 120))


@pytest.mark.parametrize("number", [-1, 2**53, 1.0, "1", True])
def test_other_deal_numbers_are_refused(number):
    with pytest.raises(ValueError, match="deal number"):
        deal(number)


@pytest.mark.parametrize("name", ["published", "other-programs"])
def test_other_peoples_results_agree(name):
    path = SHARED / "cases" / f"{name}.jsonl"
    if not path.exists():
        pytest.skip("other people's cases are not part of this project")
    for case in cases(path):
        if "refused" in case:
            with pytest.raises(DeckError, match=case["refused"]):
                parse_cards(case["deck"])
        else:
            game = play(parse_cards(case["deck"]), Rules(shift=case["shift"]))
            assert len(game.hand) == case["left"]

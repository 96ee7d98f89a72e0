from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stool_solitaire import Game, deal, play
from stool_solitaire.core.cards import DECK
from stool_solitaire.core.game import moves
from stool_solitaire.odds.endings import every_order, hopes
from stool_solitaire.odds.packs import pack_of
from stool_solitaire.odds.tables import stored_count
from tests.support import EVERY_RULE_SET


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)
@settings(max_examples=12)
@given(number=st.integers(0, 10**6), size=st.integers(5, 52), unknown=st.integers(0, 5))
def test_the_count_is_that_of_playing_each_order_by_itself(rules, number, size, unknown):
    deck = deal(number)[:size]
    pack = pack_of(after=deck[unknown:], without=set(DECK) - set(deck))
    left = (len(play(pack.first + order, rules).hand) for order in permutations(pack.rest))
    assert +Counter(every_order(pack, rules).left) == Counter(left)


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=str)
@settings(max_examples=8)
@given(number=st.integers(0, 10**6), size=st.integers(8, 14), win_at=st.sampled_from([0, 2, 5]))
def test_a_hope_is_what_playing_every_order_finds_before_and_after_a_match(
    rules, number, size, win_at
):
    start = Game(deal(number)[:size], replace(rules, win_at=win_at))
    found = hopes(start)
    for game, _ in moves(start):
        if len(game.deck) <= 6:
            drawn, orders = start.deck[: size - len(game.deck)], list(permutations(game.deck))
            winning = [order for order in orders if play(drawn + order, start.rules).won]
            if 0 < len(winning) < len(orders):
                wanted = sorted({order[0] for order in winning})
                assert found[len(game.deck)] == (
                    len(winning),
                    len(orders),
                    sorted(game.deck),
                    wanted,
                )
            else:
                assert len(game.deck) not in found


def test_eight_cards_give_the_exact_counters_figure():
    odds = every_order(pack_of(ranks=2), EVERY_RULE_SET[0])
    assert odds.games == 40_320
    assert odds.wins == stored_count(2)[0]

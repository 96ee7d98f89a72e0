from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stool_solitaire import deal, play
from stool_solitaire.core.cards import DECK
from stool_solitaire.odds.endings import every_order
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


def test_eight_cards_give_the_exact_counters_figure():
    odds = every_order(pack_of(ranks=2), EVERY_RULE_SET[0])
    assert odds.games == 40_320
    assert odds.wins == stored_count(2)[0]

"""All that a solver can be told is true, and fits a small screen."""

from textwrap import wrap

import pytest

from stool_solitaire.choice.advice import advise
from stool_solitaire.choice.puzzles import nudge, refutation, safe_picks
from stool_solitaire.core.cards import from_codes
from stool_solitaire.core.choice import View
from stool_solitaire.words.mentions import mentioned, spelt
from stool_solitaire.words.puzzles import missed, nudged
from tests.puzzles.proof import BOOK, after, can_win, positions, safe


def view_of(hand, offer, unseen):
    return View(from_codes(hand), from_codes(offer), frozenset(from_codes(unseen)))


def fits(text):
    return len(wrap(spelt(text, lambda card: card.rank_label + card.suit), 32)) <= 3


def test_every_miss_in_the_book_is_beaten_by_its_order_whatever_is_laid_afterwards():
    for game in (each for start in BOOK.values() for each in positions(start)):
        view = game.view
        assert safe_picks(view) == safe(game)
        for pick, kept in zip("LR", view.offer[::-1], strict=True):
            refuted = refutation(view, pick)
            assert (refuted is None) == (pick in safe(game))
            if refuted:
                assert sorted(refuted.order) == sorted(view.unseen)
                assert not can_win(view.hand_after(pick), kept, refuted.order)
                end = after(game._replace(deck=refuted.order, picks=""), f"{refuted.picks}L")
                assert (end.over, end.won, end.picks) == (True, False, pick + refuted.picks[1:])
                assert fits(f"Miss. {missed(view, pick, refuted)}")


def test_the_first_hint_names_no_card_on_offer_and_the_second_a_safe_one_with_a_reason():
    for game in (each for start in [*BOOK.values()][:130] for each in positions(start)):
        assert mentioned(nudged(game.view)) <= game.view.unseen
        assert fits(nudged(game.view))
        advice = advise(game.view)
        assert advice.pick in safe(game)
        assert len(safe(game)) == 2 or advice.reason.kind != "next cards"


@pytest.mark.parametrize(
    ("kind", "hand", "offer", "unseen"),
    [
        ("either", "", "7H 7C", "2S 9D"),
        ("bottom", "", "5D 2S", "5H 3D"),
        ("closer", "5D 8S", "5H 6D", "TS JS"),
        ("clear", "QS KS 2S", "4S QC", "JH 4H 7C"),
        ("hold", "QC JC 8S", "7H QS", "5C TC 9S"),
        ("wait", "AH 7H 4S TD", "KS 4H", "AD 8S"),
        ("match", "8H AH 6D 2D", "AS QS", "8S KH"),
        ("suits", "5D 9S 4C 7C", "5C 5H", "6C 3H"),
        ("setup", "KH 4H", "6S 3H", "KS 9D"),
        ("turn", "2H", "AS 7H", "2S 9S 4C"),
    ],
)
def test_a_nudge_names_what_sets_the_picks_apart(kind, hand, offer, unseen):
    assert nudge(view_of(hand, offer, unseen)) == kind


def test_a_pick_that_only_forces_a_guess_is_unsafe_but_has_no_refutation():
    view = view_of("2C KC QD", "2D 7H", "TH 2S 7S")
    with pytest.raises(ValueError, match="no one order"):
        refutation(view, "LR".replace(safe_picks(view), ""))

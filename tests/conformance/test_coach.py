"""The Python coach passes the cases that coach.test.js puts to the JavaScript one."""

import pytest

from tests.conformance.coach_cases import CASES, deck_answers, game_answers, view_answers


@pytest.mark.parametrize("case", CASES["views"])
def test_a_view_gets_its_advice(case):
    assert view_answers(case) == case["expected"]


@pytest.mark.parametrize("case", CASES["decks"])
def test_a_deck_gets_the_coachs_picks(case):
    assert deck_answers(case) == case["expected"]


@pytest.mark.parametrize("case", CASES["games"])
def test_a_finished_game_gets_its_review(case):
    assert game_answers(case) == case["expected"]

"""The review of a game, the hints in it, and `stool review`."""

import pytest

from stool_solitaire import choice, deal
from stool_solitaire.choice.advice import Advice, advise
from stool_solitaire.choice.review import review
from stool_solitaire.core.cards import from_codes
from stool_solitaire.core.choice import opening
from stool_solitaire.history.saved import Played
from stool_solitaire.words import coach
from stool_solitaire.words.coach import summary
from stool_solitaire.words.mentions import spelt
from tests.support import answer, history, invoke

LAST_THREE = "LLLLRLLRLLLLLRLLLLLLLLLLLLLLLLLLLLLLRLLLRLRLLLLRRLR"  # Deal 62.
DEAD_TWO = "LLLLRLLLLLLLLRLLLLLLLRLLLLLLLLLRRLLLLLLLLLRLRLLRLLL"  # Deal 3.
THROWN_AWAY = {"cards": "5H 9C 2D 5S", "picks": "LRR", "moves": 4, "left": 4}


def hint_after(number, picks):
    game = opening(deal(number))
    for pick in picks:
        game, _ = game.lay(pick)
    return spelt(coach.hint(game.view, advise(game.view)), str)


def store(id_="abcd1234", day=1, mode="choice", **fields):
    history.store(Played(id=id_, mode=mode, time=f"2026-01-0{day}T12:00:00.000Z", **fields))


def test_a_win_thrown_away_at_the_last_pick_costs_it_all():
    result = review(from_codes("5H 9C 2D 5S"), "LRR")
    assert (result.coach_left, result.cost, result.mistakes) == (0, 100, [(2, 100)])
    assert review(from_codes("5H 9C 2D 6S"), "LRR").coach_left == 4


def test_the_coach_finds_no_fault_in_its_own_game():
    game = choice.play(deal(7)[:20], choice.coach)
    result = review(deal(7)[:20], game.picks)
    assert (result.coach_left, result.cost, result.mistakes) == (len(game.hand), 0, [])


def test_a_game_costs_what_its_picks_do_and_the_dear_or_fatal_ones_are_mistakes():
    mistakes = 0
    for number in range(40):
        result, costs, expected = review(deal(number)[:6], "LLRLR"), [], []
        for index, (advice, pick) in enumerate(zip(result.advice, "LLRLR", strict=True)):
            made = advice.left if pick == "L" else advice.right
            costs.append(100 * (max(advice.left, advice.right) - made))
            if costs[-1] >= 9.99 or (costs[-1] and not made):
                expected.append((index, pytest.approx(costs[-1], abs=0.001)))
        assert result.cost == pytest.approx(sum(costs), abs=0.001)
        assert result.mistakes == expected
        mistakes += len(expected)
    assert mistakes > 5


def test_a_games_first_picks_are_judged_as_in_the_whole_game():
    deck = deal(8)[:8]
    assert review(deck, "RRL").advice == review(deck, "RRLRLLL").advice[:3]
    with pytest.raises(ValueError, match="takes 7 picks, not 8"):
        review(deck, "L" * 8)


def test_the_hint_warns_of_the_last_closer():
    said = hint_after(12, "LLLLLLLLLLLLLLRLLLLRLLLL")
    assert said.endswith("is the last jack, and your bottom card needs one.")
    assert "the other 0%" in said


def test_spending_the_last_closer_is_a_mistake_and_nothing_after_it_is():
    result = review(deal(12), "LLLLLLLLLLLLLLRLLLLRLLLLL" + "L" * 13)
    assert result.mistakes[-1].index == 24
    assert result.advice[24].reason.kind == "last closer"
    assert all(advice.left == advice.right == 0 for advice in result.advice[25:])


def test_the_hint_for_a_dead_hand_says_so():
    assert hint_after(15, "LLLLLLLLLRLLLLLRL").startswith("No win is left.")


def test_the_hint_makes_up_no_reason_for_picks_that_are_about_equal():
    said = hint_after(1, "LLLRLRLLLLLLLLRLLLLRRLRRLRRRRRRLRRLLR")
    assert said.startswith("They are about equal")


def test_chances_that_read_alike_are_given_once_and_favour_no_card():
    view = opening(deal(1)).view
    advice = Advice("L", 0.702, 0.698, exact=False)
    assert coach.hint(view, advice) == "They are about equal: about 70% to win with either."
    assert coach.verdict(view, advice, "R") == "They were about equal."


@pytest.mark.parametrize("share", [0.001, 0.004, 0.5, 0.99, 0.999])
def test_an_estimate_never_reads_as_certain_or_as_none(share):
    assert coach.chance(share, exact=False) in ("under 1%", "about 50%", "about 99%")


def test_the_command_names_a_fatal_pick_however_little_it_cost():
    said = answer("review", "--deal", 62, "--picks", LAST_THREE.lower())
    assert (said["picks"], said["left"], said["won"]) == (LAST_THREE, 4, False)
    assert [len(pair) for pair in said["chances"]] == [2] * 51
    fatal = said["mistakes"][-1]
    assert (fatal["pick"], fatal["exact"]) == (39, False)
    assert 0 < fatal["cost"] < 10 < said["cost"]
    assert fatal["reason"].startswith("The three of diamonds is the last three")
    assert answer("games")["games"] == []


def test_the_chart_marks_the_mistake_under_its_pick():
    said = invoke("review", "--deal", 3, "--picks", DEAD_TWO).stdout
    assert f"     +{'-' * 36}^{'-' * 14}\n" in said
    assert "No other two is left" in " ".join(said.split())


def test_a_chart_that_would_wrap_is_put_into_words(monkeypatch):
    store(**THROWN_AWAY)
    monkeypatch.setenv("COLUMNS", "9")
    assert "|" in invoke("review").stdout
    monkeypatch.setenv("COLUMNS", "8")
    assert "pick 1, 100%; pick 3, 0%" in " ".join(invoke("review").stdout.split())


def test_a_loss_names_the_card_whose_turning_cost_most():
    store(cards="5C 4S 3C 4D 4C 3D", picks="RLLLL", moves=6, left=2)
    assert invoke("review", "--plain").stdout.splitlines()[-2:] == [
        "The worst card came after pick 3.",
        "Bad luck: the four of clubs turned, and your chance fell from 50% to 0%.",
    ]


def test_the_last_game_is_reviewed_unless_another_is_named():
    store("older123", day=1, **THROWN_AWAY)
    store("newer123", day=2, **THROWN_AWAY | {"picks": "LRL", "left": 0})
    assert answer("review")["won"]
    said = " ".join(invoke("review", "olde", "--plain").stdout.split())
    assert "One mistake: pick 3 took your chance from 100% to 0%." in said
    assert "The five of spades is the last five" in said
    assert "|" not in said


def test_a_game_with_no_pick_has_a_review():
    store(cards="5H", picks="", moves=1, left=1)
    assert invoke("review").stdout.startswith("Your deck: 1 card left.")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"mode": "classic", "cards": "5H", "moves": 1, "left": 1}, "Classic"),
        ({"cards": 1, "picks": "L", "moves": 1}, "not finished"),
        ({"cards": 1, "picks": "L", "moves": 1, "abandoned": True}, "not finished"),
        ({"mode": "puzzle", "cards": 1, "picks": "L", "moves": 1}, "puzzle"),
    ],
)
def test_other_games_are_refused(fields, cause):
    store(**fields)
    for args, said in [(["abcd"], cause), ([], "not finished a game of Choice")]:
        result = invoke("review", *args)
        assert (result.returncode, result.stdout) == (2, "")
        assert said in result.stderr


def test_a_game_with_real_cards_is_refused():
    invoke("record", 6)
    assert "real cards" in invoke("review", answer("games")["games"][0]["id"]).stderr


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["nothing"], "names no game"),
        (["--deal", 1], "both --deal and --picks"),
        (["--picks", "L"], "both --deal and --picks"),
        (["abcd", "--deal", 1, "--picks", "L"], "ID, or else"),
        (["--deal", 1, "--picks", "LR"], "takes 51 picks, not 2"),
        (["--deal", 1, "--picks", "LX"], 'pick 2 is "X"'),
    ],
)
def test_bad_input_is_named(args, cause):
    result = invoke("review", *args)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_result_tells_a_lucky_escape_from_an_earned_win_and_never_praises_help():
    said = set()
    for number in range(1, 9):
        game = choice.play(deal(number)[:20], choice.coach)
        found = review(deal(number)[:20], game.picks)
        if game.won:
            said.add(is_lucky := min(found.made) <= 1 / 3)
            assert ("lucky escape" in summary(found, True)) == is_lucky
            assert ("well earned" in summary(found, True)) != is_lucky
            assert "earned" not in summary(found, True, helped=True)
    assert said == {True, False}

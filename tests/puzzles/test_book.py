"""Every puzzle is what the manual says that it is."""

import hashlib
import json
import re

import pytest

from scripts import build_puzzles
from stool_solitaire import deal
from stool_solitaire.choice import puzzles
from stool_solitaire.choice.puzzles import LESSONS, TOTAL, lesson, puzzle
from stool_solitaire.core.cards import codes
from stool_solitaire.core.choice import ChoiceGame, opening
from tests.puzzles.proof import BOOK, after, laid, safe, solutions
from tests.support import PROJECT, answer

ENTRIES = json.loads(puzzles.BOOK.read_bytes())["puzzles"]
AFTER_THE_LESSONS = [*BOOK.values()][LESSONS:]
SWAP = dict(zip("CDHS", "DHSC", strict=True))


def habits(view):
    """Return the picks that keep a closer, and then the hand short."""

    def cost(card, kept):
        hand = laid(view.hand, card)
        bottom, to_come = (hand[0], {kept, *view.unseen}) if hand else (kept, view.unseen)
        is_dead = bottom.rank not in {each.rank for each in to_come}
        return is_dead, len(hand) + len(laid(hand, kept))

    left, right = cost(*view.offer), cost(*view.offer[::-1])
    return "LR" if left == right else "L" if left < right else "R"


def its_tests(way):
    return [game for game in way[:-1] if len(safe(game)) == 1]


def test_a_number_keeps_its_cards_for_ever():
    cards = "\n".join(codes([*game.hand, *game.offer, *game.deck]) for game in BOOK.values())
    assert len(ENTRIES) == TOTAL
    assert hashlib.sha256(cards.encode()).hexdigest()[:16] == "0e6d087d105ffc33"


def test_every_puzzle_is_a_sure_win_that_opens_with_a_test():
    for number, game in BOOK.items():
        assert safe(game) in ("L", "R"), number
        assert all(after(way[-1], "L").won for way in solutions(game)), number


def test_every_way_through_meets_three_tests_and_holds_at_most_seven_cards():
    for number, game in BOOK.items():
        for way in solutions(game):
            assert len(its_tests(way)) >= 3, number
            assert max(len(each.hand) for each in way) <= 7, number


def test_difficulty_rises_from_two_unseen_cards_to_six():
    def points(game):
        return 1 if habits(game.view) == safe(game) else 2 if habits(game.view) == "LR" else 3

    measures = [
        (len(game.deck), min(sum(map(points, its_tests(way))) for way in solutions(game)))
        for game in AFTER_THE_LESSONS
    ]
    assert measures == sorted(measures)
    assert {unseen for unseen, _ in measures} == {2, 3, 4, 5, 6}


def test_the_manual_gives_each_numbers_unseen_cards():
    manual = (PROJECT / "docs/coach.md").read_text(encoding="utf-8")
    bands = re.findall(r"\| (\d+) to (\d+) \| (\d) \|", manual)
    stated = [int(count) for first, last, count in bands for _ in range(int(first), int(last) + 1)]
    assert stated == [len(game.deck) for game in AFTER_THE_LESSONS]


def test_after_number_100_the_two_habits_miss_and_lose():
    for number in range(101, TOTAL + 1):
        game = BOOK[number]
        for way in solutions(game):
            assert any(way[-1].picks[n] not in habits(g.view) for n, g in enumerate(way[:-1]))
        while game.view:
            game = after(game, habits(game.view)[0])
        assert not after(game, "L").won, number


def ending(game):
    parts = game.hand, game.offer, game.deck
    return build_puzzles.Ending(*(tuple(map(build_puzzles.number, part)) for part in parts))


def test_no_two_differ_only_in_the_names_of_ranks_and_suits():
    assert len({build_puzzles.shape(ending(game)) for game in BOOK.values()}) == TOTAL

    def renamed(cards):
        return [card._replace(rank=14 - card.rank, suit=SWAP[card.suit]) for card in cards]

    for game in AFTER_THE_LESSONS[::40]:
        twin = ChoiceGame(renamed(game.deck)[::-1], renamed(game.offer)[::-1], renamed(game.hand))
        assert build_puzzles.shape(ending(twin)) == build_puzzles.shape(ending(game))


@pytest.mark.parametrize("number", range(1, TOTAL + 1, 23))
def test_a_puzzle_is_what_the_script_makes_of_a_real_deal(number):
    source, game = ENTRIES[number - 1]["deal"], opening(deal(ENTRIES[number - 1]["deal"]))
    while len(game.deck) > len(BOOK[number].deck):
        game = after(game, habits(game.view)[0])
    assert game.view == BOOK[number].view
    position = build_puzzles.endings(source)[len(game.deck)]
    assert build_puzzles.in_best_order(position) == ending(BOOK[number])


def test_only_the_first_twelve_teach_and_in_one_short_sentence():
    sentences = [lesson(number) for number in BOOK]
    assert sentences[:LESSONS] == [sentence for *_, sentence in build_puzzles.LESSONS]
    assert not any(sentences[LESSONS:])
    assert all(len(each) <= 85 and each.count(".") == 1 for each in sentences[:LESSONS])


@pytest.mark.parametrize("number", [0, -1, TOTAL + 1, True, 1.0, "1", None])
def test_a_number_outside_the_book_is_refused(number):
    with pytest.raises(ValueError, match=f"no puzzle {number!r}: .* from 1 to 300"):
        puzzle(number)


@pytest.mark.parametrize("number", [LESSONS, TOTAL])
def test_the_command_gives_a_numbers_cards_as_json(number):
    cards = {part: ENTRIES[number - 1][part].split() for part in ("hand", "offer", "deck")}
    assert answer("puzzle", number) == {"number": number, **cards}

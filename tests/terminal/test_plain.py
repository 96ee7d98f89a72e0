"""The plain game, which must be playable from its words alone."""

import random
import re
from collections import Counter

import pytest

from stool_solitaire import Rules
from stool_solitaire.terminal.plain import PlainGame
from tests.support import invoke, keys, stool
from tests.support.history import (
    FakeClock,
    lay,
    make_moves,
    record,
    resumed,
    sitting_at,
)
from tests.terminal.piloting import WINNING_KEYS

CARD = r"(\w+) of (clubs|diamonds|hearts|spades)"


def cards_in(text):
    return re.findall(CARD, text.lower())


def say(sitting, *lines):
    """Type some lines, and return the answer to the last."""
    game = PlainGame(sitting, ascii_only=True)
    game.opening()
    return [game.answer(line) for line in lines][-1]


@pytest.mark.parametrize("brief", [False, True])
def test_classic_can_be_won_from_the_words_alone(brief):
    sitting = sitting_at(120, Rules(shift=True))
    sitting.change_settings(brief=brief)
    game, line = PlainGame(sitting, ascii_only=True), ""
    for _ in keys(120, Rules(shift=True)):
        cards = cards_in(line.partition("A win is still possible")[0])
        assert len(set(cards)) == len(cards) <= 2, line
        same = [a == b for a, b in zip(*cards, strict=True)] if len(cards) == 2 else [0, 0]
        line = game.answer("r" if same[0] else "s" if same[1] else "d")
    assert "You win" in line
    assert sitting.table.play.saved.slips == 0


@pytest.mark.parametrize("brief", [False, True])
def test_choice_names_the_offer_and_the_card_to_match_once_each(brief):
    sitting = sitting_at(1, None)
    sitting.change_settings(brief=brief)
    game = PlainGame(sitting, ascii_only=True)
    for key in WINNING_KEYS[:-1]:
        line, position = game.answer(key), sitting.table.play.game
        needed = [card.name for card in (position.marked, *position.offer) if card]
        assert re.search(".*".join(needed), line.lower()), line
        assert max(Counter(cards_in(line)).values()) == 1, line
        if position.hand and len(position.deck) < 10:
            assert f"Bottom: {position.hand[0].rank_name}" in line
    assert "You win!" in game.answer("2")


def test_brief_mode_is_remembered_and_p_repeats_the_position():
    assert say(sitting_at(1), "brief", "d") == "Nine of spades, four of spades."
    assert say(resumed(), "s") == "Draw."
    assert "nine of spades, four of spades. Deck 48, hand 2." in say(resumed(), "p")


def test_choice_hints_and_undoes():
    sitting = sitting_at(1, None, fresh=True)
    assert "to win with" in say(sitting, "1", "2", "u", "h")
    assert sitting.table.play.saved.picks == "L"


def test_the_last_closer_a_dead_hand_and_their_review_are_all_said(real_review):
    sitting = lay(sitting_at(12, None), "LLLLLLLLLLLLLLRLLLLRLLL")
    assert "Left: jack of clubs, last closer." in say(sitting, "s")
    assert say(sitting, "brief", "s").startswith("No win is left: that was the last jack")
    assert "Enter: Finish." in say(sitting, "brief", "s")
    result = say(sitting, "finish")
    assert "Mistakes at: 25." in result
    assert "h: Review." in result
    said = say(sitting, "h")
    assert said.startswith("Pick 25, mistake 1 of 1. The jack of clubs is the last jack")
    assert "laid, 0%" in said
    assert "nine of clubs does better" in say(sitting, "f")
    assert "u: Try from here." in said
    assert say(sitting, "pick 7").startswith("Pick 7.")
    assert "from 1 to 51" in say(sitting, "pick 52")
    assert "try again" in say(sitting, "u")


def test_a_short_game_names_its_cards_and_a_winning_line_is_listed_when_asked(real_review):
    sitting = sitting_at(7, None)
    assert re.search("Short deal 7.*Unseen clubs", say(sitting, "short"), re.DOTALL)
    sitting.do("number", "5H 9C 2D 5S")
    assert "w: Watch it win." in say(sitting, *"srrs", "review")
    assert len(say(sitting, "w").splitlines()) == 2


def test_the_unseen_cards_are_read_in_an_order_that_tells_nothing():
    words = say(lay(sitting_at(1, None), "L" * 47), "f")
    assert words.endswith("Unseen hearts: four, king. Unseen spades: ten.")


def test_the_menu_is_a_few_lines_about_the_game_on_the_table():
    lines = say(lay(sitting_at(1, None), "L"), "m").splitlines()
    assert "Choice: under way, on the table." in lines[0]
    assert len(lines) == 6
    assert not re.search("Relaxed|Rules|Lap|Glasses", "".join(lines))


def test_rules_deals_and_the_record_are_reached_by_letters_and_by_words():
    sitting = sitting_at(1)
    assert "Shift, on" in say(sitting, "c", "s")
    assert "Win at 4" in say(sitting, "rules", "win 4")
    assert "Deal 120, shift, win at 4" in say(sitting, "t 120")
    assert "Recorded 2 games for 1998" in say(sitting, "v", "g", "0 8", "1998")
    assert "Played: 600." in say(sitting, "record", "tally", "600", "4", "", "", "v")
    assert "Taken back: 1998, won" in say(sitting, "v wins", "2", "y")


def test_the_daily_deal_is_played_and_shared_and_gives_nothing_up():
    sitting = make_moves(sitting_at(108, fresh=True, clock=FakeClock()), 3)
    assert "j: Back to Classic." in say(sitting, "daily", "d", *"s" * 20)
    shared = say(sitting, "k")
    assert "daily 2026-07-04" in shared
    assert shared.isascii()
    assert "Deal 108" in say(sitting, "j")


def test_only_n_gives_up_without_asking():
    sitting = make_moves(sitting_at(1, fresh=True), 3)
    assert "Give up this game?" in say(sitting, "b")
    assert "counts as abandoned" in say(sitting, "n")
    assert "Deal 5, practice" in say(sitting, "choice", "s", "y d", "t 5")
    assert record().choice.abandoned == 0


def test_autoplay_makes_as_many_moves_as_are_asked_for():
    sitting = sitting_at(108)
    say(sitting, "s", "a 3")
    assert sitting.table.play.position == 3
    assert "You win" in say(sitting, "a")


@pytest.mark.parametrize("seed", range(4))
def test_any_lines_get_an_answer(seed):
    chance, game = random.Random(seed), PlainGame(sitting_at(seed, Rules(), fresh=True), True)
    lines = [*"abcdefgijklmnoprstuvxyz129?", *"ssrr  ", "t 5", "v r", "a 2", "²", "t \0", "6,8"]
    for _ in range(300):
        line = chance.choice(lines).replace("a", "a 1", 1)
        assert game.answer(line).strip(), line


@pytest.mark.parametrize("env", [{"LC_ALL": "C"}, {"PYTHONIOENCODING": "ascii"}, {"TERM": "dumb"}])
def test_each_move_is_one_line_of_ascii(env):
    text = stool("--deal", 1, typed="\n".join(keys(1)), env=env).stdout
    assert re.fullmatch(r"[ -~\n]*", text)
    assert len(text.splitlines()) == 5 + len(keys(1))
    assert "20 cards left" in text.splitlines()[-1]


def test_after_the_end_only_n_deals_again():
    invoke("play", "--relaxed", typed="\n" * 300)
    assert record().classic.played == 1
    invoke("play", typed="\n" * 99 + "n\n\n\nq\n\n\n")
    assert record().classic.played == 2
    assert resumed().table.play.position == 2


def test_an_unknown_command_is_quoted_safely_and_is_no_slip():
    sitting = make_moves(sitting_at(1), 1)
    assert r'"\x1b[2j" is not a command' in say(sitting, "\x1b[2J")
    assert sitting.table.play.saved.slips == 0


def test_an_endless_line_is_refused_and_the_game_is_kept():
    result = invoke("play", typed=f"d\n{'d' * 10**6}")
    assert (result.returncode, resumed().table.play.position) == (2, 1)
    assert "over 1,000 characters" in result.stderr


def test_the_last_cards_are_told_once_and_the_result_gives_the_days_figures():
    make_moves(sitting_at(1, fresh=True))
    game = PlainGame(sitting_at(44, fresh=True), ascii_only=True)
    said = [game.answer(key) for key in keys(44)]
    hopes = re.findall(r"A win is still possible: (\d+ in \d+)\.", " ".join(said))
    assert (len(hopes), hopes[0], hopes[-1]) == (5, "17 in 180", "1 in 2")
    assert "Game 2 today. Today's best: 6 left. Mean: 13.0." in said[-1]


def test_peek_says_what_each_pick_would_do_and_is_free():
    sitting = lay(sitting_at(7, None), "RLR")
    left, right = say(sitting, "peek").splitlines()
    assert left.startswith("Left: The six of diamonds takes none. Then the three of spades takes")
    assert "Hand 4. To match: nine of hearts. Above it: three of diamonds, three of spades" in right
    assert (sitting.table.play.saved.moves, sitting.table.play.saved.helped) == (3, False)


def test_a_loss_that_takes_a_search_is_told_unasked_after_the_move():
    said = invoke("--deal", 27, "--short", typed="\n".join("sssrrsrssr")).stdout.splitlines()
    assert "No win is left" not in said[-2]
    assert said[-1].startswith("No win is left")

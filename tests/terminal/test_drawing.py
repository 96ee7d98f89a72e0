"""The table's frames, drawn with no app."""

import re
from collections import Counter
from itertools import groupby, product
from math import inf
from random import Random

import pytest
from textual.geometry import Size

from stool_solitaire import Rules, deal
from stool_solitaire.core.cards import codes
from stool_solitaire.sitting.screen import screen
from stool_solitaire.terminal.canvas import AsciiFilter, Look
from stool_solitaire.terminal.controls import TableControls
from stool_solitaire.terminal.drawing import scene
from stool_solitaire.words.mentions import label, spelt
from tests.support import keys
from tests.support.history import WINNING_PICKS, lay, make_moves, resumed, sitting_at
from tests.terminal.piloting import SIZES, WINNING_KEYS

WIDTHS, HEIGHTS = [32, 33, 39, 40, 47, 55, 56, 59, 60, 80, 200], [10, 11, 13, 15, 16, 20, 24, 60]


def drawn(controls, size, seconds=inf, **look):
    canvas = scene.draw(controls, Size(*size), Look(**look), seconds)
    return "\n".join("".join(char for char, _ in row) for row in canvas.rows)


def press(controls, typed):
    for key in typed:
        controls.press(key)
        controls.refresh()


def each_view(sitting):
    """Yield each size, with the fan spread or not and the piles in view or not."""
    controls = TableControls(sitting)
    for size, spread, lap in product(product(WIDTHS, HEIGHTS), [False, True], [False, True]):
        sitting.table.house.settings = sitting.settings._replace(spread=spread, lap=lap)
        yield size, drawn(controls, size)


def test_the_four_cards_show_at_any_size_in_any_view():
    sitting = make_moves(sitting_at(659), 40)
    game = sitting.table.play.game
    for (width, height), text in each_view(sitting):
        assert {len(line) for line in text.splitlines()} == {width}
        assert all(label(card) in text for card in game.window), text
        if sitting.settings.spread and width >= 40 and height >= 20:
            assert all(label(card) in text for card in game.hand), text
        has_piles = width >= 60 and height >= 20 and not sitting.settings.lap
        assert (label(game.discards[-1]) in text) == has_piles, text


@pytest.mark.parametrize("picks", [3, 36])
def test_choice_shows_the_offer_the_top_and_the_bottom_at_any_size_in_any_view(picks):
    sitting = lay(sitting_at(1, None), "L" * picks)
    game = sitting.table.play.game
    for _, text in each_view(sitting):
        wanted = game.hand if sitting.settings.spread else (game.hand[0], *game.hand[-3:])
        assert all(label(card) in text for card in (*wanted, *game.offer)), text
        assert not any(label(card) in text for card in game.deck), text


@pytest.mark.parametrize("size", SIZES)
def test_the_grid_shows_just_the_unseen_cards(size):
    sitting = lay(sitting_at(1, None), "L" * 30)
    sitting.change_settings(spread=True)
    text = drawn(TableControls(sitting), size)
    for suit, symbol in zip("CDHS", "♣♦♥♠", strict=True):
        unseen = {
            card.rank: card.rank_label for card in sitting.table.play.game.deck if card.suit == suit
        }
        cells = [unseen.get(rank, "·").ljust(1 + (rank == 10)) for rank in range(1, 14)]
        assert f"{symbol} {' '.join(cells)}" in text


@pytest.mark.parametrize("size", SIZES)
def test_the_two_cards_never_move_in_a_game(size):
    controls, places = TableControls(sitting_at(1, None)), set()
    for key in WINNING_KEYS[:-1]:
        press(controls, key)
        canvas = scene.draw(controls, Size(*size), Look(), inf)
        cells = product(range(size[0]), range(size[1]))
        places.add(tuple(cell for cell in cells if canvas.command_at(*cell) == "left"))
    assert len(places) == 1


def test_a_chain_plays_out_a_match_at_a_time_while_the_next_offer_already_shows():
    controls = TableControls(lay(sitting_at(1, None), "RRLLLRLLRLLRL"))
    press(controls, "s")
    play = controls.sitting.table.play
    assert play.game.chain == 2
    frames = [drawn(controls, (80, 24), step / 50) for step in range(60)]
    shown = re.findall(r"(Suit|Rank) match ━", "".join(frames))
    assert [name for name, _ in groupby(shown)] == [match.move.title() for match in play.events[1:]]
    assert frames[-1] == drawn(controls, (80, 24))
    assert all(label(card) in frames[0] for card in play.game.offer)


@pytest.mark.parametrize(("rules", "typed"), [(Rules(), keys(108)), (None, WINNING_KEYS)])
def test_every_frame_of_a_game_can_be_drawn_in_ascii_at_any_size(rules, typed):
    controls = TableControls(sitting_at(108 if rules else 1, rules, fresh=True))
    sizes = [(1, 1), (10, 3), (32, 10), (80, 24)]
    for move, key in enumerate(["f24", *typed[:20], "g", *typed[20:40], "f", *typed[40:], "z"]):
        press(controls, [key])
        size, seconds = sizes[move % 4], (0.05, 0.2, 2)[move % 3]
        canvas = scene.draw(controls, Size(*size), Look(ascii_only=True), seconds)
        for y, row in enumerate(canvas.rows):
            text = "".join(part.text for part in AsciiFilter().apply([*canvas.segments(y)], None))
            # A character with no stand-in would come out as one more question mark.
            assert text.count("?") == sum(char == "?" for char, _ in row)


@pytest.mark.parametrize("size", [(32, 10), (40, 20), (60, 30)])
def test_every_button_has_words_on_it(size):
    sitting = make_moves(sitting_at(1), 1)
    controls = TableControls(sitting)
    sitting.do("daily")
    for key in ["f24", "h", *"s" * 52, "h", "a"]:
        press(controls, [key])
        canvas = scene.draw(controls, Size(*size), Look(), inf)
        y = size[1] - (3 if size[1] >= 30 else 2)
        words = Counter()
        for x, (char, _) in enumerate(canvas.rows[y]):
            words[canvas.command_at(x, y)] += char.isalnum()
        assert all(count >= 2 for command, count in words.items() if command), key


@pytest.mark.parametrize("seed", range(6))
def test_any_keys_at_any_size_can_be_drawn_with_any_deck(seed):
    chance = Random(seed)
    cards = codes(deal(seed)[: (1, 2, 5, 9, 14, 52)[seed]])
    controls = TableControls(sitting_at(cards, chance.choice([None, None, Rules(shift=True)])))
    for _ in range(150):
        press(controls, [chance.choice([*"sssrrrddzxufglbea", "left", "right"])])
        controls.stack.dialogs.clear()
        controls.sitting.autoplay_move()
        controls.refresh()
        width, height = chance.randint(30, 90), chance.randint(9, 32)
        text = drawn(controls, (width, height), chance.choice([0, 0.15, 0.4, inf]))
        assert [len(line) for line in text.splitlines()] == [width] * height


def test_without_colour_cards_one_and_four_still_stand_out():
    text = drawn(TableControls(make_moves(sitting_at(108), 1)), (80, 24), colour=False)
    top = next(line for line in text.splitlines() if "┏" in line)
    assert [char for char in top if char in "┏╭"][-4:] == list("┏╭╭┏")


@pytest.mark.parametrize("is_choice", [False, True])
def test_a_win_is_celebrated_and_then_keeps_still(is_choice):
    won = (
        lay(sitting_at(1, None), f"{WINNING_PICKS}L") if is_choice else make_moves(sitting_at(108))
    )
    frames = [drawn(TableControls(won), (80, 24), seconds) for seconds in (1, 2, 6.99, inf)]
    assert frames[0] != frames[1] != frames[2] == frames[3]
    assert all("You win" in frame for frame in frames)


@pytest.mark.parametrize("rules", [Rules(), None])
def test_the_smallest_screen_says_in_full_that_a_game_was_given_up(rules):
    sitting = sitting_at(108, rules, fresh=True)
    for action in ("draw", "left", "new"):
        sitting.do(action)
    assert "abandoned" in screen(sitting).message.text
    assert screen(sitting).message.text in " ".join(drawn(TableControls(sitting), (32, 10)).split())


@pytest.mark.parametrize("height", [10, 11, 12])
@pytest.mark.parametrize(
    ("actions", "tone"), [(["right"] * 3 + ["hint"], "hint"), (["left"] * 7, "slip")]
)
def test_a_short_games_grid_never_hides_a_hint_or_that_no_win_is_left(actions, tone, height):
    sitting = sitting_at(7, None)
    for action in ["short", *actions]:
        sitting.do(action)
    shown = screen(sitting)
    assert (shown.message.tone, shown.shows_unseen) == (tone, True)
    words = " ".join(drawn(TableControls(sitting), (32, height)).split())
    assert spelt(shown.message.text, label) in words


def test_the_smallest_screen_says_why_a_shift_game_ended():
    sitting = make_moves(sitting_at(5, Rules(shift=True)))
    assert "Four shifts found no match." in " ".join(
        drawn(TableControls(sitting), (32, 10)).split()
    )


@pytest.mark.parametrize("mode", ["classic", "choice", "daily", "puzzle"])
def test_each_modes_first_screen_has_at_most_45_words(mode):
    sitting = resumed()
    sitting.do(mode)
    text = drawn(TableControls(sitting), (80, 24))
    words = [word for word in text.split() if re.fullmatch(r"\W*[\w-]+[.,:)]?", word)]
    assert 20 < len(words) <= 45, words


@pytest.mark.parametrize("size", [(32, 10), (80, 24)])
def test_the_last_cards_are_shown_with_their_chance(size):
    sitting = sitting_at(44)
    while len(sitting.table.play.game.deck) != 6:
        make_moves(sitting, 1)
    words = " ".join(drawn(TableControls(sitting), size).split())
    assert "A win is still possible: 17 in 180. 3♥ 5♦ 7♦ 8♦ K♥ K♠" in words

import pytest

from stool_solitaire import Rules, deal, parse_cards, play
from stool_solitaire.core.game import Move
from stool_solitaire.history.saved import Kind
from stool_solitaire.words import narration
from tests.support.history import make_moves, record, resumed, sitting_at, stored_games


def totals():
    total = record().total
    return total.played, total.won, total.abandoned, total.practice


def holding(cards):
    sitting = sitting_at(1)
    sitting.deal_cards(parse_cards(cards))
    return make_moves(sitting, 1)


@pytest.mark.parametrize(
    ("cards", "call", "answer"),
    [
        ("5H 9C 2D 8H KS", Move.DRAW, "Wait: cards 1 and 4 are both hearts. Call Suit."),
        ("6H 9C 2D 6S KS", Move.SUIT, "Nearly: cards 1 and 4 are both sixes. Call Rank."),
        ("5H 9C 2D 8S KS", Move.SUIT, "No suit match: hearts and spades differ."),
        ("5H 9C 2D 8S KS", Move.RANK, "No rank match: five and eight differ."),
    ],
)
def test_a_wrong_call_is_explained_and_moves_no_card(cards, call, answer):
    sitting = holding(cards)
    game = sitting.game
    sitting.call(call)
    assert (sitting.message, sitting.game, sitting.saved.slips) == (answer, game, 1)


def test_a_position_has_at_most_one_slip_even_across_a_restart():
    sitting = make_moves(sitting_at(108), 1)
    sitting.call(Move.SUIT)
    sitting.call(Move.RANK)
    sitting = resumed()
    sitting.call(Move.SUIT)
    assert sitting.saved.slips == 1
    make_moves(sitting, 1).call(Move.RANK)
    assert resumed().saved.slips == 2


def test_a_relaxed_game_counts_but_not_as_one_without_a_slip():
    make_moves(sitting_at(1, fresh=True))
    sitting = sitting_at(108, fresh=True)
    sitting.choose(relaxed=True)
    sitting.call(Move.DRAW)
    sitting.choose(relaxed=False)
    make_moves(sitting)
    assert (totals(), record().total.without_a_slip) == ((2, 1, 0, 0), 1)


def test_a_win_counts_once_however_it_is_rewound_replayed_or_left():
    sitting = make_moves(sitting_at(108, fresh=True))
    won = stored_games()
    sitting.go_to(sitting.position - 2)
    sitting.call(Move.SUIT if sitting.game.due is Move.RANK else Move.RANK)
    sitting.autoplay()
    make_moves(sitting).call(Move.DRAW)
    assert stored_games() == won
    sitting.replay()
    make_moves(sitting).deal_fresh()
    assert totals() == (1, 1, 0, 1)


def test_rewinding_never_shows_a_move_that_has_not_been_made():
    sitting = make_moves(sitting_at(108), 3)
    sitting.go_to(99)
    assert sitting.position == 3
    sitting.go_to(-1)
    assert sitting.game.hand == ()


def test_giving_up_counts_only_after_the_first_draw():
    sitting = sitting_at(1, fresh=True)
    sitting.deal_fresh()
    assert (totals(), len(stored_games())) == ((0, 0, 0, 0), 1)
    make_moves(sitting, 1).replay()
    assert totals() == (1, 0, 1, 0)
    make_moves(sitting, 1).deal_fresh()
    assert totals() == (1, 0, 1, 0)


def test_autoplay_makes_a_game_practice():
    sitting = sitting_at(108, fresh=True)
    sitting.autoplay()
    make_moves(resumed())
    assert totals() == (0, 0, 0, 1)


def test_restarting_keeps_the_deck_and_the_rules():
    make_moves(sitting_at(120, Rules(shift=True), fresh=True), 9)
    sitting = resumed()
    sitting.choose(rules=Rules(flush=True))
    sitting.replay()
    sitting.replay()
    assert (sitting.game.deck, sitting.game.rules) == (deal(120), Rules(shift=True))


def test_a_winner_wins_under_the_chosen_rules_and_is_practice():
    sitting = sitting_at(1, Rules(reverse=True))
    sitting.deal_winner()
    assert play(sitting.game.deck, Rules(reverse=True)).won
    assert sitting.saved.kind is Kind.PRACTICE


def test_two_windows_finishing_one_game_count_it_once():
    first = make_moves(sitting_at(108, fresh=True), 5)
    second, third = resumed(), resumed()
    make_moves(first, 9)
    make_moves(second, 1)
    assert resumed().position == 14
    third.deal_fresh()
    make_moves(first)
    make_moves(second)
    assert totals() == (1, 1, 0, 0)


def test_a_second_window_cannot_wash_a_game_clean():
    first = make_moves(sitting_at(108, fresh=True), 1)
    second = resumed()
    first.autoplay()
    first.call(Move.RANK)
    make_moves(second)
    assert (totals(), stored_games()[0].slips) == ((0, 0, 0, 1), 1)


def test_a_window_is_told_once_that_another_gave_its_game_up():
    first = make_moves(sitting_at(108, fresh=True), 1)
    resumed().deal_fresh()
    (notice,) = make_moves(first).autosave.take_notices()
    assert "Another window" in notice


def test_the_result_says_where_it_falls():
    assert narration.score(4, Rules()) == "4 left: 13% of deals do this well."
    assert narration.score(2, Rules(win_at=2)).startswith("You win! 2 left: 5.3%")
    assert narration.verdict(play(parse_cards("AS"))) == "1 card left."

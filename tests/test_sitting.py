"""The middle layer keeps the record honest. tests/conformance has its words and actions."""

import random

import pytest

from stool_solitaire import Rules, choice, deal, play
from stool_solitaire.history.checking import checked_game
from stool_solitaire.history.lines import to_json
from stool_solitaire.sitting.screen import screen
from tests.support import FIXTURES, invoke
from tests.support.history import (
    WINNING_PICKS,
    FakeClock,
    lay,
    make_moves,
    record,
    resumed,
    sitting_at,
    stored_games,
)


def totals():
    classic = record().classic._asdict()
    return {
        name: classic[name] for name in ("played", "won", "abandoned", "practice") if classic[name]
    }


def do(sitting, *actions):
    for action in actions:
        sitting.do(action)
    return sitting


def test_a_position_has_at_most_one_slip_even_across_a_restart():
    do(make_moves(sitting_at(108), 1), "suit", "rank")
    sitting = do(resumed(), "suit")
    assert sitting.table.play.saved.slips == 1
    do(make_moves(sitting, 1), "rank")
    assert resumed().table.play.saved.slips == 2


def test_a_relaxed_game_counts_but_not_as_one_without_a_slip():
    make_moves(sitting_at(1, fresh=True))
    sitting = sitting_at(108, fresh=True)
    sitting.change_settings(relaxed=True)
    sitting.do("draw")
    sitting.change_settings(relaxed=False)
    make_moves(sitting)
    assert totals() == {"played": 2, "won": 1}
    assert record().classic.without_a_slip == 1


def test_a_win_counts_once_however_it_is_rewound_replayed_or_left():
    sitting = make_moves(sitting_at(108, fresh=True))
    won = stored_games()
    do(sitting, "back", "back", "suit", "autoplay").autoplay_move()
    do(make_moves(do(sitting, "pause")), "draw")
    assert stored_games() == won
    do(make_moves(do(sitting, "replay")), "new")
    assert totals() == {"played": 1, "won": 1, "practice": 1}


def test_giving_up_counts_only_after_the_first_draw():
    sitting = do(sitting_at(1, fresh=True), "new")
    assert len(stored_games()) == 1
    do(make_moves(sitting, 1), "replay")
    do(make_moves(sitting, 1), "new")
    assert totals() == {"played": 1, "abandoned": 1}


def test_undoing_every_pick_does_not_dodge_a_loss():
    do(lay(sitting_at(1, None, fresh=True), "L"), "undo", "new")
    assert record().choice.abandoned == 1


def test_restarting_keeps_the_deck_and_the_rules():
    make_moves(sitting_at(120, Rules(shift=True), fresh=True), 9)
    sitting = resumed()
    sitting.change_settings(flush=True)
    game = do(sitting, "replay", "replay").table.play.game
    assert game.deck == deal(120)
    assert game.rules == Rules(shift=True)


def test_a_winner_wins_under_the_chosen_rules_and_is_practice():
    saved = do(sitting_at(1, Rules(reverse=True)), "winner").table.play.saved
    assert play(saved.deck, Rules(reverse=True)).won
    assert not saved.counts


def test_in_choice_the_coach_wins_a_winner_on_autoplay():
    sitting = do(sitting_at(1, None, shuffle=lambda: 7), "winner", "autoplay")
    for _ in range(52):
        sitting.autoplay_move()
    assert screen(sitting).result.headline == "Won, with autoplay"
    assert (
        sitting.table.play.saved.picks
        == choice.play(sitting.table.play.saved.deck, choice.coach).picks
    )


def test_two_windows_finishing_one_game_count_it_once():
    first = make_moves(sitting_at(108, fresh=True), 5)
    second, third = resumed(), resumed()
    make_moves(first, 9)
    make_moves(second, 1)
    assert resumed().table.play.position == 14
    third.do("new")
    make_moves(first)
    make_moves(second)
    assert totals() == {"played": 1, "won": 1}


def test_a_second_window_cannot_wash_a_game_clean():
    first = make_moves(sitting_at(108, fresh=True), 1)
    second = resumed()
    do(first, "autoplay").autoplay_move()
    do(first, "pause", "rank")
    make_moves(second)
    assert totals() == {"practice": 1}
    assert stored_games()[0].slips == 1


def test_a_hint_in_one_window_marks_the_win_in_another():
    first = lay(sitting_at(1, None, fresh=True), WINNING_PICKS[:9])
    do(resumed(), "hint")
    lay(first, f"{WINNING_PICKS[9:]}L")
    assert record().choice.won == 1
    assert record().choice.won_without_help == 0


def test_a_day_counts_once_across_windows():
    clock = FakeClock()
    first, second = (do(resumed(clock=clock), "daily") for _ in range(2))
    for sitting, pick in ((first, "L"), (second, "R")):
        sitting.consult = lambda *_: None
        lay(sitting, pick * 52)
    assert record(clock=clock).choice.played == 1
    assert second.table.play.saved.picks.startswith("L")
    assert record(clock=clock).daily.current == 1


@pytest.mark.parametrize("seed", range(6))
def test_any_actions_in_two_windows_store_only_games_that_one_of_them_really_played(seed):
    chance, clock = random.Random(seed), FakeClock()
    windows = [sitting_at(seed, None, fresh=True, clock=clock), resumed(clock=clock)]
    seen, lost, results = set(), set(), {}
    for _ in range(500):
        sitting = chance.choice(windows)
        sitting.consult = lambda *_: None
        moves = [
            name for name in screen(sitting).actions if name in ("left", "right", "draw", "suit")
        ]
        action = chance.choice(
            moves if moves and chance.random() < 0.95 else [*screen(sitting).actions]
        )
        has_number = action == "number" or (action == "pick" and sitting.table.play.saved.picks)
        sitting.do(action, 1 if has_number else None)
        seen.add((sitting.table.play.saved.cards, sitting.table.play.saved.picks))
        if sitting.table.play.is_lost:  # A new deal finishes it, unseen.
            lost.add(sitting.table.play.saved.id)
        if sitting.table.play.saved.has_result:
            results[sitting.table.play.saved.id] = sitting.table.play.saved.left
    stored = stored_games()
    assert [checked_game(to_json(game)) for game in stored] == stored
    assert {
        (game.cards, game.picks) for game in stored if game.moves and game.id not in lost
    } <= seen
    ended = {game.id: game.left for game in stored if game.has_result}
    assert results.items() <= ended.items()
    assert ended.keys() <= results.keys() | lost


@pytest.mark.parametrize("seed", range(4))
def test_going_between_modes_never_asks_and_each_keeps_its_place(seed):
    chance, clock = random.Random(seed), FakeClock()
    sitting, places = resumed(clock=clock), {}
    for _ in range(120):
        if chance.random() < 0.2:
            sitting = resumed(clock=clock)
        else:
            action = chance.choice([*sitting.table.modes, "switch", "return"])
            assert sitting.question(action) is None
            sitting.do(action)
        saved = sitting.table.play.saved
        assert places.get(saved.mode, saved.id) == saved.id
        if saved.moves < 2:
            sitting.do(chance.choice(["draw", "left", "right"]))
        places[saved.mode] = (
            sitting.table.play.saved.id if sitting.table.play.saved.has_begun else None
        )
        places = {mode: id_ for mode, id_ in places.items() if id_}
    assert all(game.status == "unfinished" for game in stored_games())


GIVING_UP = ("new", "replay")
DEALING = (*GIVING_UP, "classic", "choice", "daily", "result", "return", "switch", "retry", "short")


def under_way(mode):
    games = (game for game in stored_games() if game.mode == mode and game.status == "unfinished")
    return {game.id for game in games if game.counts and game.has_begun}


@pytest.mark.parametrize("seed", range(5))
def test_a_mode_has_one_game_that_counts_which_only_new_deal_or_its_replay_gives_up(seed):
    chance, clock = random.Random(seed), FakeClock()
    windows = [resumed(clock=clock, shuffle=lambda: chance.randrange(9)) for _ in range(2)]
    abandoned = set()
    for _ in range(80):
        sitting = chance.choice(windows)
        sitting.consult = lambda *_: None
        on_table, action = sitting.table.play.saved.id, chance.choice([*DEALING, "number"])
        asked = sitting.question(action)
        sitting.do(action, chance.randrange(9) if action == "number" else None)
        now = {game.id for game in stored_games() if game.counts and game.abandoned}
        assert (
            now <= abandoned
            or (action == "new" and asked)
            or (action, now - abandoned) == ("replay", {on_table})
        )
        assert not asked or action in GIVING_UP
        abandoned = now
        for _ in range(chance.choice([0, 1, 1, 70])):
            lay(sitting, "L") if sitting.table.play.saved.is_choice else make_moves(sitting, 1)
        assert all(len(under_way(mode)) <= 1 for mode in ("classic", "choice", "daily"))
    for mode in ("classic", "choice", "daily"):
        sitting = do(resumed(clock=clock), "puzzle", mode)
        assert under_way(mode) <= {sitting.table.play.saved.id}


def test_an_import_that_brings_a_second_game_under_way_loses_neither():
    invoke("import", FIXTURES / "export-v4-all-modes.jsonl")
    both, sitting = under_way("classic"), do(resumed(), "puzzle")
    assert {do(sitting, "classic").table.play.saved.id for _ in both} == both
    assert screen(make_moves(sitting)).result.onward == "return"
    assert do(sitting, "return").table.play.saved.id in under_way("classic")


@pytest.mark.parametrize("number", [3, 7, 9])
def test_every_mistake_can_be_watched_to_a_true_ending(number):
    sitting = do(resumed(shuffle=lambda: number), "choice")
    play = lay(sitting, "LR" * 10).table.play
    assert play.review.mistakes
    for mistake in play.review.mistakes:
        sitting.do("pick", mistake.index + 1)
        deck, is_exact = play.game.deck, play.advice.exact
        sitting.do("watch")
        while sitting.autoplay_delay:
            sitting.autoplay_move()
        said = screen(sitting).message.text
        assert ("real deck" in said, "wins" in said) == (not is_exact, play.game.won)
        assert play.game.won if is_exact else play.line[0][0].deck == deck[1:]
        sitting.do("latest")

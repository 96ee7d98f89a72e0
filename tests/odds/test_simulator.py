import json
import shutil
import threading
from collections import Counter
from itertools import count, islice, permutations
from math import sqrt

import numpy as np
import pytest

from stool_solitaire import Rules, parse_cards
from stool_solitaire.odds import simulate, stored_odds, workers
from stool_solitaire.odds.packs import pack_of
from stool_solitaire.odds.simulator import simulation
from stool_solitaire.odds.simulator.batch import BATCH, codes_of
from stool_solitaire.odds.simulator.shuffles import shuffled
from stool_solitaire.odds.tables import RULE_SETS
from tests.odds.baseline import REFERENCE, build_baseline, play_baseline
from tests.odds.trial import PACKS, shuffled_batch

C_TABLES = json.loads(REFERENCE.read_text())["tables"]


def is_plausible(chi_square, freedom):
    """Say whether it is within four and a half standard deviations of what chance gives."""
    return chi_square < freedom + 4.5 * sqrt(2 * freedom)


@pytest.mark.parametrize("pack", PACKS)
def test_a_shuffle_keeps_the_known_cards_first_and_holds_every_other_once(pack):
    deck = shuffled(pack, 1, 2)
    assert deck[: len(pack.first)] == pack.first
    assert sorted(deck[len(pack.first) :]) == sorted(set(pack.rest))


def test_every_card_is_equally_likely_in_every_place():
    decks = np.hstack([shuffled_batch(pack_of(), 1, n * BATCH) for n in range(2000)])
    counts = np.array([np.bincount(place) for place in decks])
    assert is_plausible(((counts - counts.mean()) ** 2 / counts.mean()).sum(), 52 * 51)


def test_every_order_of_six_cards_is_equally_likely():
    pack = pack_of(ranks=2, without=parse_cards("AD 2C"))
    decks = np.hstack([shuffled_batch(pack, 2, n * BATCH) for n in range(400)])
    counts = Counter(map(bytes, decks.T))
    mean = counts.total() / 720
    assert set(counts) == set(map(bytes, permutations(codes_of(pack.rest))))
    assert is_plausible(sum((n - mean) ** 2 / mean for n in counts.values()), 719)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_fresh_and_stored_distributions_match_the_c_simulators(rules):
    theirs = np.array(C_TABLES[str(rules)]["left"], float)
    assert stored_odds(rules).games >= 10**9
    for odds in (simulate(2_000_000, rules, seed=99), stored_odds(rules)):
        ours = np.array(list(odds.left.values()), float)
        ratio, common = sqrt(theirs.sum() / ours.sum()), theirs > 1000
        terms = (ours * ratio - theirs / ratio)[common] ** 2 / (ours + theirs)[common]
        assert is_plausible(terms.sum(), common.sum())


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_the_c_simulators_tables_come_from_it(tmp_path):
    program = build_baseline(tmp_path)
    for rules in RULE_SETS:
        table = C_TABLES[str(rules)]
        assert play_baseline(program, sum(table["sample"]), table["seed"], rules) == table["sample"]


def test_a_seed_gives_the_same_counts_on_any_threads(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 8)
    one, two, seven = (simulate(2_345_678, seed=5, threads=threads) for threads in (1, 2, 7))
    assert one.games == 2_345_678
    assert one == two == seven
    assert simulate(2_345_678, seed=6).left != one.left


def test_a_seed_gives_the_same_counts_without_numba(monkeypatch):
    compiled = simulate(333, Rules(shift=True), seed=5)
    monkeypatch.setattr(simulation, "best_engine", lambda: simulation.CORE)
    assert simulate(333, Rules(shift=True), seed=5) == compiled


@pytest.mark.parametrize("games", [1e5, np.int64(100_000)])
def test_a_whole_number_of_games_may_be_of_any_type(games):
    assert simulate(games, seed=1) == simulate(100_000, seed=1)


@pytest.mark.parametrize("games", [0, 1.5, 1e16, float("nan"), float("inf"), "10", True, None])
def test_other_numbers_of_games_are_refused(games):
    with pytest.raises(ValueError, match="a whole number from 1 to"):
        simulate(games)


@pytest.mark.parametrize("option", ["after", "without"])
def test_text_in_place_of_cards_is_named_whole(option):
    with pytest.raises(ValueError, match="'5H 9C' is text; parse_cards"):
        simulate(2000, **{option: "5H 9C"})


def test_workers_keep_the_order_and_queue_only_a_few_parts_ahead():
    parts = count()
    assert [*islice(workers.results(str, islice(parts, 10_000), 2), 3)] == ["0", "1", "2"]
    assert next(parts) <= 3 + 2 * workers.PARTS_AHEAD


def test_every_wait_for_a_part_is_short_so_that_windows_notices_ctrl_c(monkeypatch):
    may_end = threading.Event()

    def press_ctrl_c(_, timeout):
        assert timeout <= 0.1
        raise KeyboardInterrupt

    monkeypatch.setattr(workers, "wait", press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        next(workers.results(may_end.wait, [30], 1))
    may_end.set()

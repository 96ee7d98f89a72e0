import json
from contextlib import closing
from fractions import Fraction
from functools import cache
from itertools import islice
from math import comb

import numba
import numpy as np
import pytest

from stool_solitaire import Card, Game
from stool_solitaire.core.cards import DECK
from stool_solitaire.core.game import MATCHES
from stool_solitaire.odds import exact_chance, simulate
from stool_solitaire.odds.compiler.vectors import load, store
from stool_solitaire.odds.exact import checkpoint
from stool_solitaire.odds.exact.counter import count
from stool_solitaire.odds.exact.modular import LANES, prime_of, reduced, reduced_small
from stool_solitaire.odds.exact.orbits import orbits
from stool_solitaire.odds.exact.packed import pack
from stool_solitaire.odds.exact.residues import PRIMES, ResidueError, combine, orders, primes_for
from stool_solitaire.odds.exact.series import winning_words, workspace
from stool_solitaire.odds.figures import wilson
from stool_solitaire.odds.packs import BY_RANK
from stool_solitaire.odds.tables import stored, stored_count
from tests.odds.commands import run

# From a separate program, written for checking, that is not in this repository.
KNOWN = [24, 15600, 84792672, 2301357234816, 186042550438753920, 34147690534204766870400]
STORED_RANKS = range(1, 14)


@cache
def after_any_match(top_four):
    game = Game((), hand=tuple(Card(*card) for card in top_four))
    return game.advance()[0].hand if game.due in MATCHES else top_four


def settled(hand):
    after = hand[:-4] + after_any_match(hand[-4:])
    return hand if after == hand else settled(after)


def renamed(hand, undrawn):
    """Name ranks and suits in the order that they appear, so that like positions are equal."""
    ranks, suits, cards = {}, {}, []
    for rank, suit in (*hand, *undrawn):
        cards.append((ranks.setdefault(rank, len(ranks)), suits.setdefault(suit, len(suits))))
    return tuple(cards[: len(hand)]), tuple(sorted(cards[len(hand) :]))


@cache
def brute_force(hand, undrawn):
    """Count the winning orders of the undrawn cards, by trying each under the core's own rules."""
    if not undrawn:
        return not hand
    if hand and all(rank != hand[0][0] for rank, _ in undrawn):  # Its bottom card cannot leave.
        return 0
    return sum(
        brute_force(*renamed(settled((*hand, card)), undrawn[:place] + undrawn[place + 1 :]))
        for place, card in enumerate(undrawn)
    )


def counted(ranks, threads=2, path=None):
    *_, progress = count(ranks, threads, path)
    return [combine(fewer, progress.residues_for(fewer)) for fewer in range(1, ranks + 1)]


@pytest.mark.parametrize("ranks", [1, 2, 3])
def test_the_count_equals_brute_force(ranks):
    assert counted(ranks)[-1] == brute_force((), BY_RANK[: 4 * ranks])


def test_one_count_gives_the_known_values_for_its_deck_and_every_shorter_one():
    assert counted(6) == KNOWN == [stored_count(ranks)[0] for ranks in range(1, 7)]


def test_the_orbits_cover_every_subset_once():
    assert [len(orbits(ranks)[1]) for ranks in range(1, 7)] == [5, 22, 87, 317, 1053, 3250]
    censuses, weights = orbits(5)
    sizes = censuses @ np.array([kind.bit_count() for kind in range(16)])
    signed = [(-1) ** size * comb(20, size) for size in range(21)]
    assert [weights[sizes == size].sum() for size in range(21)] == signed


def test_the_largest_subsets_count_alike_under_any_naming_of_suits():
    kinds = [kind for kind in range(16) if kind.bit_count() > 1] + [1, 2]
    reversed_suits = [int(f"{kind:04b}"[::-1], 2) for kind in kinds]
    censuses = [
        np.bincount(each, minlength=16).astype(np.uint8) for each in (kinds, reversed_suits)
    ]
    primes, room = np.array(PRIMES[:2]), workspace(13)
    first, second = (winning_words(census, primes, room) % primes[:, None] for census in censuses)
    assert first.all()
    assert first.tolist() == second.tolist()


@numba.njit
def residues_of(low, high, prime):
    """Reduce the 32-bit numbers that have these halves, and the low halves by themselves."""
    wide, small = np.empty_like(low), np.empty_like(low)
    for at in range(0, len(low), LANES):
        halves = load(low, (at,), LANES), load(high, (at,), LANES)
        store(wide, (at,), reduced(pack(*halves), prime_of(prime)))
        store(small, (at,), reduced_small(halves[0], prime_of(prime)))
    return wide, small


@pytest.mark.parametrize("prime", PRIMES)
def test_the_kernels_residues_are_small_enough_that_its_sums_cannot_overflow(prime):
    # Rounding errs most beside an odd multiple of half the prime. The others fill every 16 bits.
    halfway = np.arange(-(2**31) // prime + 2, 2**31 // prime - 2) * prime + prime // 2
    values = np.concatenate([np.arange(-(2**15), 2**15), *(halfway + n for n in (-128, 0, 1, 128))])
    values = values[: len(values) // LANES * LANES]
    low, high = values.astype(np.int16), (values >> 16).astype(np.int16)
    wide, small = (found.astype(np.int64) for found in residues_of(low, high, prime))
    assert not ((wide - values) % prime).any()
    assert not ((small - low) % prime).any()

    bound = 0.52 * prime
    assert abs(wide).max() <= bound
    assert abs(small).max() <= bound
    assert len(DECK) * bound**2 < 2**31 - 2 * prime  # A convolution has a product for each card.
    assert 5 * bound < 2**15


@pytest.mark.parametrize("ranks", STORED_RANKS)
def test_each_stored_count_follows_from_its_residues_and_fails_with_a_wrong_one(ranks):
    wins, residues = stored_count(ranks)
    assert set(residues) >= set(primes_for(ranks))
    assert combine(ranks, residues) == wins
    for prime, residue in residues.items():
        with pytest.raises(ResidueError):
            combine(ranks, residues | {prime: (residue + 1) % prime})


@pytest.mark.parametrize("ranks", STORED_RANKS)
def test_each_stored_count_agrees_with_the_simulator(ranks):
    if table := stored("simulated")["tables"].get({12: "12 ranks", 13: "basic"}.get(ranks)):
        wins, games = table["left"][0], sum(table["left"])
        assert games == 10**10
    else:
        wins, games = simulate(4_000_000, seed=ranks, ranks=ranks).wins, 4_000_000
    low, high = wilson(wins, games, 0.999)
    assert low <= exact_chance(ranks) <= high


@pytest.mark.parametrize("ranks", [0, 14, 2.5, None])
def test_there_is_no_exact_chance_for_a_deck_that_cannot_be(ranks):
    with pytest.raises(ValueError, match="from 1 to 13"):
        exact_chance(ranks)


def test_a_stopped_count_resumes_and_gets_the_same_answer(tmp_path):
    path = tmp_path / "count.json"
    with closing(count(5, 1, path)) as steps:
        *_, stopped = islice(steps, 4)
    assert next(count(5, 1, path)) == checkpoint.load(path) == stopped
    result = run("exact", "--ranks", 5, "--checkpoint", path, "--json")
    assert "3 of 5" in result.stderr
    assert json.loads(result.stdout)["wins"] == str(KNOWN[4])


@pytest.mark.parametrize(
    ("ranks", "change", "complaint"),
    [
        (4, lambda text: text[:-9], "damaged"),
        (4, lambda text: text.replace('"done": 2', '"done": 1'), "damaged"),
        (4, lambda text: "[]", "no checkpoint"),
        (3, lambda text: text, "4 ranks, not 3"),
    ],
)
def test_a_bad_checkpoint_is_neither_used_nor_overwritten(tmp_path, ranks, change, complaint):
    path = tmp_path / "count.json"
    counted(4, path=path)
    path.write_text(text := change(path.read_text()))
    result = run("exact", "--ranks", ranks, "--recompute", "--checkpoint", path)
    assert result.exit_code == 2
    assert complaint in result.stderr
    assert path.read_text() == text


def test_the_command_gives_twenty_digits_and_says_what_is_stored():
    text = run("exact", "--ranks", 2).stdout
    for words in ("stored", "15600", "40320", "0.38690476190476190476,"):
        assert words in text
    answer = json.loads(run("exact", "--json").stdout)
    assert Fraction(int(answer["wins"]), orders(13)) == exact_chance()
    assert f"{float(exact_chance()):.10%}" in run("odds").stdout
    assert "Exact" not in run("odds", "--shift").stdout

"""Run both kernels on inputs whose results are known. As a program, this prints them in JSON."""

import json
import random

import numpy as np

from stool_solitaire import Rules, parse_cards
from stool_solitaire.core.deals import mix
from stool_solitaire.odds import simulate
from stool_solitaire.odds.compiler import REGISTER_BYTES
from stool_solitaire.odds.exact.counter import count
from stool_solitaire.odds.exact.residues import combine
from stool_solitaire.odds.packs import BY_RANK, pack_of
from stool_solitaire.odds.simulator.batch import BATCH, blank_decks, codes_of
from stool_solitaire.odds.simulator.kernel import play_games
from stool_solitaire.odds.tables import RULE_SETS, stored
from tests.support import EVERY_RULE_SET

SIZES = (1, 3, 4, 9, 32, 33, 35, 51, 52)
PACKS = [
    pack_of(),
    pack_of(ranks=1),
    pack_of(ranks=5, without=parse_cards("AC 3H 5S")),
    pack_of(after=parse_cards("5H 9C KS"), without=parse_cards("AC KH")),
    pack_of(after=parse_cards("AS AD AH"), without=parse_cards("AC"), ranks=1),
]
SEED, FIRST_GAME = 2**64 - 1, 10**14


def tall_deck(chance):
    """Return a deck whose hand grows beyond 16-bit planes before anything matches."""
    deck, rest = [], chance.sample(BY_RANK, len(BY_RANK))
    for _ in range(chance.randrange(28, 48)):
        third = deck[-3] if len(deck) > 2 else ()
        deck.append(next((card for card in rest if not set(card) & set(third)), rest[0]))
        rest.remove(deck[-1])
    return deck + rest


def hard_decks(size):
    chance = random.Random(size)
    # Few decks match as little as one in order, or chain as far as one sorted by suit.
    decks = [BY_RANK, sorted(BY_RANK, key=lambda card: card.suit)]
    decks += [tall_deck(chance) for _ in range(62)]
    decks += [chance.sample(BY_RANK, size) for _ in range(BATCH - len(decks))]
    return [deck[:size] for deck in decks]


def play_batch(decks, unknown=(), rules=Rules(), seed=0, first_game=0):
    """Shuffle the unknown cards into the decks, and return how many cards each game leaves."""
    left, counts = np.empty(BATCH, np.uint8), np.zeros(53, np.int64)
    games, switches = (first_game, first_game + BATCH), (rules.shift, rules.flush, rules.reverse)
    play_games(decks, codes_of(unknown), np.uint64(mix(seed)), games, switches, left, counts)
    return left.tolist()


def shuffled_batch(pack, seed, first_game):
    decks = blank_decks(pack)
    play_batch(decks, pack.rest, seed=seed, first_game=first_game)
    return decks


def replay_sample(name, table):
    rules = {str(rules): rules for rules in RULE_SETS}.get(name, Rules())
    ranks = 12 if name == "12 ranks" else 13
    return [*simulate(sum(table["sample"]), rules, seed=table["seed"], ranks=ranks).left.values()]


def results():
    batches = [np.array([*map(codes_of, hard_decks(size))]).T.copy() for size in SIZES]
    *_, progress = count(5, 1)
    return {
        "register bytes": REGISTER_BYTES,
        "left": {str(r): [play_batch(decks, rules=r) for decks in batches] for r in EVERY_RULE_SET},
        "decks": [shuffled_batch(pack, SEED, FIRST_GAME).T.tolist() for pack in PACKS],
        "samples": {n: replay_sample(n, t) for n, t in stored("simulated")["tables"].items()},
        "count": combine(5, progress.residues_for(5)),
    }


if __name__ == "__main__":
    print(json.dumps(results()))

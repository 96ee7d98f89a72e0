"""The compiled simulator: shuffle a batch of games, play them, and count the results."""

import numpy as np
from numpy.typing import NDArray

from stool_solitaire.core.deals import mix
from stool_solitaire.core.rules import Rules
from stool_solitaire.odds.compiler import kernel
from stool_solitaire.odds.compiler.vectors import align_stack
from stool_solitaire.odds.packs import Pack
from stool_solitaire.odds.simulator.batch import BATCH, Codes, Decks, blank_decks, codes_of
from stool_solitaire.odds.simulator.dealing import shuffle_batch
from stool_solitaire.odds.simulator.playing import play_batch


@kernel
def play_games(
    decks: Decks,
    codes: Codes,
    state: np.uint64,
    games: tuple[int, int],
    switches: tuple[bool, bool, bool],
    left: Codes,
    counts: NDArray[np.int64],
) -> None:
    """Play a range of games, with `codes` shuffled into the ends of the decks, and count them.

    Afterwards `decks` holds the last batch, and `left` the cards that each of its games left.
    """
    align_stack()
    start, stop = games
    for first_game in range(start, stop, BATCH):
        shuffle_batch(decks[len(decks) - len(codes) :], codes, state, first_game)
        play_batch(decks, left, *switches)
        for game in range(min(BATCH, stop - first_game)):
            counts[left[game]] += 1


def tally(pack: Pack, rules: Rules, seed: int, games: range) -> list[int]:
    """Play these games of a seed's sequence, and count them by cards left."""
    switches = bool(rules.shift), bool(rules.flush), bool(rules.reverse)
    decks, codes, state = blank_decks(pack), codes_of(pack.rest), np.uint64(mix(seed))
    left, counts = np.empty(BATCH, np.uint8), np.zeros(pack.size + 1, np.int64)
    play_games(decks, codes, state, (games.start, games.stop), switches, left, counts)
    return [*map(int, counts)]

"""Play many games, on the kernel if Numba is there and on the core if it is not."""

import os
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from functools import cache, partial
from numbers import Real
from typing import NamedTuple

from stool_solitaire.core.cards import Card
from stool_solitaire.core.game import play
from stool_solitaire.core.rules import BASIC, Rules
from stool_solitaire.odds.figures import Odds
from stool_solitaire.odds.packs import Pack, pack_of
from stool_solitaire.odds.simulator.shuffles import shuffled

MOST_GAMES = 10**15  # Counts stay exact in JSON.


class Engine(NamedTuple):
    """A way to play games."""

    tally: Callable[[Pack, Rules, int, range], list[int]]
    games_per_part: int  # Some tens of milliseconds' worth, so that a run can stop promptly.
    default_games: int
    is_compiled: bool


def core_tally(pack: Pack, rules: Rules, seed: int, games: range) -> list[int]:
    """Play these games of a seed's sequence, and count them by cards left."""
    counts = [0] * (pack.size + 1)
    for game in games:
        counts[len(play(shuffled(pack, seed, game), rules).hand)] += 1
    return counts


CORE = Engine(core_tally, games_per_part=100, default_games=20_000, is_compiled=False)


@cache
def best_engine() -> Engine:
    """Return the kernel if the odds extra is installed, or else the core."""
    try:
        from stool_solitaire.odds.simulator.kernel import tally
    except ImportError:
        return CORE
    return Engine(tally, games_per_part=2**19, default_games=10_000_000, is_compiled=True)


def fresh_seed() -> int:
    """Return a seed from the operating system's randomness, short enough to type."""
    return int.from_bytes(os.urandom(4))


def running_odds(
    pack: Pack, rules: Rules, games: int, seed: int, threads: int | None
) -> Generator[Odds, None, None]:
    """Play games, and every so often yield the odds from all that have been played."""
    from stool_solitaire.odds.workers import results, threads_for  # The game starts sooner without.

    threads, engine = threads_for(threads), best_engine()
    step = engine.games_per_part
    parts = (range(start, min(start + step, games)) for start in range(0, games, step))
    tally = partial(engine.tally, pack, rules, seed)
    left = dict.fromkeys(pack.scores, 0)
    with closing(results(tally, parts, threads if engine.is_compiled else 1)) as tallies:
        for counts in tallies:
            left = {score: so_far + counts[score] for score, so_far in left.items()}
            yield Odds(rules, left, seed)


def simulate(
    games: float,
    rules: Rules = BASIC,
    *,
    seed: int | None = None,
    threads: int | None = None,
    after: Iterable[Card] = (),
    without: Iterable[Card] = (),
    ranks: int = 13,
) -> Odds:
    """Play random deals. A seed gives the same counts on any machine, with or without Numba.

    `games` is a whole number, which may be written like 1e6. Every game begins with the cards
    `after`, and its deck has `ranks` ranks, less the cards `without`.
    """
    is_number = isinstance(games, Real) and not isinstance(games, bool)
    if not is_number or not 1 <= games <= MOST_GAMES or games % 1:
        raise ValueError(f"the number of games is a whole number from 1 to 10**15, not {games!r}")
    if seed is None:
        seed = fresh_seed()
    elif type(seed) is not int or not 0 <= seed < 2**64:
        raise ValueError(f"a seed is a whole number from 0 to 2**64 - 1, not {seed!r}")
    run = running_odds(pack_of(after, without, ranks), rules, int(games), seed, threads)
    return next(odds for odds in run if odds.games == games)

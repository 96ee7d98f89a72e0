"""Sum the winning words over all orbits, in parts, on several threads."""

import hashlib
import threading
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path

import numpy as np

from stool_solitaire.odds.exact import checkpoint
from stool_solitaire.odds.exact.checkpoint import Progress
from stool_solitaire.odds.exact.classes import Integers
from stool_solitaire.odds.exact.orbits import orbits, weights_by_deck
from stool_solitaire.odds.exact.residues import primes_for
from stool_solitaire.odds.exact.series import winning_words, workspace
from stool_solitaire.odds.workers import results

ORBITS_PER_PART = 256


def count(ranks: int, threads: int, path: Path | None = None) -> Generator[Progress, None, None]:
    """Yield the progress at the start and after each part, keeping it at `path` if there is one."""
    [(censuses, weights)] = results(orbits, [ranks], 1)  # In a thread, so that Ctrl-C is prompt.
    primes = list(primes_for(ranks))
    digest = hashlib.sha256(censuses.tobytes()).hexdigest()[:16]
    parts = -(-len(weights) // ORBITS_PER_PART)
    progress = Progress(ranks, digest, parts, primes, residues=[[0] * ranks for _ in primes])
    if path:
        progress = checkpoint.resume(progress, path)
        checkpoint.save(progress, path)  # If it cannot be written, say so now.
    yield progress

    moduli, stopping, local = np.array(primes), threading.Event(), threading.local()

    def sum_part(part: int) -> Integers:
        if not hasattr(local, "room"):
            local.room = workspace(ranks)
        # A part takes orbits from all along the list, so that parts take equally long.
        sums = np.zeros((len(primes), ranks), np.int64)
        for census, weight in zip(censuses[part::parts], weights[part::parts], strict=True):
            if stopping.is_set():
                raise InterruptedError
            sums += winning_words(census, moduli, local.room) * weights_by_deck(census, int(weight))
        return sums

    try:
        for sums in results(sum_part, range(progress.done, parts), threads):
            residues = (sums + progress.residues) % moduli[:, None]
            progress = replace(progress, residues=residues.tolist(), done=progress.done + 1)
            if path:
                checkpoint.save(progress, path)
            yield progress
    finally:
        stopping.set()

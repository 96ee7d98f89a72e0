"""The exact counter, on an even sample of the orbits of 13 ranks."""

import os
import time

import numpy as np

from benchmarks import medians, peak_mib, report
from stool_solitaire.odds.exact.orbits import TYPES, orbits
from stool_solitaire.odds.exact.residues import primes_for
from stool_solitaire.odds.exact.series import winning_words, workspace

SAMPLE = 400


def main() -> None:
    censuses, _ = orbits(13)
    sample = censuses[:: len(censuses) // SAMPLE]
    primes, room = primes_for(13), workspace(13)
    classes = (sample > 0) @ np.array([kind.bit_count() for kind in range(TYPES)])
    contexts = int((classes**3 + classes**2 + classes + 1).sum())
    moduli = np.array(primes)

    def cpu_seconds() -> float:
        start = time.process_time()
        for census in sample:
            winning_words(census, moduli, room)
        return time.process_time() - start

    (seconds,) = medians(3, cpu_seconds)
    each = 1e6 * seconds / contexts
    report(f"A context, all {len(primes)} primes", f"{each:.2f} microseconds")
    report("13 ranks, projected", f"{seconds * len(censuses) / len(sample) / 60:.0f} core-minutes")
    report("Memory", f"{peak_mib(os.getpid()):.0f} MiB")


if __name__ == "__main__":
    main()

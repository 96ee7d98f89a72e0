"""Rebuild a count from its residues, and check it with the bits that are left over."""

from collections.abc import Mapping
from math import factorial, isqrt, prod

# The kernel adds up 52 products of residues in 32 signed bits, which limits the primes' size.
PRIME_LIMIT = 12_350
PRIMES = tuple(
    n
    for n in range(PRIME_LIMIT, PRIME_LIMIT - 200, -1)
    if all(n % d for d in range(2, isqrt(n) + 1))
)
SPARE_BITS = 14


class ResidueError(ArithmeticError):
    """The residues do not describe a possible count."""


def orders(ranks: int) -> int:
    """Return how many orders a deck of this many ranks has."""
    return factorial(4 * ranks)


def _renamings(ranks: int) -> int:
    """Renaming suits and ranks maps wins to other wins, so this many divides the count."""
    return factorial(4) * factorial(ranks)


def primes_for(ranks: int) -> tuple[int, ...]:
    """Return enough primes to hold the count even if every order won, with bits to spare."""
    needed = orders(ranks) // _renamings(ranks) << SPARE_BITS
    return next(PRIMES[:n] for n in range(1, len(PRIMES) + 1) if prod(PRIMES[:n]) > needed)


def combine(ranks: int, residues: Mapping[int, int]) -> int:
    """Return the wins, given them modulo each prime, by the Chinese remainder theorem.

    A wrong residue gives a number spread evenly up to the primes' product, which is nearly always
    more than there are orders.
    """
    modulus = prod(residues)
    wins = sum(
        residue * (modulus // prime) * pow(modulus // prime, -1, prime)
        for prime, residue in residues.items()
    )
    renamings = _renamings(ranks)
    wins = wins * pow(renamings, -1, modulus) % modulus * renamings
    if wins > orders(ranks):
        raise ResidueError(f"the residues for {ranks} ranks fail their check")
    return wins

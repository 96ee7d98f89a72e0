"""Reducing vectors modulo a prime, without dividing.

Every residue is within 0.52 primes of zero. `PRIME_LIMIT` relies on that to rule out overflow.
"""

from typing import NamedTuple

import numpy as np

from stool_solitaire.odds.compiler import inlined
from stool_solitaire.odds.compiler.vectors import Vector, vector
from stool_solitaire.odds.exact.packed import dot, scaled, unpack

LANES = 32


class Prime(NamedTuple):
    """A prime, and one over it in two forms."""

    value: int
    inverse: np.float32
    fixed_inverse: np.int16  # 2**26 over the prime.


@inlined
def prime_of(value: int) -> Prime:
    """Work out a prime's inverses."""
    return Prime(value, np.float32(1 / value), np.int16(round(2**26 / value)))


@inlined
def reduced(value: Vector, prime: Prime) -> Vector:
    """Turn 32-bit lanes into 16-bit residues, in the order that lanes have before `pack`."""
    return unpack(value - dot(scaled(value, prime.inverse), vector(prime.value, np.int32, LANES)))


@inlined
def reduced_small(value: Vector, prime: Prime) -> Vector:
    """Turn 16-bit lanes, which can hold the sum of five residues, into residues."""
    quotient = vector(vector(value, np.int32, LANES) * prime.fixed_inverse >> 16, np.int16, LANES)
    return value - (quotient + 512 >> 10) * prime.value

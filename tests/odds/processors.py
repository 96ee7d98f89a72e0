"""The kinds of processor that this machine can stand in for."""

from typing import NamedTuple

from stool_solitaire.odds.compiler import FEATURES


class Processor(NamedTuple):
    name: str
    feature: str  # What a machine needs to run its code.
    numba_settings: dict[str, str]
    c_flag: str


def _numba(name, features):
    return {"NUMBA_CPU_NAME": name, "NUMBA_CPU_FEATURES": features}


THIS_ONE = Processor("this processor", "", {}, "-march=native")
OLDER = [
    Processor("AVX2", "+avx2", _numba("haswell", "+avx2"), "-march=haswell"),
    Processor("plain x86-64", "+sse2", _numba("generic", ""), "-march=x86-64"),
]
PROCESSORS = [THIS_ONE, *(each for each in OLDER if each.feature in FEATURES)]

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


def _runnable(*processors):
    return [each for each in processors if each.feature in FEATURES]


def _avx2(name):
    return Processor(name, "+avx2", _numba(name, "+avx2"), f"-march={name}")


THIS_ONE = Processor("this processor", "", {}, "-march=native")
PLAIN = Processor("plain x86-64", "+sse2", _numba("generic", ""), "-march=x86-64")
# The tests take one of each width. The benchmark adds those that differ only in their tuning.
PROCESSORS = [THIS_ONE, *_runnable(PLAIN, _avx2("haswell"))]
TUNINGS = _runnable(*map(_avx2, ["skylake", "znver2", "znver3"]))

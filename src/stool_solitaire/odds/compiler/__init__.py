"""What the simulator and the exact count need from Numba. Importing it needs the odds extra."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.registry import cpu_target

from stool_solitaire.odds.compiler.cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])

# What the code is compiled for: this processor, unless NUMBA_CPU_FEATURES says otherwise.
FEATURES = frozenset(cpu_target.target_context.codegen().magic_tuple()[2].split(","))
_BYTES_BY_FEATURE = {"+avx512bw": 64, "+avx2": 32}
REGISTER_BYTES = max(_BYTES_BY_FEATURE.get(feature, 16) for feature in FEATURES)

# Leaving out the wrappers that let Python or C call a function makes it quicker to compile.
_INNER = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL, and is kept for the next run."""
    compiled = numba.njit(nogil=True, no_cfunc_wrapper=True)(function)
    with suppress(RuntimeError):  # Numba found no folder that it can write to.
        compiled._cache = KernelCache(function)
    return cast(Function, compiled)


def allocating(function: Function) -> Function:
    """Compile a function that only kernels call, and that makes arrays."""
    return cast(Function, numba.njit(**_INNER)(function))


def inlined(function: Function) -> Function:
    """Compile a function that only kernels call. It counts no references, so cannot allocate."""
    return cast(Function, numba.njit(forceinline=True, _nrt=False, **_INNER)(function))

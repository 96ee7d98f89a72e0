"""Sharing a long job among threads, in a way that Ctrl-C can stop at once."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

Part = TypeVar("Part")
Result = TypeVar("Result")

MOST_THREADS = 1024
PARTS_AHEAD = 4  # For each thread, so that a slow part leaves no thread idle.
SECONDS_PER_WAIT = 0.05


def cores() -> int:
    """Return how many cores this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def threads_for(wanted: int | None) -> int:
    """Return how many threads to start. More than one a core would only use up memory."""
    if wanted is not None and not 1 <= wanted <= MOST_THREADS:
        raise ValueError(f"the number of threads must be from 1 to {MOST_THREADS}")
    return min(wanted or MOST_THREADS, cores())


def results(
    work: Callable[[Part], Result], parts: Iterable[Part], threads: int
) -> Generator[Result, None, None]:
    """Yield each part's result, in order. Closing the generator drops the parts not yet begun.

    The calling thread only waits, because neither compiled code nor the compiler notices Ctrl-C.
    Unlike the pool's own `map`, this does not queue every part first: there may be billions.
    """
    pool = ThreadPoolExecutor(threads)
    queued: deque[Future[Result]] = deque()
    try:
        for part in parts:
            try:
                queued.append(pool.submit(work, part))
            except RuntimeError as error:
                raise MemoryError(f"there is no room for {threads} threads") from error
            if len(queued) == PARTS_AHEAD * threads:
                yield _result_of(queued.popleft())
        yield from map(_result_of, queued)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _result_of(future: Future[Result]) -> Result:
    while not future.done():  # On Windows, Ctrl-C is noticed only when a wait ends.
        wait([future], SECONDS_PER_WAIT)
    return future.result()

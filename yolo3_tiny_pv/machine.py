"""Using this computer's cores."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TypeVar

import cv2

Item = TypeVar("Item")
Result = TypeVar("Result")
# More threads than this only wait for Python's lock, and each holds a frame in memory.
MOST_WORKERS = 8
QUEUED_PER_WORKER = 4


def core_count() -> int:
    """Within a container's CPU quota."""
    return cv2.getNumberOfCPUs()


def worker_count() -> int:
    """Threads worth running."""
    return min(core_count(), MOST_WORKERS)


@cache
def _standing_pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(worker_count())


def map_on_cores(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """`map` for short jobs, on threads that all callers share. `function` must not call it."""
    return _standing_pool().map(function, items)


def map_in_order(
    function: Callable[[Item], Result], items: Iterable[Item], workers: int | None = None
) -> Iterator[Result]:
    """`map` on threads. Unlike `Executor.map` it reads only a few items ahead."""
    workers = workers or worker_count()
    pending: deque[Future[Result]] = deque()
    pool = ThreadPoolExecutor(workers)
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > QUEUED_PER_WORKER * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)

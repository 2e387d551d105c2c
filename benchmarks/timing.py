"""Clocks that the product and its peer share. Only the standard library is imported."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
WARM_UP_CALLS = 10


def median_ms(work: Callable[[Item], object], items: Sequence[Item], rounds: int = 3) -> float:
    """The median time of one call, after a warm-up."""
    for item in items[:WARM_UP_CALLS]:
        work(item)
    times = []
    for item in list(items) * rounds:
        start = time.perf_counter()
        work(item)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def folder_ms(results: Callable[[], Iterable[object]], rounds: int = 3) -> float:
    """The time for each result of a pass over a folder: the median pass, after a warm-up."""
    times = []
    for _ in range(1 + rounds):
        start = time.perf_counter()
        count = sum(1 for _ in results())
        times.append((time.perf_counter() - start) / count)
    return 1000 * statistics.median(times[1:])


def print_row(*cells: object) -> None:
    """One row of a Markdown table."""
    texts = (f"{cell:.3g}" if isinstance(cell, float) else str(cell) for cell in cells)
    print(f"| {' | '.join(texts)} |", flush=True)

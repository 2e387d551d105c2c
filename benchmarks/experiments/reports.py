"""Markdown tables and figures."""

import statistics
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from matplotlib.figure import Figure

from yolo3_tiny_pv.files import atomic_file


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, cells))} |" for cells in (header, *rows)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


def spread(values: Sequence[float]) -> str:
    """The mean and the standard deviation of the draws."""
    return f"{statistics.mean(values):.2f} ± {statistics.stdev(values):.2f}"


@contextmanager
def chart(path: Path, inches: tuple[float, float]) -> Iterator[Figure]:
    with atomic_file(path) as scratch:
        figure = Figure(figsize=inches, layout="constrained")
        yield figure
        figure.savefig(scratch, dpi=100)

"""Figures of scores and of training. They need no screen."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from yolo3_tiny_pv.boxes import Integers
from yolo3_tiny_pv.evaluation.metrics import Scores
from yolo3_tiny_pv.files import atomic_file


@contextmanager
def _figure(path: Path, inches: tuple[float, float]) -> Iterator[Figure]:
    # A class name with dollar signs is text, not a formula.
    with matplotlib.rc_context({"text.parse_math": False}), atomic_file(path) as scratch:
        figure = Figure(figsize=inches, layout="constrained")
        yield figure
        figure.savefig(scratch, dpi=110)


def plot_precision_recall(scores: Scores, path: Path) -> None:
    with _figure(path, (6, 4.5)) as figure:
        axes = figure.add_subplot(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0, 1.02))
        curves = {name: table[0] for name, table in scores.precision.items()}
        lines = [axes.plot(np.linspace(0, 1, len(curve)), curve)[0] for curve in curves.values()]
        names = [f"{name} {curve.mean():.3f}" for name, curve in curves.items()]
        axes.legend(lines, names, loc="lower left")
        axes.set_title(f"IoU 0.5, mAP50 {scores.map50:.3f}")


def plot_confusion(matrix: Integers, classes: Sequence[str], path: Path) -> None:
    side = min(3.5 + 0.5 * len(matrix), 20)
    with _figure(path, (side, side)) as figure:
        axes = figure.add_subplot(xlabel="Detected", ylabel="Labelled")
        shares = matrix / np.maximum(matrix.sum(axis=1, keepdims=True), 1)
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        axes.set_xticks(range(len(matrix)), [*classes, "(missed)"], rotation=40, ha="right")
        axes.set_yticks(range(len(matrix)), [*classes, "(false alarm)"])
        for row, column in np.argwhere(matrix):
            colour = "white" if shares[row, column] > 0.5 else "black"
            axes.text(column, row, str(matrix[row, column]), ha="center", va="center", color=colour)


def plot_history(history: Sequence[Mapping[str, float]], path: Path) -> None:
    with _figure(path, (9, 3.6)) as figure:
        titles = {"loss": "Training loss", "mAP50": "Hold-out mAP50"}
        for position, (key, title) in enumerate(titles.items(), 1):
            axes = figure.add_subplot(1, 2, position, xlabel="Epoch", title=title)
            axes.plot([row["epoch"] for row in history], [row[key] for row in history], ".-")
            axes.grid(alpha=0.3)

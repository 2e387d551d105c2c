"""The paper's Tables 2 and 3 and its Figure 7, and the ablation that it lacks."""

from pathlib import Path

import numpy as np

from benchmarks.experiments.budgets import ABLATIONS, COMPARED, NetworkSettings
from benchmarks.experiments.reports import chart, table
from benchmarks.experiments.results import Run
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.imagery.drawing import draw_detections

BASELINE = "yolov3-tiny"


def gain(run: Run, over: Run) -> str:
    """In mAP50, with the 95% interval of a paired bootstrap over the images."""
    gains = np.subtract(run["resampled_mAP50"], over["resampled_mAP50"])
    low, high = np.quantile(gains, [0.025, 0.975])
    return f"{run['mAP50'] - over['mAP50']:+.3f} ({low:+.3f} to {high:+.3f})"


def _megabytes(run: Run) -> str:
    return f"{4 * run['parameters'] / 1e6:.1f}"


def time_table(times: dict[str, Run], settings: NetworkSettings) -> str:
    rows = []
    for network in COMPARED + ABLATIONS:
        runs = [times.get(f"{network} {size}") for size in settings.sizes]
        cells = (f"{run['ms']:.1f}" if run else "" for run in runs)
        rows.append([f"`{network}`", _megabytes(times[f"{network} {settings.sizes[0]}"]), *cells])
    return table(["Network", "Float weights, MB", *(f"ms at {px}" for px in settings.sizes)], rows)


def network_tables(runs: dict[str, Run], times: dict[str, Run], settings: NetworkSettings) -> str:
    def row(network: str, size: int) -> list[object]:
        name = f"{network} {size}"
        run = runs[name]
        return [
            f"`{network}`",
            size,
            *(f"{run[key]:.3f}" for key in ("recall", "F1", "mAP50", "mAP50-95")),
            "" if network == BASELINE else gain(run, runs[f"{BASELINE} {size}"]),
            f"{times[name]['ms']:.1f}" if name in times else "",
            _megabytes(run),
        ]

    header = "Network", "Input", "Recall", "F1", "mAP50", "mAP50-95", "Gain over tiny", "ms", "MB"
    compared = [row(network, size) for size in settings.sizes for network in COMPARED]
    ablated = [row(network, settings.sizes[0]) for network in (BASELINE, *ABLATIONS, "paper")]
    return f"{table(header, compared)}\n\n{table(header, ablated)}"


def plot_networks(runs: dict[str, Run], settings: NetworkSettings, path: Path) -> None:
    with chart(path, (10, 3.8)) as figure:
        by_size, losses = figure.subplots(1, 2)
        by_size.set(xlabel="Input, px", ylabel="mAP50 on val", xticks=settings.sizes)
        losses.set(xlabel="Epoch", ylabel=f"Training loss at {settings.sizes[0]} px")
        for network in COMPARED + ABLATIONS:
            sizes = [size for name, size in settings.rows() if name == network]
            scores = [runs[f"{network} {size}"]["mAP50"] for size in sizes]
            by_size.plot(sizes, scores, marker="o")
            epochs, loss, _ = np.transpose(runs[f"{network} {sizes[0]}"]["history"])
            losses.plot(epochs, loss, label=network)
        losses.legend()


def plot_detections(runs: dict[str, Run], size: int, val: list[Sample], path: Path) -> None:
    """A row for each image: its labels, then what each network found."""
    saved = {network: runs[f"{network} {size}"]["detections"] for network in COMPARED}
    samples = [sample for sample in val if sample.path.name in saved[BASELINE]]
    with chart(path, (4 * (1 + len(saved)), 4 * len(samples))) as figure:
        grid = figure.subplots(len(samples), 1 + len(saved), squeeze=False)
        for sample, cells in zip(samples, grid, strict=True):
            columns, pixels = {"Labels": sample.truth}, read_image(sample.path)
            for network, images in saved.items():
                rows = np.array(images[sample.path.name], str).reshape(-1, 6)
                xyxy, scores = rows[:, 2:].astype(np.float32), rows[:, 1].astype(np.float32)
                columns[network] = Detections(xyxy, scores, rows[:, 0], sample.truth.size_wh)
            for axes, (title, detections) in zip(cells, columns.items(), strict=True):
                axes.imshow(draw_detections(pixels, detections))
                axes.set(title=title, xticks=[], yticks=[])

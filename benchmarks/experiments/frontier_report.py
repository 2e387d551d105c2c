"""Accuracy against time for an image, as a table and a plot."""

from pathlib import Path

from benchmarks.experiments.reports import chart, table
from benchmarks.experiments.results import Run

CAPTION = "All were trained from scratch on the same images, with no pretrained weights."


def _fastest_first(runs: dict[str, Run]) -> list[tuple[str, Run]]:
    return sorted(runs.items(), key=lambda item: item[1]["ms"])


def frontier_table(runs: dict[str, Run]) -> str:
    rows = [
        [
            f"`{name}`" if run["ours"] else name,
            f"{run['minutes']:.0f}",
            f"{run['epochs']:.0f}",
            f"{run['ms']:.1f}",
            *(f"{run[key]:.3f}" for key in ("mAP50", "mAP50-95", "scratch")),
        ]
        for name, run in _fastest_first(runs)
    ]
    header = "Model", "Minutes", "Epochs", "ms", "mAP50", "mAP50-95", "AP50 on `scratch`"
    return table(header, rows)


def plot_frontier(runs: dict[str, Run], path: Path) -> None:
    with chart(path, (9, 3.6)) as figure:
        figure.suptitle(CAPTION, fontsize=10)
        for axes, key in zip(figure.subplots(1, 2), ("mAP50", "mAP50-95"), strict=True):
            for name, run in _fastest_first(runs):
                label = f"{name}, trained {run['minutes']:.0f} min"
                axes.plot(run["ms"], run[key], "o" if run["ours"] else "s", ms=8, label=label)
            axes.set(xlabel="ms from JPEG to boxes, 608 px, 2 CPU cores", ylabel=f"{key} on val")
            axes.set(xlim=(0, 1.08 * max(run["ms"] for run in runs.values())), ylim=(0, 1))
            axes.grid(axis="y", alpha=0.3)
        figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=3)

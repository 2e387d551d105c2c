"""The paper's Tables 5 to 9, the training that transfer saves, and its Figure 11."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np

from benchmarks.experiments.budgets import SOURCE_KINDS, STRATEGIES, TransferSettings
from benchmarks.experiments.reports import chart, spread, table
from benchmarks.experiments.results import Run
from yolo3_tiny_pv.boxes import Floats

NEAR_BEST = 0.9
# For each title and number of samples: mAP50 as [draws, epochs].
Curves = dict[str, dict[int, Floats]]


def _curves(
    titles: Mapping[str, str], settings: TransferSettings, curve: Callable[[str, int, int], Run]
) -> Curves:
    def draws(kind: str, count: int) -> Floats:
        return np.array([curve(kind, count, draw)["mAP50"] for draw in range(settings.draws)])

    return {
        title: {count: draws(kind, count) for count in settings.samples}
        for kind, title in titles.items()
    }


def transfer_curves(runs: dict[str, Run], settings: TransferSettings) -> Curves:
    return _curves(STRATEGIES, settings, lambda kind, count, draw: runs[f"{kind} {count} {draw}"])


def source_curves(runs: dict[str, Run], settings: TransferSettings) -> Curves:
    return _curves(
        SOURCE_KINDS,
        settings,
        lambda kind, count, draw: runs[f"{kind} {draw}"]["curves"][str(count)],
    )


def curve_table(curves: Curves, epochs: Sequence[int]) -> str:
    rows = [
        [title, count, *map(spread, draws.T.tolist())]
        for title, by_count in curves.items()
        for count, draws in by_count.items()
    ]
    return table(["Run", "Samples", f"Epoch {epochs[0]}", *epochs[1:]], rows)


def epochs_to_reach(curve: Floats, epochs: Sequence[int], score: float) -> int | None:
    return next((epoch for epoch, value in zip(epochs, curve, strict=True) if value >= score), None)


def saving_table(curves: Curves, epochs: Sequence[int]) -> str:
    """An epoch costs the same from scratch and fine-tuned, so epochs stand for time."""
    rows = []
    for count in curves[STRATEGIES["full"]]:
        scratch, tuned = (
            curves[STRATEGIES[key]][count].mean(axis=0) for key in ("scratch", "full")
        )
        slow, own, same = (
            epochs_to_reach(curve, epochs, NEAR_BEST * goal.max())
            for curve, goal in ((scratch, scratch), (tuned, tuned), (tuned, scratch))
        )
        assert slow
        cells = (
            f"{fast}, saving {1 - fast / slow:.0%}" if fast else "Never" for fast in (own, same)
        )
        rows.append([count, slow, *cells])
    header = (
        "Samples",
        "From scratch",
        "Fine-tuned, to its own best",
        "Fine-tuned, to scratch's best",
    )
    return table(header, rows)


def plot_curves(curves: Curves, settings: TransferSettings, path: Path) -> None:
    with chart(path, (3.6 * len(settings.samples), 3.8)) as figure:
        panels = figure.subplots(1, len(settings.samples), sharey=True, squeeze=False)[0]
        for axes, count in zip(panels, settings.samples, strict=True):
            axes.set(title=f"{count} samples", xlabel="Epoch")
            for title, by_count in curves.items():
                draws = by_count[count]
                axes.plot(settings.epochs, draws.mean(axis=0), marker=".", label=title)
                axes.fill_between(settings.epochs, draws.min(axis=0), draws.max(axis=0), alpha=0.15)
        panels[0].set_ylabel("mAP50 on val: mean and range of the draws")
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)

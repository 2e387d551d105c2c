"""Accuracy against time for an image: the shipped model beside Ultralytics, on one CPU."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.experiments.peer_data import write_peer_data
from benchmarks.experiments.reports import chart, table
from benchmarks.experiments.results import Results, Run
from benchmarks.peer import NETWORKS
from benchmarks.speed import run_in_peer
from benchmarks.timing import median_ms
from yolo3_tiny_pv import Detections, Detector
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.evaluation.metrics import Scores, score_detections
from yolo3_tiny_pv.files import read_text

MODELS = ("generic",)
PEER_EPOCHS = 150
AXES = {"mAP50": (0.5, 1.0), "mAP50-95": (0.2, 0.7)}


def _figures(scores: Scores) -> Run:
    report = scores.report({})
    return {
        "mAP50": report["mAP50"],
        "mAP50-95": report["mAP50-95"],
        "scratch": report["classes"]["scratch"]["mAP50"],
    }


def _score_peer(images: dict[str, dict[str, Any]], val: list[Sample]) -> Run:
    found = []
    for sample in val:
        image = images[sample.path.name]
        xyxy, scores = (np.array(image[key], np.float32) for key in ("xyxy", "scores"))
        labels = np.array(image["labels"], str)
        found.append(Detections(xyxy.reshape(-1, 4), scores, labels, sample.truth.size_wh))
    return _figures(score_detections(found, [sample.truth for sample in val]))


def _trained_peers(data: Path, val: list[Sample], python: Path, work: Path) -> dict[str, Run]:
    listing = write_peer_data(data / "train", work / "data").resolve()
    for network in NETWORKS:
        if not (work / f"{network}.pt").exists():
            run_in_peer(python, work, "peer_training", network, listing, PEER_EPOCHS)
    run_in_peer(python, work, "peer_scoring", listing, val[0].path.parent.resolve(), "found.json")
    runs = {}
    for name, peer in json.loads(read_text(work / "found.json")).items():
        # The peer gets whichever IoU for suppression scores best on `val`.
        best = max((_score_peer(one, val) for one in peer["found"]), key=lambda run: run["mAP50"])
        runs[name] = {"ms": round(peer["ms"], 2), "epochs": PEER_EPOCHS} | best
    return runs


def _untrained_peers(val: list[Sample], python: Path, work: Path) -> dict[str, Run]:
    run_in_peer(python, work, "peer_scoring", "untrained", val[0].path.parent.resolve(), "ms.json")
    times = json.loads(read_text(work / "ms.json"))
    return {name: {"ms": round(peer["ms"], 2)} for name, peer in times.items()}


def measure(data: Path, python: Path, train_peers: bool, results: Results, work: Path) -> None:
    """The peers' weights and exports are kept in `work`. Times are from one run, side by side."""
    val = load_dataset(data / "val").samples
    runs = (
        _trained_peers(data, val, python, work)
        if train_peers
        else _untrained_peers(val, python, work)
    )
    for name in MODELS:
        detector = Detector.load(name)
        ms = median_ms(detector.detect, [sample.path for sample in val])
        run = {"ms": round(ms, 2), "epochs": detector.info.training["recipe"]["epochs"]}
        runs[name] = run | _figures(score_samples(detector, val)[0])
    for name, run in runs.items():
        results.add(name, run)


def caption(runs: dict[str, Run]) -> str:
    if all("mAP50" in run for run in runs.values()):
        return "All were trained from scratch on the same images, with no pretrained weights."
    return "generic was trained from scratch. The peers were timed untrained, so have no score."


def _fastest_first(runs: dict[str, Run]) -> list[tuple[str, Run]]:
    return sorted(runs.items(), key=lambda item: item[1]["ms"])


def frontier_table(runs: dict[str, Run]) -> str:
    rows = [
        [
            f"`{name}`" if name in MODELS else name,
            run.get("epochs", "Untrained"),
            f"{run['ms']:.1f}",
            *(f"{run[key]:.3f}" if key in run else "" for key in ("mAP50", "mAP50-95", "scratch")),
        ]
        for name, run in _fastest_first(runs)
    ]
    return table(["Model", "Epochs", "ms", "mAP50", "mAP50-95", "AP50 on `scratch`"], rows)


def plot_frontier(runs: dict[str, Run], path: Path) -> None:
    """A model with no score is a line at its time."""
    with chart(path, (8, 3.4)) as figure:
        figure.suptitle(caption(runs), fontsize=10)
        for position, (key, limits) in enumerate(AXES.items(), 1):
            axes = figure.add_subplot(1, 2, position, ylabel=f"{key} on val", ylim=limits)
            axes.set(xlim=(0, 1.08 * max(run["ms"] for run in runs.values())))
            axes.grid(axis="y", alpha=0.3)
            for index, (name, run) in enumerate(_fastest_first(runs)):
                if key in run:
                    label = f"{name}, {run['epochs']} epochs"
                    marker = "o" if name in MODELS else "s"
                    axes.plot(run["ms"], run[key], marker, color=f"C{index}", ms=9, label=label)
                else:
                    axes.axvline(run["ms"], color=f"C{index}", ls="--", label=f"{name}, time only")
            axes.set_xlabel("ms from JPEG to boxes, 608 px, 2 CPU cores")
        figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=3)

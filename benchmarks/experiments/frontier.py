"""Accuracy against time for an image: the shipped models beside Ultralytics, on one CPU."""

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

MODELS = "generic", "generic-large"
SETTINGS = {"peer_epochs": 150}
CAPTION = "All were trained from scratch on the same 669 images, with no pretrained weights."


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


def measure(data: Path, python: Path, results: Results, work: Path) -> None:
    """The peers' weights and exports are kept in `work`. Times are from one run, side by side."""
    val, epochs = load_dataset(data / "val").samples, SETTINGS["peer_epochs"]
    listing = write_peer_data(data / "train", work / "data").resolve()
    for network in NETWORKS:
        if not (work / f"{network}.pt").exists():
            run_in_peer(python, work, "peer_training", network, listing, epochs)
    run_in_peer(python, work, "peer_scoring", listing, val[0].path.parent.resolve(), "found.json")
    for name in MODELS:
        detector = Detector.load(name)
        ms = median_ms(detector.detect, [sample.path for sample in val])
        run = {"ms": round(ms, 2), "epochs": detector.info.training["recipe"]["epochs"]}
        results.add(name, run | _figures(score_samples(detector, val)[0]))
    for name, peer in json.loads(read_text(work / "found.json")).items():
        # The peer gets whichever IoU for suppression scores best on `val`.
        best = max((_score_peer(one, val) for one in peer["found"]), key=lambda run: run["mAP50"])
        results.add(name, {"ms": round(peer["ms"], 2), "epochs": epochs} | best)


def frontier_table(runs: dict[str, Run]) -> str:
    rows = [
        [
            f"`{name}`" if name in MODELS else name,
            run["epochs"],
            f"{run['ms']:.1f}",
            *(f"{run[key]:.3f}" for key in ("mAP50", "mAP50-95", "scratch")),
        ]
        for name, run in sorted(runs.items(), key=lambda item: item[1]["ms"])
    ]
    return table(["Model", "Epochs", "ms", "mAP50", "mAP50-95", "AP50 on `scratch`"], rows)


def plot_frontier(runs: dict[str, Run], path: Path) -> None:
    with chart(path, (7.6, 3.9)) as figure:
        axes = figure.add_subplot(
            xlabel="Milliseconds from JPEG file to boxes, at 608 px on 2 CPU cores",
            ylabel="mAP50 on PV-Multi-Defect val",
        )
        for index, (name, run) in enumerate(sorted(runs.items(), key=lambda item: item[1]["ms"])):
            label = f"{name}, {run['epochs']} epochs"
            style = {"color": "tab:blue", "s": 90} if name in MODELS else {"color": "dimgrey"}
            axes.scatter(run["ms"], run["mAP50"], marker="oDsv^P"[index], label=label, **style)
            if name in MODELS:
                place = {"xytext": (0, 9), "textcoords": "offset points", "ha": "center"}
                axes.annotate(name, (run["ms"], run["mAP50"]), **place)  # type: ignore[arg-type]
        axes.set_title(CAPTION, fontsize=10)
        axes.set(xlim=(0, None), ylim=(0.7, 0.95))
        axes.grid(alpha=0.3)
        axes.legend(loc="lower left", fontsize=8)

"""Training, timing and scoring this project's models and Ultralytics', on one CPU."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.experiments.peer_data import write_peer_data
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

SHIPPED_MODELS = "generic", "generic-large"
QUICK_MODEL, MINUTES = "slim", 10
# As many seconds as a peer is timed for, so that a busy moment counts no more.
ROUNDS = 15
LISTING = "data/data.yaml"
# The peer trains half as fast again if glibc keeps the memory that PyTorch frees.
PEER_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "MALLOC_MMAP_MAX_": "0",
    "MALLOC_TRIM_THRESHOLD_": str(1 << 34),
}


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


def train_on_one_core(name: str, data: Path, python: Path, work: Path) -> None:
    """`name` is one of the peer's networks, or `slim`. A finished one is kept in `work`."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    try:
        if name == QUICK_MODEL and not (work / name).exists():
            options = f"--data={data / 'train'}", f"--minutes={MINUTES}", f"--out={work / name}"
            subprocess.run([sys.executable, "-m", "yolo3_tiny_pv", "train", *options], check=True)
        elif name != QUICK_MODEL and not (work / f"{name}.pt").exists():
            limit = json.dumps({"time": MINUTES / 60})
            listing = (work / LISTING).resolve()
            run_in_peer(python, work, "peer_training", name, listing, limit, **PEER_ENVIRONMENT)
    finally:
        os.sched_setaffinity(0, cores)


def _measure_peers(val: list[Sample], python: Path, work: Path) -> dict[str, Run]:
    listing, images = (work / LISTING).resolve(), val[0].path.parent.resolve()
    run_in_peer(python, work, "peer_scoring", listing, images, "found.json")
    runs = {}
    for name, peer in json.loads(read_text(work / "found.json")).items():
        # The peer gets whichever IoU for suppression scores best on `val`.
        scores = [_score_peer(one, val) for one in peer.pop("found")]
        runs[name] = {"ours": False} | peer | max(scores, key=lambda run: run["mAP50"])
    return runs


def _measure_ours(model: str | Path, val: list[Sample]) -> Run:
    detector = Detector.load(model)
    training = detector.info.training
    return {
        "ours": True,
        "minutes": round(training["seconds"] / 60, 1),
        "epochs": training["history"][-1]["epoch"],
        "ms": round(median_ms(detector.detect, [sample.path for sample in val], ROUNDS), 2),
    } | _figures(score_samples(detector, val)[0])


def measure(data: Path, python: Path, results: Results, work: Path) -> None:
    """Weights and exports are kept in `work`. Times are from one run, side by side."""
    write_peer_data(data / "train", (work / LISTING).parent)
    for name in *NETWORKS, QUICK_MODEL:
        train_on_one_core(name, data, python, work)
    val = load_dataset(data / "val").samples
    runs = _measure_peers(val, python, work)
    runs |= {name: _measure_ours(name, val) for name in SHIPPED_MODELS}
    runs[QUICK_MODEL] = _measure_ours(work / QUICK_MODEL, val)
    for name, run in runs.items():
        results.add(name, run)

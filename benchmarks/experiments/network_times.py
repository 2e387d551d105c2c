"""Each network's time from file to boxes, on the int8 path."""

from pathlib import Path

import numpy as np

from benchmarks.experiments.budgets import NetworkSettings
from benchmarks.experiments.network_runs import network_plan
from benchmarks.experiments.results import Results
from benchmarks.timing import median_ms
from yolo3_tiny_pv.datasets.dataset import Dataset
from yolo3_tiny_pv.files import atomic_folder
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.model_folder import GRAPH_FILE, GRAPH_WEIGHTS_FILE
from yolo3_tiny_pv.inference.runtime import OpenVinoBackend
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.keras_backend import float_predictor
from yolo3_tiny_pv.training.quantizing import write_int8_graph

IMAGES = 10


def time_networks(data: Dataset, settings: NetworkSettings, results: Results, work: Path) -> None:
    """The networks are untrained, so that they can be timed where they were not trained."""
    paths = [sample.path for sample in data.samples[:IMAGES]]
    for network, size in settings.rows():
        plan, folder = network_plan(data, network, size, settings), work / f"{network}-{size}"
        if not folder.exists():
            with atomic_folder(folder) as scratch:
                tiles = np.array(Batches(plan).batch(0, plan.config.augmentation)[0][:2])
                write_int8_graph(float_predictor(plan.info), tiles, scratch / GRAPH_FILE)
        backend = OpenVinoBackend(folder / GRAPH_FILE, folder / GRAPH_WEIGHTS_FILE)
        plan.info.score_thresholds = dict.fromkeys(plan.info.classes, 0.5)
        detect = Detector(plan.info, backend).detect
        results.add(f"{network} {size}", {"ms": round(median_ms(detect, paths), 2)})

"""Each network's time from file to boxes, on the int8 path."""

import json
import math
from pathlib import Path

from benchmarks.experiments.budgets import NetworkSettings
from benchmarks.experiments.network_runs import network_plan
from benchmarks.experiments.results import Results
from benchmarks.timing import median_ms
from yolo3_tiny_pv.datasets.dataset import Dataset
from yolo3_tiny_pv.files import atomic_folder, read_text, write_text
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.model_folder import GRAPH_FILE, GRAPH_WEIGHTS_FILE
from yolo3_tiny_pv.inference.runtime import OpenVinoBackend
from yolo3_tiny_pv.models.networks import build_network
from yolo3_tiny_pv.models.predictor import build_predictor
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.quantizing import write_int8_graph

IMAGES = 30
COUNT_FILE = "parameters.json"


def time_networks(data: Dataset, settings: NetworkSettings, results: Results, work: Path) -> None:
    """The networks are untrained, so that they can be timed where they were not trained."""
    paths = [sample.path for sample in data.samples[:IMAGES]]
    for network, size in settings.rows():
        plan, folder = network_plan(data, network, size, settings), work / f"{network}-{size}"
        if not folder.exists():
            with atomic_folder(folder) as scratch:
                tiles = Batches(plan).batch(0, plan.config.augmentation)[0][:2]
                built = build_network(network, size, len(plan.info.classes))
                write_int8_graph(build_predictor(built, plan.grid), tiles, scratch / GRAPH_FILE)
                write_text(scratch / COUNT_FILE, json.dumps({"parameters": built.count_params()}))
        backend = OpenVinoBackend(folder / GRAPH_FILE, folder / GRAPH_WEIGHTS_FILE)
        plan.info.score_thresholds = dict.fromkeys(plan.info.classes, 0.5)
        plan.info.imagery.novelty_limit = math.inf
        detect = Detector(plan.info, backend).detect
        run = {"ms": round(median_ms(detect, paths), 2)}
        results.add(f"{network} {size}", run | json.loads(read_text(folder / COUNT_FILE)))

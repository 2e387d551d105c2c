"""From trained weights to a model folder."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import keras
import numpy as np

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.evaluation.evaluate import evaluate_samples, score_samples
from yolo3_tiny_pv.evaluation.thresholds import choose_thresholds
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.inference import model_folder as layout
from yolo3_tiny_pv.inference.candidates import FAINT_SCORE
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.model_folder import ModelFolder, SeenImages
from yolo3_tiny_pv.machine import map_in_order
from yolo3_tiny_pv.models.networks import build_network
from yolo3_tiny_pv.models.predictor import build_predictor
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.destination import HOLDOUT_FOLDER
from yolo3_tiny_pv.training.plan import Plan
from yolo3_tiny_pv.training.quantizing import write_int8_graph

CALIBRATION_VIEWS = 128
# Views that describe the imagery: this many for each training image, up to the most.
VIEWS_PER_IMAGE, MOST_VIEWS = 8, 1024
# The limit is this far above all but the oddest of the model's own images.
NOVELTY_MARGIN, NOVELTY_PERCENTILE = 1.5, 99


def _views(plan: Plan, batches: Batches) -> Iterator[Pixels]:
    """Batches of training views, single images but for a few mosaics."""
    augmentation = plan.config.augmentation
    augmentation = augmentation.model_copy(update={"mosaic": augmentation.mosaic / 3})
    views = min(VIEWS_PER_IMAGE * len(plan.training), MOST_VIEWS)
    for step in range(math.ceil(views / plan.config.batch_size)):
        yield batches.batch(step, augmentation)[0]


def _write_graphs(trained: keras.Model, plan: Plan, batches: Batches, folder: Path) -> None:
    info = plan.info
    network = build_network(info.network, info.input_size, len(info.classes))
    network.set_weights(trained.get_weights())
    describer = keras.Model(network.input, network.output["features"])
    features, calibration = [], []
    for images in _views(plan, batches):
        features.append(describer.predict_on_batch(images))
        calibration += list(images[: CALIBRATION_VIEWS - len(calibration)])
    predictor = build_predictor(network, plan.grid)
    predictor.get_layer("novelty").adapt(np.concatenate(features))
    predictor.save_weights(folder / layout.WEIGHTS_FILE)
    write_int8_graph(predictor, np.stack(calibration), folder / layout.GRAPH_FILE)


def _novelty_limit(detector: Detector, plan: Plan) -> float:
    def novelty(sample: Sample) -> float:
        return min(one.novelty for one in detector.scan(read_image(sample.path), 1, bulk=True))

    by_hash = sorted(plan.training, key=lambda sample: sample.sha256)
    novelties = list(map_in_order(novelty, plan.held_out[:MOST_VIEWS] + by_hash[:MOST_VIEWS]))
    return round(NOVELTY_MARGIN * max(float(np.percentile(novelties, NOVELTY_PERCENTILE)), 1), 3)


def package_model(
    trained: keras.Model, plan: Plan, batches: Batches, folder: Path, run: dict[str, Any]
) -> None:
    """Fill `folder`. The thresholds, the novelty limit and the metrics come from the int8 graph."""
    _write_graphs(trained, plan, batches, folder)
    ids = (
        sorted({sample.sha256[: layout.IMAGE_ID_LENGTH] for sample in samples})
        for samples in (plan.training, plan.held_out)
    )
    seen = SeenImages(trained=next(ids), held_out=next(ids))
    (folder / layout.IMAGES_FILE).write_bytes(seen.model_dump_json().encode())

    info = plan.info.model_copy(deep=True)
    detector = Detector.load(ModelFolder.seal(folder, info))
    info.imagery.novelty_limit = _novelty_limit(detector, plan)
    info.score_thresholds = choose_thresholds(
        score_samples(detector, plan.held_out, FAINT_SCORE)[0], info.classes
    )
    evaluation = evaluate_samples(Detector.load(ModelFolder.seal(folder, info)), plan.held_out)
    evaluation.save(folder / HOLDOUT_FOLDER)
    info.metrics = {key: value for key, value in evaluation.report.items() if key != "confusion"}
    info.training |= run
    ModelFolder.seal(folder, info)

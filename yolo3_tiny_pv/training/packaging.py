"""From trained weights to a model folder."""

import math
from collections.abc import Iterator
from itertools import chain, islice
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
from yolo3_tiny_pv.inference.detector import Detector, frame_novelty
from yolo3_tiny_pv.inference.model_folder import ModelFolder, SeenImages
from yolo3_tiny_pv.machine import map_in_order
from yolo3_tiny_pv.models.networks import build_network
from yolo3_tiny_pv.models.predictor import build_predictor
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.config import Augmentation
from yolo3_tiny_pv.training.keras_backend import load_predictor
from yolo3_tiny_pv.training.outcome import measure_against_parent
from yolo3_tiny_pv.training.plan import Plan
from yolo3_tiny_pv.training.quantizing import write_int8_graph

CALIBRATION_VIEWS = 128
# Views that describe the imagery: this many for each training image, up to the most.
VIEWS_PER_IMAGE, MOST_VIEWS = 8, 512
# The limit is well above most of the model's own images, and just above odd ones such as a dead
# module, which is all black.
NOVELTY_PERCENTILES, NOVELTY_MARGINS = (95, 99.5), (1.7, 1.1)
# Fewer images than enough miss much of their own imagery, so their limit is wider.
ENOUGH_IMAGES, MOST_IMAGES = 100, 1000


def _views(plan: Plan, batches: Batches) -> Iterator[Pixels]:
    """Batches of training views, single images but for a few mosaics."""
    # Wilder views than these would make other imagery look familiar.
    augmentation = Augmentation(mosaic=0.2, blackout=plan.config.augmentation.blackout)
    views = min(VIEWS_PER_IMAGE * len(plan.training), MOST_VIEWS)
    for step in range(math.ceil(views / plan.config.batch_size)):
        yield batches.batch(step, augmentation)[0]


def _teaching_parent(plan: Plan) -> ModelFolder | None:
    return plan.inheritance.parent if plan.inheritance and plan.inheritance.kept else None


def _write_graphs(trained: keras.Model, plan: Plan, batches: Batches, folder: Path) -> None:
    info = plan.info
    network = build_network(info.network, info.input_size, len(info.classes))
    network.set_weights(trained.get_weights())
    predictor = build_predictor(network, plan.grid)
    novelty = predictor.get_layer("novelty")
    views = _views(plan, batches)
    first = list(islice(views, math.ceil(CALIBRATION_VIEWS / plan.config.batch_size)))
    calibration = np.concatenate(first)[:CALIBRATION_VIEWS]
    if teacher := _teaching_parent(plan):
        # The parent has seen far more of this imagery, and teaching held its features in place.
        novelty.set_weights(load_predictor(teacher).get_layer("novelty").get_weights())
    else:
        describer = keras.Model(network.input, network.output["features"])
        features = [describer.predict_on_batch(images) for images in chain(first, views)]
        novelty.adapt(np.concatenate(features), calibration)
    predictor.save_weights(folder / layout.WEIGHTS_FILE)
    write_int8_graph(predictor, calibration, folder / layout.GRAPH_FILE)


def _novelty_limit(detector: Detector, plan: Plan) -> float:
    def novelty(sample: Sample) -> float:
        return frame_novelty(detector.scan(read_image(sample.path), 1, bulk=True))

    by_hash = sorted(plan.training, key=lambda sample: sample.sha256)
    novelties = list(map_in_order(novelty, plan.held_out[:MOST_IMAGES] + by_hash[:MOST_IMAGES]))
    limits = np.percentile(novelties, NOVELTY_PERCENTILES).clip(1) * NOVELTY_MARGINS
    widening = 1 if _teaching_parent(plan) else max(ENOUGH_IMAGES / len(novelties), 1) ** (1 / 3)
    return round(float(limits.max() * widening), 3)


def package_model(
    trained: keras.Model, plan: Plan, batches: Batches, folder: Path, run: dict[str, Any]
) -> None:
    """Fill `folder`. The thresholds, the novelty limit and the metrics come from the int8 graph."""
    _write_graphs(trained, plan, batches, folder)
    heritage = plan.inheritance
    seen = heritage.parent.seen_images() if heritage else SeenImages(trained=[], held_out=[])
    seen = seen.with_samples(plan.training, plan.held_out)
    (folder / layout.IMAGES_FILE).write_bytes(seen.model_dump_json().encode())

    info = plan.info.model_copy(deep=True)
    detector = Detector.load(ModelFolder.seal(folder, info))
    info.imagery.novelty_limit = _novelty_limit(detector, plan)
    info.score_thresholds = choose_thresholds(
        score_samples(detector, plan.held_out, FAINT_SCORE)[0], info.classes
    )
    if heritage and heritage.kept:
        known = heritage.parent.info
        info.imagery.novelty_limit = max(info.imagery.novelty_limit, known.imagery.novelty_limit)
        info.score_thresholds |= {name: known.score_thresholds[name] for name in heritage.kept}
    detector = Detector(info, detector.backend(), detector.backend(bulk=True))
    if heritage:
        info.training["transfer"] |= measure_against_parent(detector, plan, heritage)
    evaluation = evaluate_samples(detector, plan.held_out)
    evaluation.save(folder / layout.HOLDOUT_FOLDER)
    info.metrics = {key: value for key, value in evaluation.report.items() if key != "confusion"}
    info.training |= run
    ModelFolder.seal(folder, info)

"""A fine-tuning plan, from the parent, the site's images and this machine."""

import math
from dataclasses import replace

import numpy as np

from yolo3_tiny_pv.datasets.dataset import Dataset, Sample, count_boxes
from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.inference.detector import Detector, frame_novelty
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.machine import map_in_order
from yolo3_tiny_pv.models.anchors import anchor_fit
from yolo3_tiny_pv.training import sizing
from yolo3_tiny_pv.training.config import FinetuneConfig, TrainConfig
from yolo3_tiny_pv.training.plan import Inheritance, Plan, plan_for, scaled_boxes_wh, split_samples
from yolo3_tiny_pv.training.site_schedule import schedule

# The parent's anchors stay unless they fit the site's boxes this much worse than new ones.
LEAST_ANCHOR_FIT = 0.5
IMAGERY_SAMPLES = 64


def fits_parent(parent: Detector, samples: list[Sample]) -> bool:
    spread = samples[:: math.ceil(len(samples) / IMAGERY_SAMPLES)]
    scans = map_in_order(lambda sample: parent.scan(read_image(sample.path), 1, True), spread)
    typical = np.median([frame_novelty(passes) for passes in scans])
    # The limit allows for odd images. A typical one is much nearer to 1.
    return bool(typical <= (1 + parent.info.imagery.novelty_limit) / 2)


def make_site_plan(
    parent: ModelFolder, data: Dataset, val: Dataset | None, config: FinetuneConfig
) -> Plan:
    known, detector = parent.info, Detector.load(parent)
    training, held_out = split_samples(data, val, config.holdout, parent.seen_images())
    labelled = {class_key(name): name for name in count_boxes(training)}
    # Known classes keep the parent's order and take the site's spelling.
    classes = {class_key(name): name for name in known.classes} | labelled
    unlabelled = [name for key, name in classes.items() if key not in labelled]
    same_imagery = fits_parent(detector, training)
    heritage = Inheritance(
        parent,
        trainable_layers=config.trainable_layers if config.strategy == "freeze" else None,
        same_imagery=same_imagery,
        kept=unlabelled if same_imagery else [],
        dormant=[] if same_imagery else unlabelled,
    )

    size = config.input_size or (
        known.input_size if same_imagery else sizing.choose_input_size(training)
    )
    scale = config.scale or sizing.choose_scale(training, size)
    if config.max_latency_ms:
        sample = sizing.median_sample(training)
        size, scale = sizing.fit_budget(detector, sample, size, scale, config.max_latency_ms)
    settings = {
        "network": known.network,
        "input_size": size,
        "scale": scale,
        "nms_iou": known.nms_iou,
    }
    recipe = TrainConfig.model_validate(schedule(config, heritage, len(training)) | settings)
    plan = plan_for(training, held_out, recipe, list(classes.values()))

    boxes_wh = scaled_boxes_wh(training, size, scale)
    fits = [anchor_fit(boxes_wh, np.array(info.anchors)) for info in (known, plan.info)]
    if config.anchors == "new" and heritage.kept:
        raise InputError(f"new anchors would erase {', '.join(heritage.kept)}, which need the old")
    fit_badly = fits[0] < LEAST_ANCHOR_FIT * fits[1] and not heritage.kept
    renew = config.anchors == "new" or (config.anchors == "auto" and fit_badly)
    plan.info.anchors = plan.info.anchors if renew else known.anchors
    plan.info.parent = parent.id
    plan.info.training["transfer"] = {
        "strategy": config.strategy,
        "trainable_layers": heritage.trainable_layers,
        "same_imagery": same_imagery,
        "new_anchors": renew,
        "added_classes": list(classes.values())[len(known.classes) :],
        "kept_classes": heritage.kept,
        "dormant_classes": heritage.dormant,
    }
    return replace(plan, inheritance=heritage)

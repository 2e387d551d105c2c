"""A fine-tuning plan, from the parent, the site's images and this machine."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from yolo3_tiny_pv.datasets.dataset import Dataset, Sample, count_boxes
from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.inference.detector import Detector, frame_novelty
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.inference.runtime import cpu_has_bfloat16
from yolo3_tiny_pv.machine import map_in_order
from yolo3_tiny_pv.models.anchors import anchor_fit
from yolo3_tiny_pv.training import sizing
from yolo3_tiny_pv.training.config import FinetuneConfig, Recipe, TrainConfig
from yolo3_tiny_pv.training.plan import Inheritance, Plan, plan_for, scaled_boxes_wh, split_samples

# The parent's anchors stay unless they fit the site's boxes this much worse than new ones.
LEAST_ANCHOR_FIT = 0.5
IMAGERY_SAMPLES = 64
# A run on FEW_IMAGES takes these steps or minutes. Both grow with the root of the image count.
FEW_IMAGES, STEPS, MINUTES = 25, 900, 0.9
WITHOUT_BFLOAT16, WITH_TEACHER, LARGE_NETWORK = 2.5, 2.5, 15
FULL_RATE, KEEPING_RATE, FROZEN_RATE = 0.004, 0.003, 0.01
KEEPING_AVERAGING = 0.25
# A very short run gains more from many steps than from steady ones.
SHORT_MINUTES, SHORT_BATCH_SIZE = 0.25, 4
# The large networks train with AdamW, at this share of those rates.
ADAMW_SHARE = 0.1
# A few images of a new kind show little of its range, so their views vary far more.
NEW_IMAGERY_VIEWS: dict[str, float] = {
    "mosaic": 1,
    "plain_ending": 0,
    "focus": 0.8,
    "turn": 0.5,
    "scale": 0.6,
    "gain": 0.2,
    "brightness": 0.1,
    "tint": 0.1,
    "grey": 0.25,
}
# Blur and noise stop a few boxes being learnt by heart. Gain and blackouts show the teacher
# saturated and dead cells, which the site's images may lack.
KEEPING_VIEWS = {"focus": 0.6, "turn": 0.1, "gain": 0.2, "blur": 0.4, "noise": 0.6, "blackout": 0.3}


def fits_parent(parent: Detector, samples: list[Sample]) -> bool:
    spread = samples[:: math.ceil(len(samples) / IMAGERY_SAMPLES)]
    scans = map_in_order(lambda sample: parent.scan(read_image(sample.path), 1, True), spread)
    typical = np.median([frame_novelty(passes) for passes in scans])
    # The limit allows for odd images. A typical one is much nearer to 1.
    return bool(typical <= (1 + parent.info.imagery.novelty_limit) / 2)


def _schedule(config: FinetuneConfig, heritage: Inheritance, images: int) -> dict[str, Any]:
    """What the user set, over what suits these samples and this machine."""
    rate = KEEPING_RATE if heritage.kept else FULL_RATE
    chosen: dict[str, Any] = {
        "learning_rate": FROZEN_RATE if heritage.trainable_layers else rate,
        # Decay would wear away what the parent knows and the site's images do not rehearse.
        "weight_decay": 0,
    }
    is_slim = heritage.parent.info.network == "slim"
    if not is_slim:
        chosen |= {"optimizer": "adamw", "learning_rate": chosen["learning_rate"] * ADAMW_SHARE}
    if heritage.kept:
        chosen["averaging"] = KEEPING_AVERAGING
    if config.minutes and config.minutes <= SHORT_MINUTES:
        chosen["batch_size"] = SHORT_BATCH_SIZE
    if not (config.epochs or config.minutes):
        growth = math.sqrt(max(images / FEW_IMAGES, 1))
        slowness = 1 if cpu_has_bfloat16() else WITHOUT_BFLOAT16
        slowness *= 1 if is_slim else LARGE_NETWORK
        slowness *= WITH_TEACHER if heritage.kept else 1
        chosen["epochs"] = math.ceil(STEPS * growth * config.batch_size / images)
        chosen["minutes"] = round(MINUTES * growth * slowness, 2)
    shared = set(Recipe.model_fields)
    given = config.model_dump(include=shared, exclude_unset=True)
    views = (
        NEW_IMAGERY_VIEWS if not heritage.same_imagery else KEEPING_VIEWS if heritage.kept else {}
    )
    views = views | given.get("augmentation", {})
    return config.model_dump(include=shared) | chosen | given | {"augmentation": views}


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
    recipe = TrainConfig.model_validate(_schedule(config, heritage, len(training)) | settings)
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

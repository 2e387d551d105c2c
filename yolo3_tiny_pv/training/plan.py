"""What is settled before the first step: the split, the classes, the scale and the anchors."""

import math
from dataclasses import dataclass, field

import numpy as np

from yolo3_tiny_pv.boxes import Floats, sizes_wh
from yolo3_tiny_pv.datasets.dataset import Dataset, Sample, count_boxes, fingerprint
from yolo3_tiny_pv.datasets.splits import hold_out
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.inference.model_folder import (
    Imagery,
    ModelFolder,
    ModelInfo,
    SeenImages,
    TrainingData,
)
from yolo3_tiny_pv.inference.tiling import pass_scales
from yolo3_tiny_pv.models.anchors import STRIDES, AnchorGrid, cluster_anchors
from yolo3_tiny_pv.training.config import TrainConfig
from yolo3_tiny_pv.training.sizing import choose_scale, median_sample

DEFAULT_EPOCHS, FEWEST_DEFAULT_STEPS = 150, 2000
# Channels of a grey JPEG differ by no more than this on average.
GREY_SPREAD = 2


@dataclass(frozen=True)
class Inheritance:
    """What a fine-tuned model takes from its parent."""

    parent: ModelFolder
    # None where all layers train.
    trainable_layers: int | None
    same_imagery: bool
    # The parent's classes that the site did not label. In imagery that it knows, the parent goes
    # on teaching them. In other imagery its answers are noise, and they lie dormant.
    kept: list[str]
    dormant: list[str]


@dataclass(frozen=True)
class Source:
    """Images of one origin. No mosaic mixes sources, whose labels may cover other classes."""

    samples: list[Sample]
    # The classes that were looked for in them.
    labelled: list[str]
    # How much a missing box of another class counts in the loss.
    unlabelled_weight: float = 1.0
    # How often it is drawn, relative to the others.
    weight: float = 1.0
    # Settings of `Augmentation` that differ for it.
    views: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    config: TrainConfig
    training: list[Sample]
    held_out: list[Sample]
    # The model to be. Its thresholds and novelty limit are set after training.
    info: ModelInfo
    inheritance: Inheritance | None = None
    # `training` by origin, where it has several.
    sources: list[Source] = field(default_factory=list)

    @property
    def grid(self) -> AnchorGrid:
        return anchor_grid(self.info)

    @property
    def steps_per_epoch(self) -> float:
        return len(self.training) / self.config.batch_size

    def progress(self, steps: int, seconds: float) -> float:
        """From 0 to 1, by whichever of the epochs and the minutes runs out first."""
        epochs, minutes = self.config.epochs, self.config.minutes
        if epochs:
            most_steps = epochs * self.steps_per_epoch
        elif minutes:
            most_steps = math.inf
        else:
            most_steps = max(DEFAULT_EPOCHS * self.steps_per_epoch, FEWEST_DEFAULT_STEPS)
        return min(1.0, max(steps / most_steps, seconds / (60 * (minutes or math.inf))))


def anchor_grid(info: ModelInfo) -> AnchorGrid:
    return AnchorGrid(info.input_size, STRIDES[info.network], info.anchors)


def split_samples(
    data: Dataset, val: Dataset | None, share: float, seen: SeenImages | None = None
) -> tuple[list[Sample], list[Sample]]:
    """Training and held-out samples. `seen` holds the images of the model's ancestors.

    A `test` split is never touched, no copy of a held-out image is trained on, and nothing that
    an ancestor trained on is held out.
    """
    for dataset in filter(None, (data, val)):
        dataset.require_usable()
    held_out = (val.part("val") or val.samples) if val else data.part("val")
    reserved = {sample.sha256 for sample in held_out + data.part("test")}
    reserved_groups = {sample.group for sample in data.samples if sample.sha256 in reserved}
    training = [s for s in data.part("train", None) if s.group not in reserved_groups]
    if not count_boxes(training):
        raise InputError(f"{data.root}: no labelled boxes outside the validation and test images")
    learnt = seen.trained_groups(data.samples + held_out) if seen else set()
    if not held_out:
        return hold_out(training, share, learnt)
    held_out = [sample for sample in held_out if sample.group not in learnt]
    if not count_boxes(held_out):
        root = (val or data).root
        raise InputError(
            f"{root}: no labelled boxes in validation images that are new to the model"
        )
    return training, held_out


def is_grey(samples: list[Sample]) -> bool:
    some = samples[:: len(samples) // 16 + 1]
    return all(np.ptp(read_image(s.path)[::8, ::8], axis=2).mean() <= GREY_SPREAD for s in some)


def scaled_boxes_wh(samples: list[Sample], input_size: int, scale: float) -> Floats:
    """The boxes' sizes as the network sees them."""
    parts = [
        sizes_wh(sample.truth.xyxy) * pass_scales(sample.truth.size_wh, input_size, scale)[-1]
        for sample in samples
    ]
    return np.concatenate(parts).clip(max=input_size)


def plan_for(
    training: list[Sample], held_out: list[Sample], config: TrainConfig, classes: list[str]
) -> Plan:
    size = config.input_size
    scale = config.scale or choose_scale(training, size)
    boxes_wh = scaled_boxes_wh(training, size, scale)
    info = ModelInfo(
        network=config.network,
        input_size=size,
        scale=scale,
        classes=classes,
        anchors=config.anchors or cluster_anchors(boxes_wh, config.anchor_count, config.seed),
        score_thresholds=dict.fromkeys(classes, 0.0),
        nms_iou=config.nms_iou,
        imagery=Imagery(
            colour="grey" if is_grey(training) else "colour",
            median_size_wh=median_sample(training).truth.size_wh,
            novelty_limit=1.0,
        ),
        data=TrainingData(
            fingerprint=fingerprint(training),
            images=len(training),
            held_out_images=len(held_out),
            boxes=count_boxes(training),
        ),
        training={"recipe": config.model_dump(mode="json")},
    )
    return Plan(config, training, held_out, info)


def make_plan(data: Dataset, val: Dataset | None, config: TrainConfig) -> Plan:
    training, held_out = split_samples(data, val, config.holdout)
    return plan_for(training, held_out, config, list(count_boxes(training)))

"""What is settled before the first step: the split, the classes, the scale and the anchors."""

import math
from dataclasses import dataclass

import numpy as np

from yolo3_tiny_pv.boxes import Size, sizes_wh
from yolo3_tiny_pv.datasets.dataset import Dataset, Sample, count_boxes, fingerprint
from yolo3_tiny_pv.datasets.splits import hold_out
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.inference.model_folder import Imagery, ModelInfo, TrainingData
from yolo3_tiny_pv.inference.tiling import pass_scales, whole_frame_scale
from yolo3_tiny_pv.models.anchors import STRIDES, AnchorGrid, cluster_anchors
from yolo3_tiny_pv.training.config import TrainConfig

# Frames are tiled where shrinking would leave a quarter of the boxes thinner than this.
THINNEST_BOX = 6.0
DEFAULT_EPOCHS, FEWEST_DEFAULT_STEPS = 150, 2000
# Channels of a grey JPEG differ by no more than this on average.
GREY_SPREAD = 2


@dataclass(frozen=True)
class Plan:
    config: TrainConfig
    training: list[Sample]
    held_out: list[Sample]
    # The model to be. Its thresholds and novelty limit are set after training.
    info: ModelInfo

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


def _split(data: Dataset, val: Dataset | None, share: float) -> tuple[list[Sample], list[Sample]]:
    """A `test` split is never touched, and no copy of a held-out image is trained on."""
    for dataset in filter(None, (data, val)):
        dataset.require_usable()
    held_out = (val.part("val") or val.samples) if val else data.part("val")
    reserved = {sample.sha256 for sample in held_out + data.part("test")}
    reserved_groups = {sample.group for sample in data.samples if sample.sha256 in reserved}
    training = [s for s in data.part("train", None) if s.group not in reserved_groups]
    if not count_boxes(training):
        raise InputError(f"{data.root}: no labelled boxes outside the validation and test images")
    if not held_out:
        return hold_out(training, share)
    if not count_boxes(held_out):
        raise InputError(f"{(val or data).root}: the validation images have no labelled boxes")
    return training, held_out


def _choose_scale(samples: list[Sample], median_size_wh: Size, input_size: int) -> float:
    thin_side = np.percentile(
        np.concatenate([sizes_wh(s.truth.xyxy).min(axis=1) for s in samples]), 25
    )
    needed = min(1.0, THINNEST_BOX / float(thin_side))
    scale = max(whole_frame_scale(median_size_wh, input_size), needed)
    return pass_scales(median_size_wh, input_size, scale)[-1]


def _is_grey(samples: list[Sample]) -> bool:
    spread = (
        np.ptp(read_image(s.path)[::8, ::8], axis=2) for s in samples[:: len(samples) // 16 + 1]
    )
    return all(channels.mean() <= GREY_SPREAD for channels in spread)


def make_plan(data: Dataset, val: Dataset | None, config: TrainConfig) -> Plan:
    training, held_out = _split(data, val, config.holdout)
    by_area = sorted((sample.truth.size_wh for sample in training), key=math.prod)
    median_size_wh, size = by_area[len(by_area) // 2], config.input_size
    scale = config.scale or _choose_scale(training, median_size_wh, size)
    boxes_wh = [
        sizes_wh(s.truth.xyxy) * pass_scales(s.truth.size_wh, size, scale)[-1] for s in training
    ]
    boxes = count_boxes(training)
    info = ModelInfo(
        network=config.network,
        input_size=size,
        scale=scale,
        classes=list(boxes),
        anchors=config.anchors
        or cluster_anchors(
            np.minimum(np.concatenate(boxes_wh), size), config.anchor_count, config.seed
        ),
        score_thresholds=dict.fromkeys(boxes, 0.0),
        nms_iou=config.nms_iou,
        imagery=Imagery(
            colour="grey" if _is_grey(training) else "colour",
            median_size_wh=median_size_wh,
            novelty_limit=1.0,
        ),
        data=TrainingData(
            fingerprint=fingerprint(training),
            images=len(training),
            held_out_images=len(held_out),
            boxes=boxes,
        ),
        training={"recipe": config.model_dump(mode="json")},
    )
    return Plan(config, training, held_out, info)

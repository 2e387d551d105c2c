"""A site's labels as samples, split in the same way at the site and in the cloud."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.datasets.splits import hold_out
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.messages import Label
from yolo3_tiny_pv.inference.model_folder import ModelFolder, SeenImages

HOLD_OUT_SHARE = 0.2
MOST_SCORED = 500


@dataclass(frozen=True)
class Split:
    training: list[Sample]
    # Empty where the labels are too few. It then has no say about a model.
    held_out: list[Sample]


def seen_by(models: Iterable[ModelFolder]) -> SeenImages:
    trained = {image for model in models for image in model.seen_images().trained}
    return SeenImages(trained=sorted(trained), held_out=[])


def _as_sample(label: Label, images: Path) -> Sample:
    corners, names = [box[1:] for box in label.boxes], [box[0] for box in label.boxes]
    truth = Detections.labelled(corners, names, label.size_wh)
    return Sample(images / label.image, truth, label.image, label.group)


def split_labels(labels: Sequence[Label], images: Path, seen: SeenImages) -> Split:
    """Nothing that `seen` was trained on is held out, nor its copies, nor its flight's others."""
    samples = {label.image: _as_sample(label, images) for label in labels}
    by_unit = [replace(samples[label.image], group=label.unit) for label in labels]
    try:
        parts = hold_out(by_unit, HOLD_OUT_SHARE, seen.trained_groups(by_unit))
    except InputError:
        return Split(list(samples.values()), [])
    return Split(*([samples[sample.sha256] for sample in part] for part in parts))


def to_score(samples: Sequence[Sample]) -> list[Sample]:
    """At most MOST_SCORED, always the same ones, and at least one with a box if any has."""
    by_hash = sorted(samples, key=lambda sample: sample.sha256)
    first = [sample for sample in by_hash if len(sample.truth)][:1]
    return first and first + [s for s in by_hash if s is not first[0]][: MOST_SCORED - 1]

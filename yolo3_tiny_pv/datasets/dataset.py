"""Labelled images, whatever format they came in."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError


@dataclass(frozen=True)
class Problem:
    """A fault in a data set. A fatal one stops training and scoring; others leave something out."""

    message: str
    fatal: bool = False


@dataclass(frozen=True, eq=False)
class Sample:
    path: Path
    truth: Detections
    sha256: str
    # Shared by an image and its copies.
    group: str
    # `train`, `val` or `test` where the data set says so.
    split: str | None = None


@dataclass(frozen=True)
class Dataset:
    root: Path
    samples: list[Sample]
    formats: list[str] = field(default_factory=list)
    unlabelled: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def require_usable(self) -> None:
        faults = [problem.message for problem in self.problems if problem.fatal]
        if len(faults) > 1:
            raise InputError(f"{faults[0]}\n`pvdetect data check` lists {len(faults) - 1} more.")
        if faults:
            raise InputError(faults[0])
        if not self.samples:
            formats = "Pascal VOC, YOLO, COCO, LabelMe or CSV"
            raise InputError(f"{self.root}: no images with {formats} labels were found")

    def part(self, *splits: str | None) -> list[Sample]:
        return [sample for sample in self.samples if sample.split in splits]


def count_boxes(samples: Iterable[Sample]) -> dict[str, int]:
    """Boxes for each class, in name order."""
    counts = Counter(label for sample in samples for label in sample.truth.labels.tolist())
    return dict(sorted(counts.items()))


def fingerprint(samples: Iterable[Sample]) -> str:
    """A hash of the images and their labels, whatever their names, order or label format."""
    lines = (
        f"{sample.sha256} {sorted((one.label, [*map(round, one.box)]) for one in sample.truth)}"
        for sample in samples
    )
    return hashlib.sha256("\n".join(sorted(lines)).encode()).hexdigest()

"""What `data check` reports."""

from collections import Counter
from typing import Any

import numpy as np

from yolo3_tiny_pv.boxes import sizes_wh
from yolo3_tiny_pv.datasets.dataset import Dataset, Sample, count_boxes


def _box_sizes(samples: list[Sample], label: str) -> dict[str, list[float]]:
    wh = np.concatenate([sizes_wh(s.truth.xyxy[s.truth.labels == label]) for s in samples])
    sizes = np.percentile(wh.astype(float), [0, 50, 100], axis=0).round(1).tolist()
    return dict(zip(("min_wh", "median_wh", "max_wh"), sizes, strict=True))


def check_dataset(dataset: Dataset) -> dict[str, Any]:
    """A report that is ready for JSON. Paths are relative to the data set's folder."""
    samples, boxes = dataset.samples, count_boxes(dataset.samples)
    groups: dict[str, list[Sample]] = {}
    for sample in samples:
        groups.setdefault(sample.group, []).append(sample)
    copies = [group for group in groups.values() if len(group) > 1]

    def names(group: list[Sample]) -> list[str]:
        return [sample.path.relative_to(dataset.root).as_posix() for sample in group]

    return {
        "formats": dataset.formats,
        "images": len(samples),
        "clean_images": sum(not len(sample.truth) for sample in samples),
        "splits": dict(Counter(sample.split for sample in samples if sample.split)),
        "boxes": boxes,
        "box_sizes": {label: _box_sizes(samples, label) for label in boxes},
        "unlabelled_images": [p.relative_to(dataset.root).as_posix() for p in dataset.unlabelled],
        "duplicates": [names(group) for group in copies],
        "duplicates_across_splits": [
            names(group) for group in copies if len({sample.split for sample in group}) > 1
        ],
        "problems": [problem.message for problem in dataset.problems],
    }

"""Precision, recall and average precision, by the COCO rules."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster

from yolo3_tiny_pv.boxes import Floats, Integers, areas, pairwise_iou, xyxy_to_xywh
from yolo3_tiny_pv.detections import Detections

MATCH_IOU = 0.5
# COCO scores this many boxes of a class in an image. It is raised for images with more labels.
COCO_MAX_BOXES = 100


@dataclass(frozen=True)
class Ranking:
    """One class's detections, best first, and whether each found a labelled box at IoU 0.5."""

    scores: Floats
    hits: np.ndarray
    # The image that each detection is in.
    images: Integers
    labelled_per_image: Integers

    @cached_property
    def labelled(self) -> int:
        return int(self.labelled_per_image.sum())

    def resampled_ap50(self, repeats: Integers) -> float:
        """COCO's AP50 where each image counts `repeats` times. The library would need a rerun."""
        weights = repeats[self.images]
        found = np.cumsum(weights * self.hits)[self.hits]
        precision = np.append(found / np.maximum(np.cumsum(weights)[self.hits], 1), 0)
        best_later = np.maximum.accumulate(precision[::-1])[::-1]
        recall = found / (repeats @ self.labelled_per_image)
        return float(best_later[np.searchsorted(recall, np.linspace(0, 1, 101))].mean())

    def at(self, threshold: float) -> dict[str, float]:
        hits = self.hits[self.scores >= threshold]
        found = int(hits.sum())
        return {
            "precision": found / max(len(hits), 1),
            "recall": found / max(self.labelled, 1),
            "F1": 2 * found / max(len(hits) + self.labelled, 1),
        }


@dataclass(frozen=True)
class Scores:
    """The results for each class that has a labelled box."""

    # [10, 101]: precision at IoU 0.5 to 0.95, and at recall 0 to 1.
    precision: dict[str, Floats]
    rankings: dict[str, Ranking]

    @property
    def map50(self) -> float:
        return float(np.mean([table[0] for table in self.precision.values()]))

    def resampled_map50(self, repeats: Integers) -> float:
        present = (one for one in self.rankings.values() if repeats @ one.labelled_per_image)
        return float(np.mean([ranking.resampled_ap50(repeats) for ranking in present]))

    def report(self, thresholds: Mapping[str, float]) -> dict[str, Any]:
        """Figures for each class and their means. Precision, recall and F1 use the thresholds."""
        figures = {
            name: {"mAP50": float(table[0].mean()), "mAP50-95": float(table.mean())}
            | self.rankings[name].at(thresholds.get(name, 0))
            for name, table in self.precision.items()
        }
        keys = next(iter(figures.values()))
        means = {key: float(np.mean([row[key] for row in figures.values()])) for key in keys}
        return {key: round(value, 4) for key, value in means.items()} | {
            "classes": {
                name: {key: round(value, 4) for key, value in row.items()}
                | {"boxes": self.rankings[name].labelled, "threshold": thresholds.get(name)}
                for name, row in figures.items()
            }
        }


def _coco_rows(images: Sequence[Detections], ids: dict[str, int]) -> Iterator[dict[str, Any]]:
    for image_id, image in enumerate(images):
        columns = xyxy_to_xywh(image.xyxy).tolist(), areas(image.xyxy).tolist()
        for (label, score, _), bbox, area in zip(image, *columns, strict=True):
            if label in ids:
                place = {"image_id": image_id, "category_id": ids[label]}
                yield place | {"bbox": bbox, "area": area, "score": score, "iscrowd": 0}


def _coco(images: Sequence[Detections], ids: dict[str, int]) -> COCO:
    rows = [row | {"id": number} for number, row in enumerate(_coco_rows(images, ids), 1)]
    return COCO(
        {
            "images": [{"id": index} for index in range(len(images))],
            "categories": [{"id": index, "name": name} for name, index in ids.items()],
            "annotations": rows,
        }
    )


def match_boxes(found: Detections, truth: Detections, any_class: bool = False) -> Integers:
    """For each detection, the labelled box that it claims, or -1. Better scores choose first."""
    iou = pairwise_iou(found.xyxy, truth.xyxy)
    same_class = found.labels[:, None] == truth.labels
    # A box of the right class is preferred to a closer one of another class.
    appeal = np.where((iou >= MATCH_IOU) & (same_class | any_class), iou + same_class, 0)
    claimed = np.full(len(found), -1)
    for row in sorted(np.flatnonzero(appeal.any(axis=1)), key=lambda row: -found.scores[row]):
        if appeal[row].any():
            claimed[row] = appeal[row].argmax()
            appeal[:, claimed[row]] = 0
    return claimed


def score_detections(found: Sequence[Detections], truths: Sequence[Detections]) -> Scores:
    """Score images' detections against their labels. At least one box must be labelled."""
    true_labels = np.concatenate([truth.labels for truth in truths])
    ids = {name: index for index, name in enumerate(sorted(set(true_labels.tolist())))}
    evaluation = COCOeval_faster(_coco(truths, ids), _coco(found, ids), "bbox")
    evaluation.params.maxDets = [max(COCO_MAX_BOXES, 2 * max(map(len, truths)))]
    evaluation.params.areaRng, evaluation.params.areaRngLbl = [[0, 1e12]], ["all"]
    evaluation.evaluate()
    evaluation.accumulate()
    precision = evaluation.eval["precision"][..., 0, 0]

    scores = np.concatenate([image.scores for image in found])
    labels = np.concatenate([image.labels for image in found])
    hits = np.concatenate([match_boxes(*pair) >= 0 for pair in zip(found, truths, strict=True)])
    order = np.argsort(-scores, kind="stable")
    images = np.repeat(np.arange(len(found)), [len(image) for image in found])
    rankings = {}
    for name in ids:
        rows = order[labels[order] == name]
        labelled = np.array([(truth.labels == name).sum() for truth in truths])
        rankings[name] = Ranking(scores[rows], hits[rows], images[rows], labelled)
    return Scores({name: precision[..., index] for name, index in ids.items()}, rankings)


def confusion_matrix(
    found: Sequence[Detections], truths: Sequence[Detections], classes: Sequence[str]
) -> Integers:
    """Rows are labels and columns detections. The last of each stands for "nothing there"."""
    index, nothing = {name: position for position, name in enumerate(classes)}, len(classes)
    matrix = np.zeros((nothing + 1, nothing + 1), int)
    for image, truth in zip(found, truths, strict=True):
        claimed = match_boxes(image, truth, any_class=True)
        for label, box in zip(image.labels, claimed, strict=True):
            matrix[index[truth.labels[box]] if box >= 0 else nothing, index[label]] += 1
        for label in np.delete(truth.labels, claimed[claimed >= 0]):
            matrix[index[label], nothing] += 1
    return matrix

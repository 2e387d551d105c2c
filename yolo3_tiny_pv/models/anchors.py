"""Anchor shapes, and the priors that they make on the grid. No Keras here."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.cluster.vq import kmeans2

from yolo3_tiny_pv.boxes import Floats, pairwise_iou

ANCHORS_PER_SCALE = 3
STRIDES = {
    "slim": (8, 16, 32),
    "wide": (8, 16, 32),
    "paper": (8, 16, 32),
    "yolov3": (8, 16, 32),
    "yolov3-tiny": (16, 32),
    "tiny-third-scale": (8, 16, 32),
    "tiny-residual": (16, 32),
}

Anchors = Sequence[tuple[float, float]]


def cluster_anchors(boxes_wh: Floats, count: int, seed: int = 0) -> list[tuple[float, float]]:
    """K-means on log sizes. The thinnest shapes come first, and so go to the finest scale."""
    rng = np.random.default_rng(seed)
    # Jittered draws give k-means enough distinct points however few the boxes are.
    logs = np.log(np.maximum(rng.choice(boxes_wh, 4096), 2.0)) + rng.normal(0, 0.15, (4096, 2))
    trials = [kmeans2(logs, count, iter=30, minit="++", rng=rng) for _ in range(4)]
    centres, _ = min(trials, key=lambda trial: np.square(logs - trial[0][trial[1]]).sum())
    shapes = np.exp(centres).round(1)
    return [(width, height) for width, height in shapes[np.argsort(shapes.min(axis=1))].tolist()]


def anchor_fit(boxes_wh: Floats, anchors_wh: Floats) -> float:
    """The mean IoU of each box with its best anchor, when both have one centre."""
    boxes, anchors = (np.pad(wh, [(0, 0), (2, 0)]) for wh in (boxes_wh, anchors_wh))
    return float(pairwise_iou(boxes, anchors).max(axis=1).mean())


@dataclass(frozen=True)
class AnchorGrid:
    """Every anchor at every cell of a square input, ordered by scale, row, column and anchor."""

    input_size: int
    strides: Sequence[int]
    anchors_wh: Anchors

    @cached_property
    def priors(self) -> Floats:
        """[N, 5]: centre x, centre y, width, height and stride, in input pixels."""
        scales = np.reshape(self.anchors_wh, (len(self.strides), ANCHORS_PER_SCALE, 2))
        rows = []
        for stride, shapes in zip(self.strides, scales, strict=True):
            cells = self.input_size // stride
            y, x, anchor = np.indices((cells, cells, ANCHORS_PER_SCALE)).reshape(3, -1)
            centres = (np.column_stack([x, y]) + 0.5) * stride
            rows.append(np.column_stack([centres, shapes[anchor], np.full(len(x), stride)]))
        return np.concatenate(rows).astype(np.float32)

    def nearby(self, points_xy: Floats) -> np.ndarray:
        """[n, k]: the priors in the 3x3 cells around each point, at every scale."""
        found, first = [], 0
        for stride in self.strides:
            cells = self.input_size // stride
            reach = min(3, cells)
            corner = np.clip(points_xy // stride - 1, 0, cells - reach).astype(int)
            dy, dx, anchor = np.indices((reach, reach, ANCHORS_PER_SCALE)).reshape(3, -1)
            cell = (corner[:, 1:] + dy) * cells + corner[:, :1] + dx
            found.append(first + cell * ANCHORS_PER_SCALE + anchor)
            first += cells * cells * ANCHORS_PER_SCALE
        return np.concatenate(found, axis=1)

"""Box geometry. The last axis holds the four numbers; names carry the convention."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Integers = NDArray[np.integer]
Pixels = NDArray[np.uint8]
Size = tuple[int, int]


def sizes_wh(xyxy: Floats) -> Floats:
    return np.maximum(xyxy[..., 2:] - xyxy[..., :2], 0)


def areas(xyxy: Floats) -> Floats:
    wh = sizes_wh(xyxy)
    return wh[..., 0] * wh[..., 1]


def xyxy_to_cxcywh(xyxy: Floats) -> Floats:
    return np.concatenate([(xyxy[..., :2] + xyxy[..., 2:]) / 2, sizes_wh(xyxy)], axis=-1)


def cxcywh_to_xyxy(cxcywh: Floats) -> Floats:
    centres, halves = cxcywh[..., :2], cxcywh[..., 2:] / 2
    return np.concatenate([centres - halves, centres + halves], axis=-1)


def xyxy_to_xywh(xyxy: Floats) -> Floats:
    return np.concatenate([xyxy[..., :2], sizes_wh(xyxy)], axis=-1)


def intersect(first_xyxy: Floats, second_xyxy: Floats) -> Floats:
    """The shared part of two boxes, with broadcasting. It has no area where they are apart."""
    top_left = np.maximum(first_xyxy[..., :2], second_xyxy[..., :2])
    bottom_right = np.minimum(first_xyxy[..., 2:], second_xyxy[..., 2:])
    return np.concatenate([top_left, bottom_right], axis=-1)


def pairwise_iou(first_xyxy: Floats, second_xyxy: Floats) -> Floats:
    """[n, 4] and [m, 4] boxes give [n, m] intersections over unions."""
    shared = areas(intersect(first_xyxy[:, None], second_xyxy[None]))
    union = areas(first_xyxy)[:, None] + areas(second_xyxy)[None] - shared
    return shared / np.maximum(union, 1e-9)

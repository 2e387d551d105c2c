"""Which priors must find which boxes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.boxes import Floats, Integers, xyxy_to_cxcywh
from yolo3_tiny_pv.models.anchors import AnchorGrid
from yolo3_tiny_pv.models.coding import encode_boxes

PRIORS_PER_BOX = 8
# A centre one cell away costs as much as a side that is e**0.5 = 1.65 times too long.
DISTANCE_COST = 0.5
SMALLEST_CAPACITY = 2048

Targets = dict[str, NDArray[Any]]


def assign_priors(cxcywh: Floats, grid: AnchorGrid) -> tuple[Integers, Integers]:
    """Pairs of prior and box. Each box claims the priors that it has the least way from.

    A prior that two boxes claim goes to the one that ranks it higher, so crowded boxes each keep
    their best.
    """
    candidates = grid.nearby(cxcywh[:, :2])
    offsets = encode_boxes(cxcywh[:, None], grid.priors[candidates])
    misfit = np.abs(offsets[..., 2:]).sum(axis=-1)
    cost = misfit + DISTANCE_COST * np.linalg.norm(offsets[..., :2], axis=-1)
    best = np.argsort(cost, axis=1)[:, :PRIORS_PER_BOX]
    by_rank = np.take_along_axis(candidates, best, axis=1).T.ravel()
    priors, first_claims = np.unique(by_rank, return_index=True)
    return priors, first_claims % max(len(cxcywh), 1)


def build_targets(
    labels: Sequence[tuple[Floats, Integers]], grid: AnchorGrid, first_image: int = 0
) -> Targets:
    """One row for each assigned prior in a batch, or a worker's part of one, of (xyxy, class ids).

    Rows are padded, with weight 0, to a power of two: shapes stay static and no box is dropped.
    """
    parts = []
    for image, (xyxy, class_ids) in enumerate(labels, first_image):
        cxcywh = xyxy_to_cxcywh(xyxy).astype(np.float32)
        priors, boxes = assign_priors(cxcywh, grid)
        parts.append(
            {
                "image": np.full(len(priors), image, np.int32),
                "prior": priors.astype(np.int32),
                "class_id": class_ids[boxes].astype(np.int32),
                "cxcywh": cxcywh[boxes],
                "offsets": encode_boxes(cxcywh[boxes], grid.priors[priors]),
                "weight": np.ones(len(priors), np.float32),
            }
        )
    count = sum(len(part["prior"]) for part in parts)
    capacity = max(SMALLEST_CAPACITY, 1 << count.bit_length())
    targets = {}
    for key, first in parts[0].items():
        targets[key] = np.zeros((capacity, *first.shape[1:]), first.dtype)
        targets[key][:count] = np.concatenate([part[key] for part in parts])
    return targets

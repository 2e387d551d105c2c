"""The loss that all networks train with."""

from keras import ops

from yolo3_tiny_pv.boxes import Floats
from yolo3_tiny_pv.models.coding import Tensor, decode_boxes

# A class target is this plus the rest times the IoU, so scores rank well-placed boxes first.
LEAST_TARGET = 0.25
GIOU_WEIGHT = 2.0
L1_WEIGHT = 0.25
# Keeps a batch of clean images from taking a huge step.
FEWEST_POSITIVES = 32.0


def iou_and_giou(first_cxcywh: Tensor, second_cxcywh: Tensor) -> tuple[Tensor, Tensor]:
    """Row by row, for two [n, 4] tensors."""
    first_xy, first_wh = ops.split(first_cxcywh, 2, axis=-1)
    second_xy, second_wh = ops.split(second_cxcywh, 2, axis=-1)
    starts = first_xy - first_wh / 2, second_xy - second_wh / 2
    ends = first_xy + first_wh / 2, second_xy + second_wh / 2

    def area(wh: Tensor) -> Tensor:
        return wh[:, 0] * wh[:, 1]

    shared = area(ops.relu(ops.minimum(*ends) - ops.maximum(*starts)))
    union = area(first_wh) + area(second_wh) - shared + 1e-6
    hull = area(ops.maximum(*ends) - ops.minimum(*starts)) + 1e-6
    return shared / union, shared / union - (hull - union) / hull


def detection_loss(
    outputs: dict[str, Tensor],
    targets: dict[str, Tensor],
    priors: Floats,
    background: Tensor | float = 1.0,
) -> Tensor:
    """Cross-entropy on every score, and GIoU and L1 on the assigned priors' boxes.

    `background`, broadcast over [batch, priors, classes], is how far a missing box means that there
    is none. It must be 1 for a class that has boxes in the image.
    """
    logits = ops.cast(outputs["logits"], "float32")
    rows = targets["image"] * len(priors) + targets["prior"]
    offsets = ops.cast(ops.take(ops.reshape(outputs["offsets"], (-1, 4)), rows, axis=0), "float32")
    true_logits = ops.take(
        ops.reshape(logits, (-1,)), rows * logits.shape[-1] + targets["class_id"], axis=0
    )

    iou, giou = iou_and_giou(decode_boxes(offsets, priors, targets["prior"]), targets["cxcywh"])
    wanted_scores = LEAST_TARGET + (1 - LEAST_TARGET) * ops.stop_gradient(iou)
    # Cross-entropy is softplus(x) - target * x, and only assigned priors have a target above 0.
    per_positive = (
        GIOU_WEIGHT * (1 - giou)
        + L1_WEIGHT * ops.mean(ops.abs(offsets - targets["offsets"]), axis=-1)
        - wanted_scores * true_logits
    )
    total = ops.sum(ops.softplus(logits) * background) + ops.sum(per_positive * targets["weight"])
    return total / ops.maximum(ops.sum(targets["weight"]), FEWEST_POSITIVES)

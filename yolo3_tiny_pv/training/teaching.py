"""Keeping classes that a site did not label: the parent's answers stand in for labels."""

import keras
import numpy as np
from keras import ops

from yolo3_tiny_pv.models.coding import Tensor
from yolo3_tiny_pv.training.loss import FEWEST_POSITIVES

SCORE_WEIGHT, BOX_WEIGHT, LOGIT_WEIGHT, FEATURE_WEIGHT = 2.0, 1.0, 0.2, 1.0


class Teacher:
    def __init__(self, network: keras.Model, is_kept: list[bool]) -> None:
        """`network` is the child as it was before its first step."""
        self._network = network
        self.is_kept = np.array(is_kept, np.float32)

    def loss(self, images: Tensor, outputs: dict[str, Tensor]) -> Tensor:
        taught, given = (
            {key: ops.cast(value, "float32") for key, value in tensors.items()}
            for tensors in (self._network(images, training=False), outputs)
        )
        taught = {key: ops.stop_gradient(value) for key, value in taught.items()}
        scores = ops.sigmoid(taught["logits"]) * self.is_kept
        cross_entropy = ops.softplus(given["logits"]) * self.is_kept - scores * given["logits"]
        box_errors = ops.sum(ops.abs(given["offsets"] - taught["offsets"]), axis=-1)
        found = SCORE_WEIGHT * ops.sum(cross_entropy) + BOX_WEIGHT * ops.sum(
            ops.max(scores, axis=-1) ** 2 * box_errors
        )
        # A few images show few of the kept classes. Their scores far below any threshold are all
        # that is left to hold the features that find them.
        drift = ops.mean(((given["logits"] - taught["logits"]) * self.is_kept) ** 2)
        # The parent's test of imagery stays valid only while these stay where they were.
        moved = ops.mean((given["features"] - taught["features"]) ** 2) / ops.mean(
            taught["features"] ** 2
        )
        return (
            found / ops.maximum(ops.sum(scores), FEWEST_POSITIVES)
            + LOGIT_WEIGHT * drift
            + FEATURE_WEIGHT * moved
        )

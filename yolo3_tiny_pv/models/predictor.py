"""The graph that every runtime runs: a network, box decoding and the imagery check."""

from typing import Any

import keras
import numpy as np
from keras import layers, ops

from yolo3_tiny_pv.boxes import Floats
from yolo3_tiny_pv.models.anchors import AnchorGrid
from yolo3_tiny_pv.models.coding import Tensor, decode_boxes


class Novelty(layers.Layer):
    """How unlike the training imagery a tile is: the Mahalanobis distance of its features.

    It is scaled so that training imagery gives about 1.
    """

    # Damps directions in which the training imagery hardly varies, where int8 rounding would show.
    SHRINKAGE = 0.05

    def build(self, input_shape: tuple[int, ...]) -> None:
        size = input_shape[-1]
        self.mean = self.add_weight((size,), "zeros", trainable=False, name="mean")
        self.whitening = self.add_weight((size, size), "zeros", trainable=False, name="whitening")

    def adapt(self, features: Floats) -> None:
        covariance = np.cov(features, rowvar=False)
        variances, axes = np.linalg.eigh(covariance)
        whitening = axes / np.sqrt(variances + self.SHRINKAGE * variances.mean() + 1e-9)
        distances = np.linalg.norm((features - features.mean(axis=0)) @ whitening, axis=1)
        self.mean.assign(features.mean(axis=0))
        self.whitening.assign(whitening / max(float(np.median(distances)), 1e-3))

    def call(self, features: Tensor) -> Tensor:
        whitened = ops.matmul(features - self.mean, self.whitening)
        return ops.sqrt(ops.sum(whitened * whitened, axis=-1))


class Decoder(layers.Layer):
    def __init__(self, grid: AnchorGrid, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.priors = grid.priors

    def call(self, offsets: Tensor) -> Tensor:
        return decode_boxes(offsets, self.priors)


def build_predictor(network: keras.Model, grid: AnchorGrid) -> keras.Model:
    """Outputs: cxcywh `boxes` [batch, N, 4], `logits` [batch, N, classes], `novelty` [batch]."""
    raw = network.output
    outputs = {
        "boxes": Decoder(grid, name="decoder", dtype="float32")(raw["offsets"]),
        "logits": ops.cast(raw["logits"], "float32"),
        "novelty": Novelty(name="novelty", dtype="float32")(raw["features"]),
    }
    return keras.Model(network.input, outputs, name=f"{network.name}_predictor")

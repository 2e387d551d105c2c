"""The graph that every runtime runs: a network, box decoding and the imagery check."""

from typing import Any

import keras
import numpy as np
from keras import layers, ops

from yolo3_tiny_pv.boxes import Floats, Pixels
from yolo3_tiny_pv.models.anchors import AnchorGrid
from yolo3_tiny_pv.models.coding import Tensor, decode_boxes


class Novelty(layers.Layer):
    """How unlike the training imagery a tile is: the Mahalanobis distance of its features.

    It is scaled so that training imagery gives about 1. The features can be nearly blind to colour,
    so more or less of it than the training imagery has counts as well.
    """

    # Damps directions in which the training imagery hardly varies, where int8 rounding would show.
    SHRINKAGE = 0.1
    # Levels between channels that count as no colour, as in a JPEG of a grey scene.
    GREY_COLOUR = 3.0

    def build(self, features_shape: tuple[int, ...]) -> None:
        size = features_shape[-1]
        self.colour_range = self.add_weight((2,), "ones", trainable=False, name="colour_range")
        self.mean = self.add_weight((size,), "zeros", trainable=False, name="mean")
        self.whitening = self.add_weight((size, size), "zeros", trainable=False, name="whitening")

    @staticmethod
    def colourfulness(images: Tensor) -> Tensor:
        samples = ops.cast(images[:, 8::16, 8::16], "float32")
        return ops.mean(ops.abs(samples - samples[..., 1:2]), axis=(1, 2, 3))

    def adapt(self, features: Floats, images: Pixels) -> None:
        colours = self.colourfulness(images) + self.GREY_COLOUR
        self.colour_range.assign(ops.stack([ops.min(colours), ops.max(colours)]))
        covariance = np.cov(features, rowvar=False)
        variances, axes = np.linalg.eigh(covariance)
        whitening = axes / np.sqrt(variances + self.SHRINKAGE * variances.mean() + 1e-9)
        distances = np.linalg.norm((features - features.mean(axis=0)) @ whitening, axis=1)
        self.mean.assign(features.mean(axis=0))
        self.whitening.assign(whitening / max(float(np.median(distances)), 1e-3))

    def call(self, features: Tensor, images: Tensor) -> Tensor:
        whitened = ops.matmul(features - self.mean, self.whitening)
        distance = ops.sqrt(ops.sum(whitened * whitened, axis=-1))
        colour = self.colourfulness(images) + self.GREY_COLOUR
        outside = ops.maximum(self.colour_range[0] / colour, colour / self.colour_range[1])
        return ops.maximum(distance, outside)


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
        "novelty": Novelty(name="novelty", dtype="float32")(raw["features"], network.input),
    }
    return keras.Model(network.input, outputs, name=f"{network.name}_predictor")

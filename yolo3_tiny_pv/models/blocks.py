"""The layers that the networks are made of."""

import math
from dataclasses import dataclass
from typing import Any

import keras
from keras import layers, ops

from yolo3_tiny_pv.models.coding import Tensor

# Batch normalisation is several times slower on channels that do not fill a CPU's vectors.
VECTOR_WIDTH = 16


class BatchNorm(layers.BatchNormalization):
    """Batch normalisation that trains with TensorFlow's fused kernel, twice as fast on a CPU."""

    def call(self, inputs: Tensor, training: bool | None = None) -> Tensor:
        if not (training and self.trainable and keras.backend.backend() == "tensorflow"):
            return super().call(inputs, training=training)
        import tensorflow as tf

        outputs, mean, variance = tf.compat.v1.nn.fused_batch_norm(
            inputs, self.gamma.value, self.beta.value, epsilon=self.epsilon
        )
        for moving, batch in (self.moving_mean, mean), (self.moving_variance, variance):
            moving.assign(moving * self.momentum + batch * (1 - self.momentum))
        return outputs


class PatchConv(layers.Layer):
    """A convolution over separate square patches of RGB pixels."""

    def __init__(self, filters: int, patch: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.filters, self.patch = filters, patch

    def build(self, input_shape: tuple[int, ...]) -> None:
        shape = self.patch, 1, self.patch * input_shape[-1], self.filters
        self.kernel = self.add_weight(shape, "he_uniform", name="kernel")

    def call(self, inputs: Tensor) -> Tensor:
        _, height, width, channels = inputs.shape
        # A patch's row as channels costs no copy, and 12 channels run far faster than 3.
        rows = ops.reshape(inputs, (-1, height, width // self.patch, self.patch * channels))
        return ops.conv(rows, self.kernel, strides=(self.patch, 1))


class Double(layers.Layer):
    """Nearest-neighbour upsampling as one resize, which runtimes keep in int8."""

    def call(self, inputs: Tensor) -> Tensor:
        if keras.backend.backend() == "jax":  # Its resize gathers, which is slow to train through.
            return ops.repeat(ops.repeat(inputs, 2, axis=1), 2, axis=2)
        size = 2 * inputs.shape[1], 2 * inputs.shape[2]
        return ops.image.resize(inputs, size, interpolation="nearest")


@dataclass(frozen=True)
class Blocks:
    """Builds named blocks that share one activation: ReLU, or Darknet's leaky one."""

    negative_slope: float = 0.0

    def activate(self, x: Tensor, name: str) -> Tensor:
        x = BatchNorm(momentum=0.9, name=f"{name}_norm")(x)
        return layers.ReLU(negative_slope=self.negative_slope, name=f"{name}_relu")(x)

    def conv(self, x: Tensor, filters: int, size: int, name: str, stride: int = 1) -> Tensor:
        convolution = layers.Conv2D(
            filters, size, stride, "same", use_bias=False, name=f"{name}_conv"
        )
        return self.activate(convolution(x), name)

    def residual(self, x: Tensor, name: str) -> Tensor:
        """The paper's module: 1x1 to half the channels, 3x3 back, and add."""
        filters = x.shape[-1]
        half = VECTOR_WIDTH * math.ceil(filters / 2 / VECTOR_WIDTH)
        narrow = self.conv(x, half, 1, f"{name}_narrow")
        return layers.Add(name=f"{name}_add")([x, self.conv(narrow, filters, 3, f"{name}_wide")])

    def join(self, coarse: Tensor, fine: Tensor, filters: int, name: str) -> Tensor:
        """YOLOv3's route: reduce the coarser scale, double it and concatenate the finer one."""
        doubled = Double(name=f"{name}_double")(self.conv(coarse, filters, 1, f"{name}_reduce"))
        return layers.Concatenate(name=f"{name}_concat")([doubled, fine])


@dataclass(frozen=True)
class Pyramid:
    """What a network's body gives the head: one map a stride, finest first."""

    maps: list[Tensor]
    # Backbone maps, whose channel means describe the kind of imagery.
    descriptive_maps: list[Tensor]

"""The networks: a body each, and the head that they share."""

from collections.abc import Callable
from functools import partial

import keras
from keras import layers

from yolo3_tiny_pv.models.anchors import ANCHORS_PER_SCALE, STRIDES
from yolo3_tiny_pv.models.blocks import Pyramid
from yolo3_tiny_pv.models.coding import Tensor
from yolo3_tiny_pv.models.darknet import darknet_body
from yolo3_tiny_pv.models.slim import SLIM, WIDE, slim_body
from yolo3_tiny_pv.models.tiny import tiny_body

BODIES: dict[str, Callable[[Tensor], Pyramid]] = {
    "slim": partial(slim_body, layout=SLIM),
    "wide": partial(slim_body, layout=WIDE),
    "paper": partial(tiny_body, residual_modules=True, third_scale=True),
    "yolov3": darknet_body,
    "yolov3-tiny": partial(tiny_body, residual_modules=False, third_scale=False),
    # Each of the paper's two changes alone.
    "tiny-third-scale": partial(tiny_body, residual_modules=False, third_scale=True),
    "tiny-residual": partial(tiny_body, residual_modules=True, third_scale=False),
}
# About one prior in a thousand holds a defect, so scores start there.
INITIAL_LOGIT = -7.0


def _predict(maps: dict[int, Tensor], values: int, bias: float, name: str) -> Tensor:
    """[batch, N, values] from one 1x1 convolution a scale, in the order of `AnchorGrid.priors`."""
    outputs = []
    for stride, features in maps.items():
        convolution = layers.Conv2D(
            ANCHORS_PER_SCALE * values,
            1,
            kernel_initializer=keras.initializers.RandomNormal(stddev=0.01),
            bias_initializer=keras.initializers.Constant(bias),
            name=f"{name}{stride}",
        )
        flatten = layers.Reshape((-1, values), name=f"{name}{stride}_rows")
        outputs.append(flatten(convolution(features)))
    return layers.Concatenate(axis=1, name=name)(outputs)


def build_network(
    name: str, input_size: int, class_count: int, dtype_policy: str = "float32"
) -> keras.Model:
    """uint8 RGB [batch, size, size, 3] to a dict of three outputs.

    `offsets` [batch, N, 4] and `logits` [batch, N, classes] have a row for each prior.
    `features` [batch, channels] describes the imagery.
    """
    users_policy = keras.config.dtype_policy()
    keras.config.set_dtype_policy(dtype_policy)
    try:
        images = keras.Input((input_size, input_size, 3), dtype="uint8", name="images")
        pyramid = BODIES[name](layers.Rescaling(1 / 64, -2, name="centre")(images))
        maps = dict(zip(STRIDES[name], pyramid.maps, strict=True))
        means = [
            layers.GlobalAveragePooling2D(name=f"features{index}")(features)
            for index, features in enumerate(pyramid.descriptive_maps)
        ]
        outputs = {
            "offsets": _predict(maps, 4, 0.0, "offsets"),
            "logits": _predict(maps, class_count, INITIAL_LOGIT, "logits"),
            "features": layers.Concatenate(name="features")(means),
        }
        return keras.Model(images, outputs, name=name.replace("-", "_"))
    finally:
        keras.config.set_dtype_policy(users_policy)

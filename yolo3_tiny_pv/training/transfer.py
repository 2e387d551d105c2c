"""Carrying a parent's weights into a new network, and freezing them."""

import re

import keras

from yolo3_tiny_pv.boxes import Floats
from yolo3_tiny_pv.models.anchors import ANCHORS_PER_SCALE
from yolo3_tiny_pv.models.networks import build_network
from yolo3_tiny_pv.training.keras_backend import load_predictor
from yolo3_tiny_pv.training.plan import Plan
from yolo3_tiny_pv.training.teaching import Teacher

# Layer names for each head's last convolution, and for its last two.
TRAINABLE = {1: r"(offsets|logits)\d+", 2: r"(offsets|logits)\d+|head\d+_(conv|norm)"}


def _with_added_classes(known: Floats, fresh: Floats) -> Floats:
    """Known classes come first in a child, so each anchor's rows start with the parent's."""
    known_rows, rows = (a.reshape(*a.shape[:-1], ANCHORS_PER_SCALE, -1) for a in (known, fresh))
    rows[..., : known_rows.shape[-1]] = known_rows
    return rows.reshape(fresh.shape)


def _inherit_weights(network: keras.Model, parent: keras.Model) -> None:
    for layer in network.layers:
        if layer.weights:
            weights = parent.get_layer(layer.name).get_weights()
            if layer.name.startswith("logits"):
                weights = list(map(_with_added_classes, weights, layer.get_weights()))
            layer.set_weights(weights)


def start_from_parent(network: keras.Model, plan: Plan) -> Teacher | None:
    """Load and freeze. Returns a teacher where there are classes to keep."""
    heritage, info = plan.inheritance, plan.info
    assert heritage
    _inherit_weights(network, load_predictor(heritage.parent))
    # A frozen batch norm uses its stored statistics, and leaves them as they are.
    for layer in network.layers:
        if heritage.trainable_layers:
            layer.trainable = bool(re.fullmatch(TRAINABLE[heritage.trainable_layers], layer.name))
        if heritage.kept and layer.name.endswith("_norm"):
            layer.trainable = False  # The parent's statistics come from far more images.
    if not heritage.kept:
        return None
    policy = network.get_layer("logits").dtype_policy.name
    before = build_network(info.network, info.input_size, len(info.classes), policy)
    before.set_weights(network.get_weights())
    return Teacher(before, [name in heritage.kept for name in info.classes])

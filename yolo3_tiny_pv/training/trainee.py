"""A network with its loss, in the precision that suits this machine."""

import os
from typing import Any

import keras

from yolo3_tiny_pv.boxes import Floats
from yolo3_tiny_pv.inference.runtime import cpu_has_bfloat16
from yolo3_tiny_pv.models.coding import Tensor
from yolo3_tiny_pv.training.config import TrainConfig
from yolo3_tiny_pv.training.loss import detection_loss
from yolo3_tiny_pv.training.teaching import Teacher


def on_cpu() -> bool:
    return all(device.startswith("cpu") for device in keras.distribution.list_devices())


def dtype_policy(config: TrainConfig) -> str:
    if config.precision != "auto":
        return config.precision
    # Without both oneDNN and the instructions, bfloat16 is ten times slower than float32.
    fast = on_cpu() and os.environ.get("TF_ENABLE_ONEDNN_OPTS") == "1" and cpu_has_bfloat16()
    return "mixed_bfloat16" if fast else "float32"


class Trainee(keras.Model):
    def __init__(self, network: keras.Model, priors: Floats, teacher: Teacher | None) -> None:
        super().__init__(network.input, network.output, name="trainee")
        self.priors, self.teacher = priors, teacher

    def compute_loss(self, x: Any, y: Any, y_pred: Any, *_: Any, **__: Any) -> Tensor:
        if self.teacher is None:
            return detection_loss(y_pred, y, self.priors, y.get("background", 1.0))
        labelled = detection_loss(y_pred, y, self.priors, 1 - self.teacher.is_kept)
        return labelled + self.teacher.loss(x, y_pred)

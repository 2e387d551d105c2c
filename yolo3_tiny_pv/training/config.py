"""Recipes for training and fine-tuning. Their defaults are the ones for `slim` on a CPU."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from yolo3_tiny_pv.models.anchors import ANCHORS_PER_SCALE, STRIDES
from yolo3_tiny_pv.settings import Settings

Share = Annotated[float, Field(ge=0, le=1)]
HoldOutShare = Annotated[float, Field(gt=0, le=0.5)]
InputSize = Annotated[int, Field(ge=32, le=4096, multiple_of=32)]
Network = Literal[
    "slim", "wide", "paper", "yolov3", "yolov3-tiny", "tiny-third-scale", "tiny-residual"
]

SMALL_NETWORKS = "slim", "wide"
# In the other networks, Muon's matrix products cost a CPU more than the rest of the step.
LARGE_NETWORK_DEFAULTS = {"optimizer": "adamw", "learning_rate": 0.001}


class Augmentation(Settings):
    mosaic: Share = 0.6
    # The last part of a run has no mosaics, so that it ends on images like the real ones.
    plain_ending: Share = 0.15
    focus: Share = 0.7
    flip: Share = 0.5
    turn: Share = 0.0
    scale: Share = 0.25
    stretch: Share = 0.2
    shift: Annotated[float, Field(ge=0, le=0.5)] = 0.1
    gamma: Share = 0.3
    # Gain changes what is saturated, and saturation is what marks a hot spot.
    gain: Share = 0.0
    brightness: Share = 0.0
    tint: Share = 0.0
    grey: Share = 0.0
    blur: Share = 0.0
    noise: Share = 0.0
    blackout: Share = 0.0


class Recipe(Settings):
    scale: Annotated[float, Field(ge=0.01, le=8)] | None = None
    epochs: PositiveInt | None = None
    minutes: PositiveFloat | None = None
    batch_size: Annotated[int, Field(ge=1, le=1024)] = 8
    optimizer: Literal["muon", "adamw"] = "muon"
    learning_rate: PositiveFloat = 0.005
    weight_decay: Share = 0.2
    # The weights that are kept are an average over about this much of the run.
    averaging: Annotated[float, Field(gt=0, le=1)] = 0.04
    precision: Literal["auto", "float32", "mixed_bfloat16"] = "auto"
    augmentation: Augmentation = Augmentation()
    holdout: HoldOutShare = 0.1
    cache_mb: Annotated[int, Field(ge=0)] = 1500
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0


class TrainConfig(Recipe):
    network: Network = "slim"
    input_size: InputSize = 608
    anchors: list[tuple[PositiveFloat, PositiveFloat]] | None = None
    nms_iou: Annotated[float, Field(gt=0, lt=1)] = 0.4

    @model_validator(mode="before")
    @classmethod
    def _suit_the_network(cls, values: Any) -> Any:
        is_large = isinstance(values, dict) and values.get("network", "slim") not in SMALL_NETWORKS
        return LARGE_NETWORK_DEFAULTS | values if is_large else values

    @model_validator(mode="after")
    def _check_anchor_count(self) -> Self:
        if self.anchors is not None and len(self.anchors) != self.anchor_count:
            raise ValueError(
                f"{self.network} takes {self.anchor_count} anchors, not {len(self.anchors)}"
            )
        return self

    @property
    def anchor_count(self) -> int:
        return ANCHORS_PER_SCALE * len(STRIDES[self.network])


class FinetuneConfig(Recipe):
    """A setting of `Recipe` that is left out follows the samples and the machine."""

    strategy: Literal["full", "freeze"] = "full"
    trainable_layers: Literal[1, 2] = 1
    input_size: InputSize | None = None
    max_latency_ms: PositiveFloat | None = None
    anchors: Literal["auto", "parent", "new"] = "auto"
    holdout: HoldOutShare = 0.15

    @model_validator(mode="before")
    @classmethod
    def _layers_mean_freezing(cls, values: Any) -> Any:
        if isinstance(values, dict) and "trainable_layers" in values:
            if values.get("strategy") == "full":
                raise ValueError("trainable_layers goes with the strategy 'freeze', not 'full'")
            return {"strategy": "freeze"} | values
        return values

"""The rates, views and length of a fine-tuning run that the user left open."""

import math
from typing import Any

from yolo3_tiny_pv.inference.runtime import cpu_has_bfloat16
from yolo3_tiny_pv.training.config import SMALL_NETWORKS, FinetuneConfig, Recipe
from yolo3_tiny_pv.training.plan import Inheritance

# A run on FEW_IMAGES takes these steps or minutes. Both grow with the root of the image count.
FEW_IMAGES, STEPS, MINUTES = 25, 900, 0.9
WITHOUT_BFLOAT16, WITH_TEACHER, LARGE_NETWORK = 2.5, 2.5, 15
NETWORK_SLOWNESS = {"slim": 1, "wide": 3}
FULL_RATE, KEEPING_RATE, FROZEN_RATE = 0.004, 0.003, 0.01
KEEPING_AVERAGING = 0.25
# A very short run gains more from many steps than from steady ones.
SHORT_MINUTES, SHORT_BATCH_SIZE = 0.25, 4
# The large networks train with AdamW, at this share of those rates.
ADAMW_SHARE = 0.1
# A few images of a new kind show little of its range, so their views vary far more.
NEW_IMAGERY_VIEWS: dict[str, float] = {
    "mosaic": 1,
    "plain_ending": 0,
    "focus": 0.8,
    "turn": 0.5,
    "scale": 0.6,
    "gain": 0.2,
    "brightness": 0.1,
    "tint": 0.1,
    "grey": 0.25,
}
# Blur and noise stop a few boxes being learnt by heart. Gain and blackouts show the teacher
# saturated and dead cells, which the site's images may lack.
KEEPING_VIEWS = {"focus": 0.6, "turn": 0.1, "gain": 0.2, "blur": 0.4, "noise": 0.6, "blackout": 0.3}


def schedule(config: FinetuneConfig, heritage: Inheritance, images: int) -> dict[str, Any]:
    """What the user set, over what suits these samples and this machine."""
    rate = KEEPING_RATE if heritage.kept else FULL_RATE
    chosen: dict[str, Any] = {
        "learning_rate": FROZEN_RATE if heritage.trainable_layers else rate,
        # Decay would wear away what the parent knows and the site's images do not rehearse.
        "weight_decay": 0,
    }
    network = heritage.parent.info.network
    if network not in SMALL_NETWORKS:
        chosen |= {"optimizer": "adamw", "learning_rate": chosen["learning_rate"] * ADAMW_SHARE}
    if heritage.kept:
        chosen["averaging"] = KEEPING_AVERAGING
    if config.minutes and config.minutes <= SHORT_MINUTES:
        chosen["batch_size"] = SHORT_BATCH_SIZE
    if not (config.epochs or config.minutes):
        growth = math.sqrt(max(images / FEW_IMAGES, 1))
        slowness = 1 if cpu_has_bfloat16() else WITHOUT_BFLOAT16
        slowness *= NETWORK_SLOWNESS.get(network, LARGE_NETWORK)
        slowness *= WITH_TEACHER if heritage.kept else 1
        chosen["epochs"] = math.ceil(STEPS * growth * config.batch_size / images)
        chosen["minutes"] = round(MINUTES * growth * slowness, 2)
    shared = set(Recipe.model_fields)
    given = config.model_dump(include=shared, exclude_unset=True)
    views = (
        NEW_IMAGERY_VIEWS if not heritage.same_imagery else KEEPING_VIEWS if heritage.kept else {}
    )
    views = views | given.get("augmentation", {})
    return config.model_dump(include=shared) | chosen | given | {"augmentation": views}

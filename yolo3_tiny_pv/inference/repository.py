"""TensorFlow Serving's layout, `REPOSITORY/NAME/VERSION`, and the signatures of an export."""

import re
from pathlib import Path

from yolo3_tiny_pv.errors import InputError

SAVED_MODEL_FILE = "saved_model.pb"
# An export carries its whole model folder here.
EXTRA_FOLDER = "assets.extra"
DEFAULT_NAME = "pv"
NAME_PATTERN = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,99}")

DEFAULT_SIGNATURE = "serving_default"
# The same call without the model's thresholds, for measuring average precision.
SCORING_SIGNATURE = "scoring"
TILES_SIGNATURE = "tiles"
METADATA_SIGNATURE = "metadata"


def check_name(name: str) -> None:
    if not NAME_PATTERN.fullmatch(name):
        raise InputError(f"'{name}': a model's name takes up to 100 letters, digits, _, . and -")


def versions_in(base: Path) -> dict[int, Path]:
    """The children of `REPOSITORY/NAME` that are named by a number, newest first."""
    numbered = {int(p.name): p for p in base.glob("*") if re.fullmatch("[0-9]{1,18}", p.name)}
    return dict(sorted(numbered.items(), reverse=True))

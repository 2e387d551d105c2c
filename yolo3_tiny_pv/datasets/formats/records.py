"""What the format readers return, and its limits."""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from yolo3_tiny_pv.errors import InputError

MAX_BOXES = 5000
MAX_LABEL_LENGTH = 200
# For a file that labels one image. It is room for MAX_BOXES.
MAX_LABEL_FILE_BYTES = 8 << 20
SPLIT_NAMES = {
    "train": "train",
    "training": "train",
    "val": "val",
    "valid": "val",
    "validation": "val",
    "test": "test",
    "testing": "test",
}


class LabelledBox(NamedTuple):
    label: str
    xyxy: tuple[float, ...]
    # The file, and the line or object, for messages.
    origin: str


@dataclass
class Record:
    """One image's labels, as a file states them."""

    image: Path
    source: Path
    boxes: list[LabelledBox] = field(default_factory=list)
    # Whether coordinates are fractions of the image's size.
    relative: bool = False
    split: str | None = None


def check_box_count(count: int, source: object) -> None:
    if count > MAX_BOXES:
        raise InputError(f"{source}: more than the limit of {MAX_BOXES:,} boxes in one image")


@lru_cache(1024)
def _visible(label: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", label).split())
    return "".join(filter(str.isprintable, spaced))


def box_around(label: str, points_xy: Sequence[float], origin: str) -> LabelledBox:
    """The box of two corners, or of a polygon's points, given as x, y, x, y..."""
    if len(label) > MAX_LABEL_LENGTH:
        raise InputError(f"{origin}: a class name is over the limit of {MAX_LABEL_LENGTH} letters")
    if not _visible(label):
        raise InputError(f"{origin}: a box has no class")
    xs, ys = points_xy[::2], points_xy[1::2]
    return LabelledBox(_visible(label), (min(xs), min(ys), max(xs), max(ys)), origin)


def parse_number(text: object, origin: str) -> float:
    try:
        number = float(str(text).replace(",", "."))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise InputError(f"{origin}: '{str(text)[:40]}' is not a number")
    return number


def split_named_in(path: Path) -> str | None:
    """The split that a relative path names: `valid/a.jpg` and `instances_val2017` give `val`."""
    for part in path.parts:
        for word in part.lower().replace("-", "_").split("_"):
            if split := SPLIT_NAMES.get(word.rstrip("0123456789")):
                return split
    return None

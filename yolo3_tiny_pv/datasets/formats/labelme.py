"""LabelMe JSON: one file an image. Each shape gives its bounding box."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import Field

from yolo3_tiny_pv.datasets.formats.documents import Entry, documents_with
from yolo3_tiny_pv.datasets.formats.listing import Listing
from yolo3_tiny_pv.datasets.formats.records import LabelledBox, Record, box_around, check_box_count
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError

# The release of LabelMe whose layout is written.
VERSION = "5.5.0"


class _Shape(Entry):
    label: str
    points: Annotated[list[tuple[float, float]], Field(min_length=1)]
    shape_type: str | None = None
    group_id: str | None = None


class _Document(Entry):
    shapes: list[_Shape]
    image_path: Annotated[str | None, Field(alias="imagePath")] = None


def _outline(shape: _Shape, origin: str) -> list[float]:
    if (shape.shape_type or "").lower() != "circle":
        return [value for point in shape.points for value in point]
    if len(shape.points) != 2:
        raise InputError(f"{origin}: a circle needs its centre and one point on it")
    (x, y), radius = shape.points[0], math.dist(*shape.points)
    return [x - radius, y - radius, x + radius, y + radius]


def _boxes(shapes: list[_Shape], path: Path) -> list[LabelledBox]:
    """Shapes with one label and group are parts of one object, unless they are boxes already."""
    objects: dict[object, tuple[str, list[float], str]] = {}
    for number, shape in enumerate(shapes, 1):
        origin, is_part = f"{path}, shape {number}", shape.shape_type != "rectangle"
        key = (shape.label, shape.group_id) if is_part and shape.group_id is not None else number
        objects.setdefault(key, (shape.label, [], origin))[1].extend(_outline(shape, origin))
    return [box_around(*one) for one in objects.values()]


def read_labelme(listing: Listing) -> Iterator[Record]:
    for path, content in documents_with("shapes", listing):
        with listing.collecting_faults():
            if isinstance(content["shapes"], list):
                check_box_count(len(content["shapes"]), path)
            document = _Document.checked(content, path)
            if image := listing.image_of(path, document.image_path):
                yield Record(image, path, _boxes(document.shapes, path))


def labelme_text(image_name: str, truth: Detections) -> str:
    corners = truth.xyxy.astype(float).round(3).reshape(-1, 2, 2).tolist()
    shapes = [
        {"label": label, "points": points, "group_id": None, "shape_type": "rectangle", "flags": {}}
        for label, points in zip(truth.labels.tolist(), corners, strict=True)
    ]
    width, height = truth.size_wh
    image = {"imagePath": image_name, "imageData": None, "imageHeight": height, "imageWidth": width}
    return json.dumps({"version": VERSION, "flags": {}, "shapes": shapes} | image, indent=1) + "\n"

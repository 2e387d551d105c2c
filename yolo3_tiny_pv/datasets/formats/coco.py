"""COCO JSON: one file for many images."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from yolo3_tiny_pv.boxes import xyxy_to_xywh
from yolo3_tiny_pv.datasets.formats.documents import Entry, documents_with
from yolo3_tiny_pv.datasets.formats.listing import Listing
from yolo3_tiny_pv.datasets.formats.records import (
    LabelledBox,
    Record,
    box_around,
    check_box_count,
    split_named_in,
)
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError


class _Image(Entry):
    id: str
    file_name: str


class _Category(Entry):
    id: str
    name: str


class _Annotation(Entry):
    image_id: str
    category_id: str
    bbox: tuple[float, float, float, float]


class _Document(Entry):
    images: list[_Image]
    categories: list[_Category]
    annotations: Sequence[_Annotation] = ()


def _read_file(path: Path, document: _Document, listing: Listing) -> Iterator[Record]:
    names = {category.id: category.name for category in document.categories}
    boxes: dict[str, list[LabelledBox]] = {image.id: [] for image in document.images}
    if len(boxes) < len(document.images):
        raise InputError(f"{path}: two images have the same id")
    for number, annotation in enumerate(document.annotations, 1):
        origin = f"{path}, annotation {number}"
        if annotation.image_id not in boxes or not names.get(annotation.category_id):
            raise InputError(f"{origin}: its image_id or category_id is not listed")
        x, y, width, height = annotation.bbox
        corners, of_image = (x, y, x + width, y + height), boxes[annotation.image_id]
        of_image.append(box_around(names[annotation.category_id], corners, origin))
        check_box_count(len(of_image), origin)
    split = split_named_in(Path(path.stem))
    for entry in document.images:
        if image := listing.find_image(entry.file_name, path):
            yield Record(image, path, boxes[entry.id], split=split)


def read_coco(listing: Listing) -> Iterator[Record]:
    for path, content in documents_with("images", listing):
        if {"annotations", "categories"} & set(content):
            with listing.collecting_faults():
                yield from _read_file(path, _Document.checked(content, path), listing)


def coco_text(truths: Mapping[str, Detections], classes: Sequence[str]) -> str:
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image_id, (name, truth) in enumerate(truths.items(), 1):
        width, height = truth.size_wh
        images.append({"id": image_id, "file_name": name, "width": width, "height": height})
        boxes = xyxy_to_xywh(truth.xyxy.astype(float)).round(3).tolist()
        for label, bbox in zip(truth.labels.tolist(), boxes, strict=True):
            ids = {"id": len(annotations) + 1, "image_id": image_id}
            ids["category_id"] = classes.index(label) + 1
            annotations.append(ids | {"bbox": bbox, "area": bbox[2] * bbox[3], "iscrowd": 0})
    categories = [{"id": number, "name": name} for number, name in enumerate(classes, 1)]
    # pycocotools reads `info`, and opens the file in the system's encoding.
    return json.dumps(
        {"info": {}, "images": images, "categories": categories, "annotations": annotations}
    )

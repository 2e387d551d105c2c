"""COCO JSON: one file for many images."""

import json
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from yolo3_tiny_pv.datasets.formats.records import LabelledBox, Listing, Record, split_named_in
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text


class _Entry(BaseModel):
    model_config = ConfigDict(
        coerce_numbers_to_str=True, allow_inf_nan=False, str_strip_whitespace=True
    )


class _Image(_Entry):
    id: str
    file_name: str


class _Category(_Entry):
    id: str
    name: str


class _Annotation(_Entry):
    image_id: str
    category_id: str
    bbox: tuple[float, float, float, float]


class _Document(BaseModel):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation] = []


def _read_file(path: Path, listing: Listing) -> Iterator[Record]:
    try:
        content = json.loads(read_text(path).strip() or "null")
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not valid JSON: {error}") from None
    if not (
        isinstance(content, dict)
        and "images" in content
        and {"annotations", "categories"} & set(content)
    ):
        return
    try:
        document = _Document.model_validate(content)
    except ValidationError as error:
        raise InputError.from_validation(path, error) from None

    names = {category.id: category.name for category in document.categories}
    boxes: dict[str, list[LabelledBox]] = {image.id: [] for image in document.images}
    if len(boxes) < len(document.images):
        raise InputError(f"{path}: two images have the same id")
    for number, annotation in enumerate(document.annotations, 1):
        origin = f"{path}, annotation {number}"
        if annotation.image_id not in boxes or not names.get(annotation.category_id):
            raise InputError(f"{origin}: its image_id or category_id is not listed")
        x, y, width, height = annotation.bbox
        box = LabelledBox(names[annotation.category_id], (x, y, x + width, y + height), origin)
        boxes[annotation.image_id].append(box)
    for entry in document.images:
        if image := listing.find_image(entry.file_name, path):
            yield Record(image, path, boxes[entry.id], split=split_named_in(Path(path.stem)))


def read_coco(listing: Listing) -> Iterator[Record]:
    for path in listing.with_suffix(".json"):
        with listing.collecting_faults():
            yield from _read_file(path, listing)

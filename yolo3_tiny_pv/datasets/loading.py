"""From a folder in any label format to a `Dataset`."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from yolo3_tiny_pv.boxes import Pixels, Size, areas
from yolo3_tiny_pv.datasets.dataset import Dataset, Problem, Sample
from yolo3_tiny_pv.datasets.duplicates import group_copies, make_thumbnail
from yolo3_tiny_pv.datasets.formats.coco import read_coco
from yolo3_tiny_pv.datasets.formats.labelme import read_labelme
from yolo3_tiny_pv.datasets.formats.listing import Listing
from yolo3_tiny_pv.datasets.formats.records import Record, split_named_in
from yolo3_tiny_pv.datasets.formats.table import read_table
from yolo3_tiny_pv.datasets.formats.voc import read_voc
from yolo3_tiny_pv.datasets.formats.yolo import read_yolo
from yolo3_tiny_pv.detections import Detections, class_key
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_bytes
from yolo3_tiny_pv.imagery.decoding import MAX_FILE_BYTES, decode_image, size_of
from yolo3_tiny_pv.machine import map_in_order

READERS = {
    "Pascal VOC": read_voc,
    "COCO": read_coco,
    "YOLO": read_yolo,
    "CSV": read_table,
    "LabelMe": read_labelme,
}
# More are the sign of a wrong column, and each costs the network memory.
MAX_CLASSES = 1000
# Two label files for one image agree if their boxes do to within rounding.
ROUNDING_PIXELS = 1.5


class Survey(NamedTuple):
    size_wh: Size
    sha256: str
    thumbnail: Pixels


def survey_image(path: Path) -> Survey | Problem:
    try:
        encoded = read_bytes(path, MAX_FILE_BYTES)
        pixels = decode_image(encoded)
    except InputError as error:
        return Problem(f"{path}: {error}")
    return Survey(size_of(pixels), hashlib.sha256(encoded).hexdigest(), make_thumbnail(pixels))


def _truth(
    record: Record, size_wh: Size, spellings: dict[str, str], problems: list[Problem]
) -> Detections:
    """The record's boxes in pixels: clipped to the image, none twice."""
    boxes = list({(class_key(box.label), box.xyxy): box for box in record.boxes}.values())
    corners = np.reshape([box.xyxy for box in boxes], (-1, 2, 2))
    if record.relative:
        corners = corners * size_wh
    elif corners.any() and np.abs(corners).max() <= 1:
        message = f"{boxes[0].origin}: coordinates must be pixels, not fractions of the image"
        problems.append(Problem(message, fatal=True))
    xyxy = corners.clip(0, size_wh).reshape(-1, 4).astype(np.float32)
    visible = areas(xyxy) > 0
    for index in np.flatnonzero(~visible):
        problems.append(Problem(f"{boxes[index].origin}: the box has no area inside the image"))
    labels = (spellings[class_key(box.label)] for box in boxes)
    return Detections.labelled(xyxy, labels, size_wh).select(visible)


def _agree(first: Detections, second: Detections) -> bool:
    return len(first) == len(second) and all(
        (np.abs(second.xyxy[second.labels == label] - box).max(axis=1) <= ROUNDING_PIXELS).any()
        for label, _, box in first
    )


def load_dataset(root: Path, survey: Callable[[Path], Survey | Problem] = survey_image) -> Dataset:
    """Read every labelled image below `root`. Faults are collected in `problems`, not raised.

    `survey` is for a caller that remembers images between calls.
    """
    if root.is_file():
        root = root.parent  # `data.yaml` or an annotations file stands for its folder.
    if not root.is_dir():
        raise InputError(f"{root}: no such folder")
    listing = Listing(root)
    found = {name: list(read(listing)) for name, read in READERS.items()}
    by_image: dict[Path, list[Record]] = {}
    spellings: dict[str, str] = {}
    for record in (record for records in found.values() for record in records):
        by_image.setdefault(record.image, []).append(record)
        for box in record.boxes:
            spellings.setdefault(class_key(box.label), box.label)
        if len(spellings) > MAX_CLASSES:
            raise InputError(f"{record.source}: more than the limit of {MAX_CLASSES:,} classes")

    paths = sorted(by_image)
    surveyed = dict(zip(paths, map_in_order(survey, paths), strict=True))
    # Several readers, or many label files, may meet the same broken file.
    problems = list(dict.fromkeys(listing.problems))
    problems += [item for item in surveyed.values() if isinstance(item, Problem)]
    images = {path: item for path, item in surveyed.items() if isinstance(item, Survey)}
    groups = group_copies(
        [image.sha256 for image in images.values()], [image.thumbnail for image in images.values()]
    )

    samples = []
    for (path, image), group in zip(images.items(), groups, strict=True):
        records = by_image[path]
        truth, *repeats = (_truth(record, image.size_wh, spellings, problems) for record in records)
        for record, repeat in zip(records[1:], repeats, strict=True):
            if not _agree(truth, repeat):
                message = f"{path}: {records[0].source} and {record.source} label it differently"
                problems.append(Problem(message, fatal=True))
        split = split_named_in(Path(*listing.folders_of(path))) or records[0].split
        samples.append(Sample(path, truth, image.sha256, group, split))
    return Dataset(
        root,
        samples,
        formats=[name for name, records in found.items() if records],
        unlabelled=[path for path in listing.images if path not in by_image],
        problems=problems,
    )

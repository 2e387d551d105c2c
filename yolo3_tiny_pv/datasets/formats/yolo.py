"""YOLO text: one file an image, with class names in `data.yaml` or `classes.txt`."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from yolo3_tiny_pv.boxes import xyxy_to_cxcywh
from yolo3_tiny_pv.datasets.formats.listing import Listing
from yolo3_tiny_pv.datasets.formats.records import (
    MAX_LABEL_FILE_BYTES,
    LabelledBox,
    Record,
    box_around,
    check_box_count,
    parse_number,
)
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text
from yolo3_tiny_pv.yaml_files import read_yaml_mapping

# Fractions may stray a little outside the image; values past this are pixels.
LARGEST_FRACTION = 1.5
# `--data export/train` or `export/images/train` has its names this far above.
FOLDERS_ABOVE = 2


def _names_in(folder: Path) -> dict[int, str] | InputError | None:
    """An error is returned, so that a broken file is read once, not once for each label file."""
    try:
        for path in sorted(folder.glob("*.[yY]*[mM][lL]")):
            # Another program's settings need not be readable.
            if "names" in read_text(path).lower():
                names = {str(k).lower(): v for k, v in read_yaml_mapping(path).items()}.get("names")
                if isinstance(names, list | dict):
                    pairs = names.items() if isinstance(names, dict) else enumerate(names)
                    return {int(parse_number(key, str(path))): str(name) for key, name in pairs}
        for path in [*folder.glob("[cC]lasses.[tT][xX][tT]"), *folder.glob("*.names")]:
            return dict(enumerate(filter(None, map(str.strip, read_text(path).splitlines()))))
    except InputError as error:
        return error
    return None


def _read_row(line: str, names: dict[int, str], origin: str) -> LabelledBox:
    words = line.replace(";", " ").replace(", ", " ").split()
    words = words[0].split(",") if len(words) == 1 else words
    index, *values = (parse_number(word, origin) for word in words or [""])
    if len(values) < 4 or len(values) % 2:
        raise InputError(f"{origin}: expected a class and 4 numbers, or a polygon's points")
    if not names.get(int(index)) or index != int(index):
        raise InputError(f"{origin}: class {index:g} is not among the {len(names)} class names")
    if max(map(abs, values)) > LARGEST_FRACTION:
        raise InputError(f"{origin}: coordinates must be fractions of the image, not pixels")
    if len(values) == 4:
        x, y, width, height = values
        values = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    return box_around(names[int(index)], values, origin)


def read_yolo(listing: Listing) -> Iterator[Record]:
    names_in = cache(_names_in)
    for path in listing.with_suffix(".txt"):
        folders, stem = [name.lower() for name in listing.folders_of(path)], path.stem.lower()
        is_note = stem in ("classes", "readme") or "labels" not in folders
        if is_note and not listing.has_image(path.stem):
            continue
        with listing.collecting_faults():
            above = path.absolute().parents[: len(folders) + 1 + FOLDERS_ABOVE]
            names = next(filter(None, map(names_in, above)), {})
            if isinstance(names, InputError):
                raise InputError(str(names))
            lines = list(map(str.strip, read_text(path, MAX_LABEL_FILE_BYTES).splitlines()))
            check_box_count(len(lines) - lines.count(""), path)
            rows = {n: line for n, line in enumerate(lines, 1) if line and line[0] != "#"}
            if rows and not names:
                raise InputError(f"{path}: no data.yaml or classes.txt gives the class names")
            if image := listing.image_of(path):
                boxes = [_read_row(line, names, f"{path}, line {n}") for n, line in rows.items()]
                yield Record(image, path, boxes, relative=True)


def yolo_text(truth: Detections, classes: Sequence[str]) -> str:
    fractions = xyxy_to_cxcywh(truth.xyxy / np.array(truth.size_wh * 2, float))
    return "".join(
        f"{classes.index(label)} {' '.join(f'{value:.8f}' for value in row)}\n"
        for label, row in zip(truth.labels.tolist(), fractions, strict=True)
    )

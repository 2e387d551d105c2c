"""YOLO text: one file an image, with class names in `data.yaml` or `classes.txt`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from yolo3_tiny_pv.datasets.formats.records import LabelledBox, Listing, Record, parse_number
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text
from yolo3_tiny_pv.settings import read_yaml_mapping

# Fractions may stray a little outside the image; values past this are pixels.
LARGEST_FRACTION = 1.5
# `--data export/train` or `export/images/train` has its names this far above.
FOLDERS_ABOVE = 2


def _names_in(folder: Path) -> dict[int, str] | None:
    for path in sorted([*folder.glob("*.yaml"), *folder.glob("*.yml")]):
        names = read_yaml_mapping(path).get("names")
        if isinstance(names, list | dict):
            pairs = names.items() if isinstance(names, dict) else enumerate(names)
            return {int(parse_number(key, str(path))): str(name).strip() for key, name in pairs}
    for path in [*folder.glob("classes.txt"), *folder.glob("*.names")]:
        return dict(enumerate(filter(None, map(str.strip, read_text(path).splitlines()))))
    return None


def _read_row(words: list[str], names: dict[int, str], origin: str) -> LabelledBox:
    index, *values = (parse_number(word, origin) for word in words)
    if len(values) < 4 or len(values) % 2:
        raise InputError(f"{origin}: expected a class and 4 numbers, or a polygon's points")
    if not names.get(int(index)) or index != int(index):
        raise InputError(f"{origin}: class {words[0]} is not among the {len(names)} class names")
    if max(map(abs, values)) > LARGEST_FRACTION:
        raise InputError(f"{origin}: coordinates must be fractions of the image, not pixels")
    if len(values) == 4:
        x, y, width, height = values
        values = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    xs, ys = values[::2], values[1::2]
    return LabelledBox(names[int(index)], (min(xs), min(ys), max(xs), max(ys)), origin)


def read_yolo(listing: Listing) -> Iterator[Record]:
    names_in = cache(_names_in)
    for path in listing.with_suffix(".txt"):
        in_labels_folder = "labels" in path.relative_to(listing.root).parts
        if not listing.has_image(path.stem) and (path.stem == "classes" or not in_labels_folder):
            continue
        with listing.collecting_faults():
            depth = len(path.relative_to(listing.root).parts) + FOLDERS_ABOVE
            names = next(filter(None, map(names_in, path.absolute().parents[:depth])), {})
            lines = enumerate(read_text(path).splitlines(), 1)
            rows = {f"{path}, line {n}": line.split() for n, line in lines if line.strip()}
            if rows and not names:
                raise InputError(f"{path}: no data.yaml or classes.txt gives the class names")
            if image := listing.find_image(path.stem, path):
                boxes = [_read_row(words, names, origin) for origin, words in rows.items()]
                yield Record(image, path, boxes, relative=True)

"""CSV: one row a box, under a header that names the columns."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from yolo3_tiny_pv.datasets.formats.records import (
    LabelledBox,
    Listing,
    Record,
    parse_number,
    split_named_in,
)
from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text

COLUMNS = {
    "filename": ("filename", "image", "imagename", "imagepath", "file", "path", "imageid"),
    "class": ("class", "label", "classname", "category", "name"),
    "xmin": ("xmin", "x1", "left"),
    "ymin": ("ymin", "y1", "top"),
    "xmax": ("xmax", "x2", "right"),
    "ymax": ("ymax", "y2", "bottom"),
}
# Titles and notes may stand above the header.
HEADER_WITHIN_ROWS = 20


def _find_columns(row: list[str]) -> dict[str, int]:
    keys = [class_key(cell) for cell in row]
    return {
        column: keys.index(spelling)
        for column, spellings in COLUMNS.items()
        for spelling in reversed(spellings)
        if spelling in keys
    }


def _label_rows(path: Path) -> Iterator[tuple[str, list[str]]]:
    """Each row's origin, and its cells in the order of COLUMNS. Other kinds of table give none."""
    text = read_text(path)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        for header in islice(reader, HEADER_WITHIN_ROWS):
            columns = _find_columns(header)
            if not {"xmin", "ymin"} <= set(columns):
                continue
            if "score" in map(class_key, header):
                return  # A model's detections are never labels.
            if missing := [column for column in COLUMNS if column not in columns]:
                raise InputError(f"{path}: the header has no column for {', '.join(missing)}")
            for row in reader:
                origin = f"{path}, line {reader.line_num}"
                if any(cell.strip() for cell in row[len(header) :]):
                    raise InputError(f"{origin}: more cells than the header has")
                row += [""] * len(header)
                cells = [row[columns[column]].strip() for column in COLUMNS]
                if any(cells) and len(_find_columns(row)) < len(COLUMNS):
                    yield origin, cells
            return


def _read_file(path: Path, listing: Listing) -> Iterator[Record]:
    boxes: dict[str, list[LabelledBox]] = {}
    for origin, (name, label, *corners) in _label_rows(path):
        if not name:
            raise InputError(f"{origin}: no file name")
        boxes.setdefault(name, [])
        xyxy = tuple(parse_number(cell, origin) for cell in corners) if any(corners) else ()
        if set(xyxy) <= {-1}:
            continue
        if not label:
            raise InputError(f"{origin}: a box has no class")
        boxes[name].append(LabelledBox(label, xyxy, origin))
    records: dict[Path, Record] = {}
    for name, found in boxes.items():
        if image := listing.find_image(name, path):
            clean = Record(image, path, split=split_named_in(Path(path.stem)))
            records.setdefault(image, clean).boxes.extend(found)
    yield from records.values()


def read_table(listing: Listing) -> Iterator[Record]:
    for path in listing.with_suffix(".csv", ".tsv"):
        with listing.collecting_faults():
            try:
                yield from _read_file(path, listing)
            except csv.Error as error:
                raise InputError(f"{path}: not valid CSV: {error}") from None

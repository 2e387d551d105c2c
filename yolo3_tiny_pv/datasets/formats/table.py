"""CSV: one row a box, under a header that names the columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path

from yolo3_tiny_pv.datasets.formats.listing import Listing
from yolo3_tiny_pv.datasets.formats.numbers import number_reader
from yolo3_tiny_pv.datasets.formats.records import (
    LabelledBox,
    Record,
    box_around,
    check_box_count,
    split_named_in,
)
from yolo3_tiny_pv.detections import Detections, class_key
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import as_cell, from_cell, read_text
from yolo3_tiny_pv.imagery.decoding import is_image_name

COLUMNS = {
    "filename": ("filename", "image", "imagename", "imagepath", "file", "path", "imageid"),
    "class": ("class", "label", "classname", "labelname", "category", "name"),
    "xmin": ("xmin", "x1", "left", "bboxx"),
    "ymin": ("ymin", "y1", "top", "bboxy"),
    "xmax": ("xmax", "x2", "right"),
    "ymax": ("ymax", "y2", "bottom"),
    # Beside xmax and ymax these are the image's size. Without them, the box's.
    "width": ("bboxwidth", "boxwidth", "w", "width"),
    "height": ("bboxheight", "boxheight", "h", "height"),
}
BY_CORNERS, BY_SIZE = list(COLUMNS)[:6], [*list(COLUMNS)[:4], "width", "height"]
# Titles and notes may stand above the header.
HEADER_WITHIN_ROWS = 20
UNIT = re.compile(r"[(\[][^()\[\]]*[)\]]")
NO_VALUE = {"", "-", "na", "n/a", "#n/a", "nan", "none", "null"}

Row = tuple[str, list[str]]


def _keys(row: list[str]) -> list[str]:
    return [class_key(UNIT.sub("", cell)) for cell in row]


def _find_columns(header: list[str], path: Path) -> dict[str, int] | None:
    """The places of BY_CORNERS or BY_SIZE, or None for a row that is not a header of labels."""
    keys = _keys(header)
    found = {
        column: keys.index(spelling)
        for column, spellings in COLUMNS.items()
        for spelling in reversed(spellings)
        if spelling in keys
    }
    if {"score", "confidence"} & set(keys):
        return None  # A model's detections are never labels.
    if not {"xmin", "ymin"} <= set(found):
        if {"x", "y"} <= set(keys) and {"filename", "class", "width", "height"} <= set(found):
            raise InputError(f"{path}: x and y could be a corner or the centre; use xmin and ymin")
        return None
    wanted = BY_SIZE if "width" in found and not {"xmax", "ymax"} & set(found) else BY_CORNERS
    if missing := [column for column in wanted if column not in found]:
        raise InputError(f"{path}: the header has no column for {', '.join(missing)}")
    if twice := [column for column in wanted if keys.count(keys[found[column]]) > 1]:
        raise InputError(f"{path}: the header has two columns for {twice[0]}")
    return {column: found[column] for column in wanted}


def _label_rows(path: Path) -> tuple[list[Row], str, bool]:
    """Each row's origin and cells, the separator, and whether the last two cells are a size."""
    text = io.StringIO(read_text(path))
    for separator in ",;\t|":
        text.seek(0)
        reader = csv.reader(text, delimiter=separator, skipinitialspace=True)
        for header in islice(reader, HEADER_WITHIN_ROWS):
            if not (columns := _find_columns(header, path)):
                continue
            rows, counts = [], Counter[str]()
            for row in filter(any, reader):
                origin = f"{path}, line {reader.line_num}"
                if row == header or (row[0].startswith("#") and not any(row[1:])):
                    continue
                if any(cell.strip() for cell in row[len(header) :]):
                    raise InputError(f"{origin}: more cells than the header has")
                cells = [row[at].strip() if at < len(row) else "" for at in columns.values()]
                if any(cells):
                    rows.append((origin, cells))
                    counts[cells[0]] += 1
                    check_box_count(counts[cells[0]], origin)
            return rows, separator, "width" in columns
    return [], "", False


def _is_remark(cells: list[str], listing: Listing) -> bool:
    """A row of totals, notes or units: it has no class, and neither an image nor a bare box."""
    name, label, *numbers = cells
    if label or is_image_name(Path(name)) or listing.has_image(name):
        return False
    return bool(name) or not any(map(str.isdigit, "".join(numbers)))


def _read_file(path: Path, listing: Listing) -> Iterator[Record]:
    rows, separator, by_size = _label_rows(path)
    rows = [row for row in rows if not _is_remark(row[1], listing)]
    number = number_reader((cell for _, cells in rows for cell in cells[2:]), separator)
    boxes: dict[str, list[LabelledBox]] = {}
    for origin, (name, label, *cells) in rows:
        if not name:
            raise InputError(f"{origin}: no file name")
        of_image = boxes.setdefault(from_cell(name), [])
        if NO_VALUE.issuperset(map(str.lower, cells)):
            continue
        x1, y1, x2, y2 = values = [number(cell, origin) for cell in cells]
        if set(values) != {-1}:
            corners = [x1, y1, x1 + x2, y1 + y2] if by_size else values
            of_image.append(box_around(from_cell(label), corners, origin))
    records: dict[Path, Record] = {}
    split = split_named_in(Path(path.stem))
    for name, found in boxes.items():
        if image := listing.find_image(name, path):
            records.setdefault(image, Record(image, path, split=split)).boxes.extend(found)
    yield from records.values()


def read_table(listing: Listing) -> Iterator[Record]:
    for path in listing.with_suffix(".csv", ".tsv"):
        with listing.collecting_faults():
            try:
                yield from _read_file(path, listing)
            except csv.Error as error:
                raise InputError(f"{path}: not valid CSV: {error}") from None


def table_text(truths: Mapping[str, Detections]) -> str:
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(BY_CORNERS)
    for name, truth in truths.items():
        rows = [[as_cell(label), *(f"{value:.7g}" for value in box)] for label, _, box in truth]
        table.writerows([as_cell(name), *row] for row in rows or [[""] * 5])
    # Excel reads UTF-8 only after a byte order mark.
    return "\ufeff" + text.getvalue()

"""Detecting over files and folders, and the files that it leaves."""

import csv
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file
from yolo3_tiny_pv.imagery.decoding import encode_image, read_image
from yolo3_tiny_pv.imagery.drawing import draw_detections
from yolo3_tiny_pv.imagery.finding import NamedImage, mark_as_output
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.machine import map_in_order

JSONL_FILE, CSV_FILE, ANNOTATED_FOLDER = "detections.jsonl", "detections.csv", "annotated"
CSV_HEADER = "image", "status", "label", "score", "x1", "y1", "x2", "y2"
FORMULA_STARTS = "=", "+", "-", "@", "\t", "\r"

# One line of detections.jsonl.
ImageRecord = dict[str, Any]


@dataclass
class Summary:
    images: int = 0
    unreadable: int = 0
    not_fitting: int = 0
    boxes: Counter[str] = field(default_factory=Counter)

    def add(self, record: ImageRecord) -> None:
        self.images += 1
        self.unreadable += "error" in record
        self.not_fitting += record.get("fit") is False
        self.boxes.update(found["label"] for found in record["detections"])


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a file or class name as a formula."""
    return f"'{cell}" if cell.startswith(FORMULA_STARTS) else cell


def _csv_rows(record: ImageRecord) -> Iterator[list[Any]]:
    name, found = as_text(record["image"]), record["detections"]
    if "error" in record:
        status = "unreadable"
    else:
        status = "does not fit" if not record["fit"] else "defect" if found else "clean"
    for one in found:
        yield [name, status, as_text(one["label"]), one["score"], *one["box"]]
    if not found:
        yield [name, status] + [""] * (len(CSV_HEADER) - 2)


def examine(
    image: NamedImage,
    detector: Detector,
    min_score: float | None = None,
    pictures: Path | None = None,
) -> ImageRecord:
    """One image's line of detections.jsonl. An unreadable image gives a line with its error."""
    try:
        pixels = read_image(image.path)
    except InputError as error:
        cause = str(error).removeprefix(f"{image.path}: ")
        return {
            "image": image.name,
            "width": None,
            "height": None,
            "error": cause,
            "detections": [],
        }
    detections = detector.find(pixels, min_score, bulk=True)
    if pictures:
        # `a.png` and `a.jpg` may lie side by side, so the whole name stays.
        with atomic_file(pictures / f"{image.name}.jpg", durable=False) as scratch:
            scratch.write_bytes(encode_image(draw_detections(pixels, detections)))
    width, height = detections.size_wh
    found = [
        {"label": label, "score": round(score, 4), "box": [round(value, 1) for value in box]}
        for label, score, box in detections
    ]
    return {
        "image": image.name,
        "width": width,
        "height": height,
        "fit": detections.fit,
        "detections": found,
    }


def detect_to_folder(
    detector: Detector,
    images: Sequence[NamedImage],
    out: Path,
    min_score: float | None = None,
    annotate: bool = False,
    on_record: Callable[[int, ImageRecord], None] = lambda *_: None,
) -> Summary:
    """Write the JSON lines and the CSV. Earlier ones are replaced only when the run is complete."""
    pictures = out / ANNOTATED_FOLDER if annotate else None
    if pictures:
        mark_as_output(pictures)
    summary = Summary()
    with (
        atomic_file(out / JSONL_FILE) as jsonl_path,
        atomic_file(out / CSV_FILE) as csv_path,
        jsonl_path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n") as lines,
        # Excel reads UTF-8 only after a byte order mark.
        csv_path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as table,
    ):
        rows = csv.writer(table)
        rows.writerow(CSV_HEADER)
        for record in map_in_order(
            lambda image: examine(image, detector, min_score, pictures), images
        ):
            lines.write(json.dumps(record, ensure_ascii=False) + "\n")
            rows.writerows(_csv_rows(record))
            summary.add(record)
            on_record(summary.images, record)
        if summary.unreadable == summary.images:
            raise InputError(f"no image could be read, so nothing was written to {out}")
    return summary

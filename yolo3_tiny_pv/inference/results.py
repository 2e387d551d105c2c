"""Detecting over photos and footage, and the files that it leaves."""

import csv
import json
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Any

from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import as_cell, atomic_file
from yolo3_tiny_pv.imagery.decoding import encode_image
from yolo3_tiny_pv.imagery.drawing import draw_detections
from yolo3_tiny_pv.imagery.finding import NamedImage, mark_as_output
from yolo3_tiny_pv.imagery.shots import Shot
from yolo3_tiny_pv.imagery.sources import Sources
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.footage import for_footage

JSONL_FILE, CSV_FILE, ANNOTATED_FOLDER = "detections.jsonl", "detections.csv", "annotated"
CSV_HEADER = "image", "status", "label", "score", "x1", "y1", "x2", "y2"
DRONE_KEYS = "latitude", "longitude", "height_m", "yaw", "pitch", "roll"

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


def _csv_rows(record: ImageRecord) -> Iterator[list[Any]]:
    name, found = as_cell(record["image"]), record["detections"]
    if "error" in record:
        status = "unreadable"
    else:
        status = "does not fit" if not record["fit"] else "defect" if found else "clean"
    for one in found:
        yield [name, status, as_cell(one["label"]), one["score"], *one["box"]]
    if not found:
        yield [name, status] + [""] * (len(CSV_HEADER) - 2)


def _source_keys(shot: Shot) -> ImageRecord:
    keys: ImageRecord = {"image": shot.name}
    if shot.frame is not None and shot.seconds is not None:
        keys |= {"frame": shot.frame, "seconds": round(shot.seconds, 3)}
    if shot.fix:
        place = {key: getattr(shot.fix.pose, key) for key in DRONE_KEYS}
        keys["drone"] = {key: round(value, 7) for key, value in place.items() if value is not None}
    return keys


def _by_temperature(
    path: str, detector: Detector, misfit: Detections, min_score: float | None
) -> Detections:
    """A model that learnt from a reviewed inspection knows this camera's temperatures, drawn in
    grey, and not its palette. Any other grey model must go on saying that it does not fit."""
    imagery = detector.info.imagery
    if imagery.colour == "grey" and tuple(imagery.median_size_wh) == misfit.size_wh:
        from yolo3_tiny_pv.imagery.frame import Photo

        with suppress(InputError):
            if (photo := Photo(path)).thermal:
                return detector.find(photo.neutral_pixels, min_score, bulk=True)
    return misfit


def examine(
    image: NamedImage | Shot,
    detector: Detector,
    min_score: float | None = None,
    pictures: Path | None = None,
) -> ImageRecord:
    """One image's line of detections.jsonl. An unreadable image gives a line with its error."""
    shot = image if isinstance(image, Shot) else Shot.of_photo(image)
    try:
        pixels = shot.read()
    except InputError as error:
        cause = str(error).removeprefix(f"{shot.path}: ")
        return {"image": shot.name, "width": None, "height": None, "error": cause, "detections": []}
    detections = detector.find(pixels, min_score, bulk=True)
    if not detections.fit and shot.frame is None:
        detections = _by_temperature(shot.path, detector, detections, min_score)
    if pictures:
        # `a.png` and `a.jpg` may lie side by side, so the whole name stays.
        with atomic_file(pictures / f"{shot.file_name}.jpg", durable=False) as scratch:
            scratch.write_bytes(encode_image(draw_detections(pixels, detections)))
    width, height = detections.size_wh
    found = [
        {"label": label, "score": round(score, 4), "box": [round(value, 1) for value in box]}
        for label, score, box in detections
    ]
    size = {"width": width, "height": height}
    return _source_keys(shot) | size | {"fit": detections.fit, "detections": found}


@contextmanager
def _result_files(out: Path, live: bool) -> Iterator[Callable[[ImageRecord], None]]:
    """Yield a function that writes a record. A stream's can be read at once, and outlive a kill."""
    out.mkdir(parents=True, exist_ok=True)
    place = nullcontext if live else atomic_file
    options: dict[str, Any] = {"errors": "backslashreplace", "buffering": 1 if live else -1}
    with (
        place(out / JSONL_FILE) as jsonl_path,
        place(out / CSV_FILE) as csv_path,
        jsonl_path.open("w", encoding="utf-8", newline="\n", **options) as lines,
        # Excel reads UTF-8 only after a byte order mark.
        csv_path.open("w", encoding="utf-8-sig", newline="", **options) as table,
    ):
        rows = csv.writer(table)
        rows.writerow(CSV_HEADER)

        def write(record: ImageRecord) -> None:
            lines.write(json.dumps(record, ensure_ascii=False) + "\n")
            rows.writerows(_csv_rows(record))

        yield write


def detect_to_folder(
    detector: Detector,
    sources: Sources,
    out: Path,
    min_score: float | None = None,
    annotate: bool = False,
    on_record: Callable[[int, ImageRecord], None] = lambda *_: None,
) -> Summary:
    """Write the JSON lines and the CSV.

    Earlier ones are replaced only when the run is complete, or by a stream's first frame.
    """
    pictures = out / ANNOTATED_FOLDER if annotate else None
    if pictures:
        mark_as_output(pictures)
    live, summary = sources.stream is not None, Summary()
    footage = for_footage(detector, live) if live or sources.videos else detector
    records = sources.map(
        lambda shot: examine(shot, detector if shot.frame is None else footage, min_score, pictures)
    )
    first = list(islice(records, 1))
    with _result_files(out, live) as write:
        for record in chain(first, records):
            write(record)
            summary.add(record)
            on_record(summary.images, record)
        if summary.unreadable == summary.images:
            raise InputError(f"no image could be read, so nothing was written to {out}")
    return summary

"""A model's worst misses and false alarms, as a contact sheet and as a table."""

import csv
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from yolo3_tiny_pv.boxes import Floats, Pixels, areas, pairwise_iou, sizes_wh
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.evaluation.metrics import MATCH_IOU, match_boxes
from yolo3_tiny_pv.files import as_cell, atomic_file
from yolo3_tiny_pv.imagery.decoding import encode_image, read_image, resize, size_of
from yolo3_tiny_pv.imagery.drawing import WARNING_YELLOW, caption, outline

SHEET_FILE, TABLE_FILE = "mistakes.jpg", "mistakes.csv"
MISSED, FALSE_ALARM = "missed", "false alarm"
COLUMNS, ROWS, CELL, STRIP, GAP = 6, 3, 224, 20, 4
# One badly labelled image must not fill the sheet.
MOST_PER_IMAGE = 2
# A crop is this many times its box, and no smaller than this many pixels.
CONTEXT, LEAST_CROP = 1.6, 96
WHITE, LABELLED, DETECTED = (255, 255, 255), (60, 230, 90), (255, 70, 70)


class Mistake(NamedTuple):
    kind: str
    label: str
    # Of a miss, the best score that the model gave it below the threshold.
    score: float
    xyxy: Floats
    sample: Sample
    shown: Detections


def above_thresholds(found: Detections, thresholds: Mapping[str, float]) -> Detections:
    return found.select(found.scores >= np.array([thresholds[label] for label in found.labels]))


def _mistakes_in(
    sample: Sample, found: Detections, shown: Detections, truth: Detections
) -> Iterator[Mistake]:
    claimed = match_boxes(shown, truth)
    for row in np.setdiff1d(np.arange(len(truth)), claimed):
        near = pairwise_iou(truth.xyxy[row, None], found.xyxy)[0] >= MATCH_IOU
        score = found.scores[near & (found.labels == truth.labels[row])].max(initial=0)
        yield Mistake(MISSED, str(truth.labels[row]), float(score), truth.xyxy[row], sample, shown)
    for label, score, box in shown.select(claimed < 0):
        yield Mistake(FALSE_ALARM, label, score, np.array(box), sample, shown)


def find_mistakes(
    samples: Sequence[Sample], found: Sequence[Detections], thresholds: Mapping[str, float]
) -> list[Mistake]:
    """Misses, the least noticed and then the largest first; then false alarms, the surest first."""
    mistakes = [
        mistake
        for sample, one in zip(samples, found, strict=True)
        for mistake in _mistakes_in(
            sample, one, above_thresholds(one, thresholds), sample.truth.renamed(thresholds)
        )
    ]
    return sorted(
        mistakes,
        key=lambda m: (0, m.score, -areas(m.xyxy)) if m.kind == MISSED else (1, -m.score, 0),
    )


def _cell(number: int, mistake: Mistake) -> Pixels:
    pixels, box = read_image(mistake.sample.path), mistake.xyxy
    frame_wh = np.array(size_of(pixels))
    crop_wh = np.minimum(int(max(CONTEXT * sizes_wh(box).max(), LEAST_CROP)), frame_wh)
    x, y = ((box[:2] + box[2:] - crop_wh) / 2).clip(0, frame_wh - crop_wh).astype(int)
    zoom = CELL / crop_wh.max()
    width, height = np.maximum(np.rint(crop_wh * zoom), 1).astype(int).tolist()
    crop = resize(pixels[y : y + crop_wh[1], x : x + crop_wh[0]], (width, height)).copy()
    for boxes, colour in (mistake.sample.truth, LABELLED), (mistake.shown, DETECTED):
        for xyxy in boxes.xyxy:
            outline(crop, (xyxy - [x, y, x, y]) * zoom, colour, 1)
    outline(crop, (box - [x, y, x, y]) * zoom, LABELLED if mistake.kind == MISSED else DETECTED, 3)
    cell = np.full((STRIP + CELL, CELL, 3), 255, np.uint8)
    cell[STRIP : STRIP + height, :width] = crop
    caption(cell, f"{number}. {mistake.label[:18]} {mistake.score:.2f}", 0, STRIP - 1, WHITE, 0.45)
    return cell


def _section(kind: str, mistakes: Sequence[Mistake]) -> Pixels:
    chosen: list[Pixels] = []
    seen = Counter[Sample]()
    for number, mistake in enumerate(mistakes, 1):
        if mistake.kind == kind:
            seen[mistake.sample] += 1
            if seen[mistake.sample] <= MOST_PER_IMAGE and len(chosen) < COLUMNS * ROWS:
                chosen.append(_cell(number, mistake))
    top, across, down = 2 * STRIP, CELL + GAP, STRIP + CELL + GAP
    sheet = np.full((top + -(-len(chosen) // COLUMNS) * down, COLUMNS * across, 3), 255, np.uint8)
    title = f"{kind.capitalize()}: {len(chosen)} of {seen.total()}, worst first."
    caption(sheet, f"{title} Green is labelled, red is detected.", 0, top - 6, WARNING_YELLOW, 0.7)
    for place, cell in enumerate(chosen):
        x, y = place % COLUMNS * across, top + place // COLUMNS * down
        sheet[y : y + STRIP + CELL, x : x + CELL] = cell
    return sheet


def save_mistakes(mistakes: Sequence[Mistake], folder: Path) -> None:
    """The numbers on the sheet are those of the table's rows."""
    sheet = np.concatenate([_section(kind, mistakes) for kind in (MISSED, FALSE_ALARM)])
    with atomic_file(folder / SHEET_FILE) as scratch:
        scratch.write_bytes(encode_image(sheet))
    with (
        atomic_file(folder / TABLE_FILE) as scratch,
        scratch.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file,
    ):
        table = csv.writer(file)
        table.writerow(["number", "kind", "image", "label", "score", "x1", "y1", "x2", "y2"])
        for number, one in enumerate(mistakes, 1):
            names = as_cell(str(one.sample.path)), as_cell(one.label)
            corners = one.xyxy.astype(float).round(1)
            table.writerow([number, one.kind, *names, round(one.score, 4), *corners])

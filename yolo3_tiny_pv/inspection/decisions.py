"""What a review decided about each frame, stored by the frame's content so that it lasts."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from yolo3_tiny_pv.boxes import Size, pairwise_iou
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import parse_json, read_text, write_text
from yolo3_tiny_pv.imagery.finding import mark_as_output
from yolo3_tiny_pv.inspection.records import BY_REVIEW, Box, FrameRecord

DECISIONS_FOLDER = "review-decisions"
MOST_MARKS = 5_000
# Another model, or other thresholds, draw the same defect a little differently.
SAME_DEFECT_IOU = 0.4
Xyxy = tuple[float, float, float, float]


class Mark(BaseModel):
    """A verdict on one box."""

    model_config = ConfigDict(allow_inf_nan=False, str_strip_whitespace=True)

    label: Annotated[str, Field(min_length=1, max_length=100)]
    xyxy: Xyxy
    verdict: Literal["accepted", "rejected"]
    note: Annotated[str, Field(max_length=2_000)] = ""
    # Where the detection was. A drawn box has none.
    found: Xyxy | None = None

    @field_validator("label")
    @classmethod
    def _fits_a_label_file(cls, label: str) -> str:
        if not (label := " ".join(label.split())).isprintable():
            raise ValueError("a class name cannot hold control characters")
        return label


class Decisions(BaseModel):
    format_version: Literal[1] = 1
    # Only for people who read the file.
    image: str = ""
    # Someone looked at all of the frame, so the accepted boxes are all of its defects.
    complete: bool = False
    marks: Annotated[list[Mark], Field(max_length=MOST_MARKS)] = []

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            return cls.model_validate(parse_json(read_text(path), path))
        except ValidationError as error:
            raise InputError.from_validation(path, error) from None

    def save(self, folder: Path, content_id: str) -> None:
        mark_as_output(folder / DECISIONS_FOLDER)
        text = json.dumps(self.model_dump(), indent=1) + "\n"
        write_text(folder / DECISIONS_FOLDER / f"{content_id}.json", text)

    def truth(self, size_wh: Size) -> Detections:
        kept = [mark for mark in self.marks if mark.verdict == "accepted"]
        xyxy, labels = [mark.xyxy for mark in kept], [mark.label for mark in kept]
        return Detections.labelled(xyxy, labels, size_wh)


def load_decisions(folder: Path) -> dict[str, Decisions]:
    """By content id."""
    paths = (folder / DECISIONS_FOLDER).glob("[!.]*.json")
    return {path.stem: Decisions.read(path) for path in paths}


def pair(boxes: Sequence[Box], marks: Sequence[Mark]) -> list[tuple[Box | None, Mark | None]]:
    """Each box with the mark that judges it, and then the marks that judge none."""
    mark_of: dict[int, int] = {}
    if boxes and marks:
        found = np.array([box.xyxy for box in boxes])
        iou = np.maximum(
            pairwise_iou(found, np.array([mark.found or mark.xyxy for mark in marks])),
            # A better model may find the box where the reviewer put it. Its own box comes first.
            0.9 * pairwise_iou(found, np.array([mark.xyxy for mark in marks])),
        )
        iou += 0.01 * np.array([[box.label == mark.label for mark in marks] for box in boxes])
        close = np.argwhere(iou >= SAME_DEFECT_IOU).tolist()
        for row, column in sorted(close, key=lambda cell: -iou[cell[0], cell[1]]):
            if row not in mark_of and column not in mark_of.values():
                mark_of[row] = column
    pairs: list[tuple[Box | None, Mark | None]] = [
        (box, marks[mark_of[row]] if row in mark_of else None) for row, box in enumerate(boxes)
    ]
    return pairs + [(None, marks[n]) for n in sorted({*range(len(marks))} - {*mark_of.values()})]


def _decided(box: Box | None, mark: Mark | None) -> Box | None:
    if mark is None or (box is None and mark.verdict == "rejected"):
        return box
    box = box or Box(label=mark.label, score=1, xyxy=mark.xyxy, model=BY_REVIEW)
    changes: dict[str, object] = {"review": mark.verdict, "note": mark.note}
    if mark.verdict == "accepted":
        if mark.label != box.label:
            changes |= {"label": mark.label, "found_as": box.label}
        if mark.xyxy not in (mark.found, box.xyxy):
            changes |= {"xyxy": mark.xyxy, "delta_t": None, "temperature_c": None, "ends": None}
    return box.model_copy(update=changes)


def apply_decisions(frames: Sequence[FrameRecord], folder: Path) -> list[FrameRecord]:
    """The frames as the review left them. An accepted box stays though no model finds it now."""
    decisions = load_decisions(folder)

    def reviewed(frame: FrameRecord) -> FrameRecord:
        is_decided = frame.content_id in decisions and not frame.is_copy
        marks = decisions[frame.content_id].marks if is_decided else []
        boxes = (_decided(box, mark) for box, mark in pair(frame.boxes, marks))
        return frame.model_copy(update={"boxes": [box.model_copy() for box in boxes if box]})

    return [reviewed(frame) for frame in frames]

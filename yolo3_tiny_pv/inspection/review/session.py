"""A review in progress: what the page shows of each frame, and saving what it decides."""

import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from yolo3_tiny_pv.boxes import areas, intersect
from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.frame import Frame
from yolo3_tiny_pv.inspection.decisions import Decisions, Mark, load_decisions, pair
from yolo3_tiny_pv.inspection.records import Box, FrameRecord

Json = dict[str, Any]


class StaleError(InputError):
    """The frame was changed from another page since this one showed it."""


class Review(ABC):
    """Frames are named by their place in `frames`. Threads may share it."""

    def __init__(self, folder: Path, frames: list[FrameRecord], classes: Iterable[str]) -> None:
        self.folder, self.frames, self.decisions = folder, frames, load_decisions(folder)
        self.classes: dict[str, str] = {}
        marked = (mark.label for one in self.decisions.values() for mark in one.marks)
        for name in *classes, *sorted(set(marked)):
            self.spelling(name)
        self.lock = threading.RLock()
        self._revisions: Counter[str] = Counter()

    @abstractmethod
    def open(self, index: int) -> Frame:
        """The frame's pixels and temperatures."""

    @abstractmethod
    def write_labels(self, index: int, decisions: Decisions) -> None:
        """Write a complete frame's training labels, or take back those of an incomplete one."""

    @abstractmethod
    def summary(self, index: int) -> Json:
        """The frame's line in the page's list."""

    def progress(self) -> Json:
        return {}

    def prepare(self, index: int) -> Decisions:
        """Fill in what the frame's record lacks, and give its decisions."""
        return self.decisions.get(self.frames[index].content_id) or Decisions()

    def context(self, index: int, box: Box | None, mark: Mark | None) -> Json:
        """What other frames say of a box."""
        return {}

    def related(self, index: int) -> Iterable[int]:
        """The frames whose summaries a decision in this one can change."""
        return [index]

    def spelling(self, name: str) -> str:
        return self.classes.setdefault(class_key(name), name)

    def overview(self) -> Json:
        with self.lock:
            frames = [
                {"name": frame.name} | self.summary(index)
                for index, frame in enumerate(self.frames)
            ]
            return {"title": self.folder.resolve().name, "frames": frames} | self._totals()

    def _totals(self) -> Json:
        return {"classes": list(self.classes.values()), "progress": self.progress()}

    def _entry(self, index: int, box: Box | None, mark: Mark | None) -> Json:
        entry: Json = {"verdict": None, "note": "", "found": None}
        if box:
            entry |= box.model_dump(include={"label", "xyxy", "score", "delta_t"})
            entry["found"] = box.xyxy
        entry |= self.context(index, box, mark)
        if mark:
            entry |= mark.model_dump(include={"label", "verdict", "note"})
            if not box or mark.xyxy != mark.found:
                entry |= mark.model_dump(include={"xyxy"} if box else {"xyxy", "found"})
        return entry

    def state(self, index: int) -> Json:
        # What cannot be seen must not be judged, so a lost source fails here.
        is_thermal = self.open(index).thermal is not None
        with self.lock:
            decisions, frame = self.prepare(index), self.frames[index]
            pairs = pair(frame.boxes, decisions.marks)
            return self._totals() | {
                "size": frame.size_wh,
                "thermal": is_thermal,
                "complete": decisions.complete,
                "revision": self._revisions[frame.content_id],
                "boxes": [self._entry(index, box, mark) for box, mark in pairs],
            }

    def save(self, index: int, revision: int, marks: Sequence[Mark], complete: bool) -> Json:
        with self.lock:
            self.prepare(index)
            frame = self.frames[index]
            if revision != self._revisions[frame.content_id]:
                raise StaleError("this frame was changed on another page")
            marks = [mark.model_copy(update={"label": self.spelling(mark.label)}) for mark in marks]
            name = frame.name.encode(errors="backslashreplace").decode()
            decisions = Decisions(image=name, complete=complete, marks=list(marks))
            truth = decisions.truth(frame.size_wh or (0, 0))
            if not areas(intersect(truth.xyxy, np.array([0.0, 0, *truth.size_wh]))).all():
                raise InputError("a box has no area inside the image")
            self.write_labels(index, decisions)
            decisions.save(self.folder, frame.content_id)
            self.decisions[frame.content_id] = decisions
            self._revisions[frame.content_id] += 1
            summaries = {other: self.summary(other) for other in self.related(index)}
            return self._totals() | {"revision": revision + 1, "summaries": summaries}

    def close(self) -> None:  # noqa: B027
        """Finish what runs in the background."""

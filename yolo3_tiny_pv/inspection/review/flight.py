"""Reviewing an inspection: a verdict holds for all views of a defect, and outputs follow it."""

import logging
import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.frame import Frame
from yolo3_tiny_pv.inspection.decisions import DECISIONS_FOLDER, Decisions, Mark, Xyxy, pair
from yolo3_tiny_pv.inspection.findings import make_findings
from yolo3_tiny_pv.inspection.pictures import reopen
from yolo3_tiny_pv.inspection.publishing import refresh
from yolo3_tiny_pv.inspection.records import BY_TEMPERATURE, THERMAL_LABELS, Box, Inspection
from yolo3_tiny_pv.inspection.report import REPORT_FILE
from yolo3_tiny_pv.inspection.review.labels import write_training_frame
from yolo3_tiny_pv.inspection.review.session import Json, Review

# The outputs are written again once the reviewer has paused this long.
QUIET_SECONDS = 2.0
# A detection: its frame's content id, and its box as it was found.
Key = tuple[str, Xyxy]
log = logging.getLogger(__name__)


class InspectionReview(Review):
    def __init__(self, folder: Path, classes: Sequence[str] = ()) -> None:
        self._inspection = inspection = Inspection.load(folder)
        frames = [frame for frame in inspection.frames if frame.size_wh and not frame.is_copy]
        if not frames:
            raise InputError(f"{folder}: the inspection has no frame that could be read")
        found = {box.label for frame in frames for box in frame.boxes}
        thermal = THERMAL_LABELS if any(BY_TEMPERATURE in f.judged_by for f in frames) else ()
        super().__init__(folder, frames, [*classes, *thermal, *sorted(found)])
        self._places = defaultdict(list)
        for index, frame in enumerate(frames):
            self._places[frame.content_id].append(index)
        self._found_as = {(f.content_id, box.xyxy): box.label for f in frames for box in f.boxes}
        self._marks: dict[Key, Mark] = {}
        for content_id in self.decisions.keys() & self._places.keys():
            self._note_marks(self._places[content_id][0], self.decisions[content_id])
        # From the boxes as they were found, so that a rejected finding can be taken back.
        self._views = {
            finding.id: [(inspection.frames[v.frame].content_id, v.box.xyxy) for v in finding.views]
            for finding in make_findings(inspection.frames, inspection.options)
        }
        self._finding_of = {key: name for name, keys in self._views.items() for key in keys}
        self._leading = {keys[0][0] for keys in self._views.values()}
        self._timer: threading.Timer | None = None
        self._publishing, self._is_stale = threading.Lock(), False
        # The last review may have been killed before its outputs were written.
        decided, report = folder / DECISIONS_FOLDER, folder / REPORT_FILE
        if decided.exists() and not (
            report.exists() and report.stat().st_mtime > decided.stat().st_mtime
        ):
            self._publish_soon()

    def _note_marks(self, index: int, decisions: Decisions) -> None:
        frame = self.frames[index]
        for box, mark in pair(frame.boxes, decisions.marks):
            if box and mark:
                self._marks[frame.content_id, box.xyxy] = mark
            elif box:
                self._marks.pop((frame.content_id, box.xyxy), None)

    def _ruling(self, finding: str, but: Key | None = None) -> tuple[Key, Mark] | None:
        """The verdict that counts for a finding. An acceptance outweighs rejections."""
        marked = [
            (k, self._marks[k]) for k in self._views[finding] if k in self._marks and k != but
        ]
        return min(marked, key=lambda item: item[1].verdict == "rejected", default=None)

    def context(self, index: int, box: Box | None, mark: Mark | None) -> Json:
        if box is None:
            return {}
        key = self.frames[index].content_id, box.xyxy
        if not (finding := self._finding_of.get(key)):
            return {} if mark else {"inherited": "rejected", "because": "Not in the report"}
        if not (ruling := self._ruling(finding, but=key)):
            return {"finding": finding}
        ruled, other = ruling
        because = f"{other.verdict.title()} in {self.frames[self._places[ruled[0]][0]].name}"
        context = {"finding": finding, "inherited": other.verdict, "because": because}
        # One view of a string may be a module of it, so only a changed class is passed on.
        return context | ({"label": other.label} if other.label != self._found_as[ruled] else {})

    def _findings_in(self, index: int) -> set[str]:
        frame = self.frames[index]
        keys = ((frame.content_id, box.xyxy) for box in frame.boxes)
        return {self._finding_of[key] for key in keys if key in self._finding_of}

    def related(self, index: int) -> Iterable[int]:
        others = {key[0] for finding in self._findings_in(index) for key in self._views[finding]}
        return [
            place for id in {self.frames[index].content_id, *others} for place in self._places[id]
        ]

    def summary(self, index: int) -> Json:
        decisions = self.prepare(index)
        return {
            "complete": decisions.complete,
            "open": sum(not self._ruling(finding) for finding in self._findings_in(index)),
            "leading": self.frames[index].content_id in self._leading or bool(decisions.marks),
        }

    def progress(self) -> Json:
        decided = {self._finding_of[key] for key in self._marks if key in self._finding_of}
        return {"decided": len(decided), "findings": len(self._views)}

    def open(self, index: int) -> Frame:
        try:
            return next(reopen(self._inspection, [self.frames[index]]))[1]
        except InputError as error:
            source = self.frames[index].source
            raise InputError(f"{source}: {str(error).removeprefix(f'{source}: ')}") from None

    def write_labels(self, index: int, decisions: Decisions) -> None:
        write_training_frame(self.folder, self.frames[index], decisions, lambda: self.open(index))
        self._note_marks(index, decisions)
        self._publish_soon()

    def _publish_soon(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._is_stale, self._timer = True, threading.Timer(QUIET_SECONDS, self._try_to_publish)
        self._timer.start()

    def _try_to_publish(self) -> None:
        try:
            self.publish()
        except (InputError, OSError) as error:
            log.warning("The decisions are saved, but the outputs could not be written: %s", error)

    def publish(self) -> None:
        """Bring the findings and every output up to date."""
        with self._publishing:
            with self.lock:
                is_stale, self._is_stale = self._is_stale, False
            try:
                if is_stale:
                    refresh(self.folder)
            except BaseException:
                self._is_stale = True
                raise

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.publish()

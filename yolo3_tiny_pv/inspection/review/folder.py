"""Labelling a plain folder of images, with a Pascal VOC file beside each."""

import os
import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from yolo3_tiny_pv.boxes import areas
from yolo3_tiny_pv.datasets.formats.listing import Listing
from yolo3_tiny_pv.datasets.formats.voc import read_voc, voc_text
from yolo3_tiny_pv.datasets.loading import READERS
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import write_text
from yolo3_tiny_pv.imagery.decoding import size_of
from yolo3_tiny_pv.imagery.finding import find_images, mark_as_output
from yolo3_tiny_pv.imagery.frame import Frame, Photo
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inspection.decisions import DECISIONS_FOLDER, Decisions, Mark
from yolo3_tiny_pv.inspection.records import Box, FrameRecord
from yolo3_tiny_pv.inspection.review.session import Json, Review

# Label files from elsewhere are copied here before they are first changed.
ORIGINALS_FOLDER = "originals"


class FolderReview(Review):
    """`detector` suggests boxes, in images that it fits and that have no labels yet."""

    def __init__(self, folder: Path, classes: Sequence[str], detector: Detector | None) -> None:
        images, listing = find_images([folder]), Listing(Path(os.path.abspath(folder)))
        self._labelled = {str(record.image): record for record in read_voc(listing)}
        others = (read(listing) for read in READERS.values() if read is not read_voc)
        # A second label file for one of these would contradict the first.
        self.left_out = {str(record.image) for records in others for record in records}
        for problem in listing.problems:
            if problem.fatal:
                raise InputError(problem.message)
        frames = [FrameRecord(name=name, source=path) for path, name in images]
        frames = [frame for frame in frames if frame.source not in self.left_out]
        if not frames:
            raise InputError(
                f"{folder}: its labels are not Pascal VOC; `pvdetect data convert` makes a copy "
                "that can be reviewed"
            )
        known = {box.label for record in self._labelled.values() for box in record.boxes}
        super().__init__(listing.root, frames, [*classes, *sorted(known)])
        self._detector, self._stems = (
            detector,
            Counter(Path(i.path).with_suffix("") for i in images),
        )
        self._current: dict[int, Decisions] = {}

    def open(self, index: int) -> Frame:
        # Training reads these files themselves, so they are shown in their own colours.
        frame = Photo(self.frames[index].source)
        frame.thermal = None
        return frame

    def _label_file(self, index: int) -> Path:
        image = Path(self.frames[index].source)
        if record := self._labelled.get(str(image)):
            return record.source
        is_unique = self._stems[image.with_suffix("")] == 1
        return image.with_name(f"{image.stem if is_unique else image.name}.xml")

    def _suggest(self, frame: FrameRecord, photo: Frame) -> None:
        if self._detector and (found := self._detector.find(photo.pixels)).fit:
            for label, score, box in found:
                x1, y1, x2, y2 = (round(value, 1) for value in box)
                xyxy = x1, y1, x2, y2
                frame.boxes.append(
                    Box(label=self.spelling(label), score=score, xyxy=xyxy, model="")
                )
            for name in self._detector.info.classes:
                self.spelling(name)

    def prepare(self, index: int) -> Decisions:
        """The label file has the last word, as another tool may have changed or deleted it."""
        if index in self._current:
            return self._current[index]
        frame, photo = self.frames[index], self.open(index)
        frame.content_id, frame.size_wh = photo.content_id, size_of(photo.pixels)
        decisions = super().prepare(index).model_copy(update={"complete": False})
        if not (record := self._labelled.get(frame.source)):
            self._suggest(frame, photo)
        else:
            notes = {tuple(np.round(mark.xyxy)): mark.note for mark in decisions.marks}
            marks = []
            for label, corners, _ in record.boxes:
                xyxy = np.sort(np.reshape(corners, (2, 2)), axis=0).clip(0, frame.size_wh).ravel()
                note = notes.get(tuple(xyxy.round()), "")
                if areas(xyxy):
                    marks.append(
                        Mark(label=label, xyxy=xyxy.tolist(), verdict="accepted", note=note)
                    )
            decisions = Decisions(complete=True, marks=marks)
        return self._current.setdefault(index, decisions)

    def write_labels(self, index: int, decisions: Decisions) -> None:
        frame, path = self.frames[index], self._label_file(index)
        original = self.folder / DECISIONS_FOLDER / ORIGINALS_FOLDER / path.relative_to(self.folder)
        is_foreign = frame.source in self._labelled or not self._current[index].complete
        if path.exists() and is_foreign and not original.exists():
            mark_as_output(self.folder / DECISIONS_FOLDER)
            original.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, original)
        if decisions.complete:
            truth = decisions.truth(frame.size_wh or (0, 0))
            write_text(path, voc_text(Path(frame.source).name, truth))
        elif self._current[index].complete:
            path.unlink(missing_ok=True)
        self._current[index] = decisions

    def summary(self, index: int) -> Json:
        current, source = self._current.get(index), self.frames[index].source
        return {"complete": current.complete if current else source in self._labelled}

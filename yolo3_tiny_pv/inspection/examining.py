"""One frame in, its record out."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.frame import Frame, Lazy, Photo
from yolo3_tiny_pv.imagery.pose import Pose
from yolo3_tiny_pv.imagery.shots import Shot
from yolo3_tiny_pv.inspection.camera import Camera, UnplacedError
from yolo3_tiny_pv.inspection.heat.judging import HeatMap
from yolo3_tiny_pv.inspection.matching import Picture, thumbnail
from yolo3_tiny_pv.inspection.options import Options
from yolo3_tiny_pv.inspection.records import BY_TEMPERATURE, MISFIT, NO_MODULES, Box, FrameRecord

if TYPE_CHECKING:
    from yolo3_tiny_pv.inference.detector import Detector

# For frames that name no lens: a drone's wide camera, and the middle of its thermal ones.
WIDE_35MM, THERMAL_35MM = 24, 50
EDGE_PIXELS = 1


class Footage(Frame):
    def __init__(self, shot: Shot) -> None:
        super().__init__(shot.name, shot.path)
        self._shot = shot

    @Lazy
    def pixels(self) -> Pixels:
        return self._shot.read()

    @Lazy
    def content_id(self) -> str:
        # All of a frame's pixels would take a third as long to hash as to examine.
        return hashlib.sha256(self.pixels[::4].tobytes()).hexdigest()

    @Lazy
    def pose(self) -> Pose | None:
        return self._shot.fix.pose if self._shot.fix else None

    @Lazy
    def time(self) -> datetime | None:
        return self._shot.fix.time if self._shot.fix else None


class Examined(NamedTuple):
    record: FrameRecord
    small: Picture | None = None
    camera: str = ""


def _completed(pose: Pose, options: Options, thermal: bool) -> tuple[Pose, list[str]]:
    """With the user's values for what was not recorded, and the names of those left to assume."""
    filled: dict[str, Any] = {
        "height_m": options.flight_height_m,
        "yaw": options.yaw,
        "pitch": options.pitch,
        "focal_35mm": options.focal_35mm,
    }
    pose = replace(pose, **{k: v for k, v in filled.items() if getattr(pose, k) is None})
    usual = {"pitch": -90, "focal_35mm": THERMAL_35MM if thermal else WIDE_35MM}
    assumed: dict[str, Any] = {
        name: value for name, value in usual.items() if getattr(pose, name) is None
    }
    return replace(pose, **assumed), list(assumed)


class Examiner:
    """Radiometric frames are judged by temperature, and by the model too if `always` is set.

    The model is loaded for the first frame that needs it.
    """

    def __init__(
        self,
        options: Options,
        load: Callable[[], "Detector"] | None = None,
        always: bool = False,
        min_score: float | None = None,
        keep_in: Path | None = None,
    ) -> None:
        self.options, self._load, self.always = options, load, always
        self._min_score, self._keep_in = min_score, keep_in
        self._detectors: dict[bool, Detector] = {}
        self._loading, self._judging = threading.Lock(), threading.Lock()

    def detector(self, footage: bool = False) -> "Detector":
        from yolo3_tiny_pv.inference.detector import Detector
        from yolo3_tiny_pv.inference.footage import for_footage

        with self._loading:
            if not self._detectors:
                self._detectors[False] = (self._load or Detector.load)()
            if footage not in self._detectors:
                self._detectors[True] = for_footage(self._detectors[False], bool(self._keep_in))
            return self._detectors[footage]

    def _by_model(self, frame: Frame, record: FrameRecord, heat: HeatMap | None) -> None:
        from yolo3_tiny_pv.inference.model_folder import IMAGE_ID_LENGTH, WEIGHTS_FILE

        detector = self.detector(isinstance(frame, Footage))
        detections = detector.find(frame.neutral_pixels, self._min_score, bulk=True)
        model = detector.info.files.get(WEIGHTS_FILE, "")[:IMAGE_ID_LENGTH]
        if detections.fit:
            record.judged_by.append(model)
            record.problem = None
        elif record.judged_by or (frame.thermal and frame.thermal.certain):
            return
        else:
            record.problem = MISFIT
        width, height = detections.size_wh
        for label, score, (x1, y1, x2, y2) in detections:
            xyxy = round(x1, 1), round(y1, 1), round(x2, 1), round(y2, 1)
            cut = min(x1, y1, width - x2, height - y2) <= EDGE_PIXELS
            box = Box(label=label, score=round(score, 4), xyxy=xyxy, model=model, cut=cut)
            record.boxes.append(heat.measure(box) if heat else box)

    def _by_temperature(self, frame: Frame, record: FrameRecord) -> HeatMap | None:
        if not frame.thermal:
            return None
        scale = None
        with suppress(UnplacedError):
            scale = Camera.of(record, self.options).metres_per_pixel
        heat = HeatMap(frame.thermal, frame.size_wh, scale)
        record.in_degrees = frame.thermal.measured
        record.modules = heat.modules.outlines.total if heat.modules else 0
        record.boxes = heat.boxes(self.options.thresholds)
        record.judged_by, record.problem = (
            ([BY_TEMPERATURE], None) if heat.modules else ([], NO_MODULES)
        )
        return heat

    def __call__(self, shot: Shot) -> Examined:
        scale = self.options.kelvin_per_count
        frame = Photo(shot.path, shot.name, scale) if shot.frame is None else Footage(shot)
        return self.examine(frame, shot)

    def examine(self, frame: Frame, shot: Shot) -> Examined:
        record = FrameRecord(
            name=shot.name, source=shot.path, index=shot.frame, seconds=shot.seconds
        )
        try:
            frame.verify()
            record.size_wh, record.content_id = frame.size_wh, frame.content_id
        except InputError as error:
            record.problem = str(error).removeprefix(f"{shot.path}: ")
            return Examined(record)
        record.time, thermal = frame.time, frame.thermal
        if frame.pose:
            record.pose, record.assumed = _completed(frame.pose, self.options, bool(thermal))
        # Threads that take turns at this are faster than ones that fight for the interpreter.
        with self._judging:
            heat = self._by_temperature(frame, record)
        if self.always or not thermal or not (thermal.certain or record.modules):
            self._by_model(frame, record, heat)
        if self._keep_in and record.boxes:
            kept = Photo(shot.keep(self._keep_in).resolve())
            record.source, record.content_id, record.index = kept.source, kept.content_id, None
        small = thumbnail(thermal.values if thermal else frame.pixels) if record.pose else None
        return Examined(record, small, frame.camera)

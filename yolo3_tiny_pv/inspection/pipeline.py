"""From sources to an inspection's frames."""

import cmath
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.sources import Sources
from yolo3_tiny_pv.inspection.camera import Camera, UnplacedError
from yolo3_tiny_pv.inspection.examining import Examiner
from yolo3_tiny_pv.inspection.geo import way_between
from yolo3_tiny_pv.inspection.matching import Matcher
from yolo3_tiny_pv.inspection.options import Options
from yolo3_tiny_pv.inspection.records import COPY_OF, FrameRecord, Inspection
from yolo3_tiny_pv.inspection.workers import examine_in_parallel

# The way over which a course is taken: well above the GPS's noise, and shorter than a row.
COURSE_M = 4
MOST_COURSE_FRAMES = 300


def _assume_heading(frames: list[FrameRecord], index: int, direction: int) -> None:
    """A camera that records no yaw is taken to face the way that the drone flies."""
    frame = frames[index]
    if not (pose := frame.pose) or pose.yaw is not None:
        return
    last = len(frames) if direction > 0 else -1
    for other in range(index + direction, last, direction)[:MOST_COURSE_FRAMES]:
        if there := frames[other].pose:
            way = way_between((pose.longitude, pose.latitude), (there.longitude, there.latitude))
            if abs(way) > COURSE_M + 8 * pose.error_m:
                frame.pose = replace(pose, yaw=90 - math.degrees(cmath.phase(way * direction)))
                frame.assumed.append("yaw")
                return


def _outline(frame: FrameRecord, options: Options) -> None:
    try:
        camera = Camera.of(frame, options)
        frame.footprint = [(x, y) for x, y in camera.locate(camera.corners).round(8).tolist()]
    except UnplacedError as cause:
        frame.unplaced = str(cause) if frame.size_wh else None


def examine_all(
    sources: Sources,
    examiner: Examiner,
    on_frame: Callable[[int, FrameRecord], None] = lambda *_: None,
) -> Inspection:
    """The frames and their boxes. `publish` makes findings of them."""
    options, matcher = examiner.options, Matcher()
    frames: list[FrameRecord] = []
    names: dict[str, str] = {}
    cameras: dict[str, None] = {}
    for frame, small, camera_name in examine_in_parallel(sources, examiner):
        frames.append(frame)
        is_photo = frame.content_id and frame.seconds is None
        if is_photo and (first := names.setdefault(frame.content_id, frame.name)) != frame.name:
            frame.problem, frame.boxes, frame.judged_by = COPY_OF + first, [], []
        elif small is not None and frame.pose:
            _assume_heading(frames, len(frames) - 1, -1)
            kind = frame.size_wh, frame.modules is None, frame.pose.focal_35mm
            with suppress(UnplacedError):
                matcher.add(kind, frame, Camera.of(frame, options), small)
        cameras[camera_name] = None
        on_frame(len(frames), frame)
    if not any(frame.size_wh for frame in frames):
        raise InputError("no image could be read, so nothing was written")
    matcher.finish()
    for index, frame in enumerate(frames):
        _assume_heading(frames, index, 1)
        _outline(frame, options)
    options = options.with_site(camera=options.site.camera or ", ".join(filter(None, cameras)))
    return Inspection(created=datetime.now().replace(microsecond=0), options=options, frames=frames)

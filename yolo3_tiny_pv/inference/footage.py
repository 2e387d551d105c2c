"""Detecting in video frames, which all have one size, in half the time that photos take."""

import math
import threading
from functools import lru_cache, partial
from itertools import count

import cv2
import numpy as np

from yolo3_tiny_pv.boxes import Pixels, sizes_wh
from yolo3_tiny_pv.imagery.decoding import resize, size_of
from yolo3_tiny_pv.inference.candidates import suppress, vote
from yolo3_tiny_pv.inference.detector import FAMILIAR_NOVELTY, Detector, Pass
from yolo3_tiny_pv.inference.reshaping import SIDE_STEP, refit
from yolo3_tiny_pv.inference.runtime import OpenVinoBackend
from yolo3_tiny_pv.inference.tiling import pass_scales

# A pass this much less familiar than the best has its scores cut to under a third.
NO_SAY_RATIO = 1.35
RECHECK_FRAMES = 15
# Room for 4K. Past it the network's maps would take too much memory, and tiles are used.
MAX_INPUT_PIXELS = 9_000_000
# Each frame size costs three compiled graphs, and a folder may hold videos of many sizes.
MOST_SHAPES = 6


class FootageDetector(Detector):
    """Gives the network each frame in one piece, so that no pixel is computed twice.

    The scale that fitted the last frames runs first, and another only where it might have a say.
    """

    def __init__(self, detector: Detector, backend: OpenVinoBackend) -> None:
        super().__init__(detector.info, detector.backend(), backend)
        self._shaped = lru_cache(MOST_SHAPES)(
            lambda size_wh: backend.altered(partial(refit, size_wh=size_wh))
        )
        self._shaping, self._can_refit, self._frames = threading.Lock(), True, count()
        # Each scale's novelty when it last ran, and the frame in which that was.
        self._last: dict[float, tuple[float, int]] = {}

    def _in_one_piece(self, pixels: Pixels, scale: float, min_score: float) -> Pass:
        frame_wh, view = np.array(size_of(pixels)), pixels
        # At its own scale a frame is only padded: resizing takes as long as a sixth of the network.
        if scale != 1:
            width, height = SIDE_STEP * np.maximum((frame_wh * scale / SIDE_STEP).round(), 1)
            view = resize(pixels, (int(width), int(height)))
        right, below = (-side % SIDE_STEP for side in size_of(view))
        bordered = cv2.copyMakeBorder(view, 0, below, 0, right, cv2.BORDER_REPLICATE)
        padded = np.asarray(bordered, np.uint8)
        with self._shaping:
            backend = self._shaped(size_of(padded))
        ((found, novelty),) = backend.run([padded], min_score)
        limits = np.tile(frame_wh, 2).astype(np.float32)
        xyxy = (found.xyxy * (limits / np.array(size_of(view) * 2, np.float32))).clip(0, limits)
        found = found._replace(xyxy=xyxy).select(sizes_wh(xyxy).min(axis=1) >= 1)
        return Pass(vote(suppress(found, self.info.nms_iou), found), novelty, scale)

    def _needed_passes(self, pixels: Pixels, scales: list[float], min_score: float) -> list[Pass]:
        frame, passes = next(self._frames), list[Pass]()
        known = [self._last.get(scale, (math.inf, -RECHECK_FRAMES)) for scale in scales]
        for rung in sorted(range(len(scales)), key=lambda rung: known[rung][0]):
            best = min((one.novelty for one in passes), default=math.inf)
            if best <= FAMILIAR_NOVELTY:
                break
            novelty, checked = known[rung]
            # The middle pass adds little to its neighbours, unless it is the best.
            has_say = novelty < best * (1 if rung == 1 else NO_SAY_RATIO)
            if has_say or frame - checked >= RECHECK_FRAMES:
                passes.append(self._in_one_piece(pixels, scales[rung], min_score))
                self._last[scales[rung]] = passes[-1].novelty, frame
        return sorted(passes, key=lambda one: one.scale)

    def _scales(self, pixels: Pixels) -> list[float]:
        """Fine, middle and whole-frame. There are none for a frame that is treated as a photo."""
        whole, *finer = pass_scales(size_of(pixels), self.info.input_size, self.info.scale)
        fine = max(finer, default=0)
        fits = math.prod(size_of(pixels)) * fine**2 <= MAX_INPUT_PIXELS
        usable = self._can_refit and fine > whole and fits
        return [fine, math.sqrt(fine * whole), whole] if usable else []

    def scan(self, pixels: Pixels, min_score: float, bulk: bool = False) -> list[Pass]:
        if scales := self._scales(pixels):
            try:
                return self._needed_passes(pixels, scales, min_score)
            except (RuntimeError, ValueError):
                self._can_refit = False
        return super().scan(pixels, min_score, bulk)

    def _scan_at(
        self, pixels: Pixels, scales: list[float], min_score: float, bulk: bool
    ) -> list[Pass]:
        # `find` asks for a middle pass, which `scan` has weighed already.
        return [] if self._scales(pixels) else super()._scan_at(pixels, scales, min_score, bulk)


def for_footage(detector: Detector, live: bool = False) -> Detector:
    """The detector for video frames. For a `live` stream, every core works on the one frame."""
    backend = detector.backend(bulk=not live)
    # A server takes square tiles only.
    return FootageDetector(detector, backend) if isinstance(backend, OpenVinoBackend) else detector

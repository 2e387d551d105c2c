"""Detecting in video frames, which all have one size, in half the time that photos take."""

import math
import threading
from functools import lru_cache, partial

import numpy as np

from yolo3_tiny_pv.boxes import Pixels, sizes_wh
from yolo3_tiny_pv.imagery.decoding import resize, size_of
from yolo3_tiny_pv.inference.candidates import suppress, vote
from yolo3_tiny_pv.inference.detector import Detector, Pass
from yolo3_tiny_pv.inference.reshaping import SIDE_STEP, refit
from yolo3_tiny_pv.inference.runtime import OpenVinoBackend
from yolo3_tiny_pv.inference.tiling import pass_scales

# Well inside the zoom that training uses. On mosaics of training images recall holds down to 0.85.
SHRINK = 0.875
# A pass this familiar shows cells at the size that the model knows, so the other has little say.
FAMILIAR_NOVELTY = 1.3
# Room for 4K. Past it the network's maps would take too much memory, and tiles are used.
MAX_INPUT_PIXELS = 9_000_000
# Each frame size costs two compiled graphs, and a folder may hold videos of many sizes.
MOST_SHAPES = 8


class FootageDetector(Detector):
    """Gives the network each frame in one piece, so that no pixel is computed twice.

    The pass that fitted the last frame runs first, and the other only if that one does not fit.
    """

    def __init__(self, detector: Detector, backend: OpenVinoBackend) -> None:
        super().__init__(detector.info, detector.backend(), backend)
        self._shaped = lru_cache(MOST_SHAPES)(
            lambda size_wh: backend.altered(partial(refit, size_wh=size_wh))
        )
        self._shaping, self._can_refit, self._fine_first = threading.Lock(), True, True

    def _in_one_piece(self, pixels: Pixels, scale: float, min_score: float) -> Pass:
        frame_wh = size_of(pixels)
        width, height = (SIDE_STEP * max(1, round(side * scale / SIDE_STEP)) for side in frame_wh)
        with self._shaping:
            backend = self._shaped((width, height))
        ((found, novelty),) = backend.run([resize(pixels, (width, height))], min_score)
        limits = np.array(frame_wh * 2, np.float32)
        xyxy = (found.xyxy * (limits / np.array([width, height] * 2, np.float32))).clip(0, limits)
        found = found._replace(xyxy=xyxy).select(sizes_wh(xyxy).min(axis=1) >= 1)
        return Pass(vote(suppress(found, self.info.nms_iou), found), novelty, scale)

    def _needed_passes(self, pixels: Pixels, scales: list[float], min_score: float) -> list[Pass]:
        first, second = scales[::-1] if self._fine_first else scales
        passes = [self._in_one_piece(pixels, first, min_score)]
        if passes[0].novelty > FAMILIAR_NOVELTY:
            passes.append(self._in_one_piece(pixels, second, min_score))
            passes.sort(key=lambda one: one.scale)
            self._fine_first = passes[1].novelty <= passes[0].novelty
        return passes

    def scan(self, pixels: Pixels, min_score: float, bulk: bool = False) -> list[Pass]:
        whole, *finer = pass_scales(size_of(pixels), self.info.input_size, self.info.scale)
        fine = SHRINK * max(finer, default=0)
        fits = math.prod(size_of(pixels)) * fine**2 <= MAX_INPUT_PIXELS
        if self._can_refit and fine > whole and fits:
            try:
                return self._needed_passes(pixels, [whole, fine], min_score)
            except RuntimeError:
                self._can_refit = False
        return super().scan(pixels, min_score, bulk)


def for_footage(detector: Detector, live: bool = False) -> Detector:
    """The detector for video frames. For a `live` stream, every core works on the one frame."""
    backend = detector.backend(bulk=not live)
    # A server takes square tiles only.
    return FootageDetector(detector, backend) if isinstance(backend, OpenVinoBackend) else detector

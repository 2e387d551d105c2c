"""The views of a frame that the network sees, in training and in detection."""

import math
from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

from yolo3_tiny_pv.boxes import Integers, Pixels, Size
from yolo3_tiny_pv.imagery.decoding import resize, size_of

# Black would look like dead cells.
PADDING_GREY = 128
# Training zooms about this far, so scales that are closer than this need one pass only.
SAME_SCALE_RATIO = 1.25
# Resizing by less than this would only cost time and sharpness.
LEAVE_ALONE_RATIO = 1.06
OVERLAP_SHARE = 1 / 6
# Tiles never enlarge a frame past this, whatever the model's scale.
MAX_ENLARGED_PIXELS = 64_000_000


def whole_frame_scale(size_wh: Size, input_size: int) -> float:
    scale = input_size / max(size_wh)
    return 1.0 if 1 <= scale <= LEAVE_ALONE_RATIO else scale


def pass_scales(size_wh: Size, input_size: int, trained_scale: float) -> list[float]:
    """The whole frame in one tile and, where that is another scale, the trained scale."""
    whole = whole_frame_scale(size_wh, input_size)
    largest = max(1.0, math.sqrt(MAX_ENLARGED_PIXELS / math.prod(size_wh)))
    tiled = min(trained_scale, largest)
    return [whole] if max(whole / tiled, tiled / whole) <= SAME_SCALE_RATIO else [whole, tiled]


def rescale(pixels: Pixels, scale: float) -> Pixels:
    width, height = size_of(pixels)
    return resize(pixels, (max(1, round(width * scale)), max(1, round(height * scale))))


@lru_cache(64)
def tile_windows(size_wh: Size, input_size: int) -> Integers:
    """[tiles, 4] xyxy windows, evenly spread, that overlap and cover the frame."""

    def spans(length: int) -> list[tuple[int, int]]:
        spare = max(length - input_size, 0)
        steps = math.ceil(spare / (input_size * (1 - OVERLAP_SHARE)))
        starts = (round(spare * step / max(steps, 1)) for step in range(steps + 1))
        return [(start, min(start + input_size, length)) for start in starts]

    columns, rows = map(spans, size_wh)
    windows = np.array([(x1, y1, x2, y2) for y1, y2 in rows for x1, x2 in columns])
    windows.flags.writeable = False
    return windows


def cut_tile(pixels: Pixels, window: Sequence[int], input_size: int) -> Pixels:
    """The window's pixels, padded on the right and below."""
    x1, y1, x2, y2 = window
    tile, below, right = pixels[y1:y2, x1:x2], input_size - y2 + y1, input_size - x2 + x1
    if not (below or right):
        return tile
    grey = (PADDING_GREY,) * 3
    return np.asarray(cv2.copyMakeBorder(tile, 0, below, 0, right, cv2.BORDER_CONSTANT, value=grey))

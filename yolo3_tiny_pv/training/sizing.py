"""The input size and the scale for a set of images, within a latency budget if there is one."""

import math
import statistics
import timeit
from collections.abc import Callable, Iterator

import numpy as np

from yolo3_tiny_pv.boxes import Size, sizes_wh
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.tiling import pass_scales, tile_windows, whole_frame_scale

# Frames are tiled where shrinking would leave a quarter of the boxes thinner than this.
THINNEST_BOX = 6.0
# The largest holds the usual thermal frame, 640x512, in one tile.
SMALLEST_INPUT, LARGEST_INPUT = 128, 640
SCALE_STEP = 0.9
# The estimate leaves out resizing and suppression.
BUDGET_SHARE = 0.8


def median_sample(samples: list[Sample]) -> Sample:
    return sorted(samples, key=lambda sample: math.prod(sample.truth.size_wh))[len(samples) // 2]


def choose_input_size(samples: list[Sample]) -> int:
    longest = max(median_sample(samples).truth.size_wh)
    return min(max(32 * math.ceil(longest / 32), SMALLEST_INPUT), LARGEST_INPUT)


def choose_scale(samples: list[Sample], input_size: int) -> float:
    thin_sides = np.concatenate([sizes_wh(sample.truth.xyxy).min(axis=1) for sample in samples])
    needed = min(1.0, THINNEST_BOX / float(np.percentile(thin_sides, 25)))
    size_wh = median_sample(samples).truth.size_wh
    return pass_scales(size_wh, input_size, max(whole_frame_scale(size_wh, input_size), needed))[-1]


def median_ms(work: Callable[[], object]) -> float:
    return 1000 * statistics.median(timeit.repeat(work, number=1, repeat=9))


def tile_count(size_wh: Size, input_size: int, scale: float) -> int:
    """Over both passes."""
    sizes = (
        (round(size_wh[0] * one), round(size_wh[1] * one))
        for one in pass_scales(size_wh, input_size, scale)
    )
    return sum(len(tile_windows(size, input_size)) for size in sizes)


def _ever_cheaper(size_wh: Size, input_size: int, scale: float) -> Iterator[tuple[int, float]]:
    """Fewer tiles first, then a smaller single tile."""
    while len(pass_scales(size_wh, input_size, scale)) > 1 and scale * max(size_wh) > input_size:
        yield input_size, scale
        scale *= SCALE_STEP
    for size in range(input_size, min(input_size, SMALLEST_INPUT) - 1, -32):
        yield size, whole_frame_scale(size_wh, size)


def fit_budget(
    detector: Detector, sample: Sample, input_size: int, scale: float, budget_ms: float
) -> tuple[int, float]:
    """The finest input size and scale at which `detector`'s network keeps to the budget here."""
    tile = np.zeros((detector.info.input_size, detector.info.input_size, 3), np.uint8)
    pixel_ms = median_ms(lambda: detector.backend().run([tile], 1)) / len(tile) ** 2
    reading_ms, size_wh = median_ms(lambda: read_image(sample.path)), sample.truth.size_wh
    for size, cheaper in _ever_cheaper(size_wh, input_size, scale):
        needed_ms = (
            reading_ms + pixel_ms * size**2 * tile_count(size_wh, size, cheaper)
        ) / BUDGET_SHARE
        if needed_ms <= budget_ms:
            return size, cheaper
    raise InputError(f"max_latency_ms is {budget_ms:g}, but these images need {needed_ms:.2g} here")

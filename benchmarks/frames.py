"""Large frames made of real images."""

from collections.abc import Sequence

import cv2
import numpy as np

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.imagery.decoding import read_image, size_of


def enlarged(sample: Sample, factor: int) -> tuple[Pixels, Detections]:
    pixels = np.asarray(
        cv2.resize(read_image(sample.path), None, None, factor, factor, cv2.INTER_CUBIC), np.uint8
    )
    truth = sample.truth
    return pixels, Detections.labelled(truth.xyxy * factor, truth.labels, size_of(pixels))


def mosaic(samples: Sequence[Sample], columns: int) -> tuple[Pixels, Detections]:
    """Images of one size, joined row by row. Places that are left over stay grey."""
    width, height = samples[0].truth.size_wh
    rows = -(-len(samples) // columns)
    pixels = np.full((rows * height, columns * width, 3), 128, np.uint8)
    boxes = []
    for index, sample in enumerate(samples):
        x, y = index % columns * width, index // columns * height
        pixels[y : y + height, x : x + width] = read_image(sample.path)
        boxes.append(sample.truth.xyxy + np.array([x, y, x, y]))
    labels = [label for sample in samples for label in sample.truth.labels]
    return pixels, Detections.labelled(np.concatenate(boxes), labels, size_of(pixels))

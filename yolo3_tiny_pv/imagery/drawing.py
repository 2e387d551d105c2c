"""Boxes drawn on a picture."""

import colorsys
import zlib
from collections.abc import Iterable

import cv2
import numpy as np

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.detections import Detections, class_key

BLACK, WARNING_YELLOW = (0, 0, 0), (255, 214, 0)
MISFIT_BANNER = "The model does not fit this image"
Colour = tuple[int, ...]


def class_colour(label: str) -> Colour:
    """A bright colour that a class keeps across images and models."""
    hue = zlib.crc32(class_key(label).encode()) % 360 / 360
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.6, 1))


def caption(canvas: Pixels, text: str, x: int, y: int, colour: Colour, size: float) -> None:
    """Write on a coloured strip above (x, y), moved where needed to stay inside the picture."""
    thickness = max(1, round(size * 1.5))
    (width, height), descent = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, size, thickness)
    x, y = max(min(x, canvas.shape[1] - width), 0), max(y, height + descent)
    cv2.rectangle(canvas, (x, y - height - descent), (x + width, y), colour, cv2.FILLED)
    origin = x, y - descent
    cv2.putText(canvas, text, origin, cv2.FONT_HERSHEY_SIMPLEX, size, BLACK, thickness, cv2.LINE_AA)


def outline(canvas: Pixels, xyxy: Iterable[float], colour: Colour, thickness: int) -> None:
    x1, y1, x2, y2 = map(round, xyxy)
    cv2.rectangle(canvas, (x1, y1), (x2, y2), colour, thickness)


def draw_detections(pixels: Pixels, detections: Detections) -> Pixels:
    canvas = np.array(pixels)
    size = max(0.4, max(canvas.shape) / 1600)
    for label, score, box in reversed(list(detections)):
        x1, y1 = map(round, box[:2])
        outline(canvas, box, class_colour(label), max(1, round(size * 3)))
        caption(canvas, f"{label} {score:.2f}", x1, y1, class_colour(label), size)
    if not detections.fit:
        caption(canvas, MISFIT_BANNER, 0, 0, WARNING_YELLOW, size * 1.4)
    return canvas

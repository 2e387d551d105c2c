"""Glass is smooth, and a frame or a gap surrounds it: a module is an even rectangle."""

from collections.abc import Sequence

import cv2
import numpy as np

from yolo3_tiny_pv.inspection.heat.outlines import MOST_OUTLINES, Outlines, Values, Vectors

LEAST_SIDE = 4
# Hot cells and junction boxes bite into a module's even area.
LEAST_FILL = 0.78
MOST_ELONGATION, MOST_LEAN = 3.6, 0.5
# Pixels that a sharp corner loses, so that the box around it does not grow by them.
CORNER_ROUNDING = 1
SQUARE = np.ones((3, 3), np.uint8)


def _contours(rough: Values, limits: Sequence[float], least_side: float) -> list[Values]:
    found: list[Values] = []
    for limit in limits:
        even = (rough < limit).view(np.uint8)
        contours = cv2.findContours(even, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        # Holes run the other way round, and come out positive.
        found += [
            one
            for one in contours
            if least_side**2 <= -cv2.contourArea(one, oriented=True) < even.size / 6
        ]
    return found[:MOST_OUTLINES]


def _moments(
    contours: list[Values], centres: Vectors, directions: Vectors
) -> tuple[Values, Values]:
    """Each one's area, and how far it leans along its direction for each step across it."""
    counts = np.array([len(contour) for contour in contours])
    starts, points = (
        counts.cumsum() - counts,
        np.concatenate(contours).astype(float).view(complex).ravel(),
    )
    here = (points - centres.repeat(counts)) / directions.repeat(counts)
    following = np.arange(1, len(here) + 1)
    following[starts + counts - 1] = starts
    there = here[following]
    x, y, next_x, next_y = here.real, here.imag, there.real, there.imag
    twice_area, both = next_x * y - x * next_y, here + there
    terms = 0.5, x * y + next_x * next_y + both.real * both.imag, y**2 + next_y**2 + both.imag**2
    area, xy, yy = (np.add.reduceat(twice_area * term, starts) for term in terms)
    return area, xy / yy


def even_rectangles(
    smooth: Values, pool: int, limits: Sequence[float], least_side: float
) -> Outlines:
    """Looks at one pixel in `pool` by `pool`, without losing a thin line between them."""
    rough = cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, SQUARE)
    if pool > 1:
        rough = cv2.dilate(rough, np.ones((pool, pool), np.uint8), anchor=(0, 0))[::pool, ::pool]
    # An opening, for all limits at once: it drops specks and cuts thin bridges.
    least_side = max(least_side / pool, LEAST_SIDE + 1)
    brush = np.ones((5, 5), np.uint8) if least_side > 10 else SQUARE
    if not (
        contours := _contours(cv2.morphologyEx(rough, cv2.MORPH_CLOSE, brush), limits, least_side)
    ):
        return Outlines(*np.zeros((3, 0), complex))
    boxes = [(*centre, *size, angle) for centre, size, angle in map(cv2.minAreaRect, contours)]
    x, y, width, height, angle = np.transpose(boxes)
    direction = np.exp(1j * np.radians(angle + 90 * (height > width)))
    # Perspective makes a parallelogram of a tilted module. The box lies along its long sides.
    area, lean = _moments(contours, x + 1j * y, direction)
    short, long, lean = (
        np.minimum(width, height),
        np.maximum(width, height),
        lean.clip(-MOST_LEAN, MOST_LEAN),
    )
    long -= (abs(lean) * short - CORNER_ROUNDING).clip(0)
    centre = (x + 1j * y) * pool + (pool - 1) * (0.5 + 0.5j)
    across, along = (1j + lean) * (short + 1), long + 1
    outlines = Outlines(centre, across * direction * pool / 2, along * direction * pool / 2)
    kept = (area >= LEAST_FILL * short * long) & (short >= LEAST_SIDE)
    return outlines.select(kept & (long + 2 <= MOST_ELONGATION * (short + 2)))

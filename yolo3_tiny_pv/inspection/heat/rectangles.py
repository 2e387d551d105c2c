"""Glass is smooth, and a frame or a gap surrounds it: a module is an even rectangle."""

import cv2
import numpy as np

from yolo3_tiny_pv.inspection.heat.outlines import MOST_OUTLINES, Outlines, Values

# Kelvin within 3 by 3 pixels. No one limit parts glass from frame in every picture.
EVENNESS_LIMITS = 0.3, 0.55, 1.0, 1.8
LEAST_SIDE = 4
# Hot cells and junction boxes bite into a module's even area.
LEAST_FILL = 0.78
MOST_ELONGATION = 3.6
SQUARE = np.ones((3, 3), np.uint8)


def even_rectangles(smooth: Values, pool: int) -> Outlines:
    """Looks at one pixel in `pool` by `pool`, without losing a thin line between them."""
    rough = cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, SQUARE)
    if pool > 1:
        rough = cv2.dilate(rough, np.ones((pool, pool), np.uint8), anchor=(0, 0))[::pool, ::pool]
    # An opening, for all limits at once: it drops specks and cuts thin bridges.
    rough = cv2.morphologyEx(rough, cv2.MORPH_CLOSE, SQUARE)
    found = []
    for limit in EVENNESS_LIMITS:
        even = (rough < limit).view(np.uint8)
        contours = cv2.findContours(even, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
        if not contours:
            continue
        counts = np.array([len(contour) for contour in contours])
        starts, (x, y) = counts.cumsum() - counts, np.concatenate(contours).reshape(-1, 2).T
        following = np.arange(1, len(x) + 1)
        following[starts + counts - 1] = starts
        # Holes run the other way round, and come out negative.
        areas = np.add.reduceat(x[following] * y - x * y[following], starts) / 2
        for index in np.flatnonzero(
            (areas >= 1.5 * LEAST_SIDE**2) & (areas < even.size / 6)
        ).tolist():
            centre, size, angle = cv2.minAreaRect(contours[index])
            found.append((*centre, *size, angle, areas[index]))
    x, y, width, height, angle, area = np.reshape(found[:MOST_OUTLINES], (-1, 6)).T
    short, long = np.minimum(width, height), np.maximum(width, height)
    kept = (area >= LEAST_FILL * short * long) & (short >= LEAST_SIDE)
    direction = np.exp(1j * np.radians(angle + 90 * (height > width))) * pool / 2
    centre = (x + 1j * y) * pool + (pool - 1) * (0.5 + 0.5j)
    outlines = Outlines(centre, 1j * direction * (short + 1), direction * (long + 1))
    return outlines.select(kept & (long + 2 <= MOST_ELONGATION * (short + 2)))

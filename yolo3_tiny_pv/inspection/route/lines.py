"""The lines that cover an area, in the order in which to fly them. All in metres on a plane."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import shapely

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.inspection.geo import Points

# Some 30 km across at the default spacing, in plots that each line crosses several times.
MOST_LINES = 20_000
# Flying over a shorter gap is quicker than stopping on both sides of it.
BRIDGED_GAP_M = 25
TOO_MANY_LINES = f"the route would have more than the limit of {MOST_LINES:,} lines"


def long_direction(area: shapely.Geometry) -> float:
    """Degrees clockwise from north, along the long side of the tightest rectangle."""
    sides = np.diff(shapely.get_coordinates(shapely.oriented_envelope(area)), axis=0)
    east, north = max(sides.tolist(), key=lambda side: math.hypot(*side))
    return math.degrees(math.atan2(east, north)) % 180


def _stretches(spans: Points) -> Iterator[tuple[float, float]]:
    """[n, 2] starts and ends, joined where they overlap or nearly meet."""
    starts, ends = spans[np.argsort(spans[:, 0])].T
    ends = np.maximum.accumulate(ends)
    gaps = np.flatnonzero(starts[1:] - ends[:-1] > BRIDGED_GAP_M)
    return zip(starts[np.append(0, gaps + 1)], ends[np.append(gaps, -1)], strict=True)


def cover(area: shapely.Geometry, direction: float, spacing: float, step: float) -> Points:
    """[lines, 2, 2] starts and ends, for photos `step` apart on lines at most `spacing` apart.

    Each line answers for a band around it, and runs as far as any of the area lies in that band.
    It runs half a step further, so it does not matter where on it the first photo is taken.
    """
    sine, cosine = math.sin(math.radians(direction)), math.cos(math.radians(direction))
    turn = np.array([[sine, -cosine], [cosine, sine]])
    parts = shapely.get_parts(shapely.make_valid(shapely.transform(area, lambda xy: xy @ turn)))
    left, low, right, high = shapely.total_bounds(parts)
    count = max(1, math.ceil((high - low) / spacing))
    if count > MOST_LINES:
        raise InputError(TOO_MANY_LINES)
    tree, edges = shapely.STRtree(parts), np.linspace(low, high, count + 1)
    lines = []
    for bottom, top in pairwise(edges):
        band, middle = shapely.box(left - 1, bottom, right + 1, top), (bottom + top) / 2
        pieces = shapely.get_parts(shapely.intersection(parts[tree.query(band)], band))
        if len(pieces := pieces[shapely.area(pieces) > 0]):
            for start, end in _stretches(shapely.bounds(pieces)[:, ::2]):
                lines.append([[start - step / 2, middle], [end + step / 2, middle]])
        if len(lines) > MOST_LINES:
            raise InputError(TOO_MANY_LINES)
    return np.asarray(np.array(lines) @ turn.T)


def in_flying_order(lines: Points, home: Points) -> Points:
    """Always on to the nearest line's nearer end, which finishes one arm of a plant at a time."""
    ends = lines.copy().view(np.complex128)[..., 0]
    # Starting in the middle would leave lines behind on both sides.
    outer = ends[[0, -1]].ravel()
    place, ordered = outer[np.abs(outer - complex(*home)).argmin()], []
    for _ in lines:
        line, end = divmod(int(np.abs(ends - place).argmin()), 2)
        ordered.append(lines[line, [end, 1 - end]])
        place, ends[line] = ends[line, 1 - end], np.inf
    return np.array(ordered)

"""A survey of a plant, as one flight for each battery."""

import math
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.inspection.geo import LocalPlane, Points
from yolo3_tiny_pv.inspection.route.lines import cover, in_flying_order, long_direction
from yolo3_tiny_pv.inspection.route.options import RouteOptions
from yolo3_tiny_pv.inspection.shapes import read_shapes

# Above the modules, and above the take-off point.
LEAST_HEIGHT_M = 5
# Metres a second to and from the plant, and up or down.
TRANSIT_SPEED, VERTICAL_SPEED = 8, 2
# To brake, turn and speed up again at a waypoint.
STOP_SECONDS = 4
MOST_FLIGHTS = 2_000


class Flight(NamedTuple):
    # [lines, 2, 2]: each line's start and end, as longitude and latitude.
    lines: Points
    seconds: float
    photos: int


class Route(NamedTuple):
    options: RouteOptions
    outline: shapely.Geometry
    hectares: float
    direction: float
    home: Points
    flights: list[Flight]


def _polygons(geometry: shapely.Geometry) -> Iterator[shapely.Geometry]:
    if isinstance(geometry, shapely.Polygon):
        yield geometry
    elif isinstance(geometry, shapely.MultiPolygon | shapely.GeometryCollection):
        for part in geometry.geoms:
            yield from _polygons(part)


def read_outline(path: Path) -> shapely.Geometry:
    """Every polygon in the file. One drawn with crossing sides counts for all that it encloses."""
    drawn = [part for shape in read_shapes(path) for part in _polygons(shape.geometry)]
    mended = shapely.make_valid(drawn, method="structure", keep_collapsed=False)
    if (outline := shapely.union_all(mended)).is_empty:
        raise InputError(f"{path}: holds no polygon; draw the plant's outline as one")
    return outline


def _by_battery(
    lines: Points, home: Points, options: RouteOptions
) -> Iterator[tuple[list[Points], float]]:
    """Each flight's lines and seconds. A line is cut where the drone must turn for home."""
    step, speed, waiting = options.photo_spacing_m, options.line_speed, deque(lines)
    up_and_down = 2 * options.height_m / VERTICAL_SPEED
    while waiting:
        flown: list[Points] = []
        seconds, place = up_and_down, home
        while waiting:
            start, end = waiting[0]
            approach = math.dist(place, start) / (speed if flown else TRANSIT_SPEED)
            at_start = seconds + approach + 2 * STOP_SECONDS
            length, spare = math.dist(start, end), 60 * options.battery_minutes - at_start
            if length / speed + math.dist(end, home) / TRANSIT_SPEED <= spare:
                flown.append(waiting.popleft())
                seconds, place = at_start + length / speed, end
                continue
            # At worst the line leads straight away from home.
            spare -= math.dist(start, home) / TRANSIT_SPEED
            reach = spare / (1 / speed + 1 / TRANSIT_SPEED)
            if reach >= 3 * step:
                along = (end - start) / length
                seconds, place = at_start + reach / speed, start + along * reach
                flown.append(np.array([start, place]))
                waiting[0] = np.array([place - along * step, end])
            break
        if not flown:
            raise InputError(
                f"a battery of {options.battery_minutes:g} minutes does not reach a line "
                f"{math.dist(waiting[0][0], home):,.0f} m from the take-off point and back; "
                "move --home (latitude, then longitude) or plan the plant in parts"
            )
        yield flown, seconds + math.dist(place, home) / TRANSIT_SPEED


def _check_height(options: RouteOptions) -> None:
    height = options.height_m
    needs = f"{options.resolution_cm:g} cm a pixel needs a height of {height:.1f} m"
    if height > options.max_height:
        raise InputError(f"{needs}, above --max-height {options.max_height:g}")
    if min(height, height - options.module_height) < LEAST_HEIGHT_M:
        raise InputError(f"{needs}, under {LEAST_HEIGHT_M} m above the modules or the take-off")


def plan_route(outline: shapely.Geometry, options: RouteOptions) -> Route:
    """`outline` is in longitude and latitude."""
    _check_height(options)
    corners = shapely.get_coordinates(outline)
    plane = LocalPlane.around(corners)
    area = shapely.transform(outline, plane.to_metres)
    home = np.array(options.home[::-1]) if options.home else corners[0]
    direction = long_direction(area) if options.direction is None else options.direction
    lines = cover(area, direction, options.line_spacing_m, options.photo_spacing_m)
    home_m, flights = plane.to_metres(home), []
    for flown, seconds in _by_battery(in_flying_order(lines, home_m), home_m, options):
        photos = sum(math.ceil(math.dist(*line) / options.photo_spacing_m) for line in flown)
        flights.append(Flight(plane.to_degrees(flown), seconds, photos))
        if len(flights) > MOST_FLIGHTS:
            raise InputError(f"the route needs more than the limit of {MOST_FLIGHTS:,} batteries")
    return Route(options, outline, shapely.area(area) / 10_000, direction, home, flights)

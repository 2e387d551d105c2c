"""A route's files: one KML to look at, and a DJI WPML mission (KMZ) for each battery."""

import zipfile
from itertools import count, takewhile
from pathlib import Path

import shapely

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file, write_text
from yolo3_tiny_pv.inspection.rendering import render
from yolo3_tiny_pv.inspection.route.options import CAMERAS
from yolo3_tiny_pv.inspection.route.planning import TRANSIT_SPEED, Flight, Route

# The end of each file written here, by which a later plan knows what it may replace.
SIGNATURE = "<!-- Planned by pvdetect route -->"
MISSION_PARTS = "template.kml", "waylines.wpml"


def _is_ours(path: Path) -> bool:
    return path.read_bytes().endswith(SIGNATURE.encode())


def _write_mission(route: Route, flight: Flight, path: Path) -> None:
    values = {
        "options": route.options,
        "camera": CAMERAS[route.options.camera],
        "points": flight.lines.reshape(-1, 2).tolist(),
        "transit_speed": TRANSIT_SPEED,
    }
    with atomic_file(path) as scratch, zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as kmz:
        kmz.comment = SIGNATURE.encode()
        for part in MISSION_PARTS:
            text = render("route.wpml", is_template=part == "template.kml", **values)
            kmz.writestr(f"wpmz/{part}", text)


def write_route(route: Route, out: Path) -> tuple[Path, list[Path]]:
    """For `a.kml` or `a.kmz`: `a.kml`, and the missions `a.kmz`, `a-2.kmz` and so on."""
    if out.suffix.lower() not in (".kml", ".kmz"):
        raise InputError(f"{out}: the name must end in .kml or .kmz; both are written")

    def named(ending: str) -> Path:
        return out if ending == out.suffix.lower() else out.with_name(out.stem + ending)

    def mission(number: int) -> Path:
        return named(f"-{number}.kmz" if number > 1 else ".kmz")

    overview, missions = named(".kml"), [mission(n + 1) for n in range(len(route.flights))]
    for path in overview, *missions:
        if path.exists() and not _is_ours(path):
            raise InputError(f"{path}: exists and is not an earlier route; choose another --out")
    polygons = shapely.get_parts(route.outline)
    write_text(overview, render("route.kml", route=route, polygons=polygons) + SIGNATURE)
    for flight, path in zip(route.flights, missions, strict=True):
        _write_mission(route, flight, path)
    # A longer plan's last missions would otherwise be flown as part of this one.
    for path in takewhile(Path.exists, map(mission, count(len(missions) + 1))):
        if _is_ours(path):
            path.unlink()
    return overview, missions

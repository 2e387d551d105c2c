"""From boxes to places, one finding for each defect, layouts and earlier inspections."""

import json
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyproj import Transformer

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.inspection.camera import Camera
from yolo3_tiny_pv.inspection.findings import make_findings
from yolo3_tiny_pv.inspection.layout import Layout
from yolo3_tiny_pv.inspection.options import Options
from yolo3_tiny_pv.inspection.records import Box, Finding, FrameRecord

from flight_support import ABOVE, CELL, inspect, metres_between, moved, one_hot_cell, rows
from support import JPEG

SCENE = one_hot_cell()


def frame(pose, *centres, label="hot_cell", **fields):
    boxes = [
        Box(label=label, score=0.9, xyxy=(x - 3, y - 3, x + 3, y + 3), model="m", **fields)
        for x, y in centres
    ]
    footprint = [(pose.longitude, pose.latitude)] * 4
    return FrameRecord(
        name="", source="", size_wh=(640, 512), pose=pose, boxes=boxes, footprint=footprint
    )


def ground(pose, pixel):
    return Camera.of(frame(pose), Options()).locate([pixel])[0]


@given(st.floats(-180, 180), st.floats(-90, -35), st.floats(-75, 75), st.floats(-180, 180))
def test_the_middle_of_a_picture_lies_ahead_of_the_drone(yaw, pitch, latitude, longitude):
    pose = replace(ABOVE, yaw=yaw, pitch=pitch, latitude=latitude, longitude=longitude)
    ahead = pose.height_m / np.tan(np.radians(-pitch))
    expected = moved(ahead * np.sin(np.radians(yaw)), ahead * np.cos(np.radians(yaw)), pose)
    assert metres_between(ground(pose, (320, 256)), expected) < 0.01


@given(st.floats(-180, 180), st.floats(0, 640), st.floats(0, 512))
def test_a_rolled_gimbal_is_a_turned_one(yaw, x, y):
    rolled, turned = replace(ABOVE, yaw=yaw, roll=180), replace(ABOVE, yaw=yaw + 180)
    np.testing.assert_allclose(ground(rolled, (x, y)), ground(turned, (x, y)), rtol=0, atol=1e-9)


def test_facing_east_the_right_of_a_picture_is_south():
    assert metres_between(ground(replace(ABOVE, yaw=90), (520, 256)), moved(0, -5)) < 0.01


@pytest.mark.parametrize(
    ("pose", "options"),
    [
        (replace(ABOVE, height_m=38.4), ["--module-height", 10]),
        (replace(ABOVE, height_m=38.4, range_m=28.4), []),
        (replace(ABOVE, height_m=None, yaw=None), ["--flight-height", 28.4, "--yaw", 0]),
    ],
)
def test_a_laser_range_or_a_given_height_comes_first(pose, options, tmp_path):
    (finding,), _ = inspect(
        tmp_path, {"a.jpg": (rows(((6.36, 0.7, 6.52, 0.86), 12)), pose)}, *options
    )
    assert metres_between(finding["at"], moved(6.44, -0.78)) < 0.05
    assert 2 < finding["error_m"] < 5


@pytest.mark.parametrize(
    "pose", [None, replace(ABOVE, latitude=0, longitude=0), replace(ABOVE, pitch=0)]
)
def test_a_finding_without_a_position_is_kept(pose, tmp_path):
    (finding,), done = inspect(tmp_path, {"a.jpg": (SCENE, pose)})
    assert (finding["at"], finding["error_m"], finding["label"]) == (None, None, "hot_cell")
    assert "no position" in done.stderr


def test_views_merge_but_neighbours_and_other_kinds_do_not():
    # From 3 m further north, with the GPS out by 0.4 m.
    frames = [frame(ABOVE, (320, 100), (360, 100)), frame(moved(0.4, 3), (320, 220), (360, 220))]
    frames += [frame(ABOVE, (320, 100), label="crack"), frame(moved(0, 20), (320, 100))]
    findings = make_findings(frames, Options())
    assert [sorted(view.frame for view in one.views) for one in findings] == [
        [0, 1],
        [0, 1],
        [2],
        [3],
    ]
    assert findings[0].error_m < findings[3].error_m


def test_the_hundreds_of_views_in_a_video_are_one_finding():
    noise = np.random.default_rng(0).normal(0, 0.7, (300, 2))
    (finding,) = make_findings([frame(moved(*one), (320, 256)) for one in noise], Options())
    assert metres_between(finding.position, ABOVE) < 0.2


def test_a_review_of_one_view_decides_the_finding_and_changes_no_id():
    first, second = (
        frame(ABOVE, (100, 100), review="rejected"),
        frame(ABOVE, (100, 100), (500, 400)),
    )
    third = frame(ABOVE, (500, 400), label="dirt", found_as="hot_cell", review="accepted")
    (finding,) = make_findings([first, second, third], Options())
    assert (finding.id, finding.label, finding.accepted, len(finding.views)) == (
        "F0002",
        "dirt",
        True,
        2,
    )


@pytest.mark.parametrize(
    ("photos", "status", "expected"),
    [
        ({"b.jpg": (one_hot_cell(seed=1), moved(3, 0))}, 0, ["persisting"]),
        ({"b.jpg": (rows(), ABOVE)}, 0, ["gone"]),
        ({"b.jpg": (SCENE, moved(40, 0))}, 0, ["new", "not re-inspected"]),
        # So near the border that it may lie outside.
        ({"b.jpg": (rows(), moved(8, 0))}, 0, ["not re-inspected"]),
        ({"b.jpg": (np.full_like(SCENE, 30), ABOVE)}, 0, ["not re-inspected"]),
        ({"b.jpg": (rows(), moved(40, 0)), "c.jpg": JPEG[:300]}, 1, ["not re-inspected"]),
    ],
)
def test_only_a_clean_look_makes_a_finding_gone(photos, status, expected, tmp_path):
    inspect(tmp_path / "may", {"a.jpg": (SCENE, ABOVE)})
    findings, _ = inspect(tmp_path, photos, "--earlier", tmp_path / "may" / "out", status=status)
    assert [one["status"] for one in findings] == expected
    assert findings[-1]["earlier_id"] == "F0001"


def ring(west, south, east, north):
    corners = (west, south), (east, south), (east, north), (west, north), (west, south)
    return [[pose.longitude, pose.latitude] for pose in (moved(*corner) for corner in corners)]


def geojson(shapes, **members):
    features = [
        {
            "type": "Feature",
            "geometry": {"type": "Polygon", "coordinates": [points]},
            "properties": p,
        }
        for points, p in shapes
    ]
    return json.dumps({"type": "FeatureCollection", "features": features} | members)


def kml(outline, separator=","):
    marks = "".join(
        f"<Placemark><name>{p['module']}</name>"
        + outline.format("\n".join(separator.join(map(str, [*point, 0])) for point in points))
        + "</Placemark>"
        for points, p in MODULES
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?><kml xmlns="http://www.opengis.net/kml/2.2">'
        f"<Document><name>Plant</name><Folder><name>B</name>{marks}</Folder></Document></kml>"
    )


MODULES = [(ring(x - 3, -2, x - 2, 0), {"row": "B", "module": x + 1}) for x in range(8)]
FENCE = ring(-50, -50, 50, 50), {"name": "Fence"}
TO_UTM = Transformer.from_crs("OGC:CRS84", "EPSG:32632").transform
RING = "<LinearRing><coordinates>{}</coordinates></LinearRing>"
POLYGON = f"<Polygon><outerBoundaryIs>{RING}</outerBoundaryIs></Polygon>"
LAYOUTS = {
    "modules": geojson([FENCE, *MODULES]),
    "other keys": geojson(
        [(r, {"Row ID": "B", "PANEL_NO": float(p["module"])}) for r, p in MODULES]
    ),
    "rows and modules": geojson(
        [(ring(-3, -2, 5, 0), {"Name": "B"}), *((r, {"id": p["module"]}) for r, p in MODULES)]
    ),
    "rows with a count": geojson([FENCE, (ring(-3, -2, 5, 0), {"row": "B", "modules": 8})]),
    "projected": geojson(
        [([TO_UTM(*point) for point in points], p) for points, p in MODULES],
        crs={"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32632"}},
    ),
    "kml": kml(POLYGON),
    "kml as typed": "\ufeff\r\n" + kml(POLYGON, ", "),
    "kml from cad": kml(
        "<MultiGeometry><LineString><coordinates>{}</coordinates></LineString></MultiGeometry>"
    ),
}


@pytest.mark.parametrize("form", [*LAYOUTS, "kmz"])
def test_a_layout_names_the_row_and_module(form, tmp_path):
    path = tmp_path / "plant"
    if form == "kmz":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("__MACOSX/._doc.kml", "\0")
            archive.writestr("doc.kml", LAYOUTS["kml"])
    else:
        path.write_text(LAYOUTS[form], encoding="utf-8")
    for place, names in (CELL, ("B", "4")), (moved(20, 20), (None, None)):
        finding = Finding(
            id="", label="", score=1, model="", position=(place.longitude, place.latitude)
        )
        Layout(path).name(finding)
        assert (finding.row, finding.module) == names


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not valid JSON"),
        ("<kml><Placemark>", "not valid GeoJSON, KML"),
        ("<a>" * 500 + "</a>" * 500, "limit of 100"),
        (geojson([]), "no shapes"),
        (geojson([FENCE]), "names no rows or modules"),
        (geojson([([TO_UTM(*point) for point in FENCE[0]], {})]), "WGS 84"),
    ],
)
def test_a_bad_layout_is_refused_with_its_cause(content, cause, tmp_path):
    (tmp_path / "plant").write_text(content)
    with pytest.raises(InputError, match=cause):
        Layout(tmp_path / "plant")


def test_a_layout_with_swapped_coordinates_is_pointed_out(tmp_path):
    (tmp_path / "plant").write_text(
        geojson([([p[::-1] for p in r], names) for r, names in MODULES])
    )
    _, done = inspect(tmp_path, {"a.jpg": (SCENE, ABOVE)}, "--layout", tmp_path / "plant")
    assert "longitude before latitude" in done.stderr

import json
import math
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image
from pyproj import Geod, Proj

from yolo3_tiny_pv.imagery.frame import Photo
from yolo3_tiny_pv.inspection.route.options import CAMERAS, RouteOptions
from yolo3_tiny_pv.inspection.route.planning import plan_route
from yolo3_tiny_pv.inspection.shapes import read_shapes

from support import call, real_data

WPML = "{http://www.dji.com/wpmz/1.0.2}"
U_SHAPE = shapely.box(0, 0, 300, 200) - shapely.box(100, 60, 200, 200)


def plane_at(longitude, latitude):
    """Another projection than the product's."""
    return Proj(proj="aeqd", lon_0=longitude, lat_0=latitude, ellps="WGS84")


def in_degrees(area, plane):
    return shapely.transform(area, lambda x, y: plane(x, y, inverse=True), interleaved=False)


def footprints(lines, size, step, first=0.0):
    """Rectangles `size` across and along, every `step` on each line, from `first` of a step."""
    for start, end in lines:
        along = (end - start) / math.dist(start, end)
        # A centimetre more, for rounding.
        half = np.array([[along[1], -along[0]], along]) * (np.array(size)[:, None] + 0.01) / 2
        for distance in np.arange(first * step, math.dist(start, end), step):
            yield start + along * distance + [[1, 1], [1, -1], [-1, -1], [-1, 1]] @ half


def covered(area, rectangles):
    return shapely.union_all(shapely.polygons(list(rectangles))).covers(area)


@st.composite
def concave_areas(draw):
    """Stars with deep notches, maybe with a hole and a second plot."""
    radii = draw(st.lists(st.floats(60, 200), min_size=3, max_size=7))
    depths = np.ravel([(radius, radius * draw(st.floats(0.1, 0.45))) for radius in radii])
    angles = np.linspace(0, 2 * np.pi, len(depths), endpoint=False) + draw(st.floats(0, 6))
    area = shapely.Polygon(np.column_stack([np.cos(angles), np.sin(angles)]) * depths[:, None])
    if draw(st.booleans()):
        area = (area - shapely.box(-3, -3, 3, 3)) | shapely.box(230, 0, 233, 90)
    return area


@settings(max_examples=40)
@given(
    area=concave_areas(),
    place=st.sampled_from([(78.3, 15.7), (-70.1, -33.4), (24.9, 67.0)]),
    overlaps=st.tuples(st.floats(0, 0.8), st.floats(0, 0.7)),
    resolution=st.floats(4, 9),
    direction=st.none() | st.floats(0, 360),
    minutes=st.floats(5, 25),
    first=st.floats(0, 0.999),
)
def test_footprints_cover_concave_outlines_at_the_asked_overlap(
    area, place, overlaps, resolution, direction, minutes, first
):
    forward, side = overlaps
    options = RouteOptions(
        forward_overlap=forward,
        side_overlap=side,
        resolution_cm=resolution,
        direction=direction,
        battery_minutes=minutes,
    )
    plane = plane_at(*place)
    route = plan_route(in_degrees(area, plane), options)
    lines = np.concatenate([flight.lines for flight in route.flights])
    lines = np.stack(plane(lines[..., 0], lines[..., 1]), axis=-1)
    # Pictures cover the area even with the overlap cut off them, so they overlap by at least that.
    core = 6.4 * resolution * (1 - side), 5.12 * resolution * (1 - forward)
    assert covered(area, footprints(lines, core, options.photo_spacing_m, first))
    assert not covered(area, footprints(lines, np.multiply(core, 0.8), options.photo_spacing_m))
    for flight in route.flights:
        way = Geod(ellps="WGS84").line_length(*flight.lines.reshape(-1, 2).T)
        assert way / options.line_speed < flight.seconds <= 60 * minutes + 1e-6


@pytest.mark.parametrize(
    ("name", "camera"), [("M3T.JPG", "m3t"), ("M30T.JPG", "m30t"), ("DJI_H20T.jpg", "m300-h20t")]
)
def test_the_cameras_match_their_real_photos(name, camera):
    path = real_data("drone") / "cameras" / name
    focal = (
        Image.open(path).getexif().get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm]
    )
    assert (Photo(path).thermal.values.shape[::-1], focal) == CAMERAS[camera][:2]


def test_options_as_maps_and_data_sheets_print_them():
    options = RouteOptions(home="33.4° S, 70.1° W", pixels="336 \u00d7 256", camera="H20T")
    assert (options.home, options.pixels) == ((-33.4, -70.1), (336, 256))
    assert options.camera == "m300-h20t"


@pytest.fixture
def plant(tmp_path):
    geometry = shapely.geometry.mapping(in_degrees(U_SHAPE, plane_at(8, 48)))
    (tmp_path / "plant.geojson").write_text(json.dumps(geometry))
    return tmp_path / "plant.geojson"


def test_the_missions_as_a_drone_would_fly_them_cover_the_plant(plant, tmp_path):
    out = tmp_path / "survey.kml"
    done = call("route", plant, "--out", out, "--side-overlap", 40, "--home", "48.0, 8.001")
    missions = sorted(tmp_path.glob("*.kmz"))
    assert [path.name for path in missions] == ["survey-2.kmz", "survey.kmz"]
    assert "4.60 ha" in done.stdout
    rectangles = []
    for path in missions:
        with zipfile.ZipFile(path) as kmz:
            assert kmz.namelist() == ["wpmz/template.kml", "wpmz/waylines.wpml"]
            template, flown = (ElementTree.fromstring(kmz.read(name)) for name in kmz.namelist())

        def texts(name, root=flown):
            return [element.text for element in root.iter(WPML + name)]

        points = [element.text for element in flown.iterfind(".//{*}coordinates")]
        assert points == [element.text for element in template.iterfind(".//{*}coordinates")]
        assert texts("index") == texts("actionGroupId") == list(map(str, range(len(points))))
        assert texts("droneEnumValue") + texts("payloadEnumValue") == ["77", "67"]
        assert texts("executeHeightMode") == texts("heightMode", template)
        assert texts("executeHeightMode") + texts("executeRCLostAction") == [
            "relativeToStartPoint",
            "goBack",
        ]
        assert set(texts("gimbalPitchRotateAngle")) == {"-90"}
        (height,), (speed,) = set(texts("executeHeight")), set(texts("waypointSpeed"))
        # The M3T's lens is 9.1 mm long, and its pixels are 0.012 mm wide.
        pixel = float(height) * 0.012 / 9.1
        assert pixel == pytest.approx(0.03, rel=0.002)
        lonlat = np.array([point.split(",") for point in points], float)
        metres = np.column_stack(plane_at(8, 48)(*lonlat.T))
        for group in flown.iter(WPML + "actionGroup"):
            if texts("actionActuatorFunc", group) == ["takePhoto"]:
                ends = texts("actionGroupStartIndex", group) + texts("actionGroupEndIndex", group)
                step = float(*texts("actionTriggerParam", group))
                assert step / float(speed) >= 2
                core = 640 * 0.03 * 0.6, 512 * 0.03 * 0.3
                rectangles += footprints([metres[list(map(int, ends))]], core, step)
    assert covered(U_SHAPE, rectangles)
    assert not shapely.intersects_xy(shapely.polygons(rectangles), 150, 150).any()
    names = [shape.properties["name"] for shape in read_shapes(out)]
    assert names == ["Outline", "Take-off", "Flight 1", "Flight 2"]

    call("route", plant, "--out", out, "--resolution-cm", 6)
    assert [path.name for path in tmp_path.glob("*.kmz")] == ["survey.kmz"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--resolution-cm", 20], "height of 151.5 m, above --max-height 120"),
        (["--resolution-cm", 0.5], "under 5 m"),
        (["--camera", "phantom"], "not one of m3t"),
        (["--home", "8.0,48.0"], "latitude, then longitude"),
        (["--home", "48,1 8,2"], "such as 48.137,11.575"),
        (["--side-overlap", 100], "side_overlap"),
        (["--out", "route.txt"], ".kml or .kmz"),
        (["--out", "mine.kmz"], "mine.kml: exists and is not an earlier route"),
    ],
)
def test_what_cannot_be_planned_is_refused(plant, tmp_path, arguments, message):
    (tmp_path / "mine.kml").write_text("<kml/>")
    done = call("route", plant, "--out", "a.kml", *arguments, status=2, cwd=tmp_path)
    assert message in done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mine.kml", "plant.geojson"]


@pytest.mark.parametrize(
    ("geometry", "message"),
    [(shapely.Point(8, 48), "holds no polygon"), (shapely.box(0, 0, 9, 9), "limit of 20,000")],
)
def test_outlines_that_are_no_plant(plant, tmp_path, geometry, message):
    plant.write_text(shapely.to_geojson(geometry))
    assert message in call("route", plant, "--out", tmp_path / "a.kml", status=2).stderr

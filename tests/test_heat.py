"""Modules and their faults, from one frame's temperatures."""

import cv2
import numpy as np
import pytest

from yolo3_tiny_pv.imagery.frame import Photo
from yolo3_tiny_pv.imagery.temperatures import Thermal
from yolo3_tiny_pv.inspection.heat.judging import HeatMap
from yolo3_tiny_pv.inspection.options import Thresholds
from yolo3_tiny_pv.inspection.records import Box

from flight_support import FAULTS, rows
from support import real_data

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def heat_map(values):
    return HeatMap(Thermal(values.astype(np.float32), True), values.shape[::-1], None)


def faults(values, **thresholds):
    return [(box.label, box.delta_t) for box in heat_map(values).boxes(Thresholds(**thresholds))]


@pytest.mark.parametrize("label", FAULTS)
@pytest.mark.parametrize(
    ("angle", "pixel_m", "ground"),
    [(0, 0.025, 8), (90, 0.04, -8), (37, 0.025, 2), (118, 0.018, 12)],
)
def test_each_faint_fault_is_found_once(label, angle, pixel_m, ground):
    kelvin = 5 if label == "hot_cell" else 2.2
    values = rows((FAULTS[label], kelvin), angle=angle, pixel_m=pixel_m, ground=ground, gradient=2)
    assert faults(values) == [(label, pytest.approx(kelvin, abs=0.7))]


@pytest.mark.parametrize("angle", [0, 45, 135])
def test_gradients_and_warm_ground_are_no_faults(angle):
    values = rows(angle=angle, ground=15, gradient=6)
    assert heat_map(values).modules.outlines.total > 50
    assert faults(values) == []


def test_what_all_modules_show_is_no_fault():
    boxes = [
        ((x + 0.45, y + 0.15, x + 0.6, y + 0.3), 4) for x in range(-8, 8) for y in (-6, -4, 0, 2)
    ]
    assert [label for label, _ in faults(rows(*boxes, (FAULTS["hot_cell"], 6)))] == ["hot_cell"]


def test_shade_on_a_third_is_no_warm_substring():
    assert faults(rows(((0, 0, 0.35, 2), -4))) == []


def test_faults_side_by_side_stay_apart():
    cells = ((0.2, 0.3, 0.36, 0.46), 10), ((0.68, 1.3, 0.84, 1.46), 20)
    found = faults(rows(*cells, ((1, 0, 2, 2), 3), ((2, 0, 2.68, 2), 3), ((-30, 2, 30, 4), 3)))
    assert sorted(label[4:] for label, _ in found) == [
        "cell",
        "cell",
        "module",
        "string",
        "substring",
    ]


def test_a_row_of_hot_cells_along_an_edge_is_found():
    assert faults(rows(((0.04, 1.83, 1, 2), 10))) == [("hot_cell", pytest.approx(10, abs=0.6))]


def test_thresholds_decide_what_is_reported():
    values = rows((FAULTS["hot_cell"], 6), ((3, 0, 4, 2), 3))
    assert [label for label, _ in faults(values, cell=8)] == ["hot_module"]
    assert [label for label, _ in faults(values, area=4)] == ["hot_cell"]


@pytest.mark.parametrize("shape", [(1, 1), (3, 700), (20, 20), (512, 640)])
def test_ground_alone_has_no_modules(shape):
    coarse = np.random.default_rng(1).normal(40, 3, (60, 60))
    for values in np.full(shape, 30), cv2.resize(coarse, shape[::-1]):
        assert heat_map(values).modules is None


def test_a_drawn_box_is_measured_against_the_modules_around():
    heat = heat_map(rows((FAULTS["hot_cell"], 12), ((3, 0, 4, 2), 3)))
    for xyxy, kelvin in ((330, 280, 345, 295), 12), ((440, 256, 480, 336), 3):
        box = heat.measure(Box(label="x", score=1, xyxy=xyxy, model="review"))
        assert box.delta_t == pytest.approx(kelvin, abs=0.4)


@pytest.mark.parametrize("angle", [0, 25, 90, 140])
@pytest.mark.parametrize(
    ("label", "area"),
    [
        ("hot_substring", np.s_[267:278, 153:213]),
        ("hot_module", np.s_[266:299, 153:213]),
        ("hot_string", np.s_[:, 153:213]),
    ],
)
def test_faults_added_to_a_real_frame_are_found(label, area, angle):
    values = Photo(real_data("drone") / "flight" / "DJI_0004_R.JPG").thermal.values
    values[area] += 2.5
    turn = cv2.getRotationMatrix2D((320, 256), angle, 1)
    found = faults(cv2.warpAffine(values, turn, (640, 512), borderValue=25))
    assert sorted(name for name, _ in found) == ["hot_cell", label]
    assert dict(found)[label] == pytest.approx(2.5, abs=0.8)

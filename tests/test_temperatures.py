"""Temperatures and poses, from real cameras' files and from made ones."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.frame import Photo
from yolo3_tiny_pv.inspection.generated.writing import radiometric_jpeg
from yolo3_tiny_pv.inspection.records import Inspection

from flight_support import ABOVE, dji_jpeg, inspect, metres_between, one_hot_cell, read_findings
from support import JPEG, call, encode, real_data, run_offline

SCENE = one_hot_cell()
CENTIKELVIN = np.rint((SCENE + 273.15) * 100).astype(np.uint16)
GAIN = b'<x:xmpmeta><rdf:RDF><rdf:Description FLIR:TlinearGain="0.01"/></rdf:RDF></x:xmpmeta>'


def real(name):
    return Photo(real_data("drone") / name)


def saved(folder, content):
    (folder / "photo").write_bytes(content)
    return Photo(folder / "photo")


def test_the_real_flight_has_one_hot_cell(tmp_path):
    run_offline("inspect", real_data("drone") / "flight", "--out", tmp_path)
    (finding,) = read_findings(tmp_path)
    assert (
        metres_between(finding["at"], replace(ABOVE, latitude=15.678299, longitude=78.278758)) < 1.5
    )
    assert (finding["label"], len(finding["images"])) == ("hot_cell", 3)
    assert finding["delta_t"] == pytest.approx(11, abs=0.5)
    assert finding["temperature_c"] == pytest.approx(45.8, abs=0.1)
    boxes = [box for frame in Inspection.load(tmp_path).frames for box in frame.boxes]
    centres = [np.reshape(box.xyxy, (2, 2)).mean(axis=0) for box in boxes]
    np.testing.assert_allclose(centres, [(449, 61), (452, 284), (458, 511)], atol=4)
    assert [box.cut for box in boxes] == [False, False, True]


def test_the_xt2_gives_its_sensor_width_as_a_resolution():
    photo = real("flight/DJI_0002_R.JPG")
    assert photo.pose.focal_px(photo.size_wh) == pytest.approx(19 / 10.88 * 640)


def test_flir_temperatures_are_the_published_ones():
    column = real("cameras/IR_2412.jpg").thermal.values[:5, 0]
    np.testing.assert_allclose(column, [23.7, 23.6, 23.6, 23.6, 23.7], atol=0.05)


@pytest.mark.parametrize(
    ("name", "low", "high"), [("M3T.JPG", 25.5, 45.0), ("M30T.JPG", 15.2, 23.5)]
)
def test_dji_files_with_the_marker_give_degrees(name, low, high):
    values, measured, _ = real(f"cameras/{name}").thermal
    assert (measured, values.shape) == (True, (512, 640))
    assert (values.min(), values.max()) == pytest.approx((low, high), abs=0.05)


def test_real_frames_without_modules_give_no_findings(tmp_path):
    names = "DJI_H20T.jpg", "DJI_XT2.jpg", "FLIR_E40.jpg", "IR_2412.jpg", "M30T.JPG", "M3T.JPG"
    done = call("inspect", *(real(f"cameras/{name}").source for name in names), "--out", tmp_path)
    assert "Frames inspected: 0 of 6. Findings: 0" in done.stdout
    h20t, xt2, *_ = Inspection.load(tmp_path).frames
    assert (h20t.modules, h20t.in_degrees) == (0, False)
    assert (xt2.in_degrees, xt2.footprint, xt2.unplaced) == (
        True,
        None,
        "the camera does not look down",
    )


FORMS = {
    "iron": radiometric_jpeg(SCENE),
    "white-hot": radiometric_jpeg(SCENE, palette=cv2.COLORMAP_BONE),
    "rainbow": radiometric_jpeg(SCENE, palette=cv2.COLORMAP_RAINBOW),
    "iirp": dji_jpeg((SCENE + 273.15) * 64, marked=True),
    "iirp, doubled": dji_jpeg((SCENE + 273.15) * 64, marked=True, size_wh=(1280, 1024)),
    "celsius": encode(SCENE, "TIFF"),
    "kelvin": encode(SCENE + 273.15, "TIFF"),
    "linear": encode(CENTIKELVIN, "TIFF", tiffinfo={700: GAIN}),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_scene_gives_the_same_finding(form, tmp_path):
    (finding,), _ = inspect(tmp_path, {"a.jpg": FORMS[form]})
    assert (finding["label"], finding["severity"], finding["at"]) == ("hot_cell", "medium", None)
    assert finding["delta_t"] == pytest.approx(12, abs=0.4)
    (frame,) = Inspection.load(tmp_path / "out").frames
    centre = np.reshape(frame.boxes[0].xyxy, (2, 2)).mean(axis=0) / frame.size_wh[0] * 640
    np.testing.assert_allclose(centre, (337.6, 287.2), atol=1)


def test_a_model_sees_no_palette(tmp_path):
    iron, rainbow = (saved(tmp_path, FORMS[form]).neutral_pixels for form in ("iron", "rainbow"))
    np.testing.assert_array_equal(iron, rainbow)


@pytest.mark.parametrize(
    "content",
    [dji_jpeg(SCENE * 160 + 14000, marked=False), encode(CENTIKELVIN, "TIFF")],
    ids=["dji", "tiff"],
)
def test_raw_counts_give_findings_without_degrees(content, tmp_path):
    (finding,), done = inspect(tmp_path, {"a.jpg": content})
    assert (finding["label"], finding["delta_t"]) == ("hot_cell", None)
    assert finding["severity"] == "not measured"
    assert "raw counts" in done.stderr


def test_the_user_may_give_a_tiffs_scale(tmp_path):
    (finding,), _ = inspect(
        tmp_path, {"a.tif": encode(CENTIKELVIN, "TIFF")}, "--kelvin-per-count", 0.01
    )
    assert finding["temperature_c"] == pytest.approx(52, abs=0.4)


def test_ordinary_pictures_have_no_temperatures(tmp_path):
    ramp = np.linspace(0, 1, 4096, dtype=np.float32).reshape(64, 64)
    for content in JPEG, encode(ramp, "TIFF"), encode((ramp * 65535).astype(np.uint16)):
        assert saved(tmp_path, content).thermal is None


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_temperatures_turn_with_the_picture(kind, orientation, tmp_path):
    exif, heat = Image.Exif(), np.full((48, 64), 20, np.float32)
    exif[274], heat[8:16, 8:24] = orientation, 60
    if kind == "TIFF":
        content = encode(heat, kind, exif=exif)
    else:
        whole, tags = radiometric_jpeg(heat), exif.tobytes()
        content = whole[:2] + b"\xff\xe1" + (len(tags) + 2).to_bytes(2) + tags
        content += whole[whole.index(b"FLIR\0") - 4 :]
    photo = saved(tmp_path, content)
    assert photo.size_wh == photo.pixels.shape[1::-1] == photo.thermal.values.shape[::-1]
    assert photo.pixels[photo.thermal.values > 50].mean() > 150


def test_a_pose_survives_in_every_hemisphere(tmp_path):
    pose = replace(ABOVE, latitude=-33.25, longitude=-70.5, yaw=-120.5, range_m=20)
    assert saved(tmp_path, radiometric_jpeg(SCENE, pose)).pose == pose


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_damaged_files_fail_clearly_or_lose_only_their_metadata(tmp_path):
    whole, rng = radiometric_jpeg(SCENE[:48, :64], ABOVE), np.random.default_rng(0)
    failures = 0
    for _ in range(300):
        damaged = np.frombuffer(whole, np.uint8).copy()
        damaged[rng.integers(20, 1100, 6)] = rng.integers(256, size=6)
        photo = saved(tmp_path, damaged.tobytes())
        try:
            photo.verify()
        except InputError:
            failures += 1
        else:
            assert photo.pose is None or abs(photo.pose.latitude) <= 90
            assert photo.thermal is None or np.isfinite(photo.thermal.values).all()
    assert 0 < failures < 300

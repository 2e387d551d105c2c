from dataclasses import astuple
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from yolo3_tiny_pv import InputError
from yolo3_tiny_pv.imagery import telemetry
from yolo3_tiny_pv.imagery.telemetry import Telemetry, parse_subtitle, read_srt

from support import real_data
from video_support import srt


@pytest.mark.parametrize(
    ("name", "count", "second", "expected"),
    [
        ("mavic_pro.SRT", 468, 1, (-20.2533, 149.0251, 1.9, None, None)),
        ("mavic_mini.SRT", 117, 0, (48.0771, -121.7458, 200.7, None, None)),
        ("p4_rtk.SRT", 55, 0, (-34.237922, -58.851745, 85.8, 110.4, -24.4)),
        ("matrice_300.srt", 381, 8, (36.6146, -6.112, 21.8, None, None)),
        ("mavic_2_style.SRT", 463, 468, (-20.2532, 149.0251, None, None, None)),
        ("air2s.srt", 17, 0.033, (41.424725, 2.234147, None, None, None)),
    ],
)
def test_real_dialects(name, count, second, expected):
    found = read_srt(real_data("drone") / "srt" / name)
    assert len(found.fixes) == count
    assert astuple(found.at(second).pose)[:5] == pytest.approx(expected, abs=1e-9)


def test_a_real_empty_file_is_no_telemetry():
    assert read_srt(real_data("drone") / "srt" / "broken_empty.SRT").at(0) is None


PLACE = "[latitude: 40.5] [longitude: -3.25]"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("HOME(1.0,2.0) GPS(-3.25,40.5,16) BAROMETER:30.5", (30.5, None, None, None, None)),
        ("GPS(40.5,-3.25,0.0M) BAROMETER:30.5M", (30.5, None, None, None, None)),
        ("GPS (-3.25, 40.5, 9), D 5m, H 100ft, H.S 3ft/s", (30.48, None, None, None, None)),
        ("RTK (-3.25, 40.5, 9), H 30m, F.PRY (1°, 2°, 3°), G.PRY (-90°, 0.5°, 7°)",
         (30, 7, -90, 0.5, None)),
        (f"[focal_len: 40.00] [dzoom_ratio: 2.00] {PLACE} [rel_alt: 30.1 abs_alt: 700] "
         "[gb_yaw: -12.5 gb_pitch: -89.9 gb_roll: 180.0]", (30.1, -12.5, -89.9, 180, 80)),
        (f"[focal_len : 240] [dzoom_ratio: 10000, delta:0],{PLACE} [altitude: 700.0] "
         "[Drone: Yaw:-146.0, Pitch:-0.6, Roll:1.3]", (None, -146, None, None, 24)),
    ],
)  # fmt: skip
def test_each_dialect_gives_the_same_place(text, expected):
    assert astuple(parse_subtitle(text).pose)[:7] == pytest.approx((40.5, -3.25, *expected))


@pytest.mark.parametrize(
    "text", ["Hello", "GPS(0.0,0.0,0)", "GPS (n/a)", "[latitude: 0.000] [longitude: 0.000]"]
)
def test_no_fix(text):
    assert parse_subtitle(text) is None


def test_an_unknown_order_of_coordinates_is_not_guessed():
    assert astuple(parse_subtitle("GPS(40.5,116.25,55.1)").pose)[:2] == (40.5, 116.25)
    with pytest.raises(InputError, match="latitude or longitude first"):
        parse_subtitle("GPS(40.5,-3.25,55.1)")


def test_positions_between_subtitles_are_interpolated_but_not_across_a_gap():
    def text(latitude, longitude, yaw):
        return (
            f"2024-05-06 07:08:09 [latitude: {latitude}] [longitude: {longitude}] [gb_yaw: {yaw}]"
        )

    texts = text(10, 179.9, 170), text(11, -179.9, -170), text(50, 50, 0)
    found = Telemetry(zip((0, 1, 10), texts, strict=True))
    pose, time = found.at(0.75)
    assert (pose.latitude, pose.longitude, pose.yaw) == pytest.approx((10.75, -179.95, -175))
    assert time == datetime(2024, 5, 6, 7, 8, 9, 750_000)
    assert found.at(2).pose.latitude == 11
    assert found.at(5) is None


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r\r\n"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace("\n", "  \n").upper(),
    ],
)
def test_a_resaved_file_reads_the_same(tmp_path, resave):
    path = tmp_path / "a.srt"
    path.write_bytes(resave(srt("GPS(2.5,41.5,9) H 3m", "GPS(2.75,41.25,9) H 5m")).encode())
    assert astuple(read_srt(path).at(0.5).pose)[:3] == (41.375, 2.625, 4)


def test_the_size_limit(tmp_path):
    with (tmp_path / "a.srt").open("wb") as file:
        file.truncate(telemetry.MAX_SRT_BYTES + 1)
    with pytest.raises(InputError, match="268,435,456 bytes"):
        read_srt(tmp_path / "a.srt")


WORDS = "GPS(", "latitude:", "longitude:", "H ", "G.PRY (", "focal_len:", "9999-12-31 23:59:59"


@given(st.lists(st.sampled_from([*WORDS, *"0179.,-M) \n"]), max_size=40), st.floats(0, 3))
def test_any_text_gives_a_place_on_earth_or_a_message(words, seconds):
    try:
        fix = Telemetry([(0, "".join(words)), (1, "GPS(1,2,3)")]).at(seconds)
    except InputError:
        return
    assert fix is None or (abs(fix.pose.latitude) <= 90 and abs(fix.pose.longitude) <= 180)

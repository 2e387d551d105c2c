"""`pvdetect inspect`, from a card to its outputs."""

import csv
import html
import io
import shutil
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.sources import find_sources
from yolo3_tiny_pv.inspection import workers
from yolo3_tiny_pv.inspection.examining import Examiner
from yolo3_tiny_pv.inspection.generated.flight import Survey
from yolo3_tiny_pv.inspection.generated.plant import Plant
from yolo3_tiny_pv.inspection.generated.scoring import score, score_changes
from yolo3_tiny_pv.inspection.generated.writing import radiometric_jpeg
from yolo3_tiny_pv.inspection.options import Options
from yolo3_tiny_pv.inspection.pipeline import examine_all
from yolo3_tiny_pv.inspection.publishing import publish, refresh
from yolo3_tiny_pv.inspection.records import Inspection
from yolo3_tiny_pv.serving.config import ServerConfig
from yolo3_tiny_pv.serving.server import running_server

from flight_support import ABOVE, CELL, inspect, metres_between, moved, one_hot_cell, read_findings
from support import PIXELS, TRUTH, blotches, call, encode
from video_support import srt, write_video

SCENE = one_hot_cell()
PHOTO = radiometric_jpeg(SCENE, ABOVE)


def inspect_folder(folder, name, *options):
    call("inspect", folder / name, "--out", folder / f"{name}-out", *options)
    shutil.rmtree(folder / name)
    return Inspection.load(folder / f"{name}-out")


def test_two_generated_flights_meet_their_truth(tmp_path, monkeypatch):
    survey = Survey(Plant.draw(2), 100, defects_per_frame=0.5)
    truth = survey.fly(tmp_path / "may")
    with monkeypatch.context() as patch:
        patch.setattr(workers, "LEAST_PHOTOS", 1)
        frames = examine_all(find_sources([tmp_path / "may"]), Examiner(Options()))
    first = score(survey, truth, publish(frames, tmp_path / "may-out").findings)
    assert len({one.label for one in first.found if one}) == 4
    assert first.found.count(None) <= 2
    assert len(first.doubles) + len(first.false) <= 1
    assert np.nanmedian(first.errors_m) < 0.7
    pairs = [(one, true) for one, true in zip(first.found, truth, strict=True) if one]
    assert np.median([abs(one.delta_t - true.defect.delta_t) for one, true in pairs]) < 0.4

    defects = survey.defects[6:] + survey.draw_defects(np.random.default_rng(0), 6, survey.defects)
    again = survey.fly(tmp_path / "june", 30, defects, 3j, [2])
    second = inspect_folder(tmp_path, "june", "--earlier", tmp_path / "may-out")
    assert second.earlier.offset_m == pytest.approx((0, 3), abs=0.6)
    changes = score_changes(survey, truth, first, again, second.findings, 3j)
    assert all(changes[one, one] for one in ("new", "persisting", "gone", "not re-inspected"))
    # A repaired one at the edge of what was flown is rightly in doubt.
    wrong = {
        key: n
        for key, n in changes.items()
        if key[0] != key[1] and key != ("gone", "not re-inspected")
    }
    assert sum(wrong.values()) <= 1, wrong


def test_the_pictures_correct_a_wrong_height(tmp_path):
    survey = Survey(Plant.draw(2), 60, defects_per_frame=0.5)
    truth = survey.fly(tmp_path / "roof")
    result = score(survey, truth, inspect_folder(tmp_path, "roof", "--module-height", -10).findings)
    assert np.nanmedian(result.errors_m) < 0.8
    assert result.found.count(None) + len(result.doubles) <= 2


def test_a_card_as_it_comes(tmp_path):
    card = {
        "100MEDIA/DJI_0001.JPG": PHOTO,
        "101MEDIA/DJI_0001.JPG": (SCENE, moved(50, 0)),
        "101MEDIA/DJI_0001_W.JPG": encode(blotches(1), "JPEG"),
        "backup/DJI_0001.JPG": PHOTO,
        "cut early.JPG": PHOTO[:300_000],
        "cut late.JPG": PHOTO[:-2000],
    }
    findings, done = inspect(tmp_path, card, status=1)
    assert [one["images"] for one in findings] == [[name] for name in list(card)[:2]]
    assert metres_between(findings[0]["at"], CELL) < 0.05
    problems = {frame.name: frame.problem for frame in Inspection.load(tmp_path / "out").frames}
    assert problems["backup/DJI_0001.JPG"] == "a copy of 100MEDIA/DJI_0001.JPG"
    assert "damaged" in problems["cut early.JPG"]
    assert "damaged" in problems["cut late.JPG"]
    assert "does not fit" in done.stderr


def test_outputs_inside_the_card_are_not_read_back(tmp_path):
    (tmp_path / "a.jpg").write_bytes(PHOTO)
    for _ in range(2):
        assert "inspected: 1 of 1" in call("inspect", tmp_path, "--out", tmp_path / "out").stdout


def test_photos_go_through_a_model_or_a_server(model, exported, tmp_path):
    tags = Image.open(io.BytesIO(radiometric_jpeg(SCENE, replace(ABOVE, height_m=5)))).info
    photo = encode(PIXELS, "JPEG", quality=95, exif=tags["exif"], xmp=tags["xmp"])
    findings, _ = inspect(tmp_path, {"a.jpg": photo, "b.jpg": PHOTO}, "--model", model)
    with running_server(exported.parents[1], ServerConfig(port=0, rest_port=0)) as server:
        remote, _ = inspect(tmp_path, {}, "--server", server.grpc)
    assert sorted(one["label"] for one in remote) == sorted(one["label"] for one in findings)
    by_model = [one for one in findings if one["model"] != "temperature"]
    assert sorted(one["label"] for one in by_model) == sorted(TRUTH.labels)
    assert all(one["delta_t"] is None and metres_between(one["at"], ABOVE) < 2 for one in by_model)
    assert len(findings) == len(by_model) + 1


def test_a_video_gives_each_defect_once(model, tmp_path):
    write_video(tmp_path / "card" / "a.mp4", [PIXELS] * 40)
    cue = "[latitude: 48.000001] [longitude: 11.000001] [rel_alt: 5.000 abs_alt: 500.0]"
    findings, done = inspect(
        tmp_path, {"a.srt": srt(cue, cue, cue).encode()}, "--model", model, "--yaw", 0
    )
    assert sorted(one["label"] for one in findings) == sorted(TRUTH.labels)
    assert all(len(one["images"]) > 3 and metres_between(one["at"], ABOVE) < 4 for one in findings)
    assert "taken to look straight down" in done.stderr


def test_settings_reach_the_findings_and_the_record(tmp_path):
    config = tmp_path / "site.yaml"
    config.write_text("thresholds: {medium: 5, high: 11}\nsite: {plant: 7, wind_m_s: 9}\n")
    (finding,), _ = inspect(
        tmp_path, {"a.jpg": PHOTO}, "--config", config, "--wind", 2, "--irradiance", 850
    )
    site = Inspection.load(tmp_path / "out").options.site
    assert finding["severity"] == "high"
    assert (site.plant, site.wind_m_s, site.irradiance_w_m2, site.camera) == (
        "7",
        2,
        850,
        "Generated",
    )


def test_text_stays_text_in_csv_and_kml(tmp_path):
    name, text = "=1+1 <b>&.jpg", "@SUM(1)<img src=x onerror=alert(1)>]]>\x07"
    inspect(tmp_path, {name: PHOTO})
    record = Inspection.load(out := tmp_path / "out")
    record.frames[0].boxes[0].label = record.frames[0].boxes[0].note = text
    record.save(out)
    refresh(out)
    with (out / "findings.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert (row["images"], row["label"], row["note"]) == (f"'{name}", f"'{text}", f"'{text}")
    assert float(row["latitude"]) == pytest.approx(CELL.latitude)
    (mark,) = ElementTree.parse(out / "findings.kml").iterfind(".//{*}Placemark")
    balloon = mark.findtext("{*}description").replace("<br/>", "\n")
    assert "<" not in balloon
    assert name in html.unescape(balloon)
    assert text[:-1] in html.unescape(balloon)
    assert mark.findtext(".//{*}coordinates").startswith("11.0000")
    assert read_findings(out)[0]["label"] == text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--pitch", 500], "pitch"),
        (["--wind", -1], "wind"),
        (["--earlier", "nowhere"], "not a folder that"),
        (["--layout", "nowhere.kml"], "nowhere.kml"),
        (["--model", "nowhere"], "nowhere"),
    ],
)
def test_bad_options_write_nothing(options, cause, tmp_path):
    assert cause in inspect(tmp_path, {"a.jpg": PHOTO}, *options, status=2)[1].stderr
    assert not (tmp_path / "out").exists()


def test_no_earlier_work_is_lost(tmp_path):
    inspect(tmp_path, {"a.jpg": PHOTO})
    out = tmp_path / "out"
    before = (out / "findings.csv").read_bytes()
    assert "holds the earlier" in inspect(tmp_path, {}, "--earlier", out, status=2)[1].stderr
    assert "no image could be read" in inspect(tmp_path, {"a.jpg": b""}, status=2)[1].stderr
    (out / "inspection.json").unlink()
    assert "would be replaced" in inspect(tmp_path, {"a.jpg": PHOTO}, status=2)[1].stderr
    assert (out / "findings.csv").read_bytes() == before


def test_a_later_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / "inspection.json").write_text('{"format_version": 2}')
    with pytest.raises(InputError, match="upgrade"):
        Inspection.load(tmp_path)

import csv
import json
import shutil

import numpy as np
import pytest
from PIL import Image

from yolo3_tiny_pv import Detections
from yolo3_tiny_pv.datasets.formats.voc import voc_text
from yolo3_tiny_pv.evaluation.metrics import confusion_matrix, score_detections
from yolo3_tiny_pv.evaluation.thresholds import choose_thresholds
from yolo3_tiny_pv.imagery.decoding import read_image

import support
from support import JPEG, call, found, write_files

FIRST, SECOND, ELSEWHERE = [0, 0, 100, 100], [200, 0, 300, 100], [500, 500, 600, 600]
TRUTH = found(("crack", 1, FIRST), ("crack", 1, SECOND))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([], {"mAP50": 0, "precision": 0, "recall": 0}),
        ([("crack", 0.9, FIRST), ("crack", 0.8, SECOND)], {"mAP50": 1, "mAP50-95": 1, "F1": 1}),
        # Precision is 1 at 51 of COCO's 101 recall points, and 2/3 at the other 50.
        (
            [("crack", 0.9, FIRST), ("crack", 0.8, ELSEWHERE), ("crack", 0.3, SECOND)],
            {"mAP50": (51 + 50 * 2 / 3) / 101, "precision": 0.5, "recall": 0.5, "F1": 0.5},
        ),
        ([("crack", 0.9, FIRST), ("crack", 0.8, FIRST)], {"mAP50": 51 / 101, "precision": 0.5}),
        # An IoU of 0.72 passes 5 of the 10 levels.
        ([("crack", 0.9, [0, 0, 72, 100])], {"mAP50": 51 / 101, "mAP50-95": 25.5 / 101}),
        ([("shadow", 0.9, FIRST)], {"mAP50": 0, "recall": 0}),
    ],
)
def test_scores_of_worked_examples(rows, expected):
    report = score_detections([found(*rows), found()], [TRUTH, found()]).report({"crack": 0.5})
    assert {key: report[key] for key in expected} == pytest.approx(expected, abs=1e-4)


def test_300_boxes_in_an_image_all_count():
    crowd = found(*(("crack", 1, [10 * n, 0, 10 * n + 8, 8]) for n in range(300)))
    assert score_detections([crowd], [crowd]).map50 == 1


def test_the_confusion_matrix_counts_mix_ups_misses_and_false_alarms():
    detections = found(("shadow", 0.9, FIRST), ("crack", 0.9, ELSEWHERE))
    matrix = confusion_matrix([detections, TRUTH], [TRUTH, TRUTH], ["crack", "shadow"])
    assert matrix.tolist() == [[2, 1, 1], [0, 0, 0], [1, 0, 0]]


def test_a_threshold_falls_between_the_hits_and_the_false_alarms():
    detections = found(("crack", 0.7, FIRST), ("crack", 0.6, SECOND), ("crack", 0.5, ELSEWHERE))
    for images, expected in (30, 0.55), (1, 0.3):  # One image is too little to go by.
        scores = score_detections([detections] * images, [TRUTH] * images)
        thresholds = choose_thresholds(scores, ["crack", "unseen"])
        assert thresholds == pytest.approx({"crack": expected, "unseen": expected}, abs=0.011)


def test_evaluate_prints_figures_and_draws_plots(model, generated, tmp_path):
    arguments = "evaluate", "--model", model, "--data", generated / "unseen"
    report = json.loads(call(*arguments, "--json", "--out", tmp_path).stdout)
    assert report["images"] == 32
    assert report["mAP50"] > 0.9
    assert report["F1"] > 0.85
    assert list(report["classes"]) == ["broken_grid", "crack", "hot_spot", "shadow"]
    labelled = np.sum(report["confusion"]["labelled_by_detected"], axis=1)[:-1]
    assert labelled.tolist() == [row["boxes"] for row in report["classes"].values()]
    assert json.loads((tmp_path / "metrics.json").read_text()) == report
    for name in "precision_recall.png", "confusion.png":
        with Image.open(tmp_path / name) as plot:
            assert plot.convert("L").getextrema() == (0, 255)
    assert f"{report['mAP50']:.3f}" in call(*arguments).stdout.splitlines()[-1]


def test_the_sheet_shows_a_planted_miss_and_false_alarm_first(model, tmp_path):
    truth = support.TRUTH
    spare = Detections.labelled(
        [*truth.xyxy[1:], [0, 0, 60, 9]], [*truth.labels[1:], "crack"], (0, 0)
    )
    write_files(tmp_path, {"set/=a.jpg": JPEG, "set/=a.xml": voc_text("=a.jpg", spare)})
    call("evaluate", "--model", model, "--data", ".", "--out", "../out", cwd=tmp_path / "set")
    missed, alarm = csv.DictReader(
        (tmp_path / "out/mistakes.csv").read_text("utf-8-sig").splitlines()
    )
    assert [missed[key] for key in ("kind", "image", "x2")] == ["missed", "'=a.jpg", "60.0"]
    assert (alarm["kind"], alarm["label"]) == ("false alarm", truth.labels[0])
    above, below = np.split(read_image(tmp_path / "out/mistakes.jpg").astype(int), 2)
    greenness = [(half[40:, :, 1] - half[40:, :, 0]) for half in (above, below)]
    assert (greenness[0] > 100).sum() > 500
    assert (greenness[1] < -100).sum() > 500
    assert list(model.rglob("mistakes.*")) == []  # Model folders travel, so they show no image.


def test_scores_written_among_the_images_do_not_hide_them(model, tmp_path):
    write_files(tmp_path, {"val/a.jpg": JPEG, "val/a.xml": voc_text("a.jpg", support.TRUTH)})
    for _ in range(2):
        done = call("evaluate", "--model", model, "--data", tmp_path, "--out", tmp_path / "val")
        assert "Scored 1 images" in done.stderr


def test_images_that_the_model_trained_on_are_kept_out_of_the_score(model, generated):
    counts = json.loads((model / "model.json").read_text())["data"]
    arguments = "evaluate", "--model", model, "--data", generated / "train", "--json"
    report = json.loads(call(*arguments).stdout)
    assert report["images"] == counts["held_out_images"]
    assert report["left_out_as_trained"] == counts["images"]
    assert json.loads(call(*arguments, "--include-trained").stdout)["images"] == 160


def test_classes_are_matched_by_name_however_spelled(model, generated, tmp_path):
    for path in shutil.copytree(generated / "unseen", tmp_path / "set").glob("*.xml"):
        path.write_text(path.read_text().replace("hot_spot", "Hot Spot").replace("shadow", "$^$"))
    done = call(
        "evaluate", "--model", model, "--data", tmp_path, "--json", "--out", tmp_path / "out"
    )
    report = json.loads(done.stdout)
    assert report["classes"]["hot_spot"]["mAP50"] > 0.9
    assert report["classes"]["$^$"]["mAP50"] == 0
    assert "no class $^$" in done.stderr

"""The shipped models on real images that they were not trained on."""

import json

import pytest

from yolo3_tiny_pv import Detector
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.evaluate import evaluate_samples
from yolo3_tiny_pv.inference.model_folder import ModelFolder

from support import read_records, real_data, run


@pytest.mark.parametrize("instructions", ["DEFAULT", "AVX2"])
def test_its_accuracy_holds_with_and_without_vnni(instructions):
    data, limit = real_data("pv-multi-defect/val"), {"ONEDNN_MAX_CPU_ISA": instructions}
    report = json.loads(run("evaluate", "--data", data, "--json", env=limit).stdout)
    assert (report["images"], report["not_fitting"]) == (157, 0)
    assert report["mAP50"] >= 0.83


@pytest.mark.parametrize("name", ["thermal-site/val", "rgb-site"])
def test_other_imagery_is_marked(name, tmp_path):
    run("detect", real_data(name), "--out", tmp_path, status=1)
    fits = [record["fit"] for record in read_records(tmp_path).values()]
    assert sum(fits) <= 0.05 * len(fits)


def test_generic_large_is_whole_and_under_15_mb():
    model = ModelFolder.open("generic-large")
    assert len(model.parts()) == len(list(model.path.iterdir()))
    assert sum(path.stat().st_size for path in model.path.rglob("*")) < 15e6


def test_generic_large_places_boxes_better_than_generic():
    samples = load_dataset(real_data("pv-multi-defect/val")).samples
    large, small = (
        evaluate_samples(Detector.load(name), samples).report
        for name in ("generic-large", "generic")
    )
    assert large["not_fitting"] == 0
    assert large["mAP50"] >= 0.85
    assert large["mAP50-95"] > small["mAP50-95"]

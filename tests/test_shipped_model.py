"""The shipped models on real images that they were not trained on."""

import json

import pytest

from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.config import TrainConfig

from support import ROOT, read_records, real_data, run

pytestmark = pytest.mark.parametrize("shipped", ["generic", "generic-large"])


@pytest.mark.parametrize("instructions", ["DEFAULT", "AVX2"])
def test_its_accuracy_holds_with_and_without_vnni(shipped, instructions):
    data, limit = real_data("pv-multi-defect/val"), {"ONEDNN_MAX_CPU_ISA": instructions}
    options = "--model", shipped, "--data", data, "--json"
    report = json.loads(run("evaluate", *options, env=limit).stdout)
    assert (report["images"], report["not_fitting"]) == (157, 0)
    assert report["mAP50"] >= 0.85
    assert report["mAP50-95"] >= 0.53


@pytest.mark.parametrize("name", ["thermal-site/val", "rgb-site"])
def test_other_imagery_is_marked(shipped, name, tmp_path):
    run("detect", real_data(name), "--model", shipped, "--out", tmp_path, status=1)
    fits = [record["fit"] for record in read_records(tmp_path).values()]
    assert sum(fits) <= 0.05 * len(fits)


def test_its_recipe_is_the_one_that_trained_it(shipped):
    trained_by = TrainConfig.model_validate(ModelFolder.open(shipped).info.training["recipe"])
    assert trained_by == TrainConfig.load(ROOT / "configs" / f"{shipped}.yaml")

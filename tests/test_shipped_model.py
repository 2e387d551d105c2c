"""`generic` on real images that it was not trained on."""

import json

import pytest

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

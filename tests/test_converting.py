"""`data convert`."""

import json
import tempfile
from pathlib import Path

import numpy as np
import pytest
import yaml
from faster_coco_eval import COCO
from hypothesis import given, settings
from hypothesis import strategies as st

from yolo3_tiny_pv import Detections
from yolo3_tiny_pv.datasets.converting import write_dataset
from yolo3_tiny_pv.datasets.dataset import Sample, fingerprint
from yolo3_tiny_pv.datasets.formats.voc import voc_text
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.detections import class_key

from support import blotches, call, encode, real_data, write_files

FORMATS = "voc", "yolo", "coco", "labelme", "csv"
NAMES = "train/1/a.png", "train/2/A.jpg", "train/a-2.png", "valid/=태양 [1].jpg.png", "loose/b.bmp"


@pytest.fixture
def source(tmp_path):
    for n, name in enumerate(NAMES):
        labels = ["=1+1", 'a, "b" <c>', "no", "裂纹"][:n]
        truth = Detections.labelled([[k, 2, 50.25 + n, 60] for k in range(n)], labels, (0, 0))
        label_file = str(Path(name).with_suffix(".xml"))
        write_files(tmp_path / "set", {name: encode(blotches(n)), label_file: voc_text("", truth)})
    return tmp_path / "set"


def summary(folder):
    dataset = load_dataset(folder)
    assert (dataset.problems, dataset.unlabelled) == ([], [])
    return fingerprint(dataset.samples), {one.sha256: one.split for one in dataset.samples}


def test_each_format_keeps_the_images_boxes_and_splits(source, tmp_path):
    expected = summary(source)
    for to in FORMATS:
        said = call("data", "convert", source, "--to", to, "--out", tmp_path / to).stdout
        source = tmp_path / to
        assert "5 images, 10 boxes" in said
        assert summary(source) == expected
    assert "'=1+1" in (source / "val/labels.csv").read_text("utf-8")
    described = yaml.safe_load((tmp_path / "yolo/data.yaml").read_bytes())
    assert (described["val"], described["names"][2]) == ("val/images", "no")
    coco = COCO(json.loads((tmp_path / "coco/val/annotations.json").read_bytes()))
    assert coco.loadAnns(coco.getAnnIds(catIds=[3]))[0]["bbox"] == [2, 2, 51.25, 58]


def test_a_failure_writes_nothing(source, tmp_path):
    convert = "data", "convert", source, "--to", "csv", "--out"
    assert "not an empty folder" in call(*convert, source, status=2).stderr
    (tmp_path / "here").mkdir()
    assert "current folder" in call(*convert, ".", cwd=tmp_path / "here", status=2).stderr
    (source / "loose/b.xml").write_text("<annotation>")
    assert "not valid XML" in call(*convert, tmp_path / "out", status=2).stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["here", "set"]


LABELS = st.text(st.sampled_from("aB9é热 '\"=-+#,;:<&\\[{"), min_size=1, max_size=5).map(
    lambda text: " ".join(text.split()) or "x"
)
CORNERS = st.tuples(st.floats(0, 90), st.floats(0, 40), st.floats(100, 200), st.floats(50, 100))


@settings(max_examples=60)
@given(
    st.sampled_from(FORMATS),
    st.lists(st.tuples(LABELS, CORNERS), max_size=4, unique_by=lambda box: class_key(box[0])),
)
def test_any_labels_come_back_as_they_were_written(to, boxes):
    truth = Detections.labelled([box for _, box in boxes], [name for name, _ in boxes], (200, 100))
    with tempfile.TemporaryDirectory() as name:
        image = write_files(Path(name), {"a.bmp": encode(blotches(0), "BMP")}) / "a.bmp"
        write_dataset([Sample(image, truth, "", "")], Path(name, "out"), to)
        (sample,) = load_dataset(Path(name, "out")).samples
    assert sample.truth.labels.tolist() == truth.labels.tolist()
    np.testing.assert_allclose(sample.truth.xyxy, truth.xyxy, atol=0.002)


def test_a_published_export_converts(tmp_path):
    call("data", "convert", real_data("rgb-site"), "--to", "labelme", "--out", tmp_path / "out")
    before, after = (
        json.loads(call("data", "check", folder, "--json").stdout)
        for folder in (real_data("rgb-site"), tmp_path / "out")
    )
    assert (after["boxes"], after["splits"]) == (before["boxes"], before["splits"])

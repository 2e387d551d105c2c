import csv
import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from yolo3_tiny_pv import Detections, Detector, ImageryWarning, InputError
from yolo3_tiny_pv.datasets.generated import generate_module
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.evaluation.metrics import score_detections
from yolo3_tiny_pv.imagery.decoding import read_image, resize
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.inference.openvino_import import ov
from yolo3_tiny_pv.training.keras_backend import KerasBackend, load_predictor

from support import (
    CLEAN,
    JPEG,
    PIXELS,
    SIZE,
    TRUTH,
    blotches,
    call,
    encode,
    read_records,
    run,
    write_files,
)


def f1(detections, truth):
    return score_detections([detections], [truth]).report({})["F1"]


def test_a_path_bytes_and_an_array_give_the_labelled_boxes(detector, tmp_path):
    path = write_files(tmp_path, {"a.png": encode(PIXELS)}) / "a.png"
    results = [list(detector.detect(image)) for image in (path, str(path), encode(PIXELS), PIXELS)]
    assert results[1:] == results[:-1]
    assert f1(detector.detect(path), TRUTH) == 1


def test_a_clean_module_gives_an_empty_result_that_fits(detector):
    detections = detector.detect(CLEAN)
    assert (list(detections), detections.fit, detections.xyxy.shape) == ([], True, (0, 4))


def test_other_imagery_does_not_fit(detector):
    with pytest.warns(ImageryWarning, match="pvdetect finetune"):
        assert not detector.detect(blotches(0, (SIZE, SIZE))).fit


def test_small_defects_in_a_large_frame_are_found_by_tiling(detector):
    pixels, truth = generate_module(np.random.default_rng(7), 1280, defects=60)
    detections = detector.detect(pixels)
    assert detections.fit
    assert f1(detections, truth) > 0.85


@pytest.mark.parametrize("factor", [0.7, 4])
def test_a_resized_photo_of_one_module_is_found_whole(detector, factor):
    size_wh = (round(factor * SIZE),) * 2
    truth = Detections.labelled(TRUTH.xyxy * factor, TRUTH.labels, size_wh)
    assert f1(detector.detect(resize(PIXELS, size_wh)), truth) == 1


def test_a_frame_between_the_whole_and_the_trained_scale_is_found(detector):
    pixels, truth = generate_module(np.random.default_rng(8), 3 * SIZE, defects=20)
    size_wh = (9 * SIZE,) * 2
    enlarged = Detections.labelled(truth.xyxy * 3, truth.labels, size_wh)
    assert f1(detector.detect(resize(pixels, size_wh)), enlarged) > 0.8


@pytest.mark.parametrize("shape", [(1, 1), (1, 900), (900, 2), (100, SIZE)])
def test_boxes_stay_inside_an_image_of_any_shape(detector, shape):
    detections = detector.find(
        np.ascontiguousarray(np.tile(PIXELS, (5, 5, 1))[: shape[0], : shape[1]]), 0
    )
    assert detections.size_wh == shape[::-1]
    assert ((detections.xyxy >= 0) & (detections.xyxy <= shape[::-1] * 2)).all()


def test_threads_and_detect_many_give_the_same_results_in_order(detector):
    images = [PIXELS, CLEAN, PIXELS[::-1]] * 20
    expected = [detector.detect(image).labels.tolist() for image in images]
    with ThreadPoolExecutor(6) as pool:
        assert [one.labels.tolist() for one in pool.map(detector.detect, images)] == expected
    *results, last = detector.detect_many([*images, b"not an image"])
    assert [one.labels.tolist() for one in results] == expected
    assert isinstance(last, InputError)


def test_the_keras_weights_and_the_int8_graph_agree(model, detector, generated):
    samples = load_dataset(generated / "unseen").samples
    in_keras = Detector(detector.info, KerasBackend(load_predictor(ModelFolder.open(model))))
    scores = [score_samples(one, samples)[0].map50 for one in (in_keras, detector)]
    assert scores[0] == pytest.approx(scores[1], abs=0.015)
    np.testing.assert_allclose(
        *(np.sort(one.detect(PIXELS).xyxy, axis=0) for one in (in_keras, detector)), atol=1.5
    )


def test_the_imagery_check_reads_int8_maps(model):
    nodes = ov.Core().read_model(model / "graph.xml").get_ordered_ops()
    sources = [node.input_value(0).get_node() for node in nodes if "Mean" in node.get_type_name()]
    assert [source.get_type_name() for source in sources].count("FakeQuantize") == 2


def test_the_command_reports_every_image_and_goes_on_past_bad_ones(model, tmp_path):
    files = {
        "100MEDIA/a.JPG": JPEG,
        "101MEDIA/a.JPG": encode(CLEAN),
        "=태양광 [1].png": JPEG,
        "cut.jpg": JPEG[: len(JPEG) // 2],
        "other.png": encode(blotches(0, (SIZE, SIZE))),
    }
    write_files(tmp_path, files | {"._a.jpg": "", "README.md": ""})
    out = tmp_path / "out"
    for _ in range(2):  # The second run must not read the first one's pictures.
        done = call("detect", tmp_path, "--model", model, "--out", out, "--annotate", status=1)
        records = read_records(out)
        assert set(records) == set(files)
    assert "cut.jpg: truncated" in done.stderr
    assert "does not fit 1 of 5" in done.stderr
    assert (records["cut.jpg"]["detections"], "error" in records["cut.jpg"]) == ([], True)
    assert records["other.png"]["fit"] is False
    clean = {
        "image": "101MEDIA/a.JPG",
        "width": SIZE,
        "height": SIZE,
        "fit": True,
        "detections": [],
    }
    assert records["101MEDIA/a.JPG"] == clean
    boxes = records["100MEDIA/a.JPG"]["detections"]
    assert sorted(one["label"] for one in boxes) == sorted(TRUTH.labels)

    rows = list(csv.DictReader((out / "detections.csv").read_text("utf-8-sig").splitlines()))
    assert {row["image"]: row["status"] for row in rows} == {
        "100MEDIA/a.JPG": "defect",
        "101MEDIA/a.JPG": "clean",
        "'=태양광 [1].png": "defect",
        "cut.jpg": "unreadable",
        "other.png": "does not fit",
    }
    assert [float(row["x2"]) for row in rows if row["image"] == "100MEDIA/a.JPG"] == [
        one["box"][2] for one in boxes
    ]
    drawn = read_image(out / "annotated/100MEDIA/a.JPG.jpg")
    assert np.ptp(drawn, axis=2).max() > 80  # coloured boxes on a grey picture


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], "absent: no such file"),
        (["empty"], "empty: no JPEG"),
        (["cut.jpg"], "no image could be read"),
        (["a.jpg", "--model", "nope"], "nope: not a folder with a model.json"),
        (["a.jpg", "--min-score", "nan"], "--min-score"),
        (["a.jpg", "--out", "a.jpg"], "a.jpg"),
    ],
)
def test_a_run_that_can_do_nothing_says_why_and_keeps_earlier_results(
    model, tmp_path, arguments, message
):
    files = {"a.jpg": JPEG, "cut.jpg": "", "empty/README": "", "out/detections.jsonl": "earlier"}
    write_files(tmp_path, files)
    done = call("detect", "--model", model, "--out", "out", *arguments, status=2, cwd=tmp_path)
    assert message in done.stderr
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["earlier"]


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        ("graph.bin", lambda content: content[:-1], r"graph\.bin: missing or damaged"),
        ("model.json", lambda text: text.replace(b": 192", b": 224"), "made for 192 px"),
        ("model.json", lambda content: content[:50], "not valid JSON"),
        (
            "model.json",
            lambda content: content.replace(b'"scale"', b'"x"'),
            "scale: Field required",
        ),
        (
            "model.json",
            lambda text: json.dumps({"format_version": 99}).encode(),
            "version 99.*upgrade",
        ),
    ],
)
def test_a_damaged_model_is_refused(model, tmp_path, file, damage, message):
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / file).write_bytes(damage((copy / file).read_bytes()))
    with pytest.raises(InputError, match=message):
        Detector.load(copy).detect(PIXELS)


def test_detection_imports_neither_tensorflow_nor_telemetry(tmp_path):
    write_files(tmp_path, {"a.jpg": JPEG})
    program = (
        "import sys, yolo3_tiny_pv; yolo3_tiny_pv.Detector.load().detect('a.jpg');"
        "print(*(name for name, module in sys.modules.items() if module))"
    )
    loaded = set(run("-c", program, command=[sys.executable], cwd=tmp_path).stdout.split())
    assert loaded & {"openvino", "tensorflow", "keras", "openvino_telemetry"} == {"openvino"}


def test_threads_that_start_together_in_a_new_process_do_not_deadlock(model):
    program = (
        "import sys, numpy, yolo3_tiny_pv as pv, concurrent.futures as futures;"
        "sys.setswitchinterval(1e-6); find = pv.Detector.load(sys.argv[1]).find;"
        "images = numpy.zeros((8, 64, 64, 3), 'uint8');"
        "print(len(list(futures.ThreadPoolExecutor(8).map(find, images))))"
    )
    for _ in range(3):
        assert run("-c", program, model, command=[sys.executable], timeout=120).stdout == "8\n"

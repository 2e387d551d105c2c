"""One picture, saved in every ordinary way, through each command and interface."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import ExifTags, Image

from yolo3_tiny_pv import Detector
from yolo3_tiny_pv.datasets.formats.voc import voc_text
from yolo3_tiny_pv.datasets.generated import generate_module
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.serving.config import ServerConfig
from yolo3_tiny_pv.serving.server import running_server
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.config import Augmentation, TrainConfig
from yolo3_tiny_pv.training.plan import plan_for

from serving_support import as_detections, assert_same_boxes, b64, grpc_outputs, rest, stubs
from support import (
    PIXELS,
    SIZE,
    TRUTH,
    blotches,
    call,
    claiming,
    encode,
    found,
    read_records,
    write_files,
)

GREY, PICTURE, TURN = PIXELS[..., 0], Image.fromarray(PIXELS), Image.Exif()
TURN[ExifTags.Base.Orientation] = 6
SAME = {
    "turned.jpg": encode(np.rot90(PIXELS).copy(), "JPEG", quality=98, exif=TURN),
    "100MEDIA/DJI_0001.JPG": encode(
        PIXELS, "MPO", quality=98, save_all=True, append_images=[PICTURE]
    ),
    "101MEDIA/DJI_0001.JPG": encode(PICTURE.convert("CMYK"), "JPEG", quality=98),
    "grey.bmp": encode(GREY, "BMP"),
    "palette.png": encode(Image.fromarray(GREY).convert("P")),
    "alpha.tif": encode(np.dstack([PIXELS, GREY]), "TIFF"),
    "lossless.webp": encode(PIXELS, "WEBP", lossless=True),
    "deep.png": encode(GREY.astype("u2") * 257),
    "twelve bits.TIFF": encode(GREY.astype("u2") * 16, "TIFF"),
    "float.tif": encode(GREY.astype("f4") / 255, "TIFF"),
    "태양광 [1]/组件 (2).JPEG": encode(PIXELS),
}
UNREADABLE = {
    "cut.jpg": (SAME["turned.jpg"][:2000], "truncated"),
    "empty.png": (b"", "empty"),
    "huge.png": (claiming(100_000, 100_000), "limit of 170,000,000 pixels"),
}
CLUTTER = dict.fromkeys([".DS_Store", "._turned.jpg", "Thumbs.db", "README.md"], "\0\5")
OTHER = encode(blotches(0, (SIZE, SIZE)))
FLAT_THERMAL = encode(np.random.default_rng(0).normal(7500, 3, (SIZE, SIZE)).astype("u2"), "TIFF")


@pytest.fixture(scope="module")
def card(tmp_path_factory):
    """The images, each with its labels."""
    images = SAME | {name: content for name, (content, _) in UNREADABLE.items()}
    labels = {name.rsplit(".", 1)[0] + ".xml": voc_text(name, TRUTH) for name in images}
    return write_files(tmp_path_factory.mktemp("card"), images | labels | CLUTTER)


@pytest.fixture(scope="module")
def server(exported):
    with running_server(exported.parents[1], ServerConfig(port=0, rest_port=0)) as addresses:
        yield addresses


@pytest.fixture(params=["Python", "client", "gRPC", "REST"])
def detect(request, server, detector):
    def over_rest(image):
        return rest(server.rest, "/v1/models/pv:predict", {"inputs": [b64(image)]})[1]["outputs"]

    return {
        "Python": detector.detect,
        "client": Detector.connect(server.grpc).detect,
        "gRPC": lambda image: as_detections(grpc_outputs(stubs(server.grpc)[0], [image])),
        "REST": lambda image: as_detections(over_rest(image)),
    }[request.param]


@pytest.mark.filterwarnings("ignore::yolo3_tiny_pv.ImageryWarning")
def test_each_interface_gives_the_plain_pictures_boxes(detect, detector):
    for content in SAME.values():
        assert_same_boxes(detect(content), detector.detect(PIXELS), 1.5)
    assert not detect(OTHER).fit
    assert "hot_spot" not in detect(FLAT_THERMAL).labels


def test_each_interface_tiles_a_large_frame(detect, detector):
    pixels, truth = generate_module(np.random.default_rng(7), 768, defects=20)
    result = detect(encode(pixels, "BMP"))
    assert abs(len(result) - len(truth)) <= 3
    assert_same_boxes(result, detector.detect(pixels), 0.01)


def test_the_server_names_the_image_that_it_cannot_read(server):
    for content, cause in UNREADABLE.values():
        body = {"instances": [b64(OTHER), b64(content)]}
        status, answer = rest(server.rest, "/v1/models/pv:predict", body)
        assert (status, answer["error"][:15]) == (400, "image_bytes[1]:")
        assert cause in answer["error"]


@pytest.mark.parametrize("remote", [False, True])
def test_detect_reports_each_image(card, model, server, detector, tmp_path, remote):
    source = ("--server", server.grpc) if remote else ("--model", model)
    call("detect", card, *source, "--out", tmp_path, status=1)
    records = read_records(tmp_path)
    assert set(records) == {*SAME, *UNREADABLE}
    for name in SAME:
        rows = (row.values() for row in records[name]["detections"])
        assert_same_boxes(found(*map(tuple, rows)), detector.detect(PIXELS), 1.5)
    for name, (_, cause) in UNREADABLE.items():
        assert cause in records[name]["error"]


def test_inspect_finds_the_same_defects_in_each_image(card, model, tmp_path):
    done = call("inspect", card, "--model", model, "--out", tmp_path, status=1)
    labels = {}
    for feature in json.loads((tmp_path / "findings.geojson").read_bytes())["features"]:
        (name,) = feature["properties"]["images"]
        labels.setdefault(name, []).append(feature["properties"]["label"])
    assert {name: sorted(one) for name, one in labels.items()} == dict.fromkeys(
        SAME, sorted(TRUTH.labels)
    )
    assert all(f"{name}: " in done.stderr for name in UNREADABLE)


def test_a_site_sends_the_same_results_and_takes_the_same_labels(card, model, tmp_path):
    cloud = "--store", "store", "--work", "work"
    call("cloud", "publish", *cloud, "--model", model, cwd=tmp_path)
    folders = "--watch", card, "--labels", card, "--model", model, "--no-tune"
    call("edge", "init", *cloud[:2], "--site", "a", *folders, cwd=tmp_path)
    call("edge", "run", "--once", cwd=tmp_path, status=1)
    assert json.loads(call("edge", "status", "--json", cwd=tmp_path).stdout)["samples"] == len(SAME)
    call("cloud", "collect", *cloud, "--out", "out", cwd=tmp_path)
    counts = {
        name: len(one["detections"]) for name, one in read_records(tmp_path / "out/a").items()
    }
    assert {name: count for name, count in counts.items() if count} == dict.fromkeys(
        SAME, len(TRUTH)
    )


def test_the_data_commands_and_evaluate_take_the_same_images(card, model, tmp_path):
    report = json.loads(call("data", "check", card, "--json", status=1).stdout)
    assert (report["images"], len(report["problems"])) == (len(SAME), len(UNREADABLE))
    (copies,) = report["duplicates"]
    assert set(SAME) - set(copies) <= {"101MEDIA/DJI_0001.JPG"}  # CMYK comes back a shade lighter.
    call("data", "convert", card, "--to", "yolo", "--out", tmp_path / "yolo", status=1)
    call("data", "split", tmp_path / "yolo", "--val", 0, "--out", tmp_path / "split")
    for _ in range(2):  # The contact sheet of the first run is no input to the second.
        options = "--data", tmp_path / "split", "--out", tmp_path / "split/scores", "--json"
        done = call("evaluate", "--model", model, *options)
        scores = json.loads(done.stdout)
        assert (scores["images"], scores["F1"], "Left out" in done.stderr) == (len(SAME), 1, False)


def test_training_sees_the_plain_pictures_pixels(card):
    unchanged = Augmentation(**dict.fromkeys(Augmentation.model_fields, 0))
    config, samples = TrainConfig(input_size=SIZE, batch_size=1), load_dataset(card).samples
    plan = plan_for(samples, [], config, sorted(set(TRUTH.labels.tolist())))
    for sample in samples:
        images, _ = Batches(replace(plan, training=[sample])).batch(0, unchanged)
        assert np.abs(images[0].astype(int) - PIXELS).mean() < 1.5, sample.path

"""TensorFlow Serving's contract, against the embedded server and, with Docker, the real one."""

import os
import shutil
import subprocess
import uuid

import grpc
import numpy as np
import pytest
from tensorflow_serving.apis.get_model_metadata_pb2 import GetModelMetadataRequest, SignatureDefMap
from tensorflow_serving.apis.get_model_status_pb2 import GetModelStatusRequest

from yolo3_tiny_pv import Detector
from yolo3_tiny_pv.datasets.generated import generate_module
from yolo3_tiny_pv.serving.config import ServerConfig
from yolo3_tiny_pv.serving.server import Addresses, running_server

from serving_support import (
    as_detections,
    assert_same_boxes,
    b64,
    grpc_outputs,
    predict_request,
    rest,
    stubs,
)
from support import CLEAN, JPEG, PIXELS, ROOT, encode

Code = grpc.StatusCode


def container(repository):
    if not shutil.which("docker"):
        pytest.skip("Docker is not installed")
    system = ["docker", "info", "--format", "{{.OSType}}/{{.Architecture}}"]
    if subprocess.run(system, capture_output=True, text=True).stdout.strip() != "linux/x86_64":
        assert "PVDETECT_REQUIRE_DOCKER" not in os.environ
        pytest.skip("no Docker engine for linux/x86_64, which tensorflow/serving needs")
    compose = ["docker", "compose", "--file", ROOT / "cloud/compose.yaml"]
    compose += ["--project-name", f"pv-{uuid.uuid4().hex[:8]}"]
    settings = os.environ | {"REPOSITORY": str(repository), "GRPC_PORT": "0", "REST_PORT": "0"}

    def docker(*words):
        return subprocess.check_output([*compose, *words], env=settings, text=True).strip()

    try:
        docker("up", "--wait", "--wait-timeout", "180")
        yield Addresses(docker("port", "serving", "8500"), docker("port", "serving", "8501"))
    finally:
        docker("down")


@pytest.fixture(scope="module", params=["embedded", "container"])
def server(request, exported):
    if request.param == "container":
        yield from container(exported.parents[1])
    else:
        with running_server(exported.parents[1], ServerConfig(port=0, rest_port=0)) as addresses:
            yield addresses


def test_grpc_answers_a_batch_and_names_its_version(server, detector):
    predictions, _ = stubs(server.grpc)
    outputs = grpc_outputs(predictions, [JPEG, encode(CLEAN)])
    assert outputs["boxes"].shape == (2, 4, 4)
    assert outputs["count"].tolist() == [4, 0]
    assert_same_boxes(as_detections(outputs), detector.detect(JPEG), 1.5)

    request = predict_request([JPEG], output_filter=["count"], version={"value": 1})
    response = predictions.Predict(request, 60)
    assert (response.model_spec.version.value, list(response.outputs)) == (1, ["count"])
    assert response.outputs["count"].int_val == [4]


def test_grpc_gives_the_status_and_the_signatures(server):
    predictions, models = stubs(server.grpc)
    spec = {"name": "pv"}
    (status,) = models.GetModelStatus(GetModelStatusRequest(model_spec=spec)).model_version_status
    assert (status.version, status.state) == (1, status.AVAILABLE)
    request = GetModelMetadataRequest(model_spec=spec, metadata_field=["signature_def"])
    signatures = SignatureDefMap()
    predictions.GetModelMetadata(request).metadata["signature_def"].Unpack(signatures)
    default = signatures.signature_def["serving_default"]
    assert list(default.inputs) == ["image_bytes"]
    assert set(default.outputs) == {"boxes", "scores", "labels", "count", "fit"}


@pytest.mark.parametrize(
    ("images", "options", "code"),
    [
        ([JPEG], {"name": "other"}, Code.NOT_FOUND),
        ([JPEG], {"version": {"value": 7}}, Code.NOT_FOUND),
        ([JPEG], {"version_label": "stable"}, Code.INVALID_ARGUMENT),
        ([JPEG], {"key": "pictures"}, Code.INVALID_ARGUMENT),
        ([1.0], {}, Code.INVALID_ARGUMENT),
        ([b"not an image"], {}, Code.INVALID_ARGUMENT),
        ([JPEG], {"output_filter": ["masks"]}, Code.INVALID_ARGUMENT),
        ([JPEG], {"output_filter": ["fit", "fit"]}, Code.INVALID_ARGUMENT),
        ([JPEG], {"signature_name": "other"}, Code.FAILED_PRECONDITION),
        ([JPEG], None, Code.INVALID_ARGUMENT),
    ],
    ids=lambda value: "input" if isinstance(value, list) else str(value),
)
def test_grpc_status_codes(server, images, options, code):
    request = predict_request(images, **options or {})
    if options is None:
        request.ClearField("model_spec")
    with pytest.raises(grpc.RpcError) as failure:
        stubs(server.grpc)[0].Predict(request, 60)
    assert failure.value.code() == code


def test_rest_answers_rows_with_rows_and_columns_with_columns(server, detector):
    image = b64(JPEG)
    rows = [
        rest(server.rest, path, {"instances": [instance]})[1]["predictions"][0]
        for path in ("/v1/models/pv:predict", "/v1/models/pv/versions/1:predict")
        for instance in (image, {"image_bytes": image})
    ]
    assert [(row["count"], row["fit"]) for row in rows] == [(4, True)] * 4
    for inputs in [image], {"image_bytes": [image]}:
        _, answer = rest(server.rest, "/v1/models/pv:predict", {"inputs": inputs})
        assert_same_boxes(as_detections(answer["outputs"]), detector.detect(JPEG), 1.5)
        assert answer["outputs"]["labels"] == [rows[0]["labels"]]


def test_rest_takes_tiles_and_gives_the_status_and_the_signatures(server):
    body = {"signature_name": "tiles", "instances": [PIXELS.tolist()]}
    assert rest(server.rest, "/v1/models/pv:predict", body)[1]["predictions"][0]["scores"][0] > 0.5
    ok = {"error_code": "OK", "error_message": ""}
    status = {"model_version_status": [{"version": "1", "state": "AVAILABLE", "status": ok}]}
    assert rest(server.rest, "/v1/models/pv") == (200, status)
    assert rest(server.rest, "/v1/models/pv/versions/1") == (200, status)
    _, described = rest(server.rest, "/v1/models/pv/metadata")
    assert described["model_spec"]["version"] == "1"
    signature = described["metadata"]["signature_def"]["signature_def"]["serving_default"]
    assert signature["inputs"]["image_bytes"]["dtype"] == "DT_STRING"


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("other", None, 404),
        ("pv/versions/7:predict", {"instances": [b64(JPEG)]}, 404),
        ("pv/labels/stable:predict", {"instances": [b64(JPEG)]}, 400),
        ("pv:predict", {"instances": [b64(JPEG)], "signature_name": "other"}, 400),
        ("pv:predict", {"instances": [b64(JPEG)], "inputs": []}, 400),
        ("pv:predict", {"instances": [{"pictures": b64(JPEG)}]}, 400),
        ("pv:predict", {"instances": [{"b64": 7}]}, 400),
        ("pv:predict", {"instances": [b64(b"not an image")]}, 400),
        ("pv:predict", {"instances": [[1]], "signature_name": "tiles"}, 400),
        ("pv:predict", {"instances": []}, 400),
        ("pv:predict", b"{", 400),
    ],
)
def test_rest_status_codes(server, path, body, status):
    answered, answer = rest(server.rest, f"/v1/models/{path}", body)
    assert (answered, list(answer)) == (status, ["error"])


def test_the_products_client_tiles_a_large_frame(server, detector):
    pixels, _ = generate_module(np.random.default_rng(7), 512, defects=8)
    remote = Detector.connect(server.grpc)
    assert remote.info == detector.info
    for image in JPEG, pixels:
        assert_same_boxes(remote.detect(image), detector.detect(image), 2)

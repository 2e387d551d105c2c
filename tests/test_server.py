"""What the embedded server and the client add to the protocol."""

import gzip
import json
import os
import shutil
import socket
import ssl
import sys
import time
import urllib.request
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np
import pytest
import trustme

from yolo3_tiny_pv import Detector, InputError, ServerError
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.serving.config import ServerConfig
from yolo3_tiny_pv.serving.server import running_server

from serving_support import (
    b64,
    predict_request,
    rest,
    serve_command,
    stubs,
    wait_until,
)
from support import JPEG, call, run, write_files

TOKEN = "a-token-for-these-tests"
# The fewest that the load test sends. It goes on for as long as versions arrive.
REQUESTS = int(os.environ.get("PVDETECT_TEST_REQUESTS", 1000))
PREDICT, BODY = "/v1/models/pv:predict", {"instances": [b64(JPEG)]}


@pytest.fixture
def repository(exported, tmp_path):
    return shutil.copytree(exported.parents[1], tmp_path / "repository")


@pytest.fixture
def start(repository):
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(
            running_server(repository, ServerConfig.load(**{"port": 0, "rest_port": 0} | settings))
        )


def add_version(repository, number, change=lambda _: None):
    staged = shutil.copytree(repository / "pv/1", repository / "pv/staged")
    change(staged)
    staged.rename(repository / f"pv/{number}")


def states(address):
    rows = rest(address, "/v1/models/pv")[1]["model_version_status"]
    return {int(row["version"]): row["state"] for row in rows}


def grpc_code(stub, request, seconds=60):
    return stub.Predict.future(request, seconds).code().name


def test_no_request_fails_while_versions_arrive_and_one_is_corrupt(repository, tmp_path):
    def corrupt(version):
        (version / "assets.extra/graph.bin").write_bytes(b"corrupt")

    def client(number):
        """Official stubs, which never retry. Every fourth client is REST."""
        stub, request, answers = stubs(grpc_address)[0], predict_request([JPEG]), Counter()
        while answers.total() < REQUESTS / 16 or not all_added:
            if number % 4:
                response = stub.Predict(request, 60)
                answers[response.model_spec.version.value, *response.outputs["count"].int_val] += 1
            else:
                answers[
                    "rest", rest(rest_address, PREDICT, BODY)[1]["predictions"][0]["count"]
                ] += 1
        return answers

    with (
        serve_command(repository, tmp_path / "log") as (grpc_address, rest_address),
        ThreadPoolExecutor(16) as pool,
    ):
        all_added = False
        results = pool.map(client, range(16))
        try:
            wait_until(lambda: 'grpc",status="OK"' in rest(rest_address, "/metrics")[1])
            add_version(repository, 2)
            wait_until(lambda: states(rest_address) == {2: "AVAILABLE"})
            add_version(repository, 3, corrupt)
            wait_until(lambda: states(rest_address) == {2: "AVAILABLE", 3: "END"})
            add_version(repository, 4)
            wait_until(lambda: states(rest_address) == {4: "AVAILABLE"})
            wait_until(lambda: 'version{model="pv"} 4' in rest(rest_address, "/metrics")[1])
            time.sleep(0.5)
        finally:
            all_added = True
        answers = sum(results, Counter())
        metrics = rest(rest_address, "/monitoring/prometheus/metrics")[1]
    assert answers.total() >= REQUESTS
    assert set(answers) == {(1, 4), (2, 4), (4, 4), ("rest", 4)}
    assert f'{{protocol="rest",status="OK"}} {answers["rest", 4]}.0' in metrics
    assert "Cannot load pv version 3" in (tmp_path / "log").read_text()


def test_a_version_that_is_still_being_copied_is_served_once_it_is_whole(start, repository):
    (repository / "pv/1").rename(repository / ".whole")
    write_files(repository, {"pv/5/saved_model.pb": ""})
    server = start()
    assert [rest(server.rest, path)[0] for path in ("/healthz", "/readyz")] == [200, 503]
    shutil.copytree(repository / ".whole", repository / "pv/5", dirs_exist_ok=True)
    wait_until(lambda: rest(server.rest, "/readyz")[0] == 200)
    assert states(server.rest) == {5: "AVAILABLE"}


def test_the_client_follows_the_server_to_a_version_with_other_classes(start, repository):
    def rename_classes(version):
        folder = ModelFolder.open(version)
        info = folder.info
        info.classes = [name.upper() for name in info.classes]
        info.score_thresholds = {k.upper(): v for k, v in info.score_thresholds.items()}
        ModelFolder.seal(folder.path, info)

    server = start()
    remote = Detector.connect(server.grpc)
    before = remote.detect(JPEG).labels.tolist()
    add_version(repository, 2, rename_classes)
    wait_until(lambda: 2 in states(server.rest))
    assert remote.detect(JPEG).labels.tolist() == [label.upper() for label in before] != before
    assert remote.info.classes[0].isupper()


def test_an_address_without_a_name_means_the_only_model(start, repository):
    (repository / "pv").rename(repository / "north")
    server = start()
    assert len(Detector.connect(server.grpc).detect(JPEG)) == 4
    shutil.copytree(repository / "north", repository / "south")
    wait_until(lambda: rest(server.rest, "/v1/models/south/metadata")[0] == 200)
    with pytest.raises(ServerError, match="end the address with /north or south"):
        Detector.connect(server.grpc)
    assert len(Detector.connect(f"{server.grpc}/south").detect(JPEG)) == 4


def test_rest_takes_gzip_and_unpadded_base64(start):
    padded = b64(JPEG + bytes(1 + -len(JPEG) % 3))["b64"]
    body = gzip.compress(json.dumps({"instances": [{"b64": padded.removesuffix("==")}]}).encode())
    _, answer = rest(start().rest, PREDICT, body, {"Content-Encoding": "gzip"})
    assert answer["predictions"][0]["count"] == 4


def test_the_client_starts_no_tensorflow_and_leaves_it_importable(start):
    program = (
        "import sys, yolo3_tiny_pv as pv; pv.Detector.connect(sys.argv[1]);"
        "print([name for name in sys.modules if name.split('.')[0] in ('tensorflow', 'keras')]);"
        "from yolo3_tiny_pv.serving.connection import PredictRequest; import tensorflow as tf;"
        "PredictRequest().inputs['x'].CopyFrom(tf.make_tensor_proto(tf.ones(2)))"
    )
    assert run("-c", program, start().grpc, command=[sys.executable]).stdout == "[]\n"


def test_requests_past_the_size_limits_are_refused(start):
    server = start(max_request_mb=1)
    stub = stubs(server.grpc)[0]
    assert grpc_code(stub, predict_request([bytes(1_100_000)])) == "RESOURCE_EXHAUSTED"
    status, answer = rest(server.rest, PREDICT, b"", {"Content-Length": "1100000"})
    assert (status, answer) == (413, {"error": "the request is over the limit of 1 MB"})
    assert rest(server.rest, PREDICT, gzip.compress(bytes(1_100_000))) == (413, answer)
    assert "limit of 200 levels" in rest(server.rest, PREDICT, b"[" * 100_000)[1]["error"]
    assert "1 to 256" in rest(server.rest, PREDICT, {"instances": ["x"] * 257})[1]["error"]

    huge = predict_request(np.zeros((1, 1, 1, 1), np.uint8), "tiles", signature_name="tiles")
    huge.inputs["tiles"].tensor_shape.dim[0].size = 10**12
    assert grpc_code(stub, huge) == "INVALID_ARGUMENT"


def test_a_full_queue_refuses_and_a_stalled_upload_loses_its_place(start):
    server = start(max_queue=1, timeout_seconds=1.5)
    host, port = server.rest.split(":")
    remote = Detector.connect(server.grpc)
    with socket.create_connection((host, port)) as stalled:
        stalled.sendall(
            f"POST {PREDICT} HTTP/1.1\r\nHost: {host}\r\nContent-Length: 9\r\n\r\n".encode()
        )
        wait_until(lambda: "pvdetect_queue 1" in rest(server.rest, "/metrics")[1])
        assert grpc_code(stubs(server.grpc)[0], predict_request([JPEG])) == "UNAVAILABLE"
        assert rest(server.rest, PREDICT, b"")[0] == 503
        assert len(remote.detect(JPEG)) == 4  # The product's client retries.
        assert stalled.recv(12) == b"HTTP/1.1 504"


def test_a_request_that_outlasts_the_deadline_times_out(start):
    server = start(timeout_seconds=1e-6)
    assert grpc_code(stubs(server.grpc)[0], predict_request([JPEG] * 2)) == "DEADLINE_EXCEEDED"
    assert rest(server.rest, PREDICT, {"instances": [b64(JPEG)] * 2})[0] == 504


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"host": "0.0.0.0"}, "set PVDETECT_TOKEN"),
        ({"host": ""}, "set PVDETECT_TOKEN"),
        ({"host": "::", "token": "short"}, "at least 16"),
        ({"tls_cert": __file__}, "both --tls-cert and --tls-key"),
    ],
)
def test_other_addresses_need_tls_or_a_token(settings, message):
    with pytest.raises(InputError, match=message):
        ServerConfig.load(**settings)


def test_the_default_is_loopback_under_its_own_name_on_a_port_of_its_own(start):
    server = start()
    assert {address.split(":")[0] for address in server} == {"127.0.0.1"}
    assert rest(server.rest, "/v1/models/pv", headers={"Host": "page.example"})[0] == 403
    for setting, address in zip(("port", "rest_port"), server, strict=True):
        with pytest.raises(InputError, match="port is in use"):
            start(**{setting: address.split(":")[1]})


def test_a_token_guards_every_call_but_health(start):
    server = start(token=TOKEN)
    assert grpc_code(stubs(server.grpc)[0], predict_request([JPEG])) == "UNAUTHENTICATED"
    with pytest.raises(ServerError, match="set PVDETECT_TOKEN"):
        Detector.connect(server.grpc, token="wrong")
    assert len(Detector.connect(server.grpc, token=TOKEN).detect(JPEG)) == 4
    paths = "/v1/models/pv", "/v1/models/pv/metadata", "/metrics", "/healthz"
    assert [rest(server.rest, path)[0] for path in paths] == [401, 401, 401, 200]
    assert rest(server.rest, PREDICT, b"")[0] == 401
    assert rest(server.rest, PREDICT, BODY, {"Authorization": f"Bearer {TOKEN}"})[0] == 200


def test_tls_covers_both_protocols(start, tmp_path):
    authority, files = trustme.CA(), {name: tmp_path / name for name in ("tls_cert", "tls_key")}
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(files["tls_cert"])
    issued.private_key_pem.write_to_path(files["tls_key"])
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with pytest.raises(InputError, match="not a PEM certificate and its key"):
        start(tls_cert=tmp_path / "ca.pem", tls_key=files["tls_key"])

    server = start(**files)
    assert len(Detector.connect(server.grpc, ca_cert=tmp_path / "ca.pem").detect(JPEG)) == 4
    with pytest.raises(ServerError, match="not available"):
        Detector.connect(f"grpcs://{server.grpc}")
    trusting = urllib.request.HTTPSHandler(
        context=ssl.create_default_context(cafile=tmp_path / "ca.pem")
    )
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), trusting)
    with opener.open(f"https://{server.rest}/v1/models/pv") as reply:
        assert b"AVAILABLE" in reply.read()


def test_an_unreachable_or_silent_server_is_one_line(tmp_path):
    write_files(tmp_path, {"a.jpg": JPEG})
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{own.getsockname()[1]}"
        done = call("detect", "a.jpg", "--server", address, "--out", "out", status=2, cwd=tmp_path)
        (line,) = done.stderr.splitlines()
        assert line.startswith(f"{address}: the server is not available")
        own.listen()
        with pytest.raises(ServerError, match=r"no answer within 0\.3 s"):
            Detector.connect(address, timeout=0.3)

"""A server as a subprocess, and a client made of the official stubs alone."""

import base64
import json
import os
import re
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import closing, contextmanager

import grpc
import numpy as np
import tensorflow as tf
from tensorflow_serving.apis import model_service_pb2_grpc, prediction_service_pb2_grpc
from tensorflow_serving.apis.predict_pb2 import PredictRequest

from yolo3_tiny_pv import Detections

from support import PVDETECT

# A proxy in the environment must not get loopback calls.
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextmanager
def serve_command(repository, log, env=None):
    """Yields the gRPC and REST addresses, and checks that the server stops cleanly."""
    options = ["--repository", str(repository), "--port", "0", "--rest-port", "0"]
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [*PVDETECT, "serve", *options], stderr=errors, env=os.environ | (env or {})
        ) as process,
    ):
        try:
            wait_until(lambda: "Listening" in log.read_text() or process.poll() is not None)
            yield re.search(r"gRPC on (\S+), REST on (\S+)", log.read_text()).groups()
        finally:
            process.terminate()
    assert "Traceback" not in log.read_text()
    assert process.returncode == 0 or os.name == "nt"


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)


def stubs(address):
    channel = grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)])
    return (
        prediction_service_pb2_grpc.PredictionServiceStub(channel),
        model_service_pb2_grpc.ModelServiceStub(channel),
    )


def predict_request(images, key="image_bytes", output_filter=(), **spec):
    request = PredictRequest(model_spec={"name": "pv"} | spec, output_filter=output_filter)
    request.inputs[key].CopyFrom(tf.make_tensor_proto(images))
    return request


def grpc_outputs(stub, images, **spec):
    response = stub.Predict(predict_request(images, **spec), 60)
    return {name: tf.make_ndarray(tensor) for name, tensor in response.outputs.items()}


def b64(content):
    return {"b64": base64.b64encode(content).decode()}


def rest(address, path, body=None, headers=None):
    """The status and the answer, parsed if it is JSON."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    try:
        reply = OPENER.open(urllib.request.Request(f"http://{address}{path}", data, headers or {}))
    except urllib.error.HTTPError as error:
        reply = error
    with reply:
        text = reply.read().decode()
        return reply.status, json.loads(text) if text.startswith("{") else text


def as_detections(outputs, index=0):
    """One image's row of the default signature's outputs."""
    boxes, scores, labels = (
        np.asarray(outputs[name][index])[: outputs["count"][index]]
        for name in ("boxes", "scores", "labels")
    )
    labels = np.array([tf.compat.as_str(label) for label in labels], str)
    return Detections(boxes, scores, labels, (0, 0), bool(outputs["fit"][index]))


@contextmanager
def session_on(version):
    """Loads an export as TensorFlow Serving does. Yields a function of a signature and input."""
    # Entering the session itself would leave this thread in graph mode.
    with closing(tf.compat.v1.Session(graph=tf.Graph())) as session:
        with session.graph.as_default():
            graph = tf.compat.v1.saved_model.loader.load(session, ["serve"], str(version))

        def call(signature, value):
            definition = graph.signature_def[signature]
            (source,) = definition.inputs.values()
            fetches = {name: tensor.name for name, tensor in definition.outputs.items()}
            return session.run(fetches, {source.name: value})

        yield call


def assert_same_boxes(first, second, pixels):
    assert (sorted(first.labels), first.fit) == (sorted(second.labels), second.fit)
    distances = np.abs(first.xyxy[:, None] - second.xyxy).max(axis=2, initial=0)
    assert (distances.min(axis=1, initial=np.inf) <= pixels).all()

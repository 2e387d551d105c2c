"""Time and accuracy through each interface: Keras, the fast path, the SavedModel, gRPC and REST."""

import base64
import http.client
import json
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import typer

from benchmarks.frames import mosaic
from benchmarks.timing import median_ms, print_row
from yolo3_tiny_pv import Detections, Detector
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.metrics import score_detections
from yolo3_tiny_pv.imagery.decoding import encode_image, read_image
from yolo3_tiny_pv.inference.candidates import SCORING_MIN_SCORE
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.inference.repository import DEFAULT_SIGNATURE, SCORING_SIGNATURE
from yolo3_tiny_pv.serving.connection import Connection
from yolo3_tiny_pv.training.export import export_model
from yolo3_tiny_pv.training.keras_backend import KerasBackend, load_predictor

# isort: split
import tensorflow as tf

CLIENTS, REQUESTS = 4, 1000
# From an encoded image, and whether to go below the model's thresholds, to its boxes.
Interface = Callable[[bytes, bool], Detections]


@contextmanager
def _server(repository: Path) -> Iterator[tuple[str, ...]]:
    command = [sys.executable, "-m", "yolo3_tiny_pv", "serve", "--repository", str(repository)]
    command += ["--port", "0", "--rest-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            lines = (
                re.search(r"gRPC on (\S+), REST on (\S+)", line) for line in process.stderr or ()
            )
            yield next(filter(None, lines)).groups()
        finally:
            process.terminate()


def _through_detector(detector: Detector) -> Interface:
    return lambda image, low: detector.find(read_image(image), SCORING_MIN_SCORE if low else None)


def _through_signature(call: Callable[[str, bytes], Mapping[str, Any]]) -> Interface:
    def detect(image: bytes, low: bool) -> Detections:
        outputs = call(SCORING_SIGNATURE if low else DEFAULT_SIGNATURE, image)
        boxes, scores, labels = (
            np.asarray(outputs[name][0])[: outputs["count"][0]]
            for name in ("boxes", "scores", "labels")
        )
        return Detections(boxes, scores, labels.astype(str), (0, 0))

    return detect


def _in_session(version: Path) -> Interface:
    session = tf.compat.v1.Session(graph=tf.Graph())
    with session.graph.as_default():
        signatures = tf.compat.v1.saved_model.load(session, ["serve"], str(version)).signature_def

    def call(name: str, image: bytes) -> Any:
        fetches = {key: tensor.name for key, tensor in signatures[name].outputs.items()}
        return session.run(fetches, {signatures[name].inputs["image_bytes"].name: [image]})

    return _through_signature(call)


def _over_grpc(address: str) -> Interface:
    connection = Connection(address, None, None, 60)
    return _through_signature(
        lambda name, image: connection.predict(name, "image_bytes", np.array([image], object))[1]
    )


def _over_rest(address: str) -> Interface:
    of_thread = threading.local()

    def call(name: str, image: bytes) -> Any:
        if not hasattr(of_thread, "link"):
            of_thread.link = http.client.HTTPConnection(address)
        body = {"signature_name": name, "inputs": [{"b64": base64.b64encode(image).decode()}]}
        of_thread.link.request("POST", "/v1/models/pv:predict", json.dumps(body))
        return json.load(of_thread.link.getresponse())["outputs"]

    return _through_signature(call)


def main(data: Path, model: str = "generic") -> None:
    """DATA holds labelled JPEGs of one size. The server and its clients share this machine."""
    samples, folder = load_dataset(data).samples, ModelFolder.open(model)
    images = [sample.path.read_bytes() for sample in samples]
    frames = [encode_image(mosaic(samples[at : at + 16], 4)[0]) for at in (0, 16, 32)]
    truths = [sample.truth.renamed(folder.info.classes) for sample in samples]

    def measure(title: str, detect: Interface, tiles: bool = True) -> None:
        def usual(image: bytes) -> Detections:
            return detect(image, False)

        map50 = score_detections([detect(image, True) for image in images], truths).map50
        times = median_ms(usual, images), median_ms(usual, frames) if tiles else ""
        with ThreadPoolExecutor(CLIENTS) as pool:
            start = time.perf_counter()
            list(pool.map(usual, (images[index % len(images)] for index in range(REQUESTS))))
            print_row(title, map50, *times, round(REQUESTS / (time.perf_counter() - start)))

    print_row("Interface", "mAP50", "One image, ms", "4x4 mosaic, ms", "Images a second")
    with tempfile.TemporaryDirectory() as repository:
        version = export_model(folder, Path(repository))
        with _server(Path(repository)) as (grpc_address, rest_address):
            measure("Python, local", _through_detector(Detector.load(folder)))
            measure("gRPC, `Detector.connect`", _through_detector(Detector.connect(grpc_address)))
            measure("gRPC, `serving_default`", _over_grpc(grpc_address))
            measure("REST", _over_rest(rest_address))
        measure("SavedModel in a session", _in_session(version), tiles=False)
        in_keras = Detector(folder.info, KerasBackend(load_predictor(folder)))
        measure("Keras", _through_detector(in_keras))


if __name__ == "__main__":
    typer.run(main)

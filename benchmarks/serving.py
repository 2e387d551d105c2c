"""Accuracy and throughput of the fast path, gRPC, REST, the SavedModel and Keras."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import typer

from benchmarks.interfaces import Interface, interfaces, through_detector, through_signature
from benchmarks.processes import serving
from benchmarks.timing import print_row
from yolo3_tiny_pv import Detections, Detector
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.metrics import score_detections
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.export import export_model
from yolo3_tiny_pv.training.keras_backend import KerasBackend, load_predictor

# isort: split
import tensorflow as tf

CLIENTS, REQUESTS = 4, 1000


def _in_session(version: Path) -> Interface:
    session = tf.compat.v1.Session(graph=tf.Graph())
    with session.graph.as_default():
        signatures = tf.compat.v1.saved_model.load(session, ["serve"], str(version)).signature_def

    def call(name: str, image: bytes) -> Any:
        fetches = {key: tensor.name for key, tensor in signatures[name].outputs.items()}
        return session.run(fetches, {signatures[name].inputs["image_bytes"].name: [image]})

    return through_signature(call)


def main(data: Path, model: str = "generic") -> None:
    """DATA holds labelled JPEGs of one size. The server and its clients share this machine."""
    samples, folder = load_dataset(data).samples, ModelFolder.open(model)
    images = [sample.path.read_bytes() for sample in samples]
    truths = [sample.truth.renamed(folder.info.classes) for sample in samples]

    def measure(title: str, detect: Interface) -> None:
        def usual(image: bytes) -> Detections:
            return detect(image, False)

        map50 = score_detections([detect(image, True) for image in images], truths).map50
        with ThreadPoolExecutor(CLIENTS) as pool:
            start = time.perf_counter()
            list(pool.map(usual, (images[index % len(images)] for index in range(REQUESTS))))
            print_row(title, map50, round(REQUESTS / (time.perf_counter() - start)))

    print_row("Interface", "mAP50", "Images a second")
    with tempfile.TemporaryDirectory() as repository:
        version = export_model(folder, Path(repository))
        with serving(Path(repository)) as (_, addresses):
            for title, detect in interfaces(model, *addresses).items():
                measure(title, detect)
        measure("SavedModel in a session", _in_session(version))
        in_keras = Detector(folder.info, KerasBackend(load_predictor(folder)))
        measure("Keras", through_detector(in_keras))


if __name__ == "__main__":
    typer.run(main)

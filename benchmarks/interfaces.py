"""Each way to call a model, as one kind of function."""

import base64
import http.client
import json
import threading
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from yolo3_tiny_pv import Detections, Detector
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.inference.candidates import SCORING_MIN_SCORE
from yolo3_tiny_pv.inference.repository import DEFAULT_SIGNATURE, SCORING_SIGNATURE
from yolo3_tiny_pv.serving.connection import Connection

# From an encoded image, and whether to go below the model's thresholds, to its boxes.
Interface = Callable[[bytes, bool], Detections]


def through_detector(detector: Detector) -> Interface:
    return lambda image, low: detector.find(read_image(image), SCORING_MIN_SCORE if low else None)


def through_signature(call: Callable[[str, bytes], Mapping[str, Any]]) -> Interface:
    def detect(image: bytes, low: bool) -> Detections:
        outputs = call(SCORING_SIGNATURE if low else DEFAULT_SIGNATURE, image)
        boxes, scores, labels = (
            np.asarray(outputs[name][0])[: outputs["count"][0]]
            for name in ("boxes", "scores", "labels")
        )
        return Detections(boxes, scores, labels.astype(str), (0, 0))

    return detect


def over_grpc(address: str) -> Interface:
    connection = Connection(address, None, None, 60)
    return through_signature(
        lambda name, image: connection.predict(name, "image_bytes", np.array([image], object))[1]
    )


def over_rest(address: str) -> Interface:
    of_thread = threading.local()

    def call(name: str, image: bytes) -> Any:
        if not hasattr(of_thread, "link"):
            of_thread.link = http.client.HTTPConnection(address)
        body = {"signature_name": name, "inputs": [{"b64": base64.b64encode(image).decode()}]}
        of_thread.link.request("POST", "/v1/models/pv:predict", json.dumps(body))
        return json.load(of_thread.link.getresponse())["outputs"]

    return through_signature(call)


def interfaces(model: str, grpc_address: str, rest_address: str) -> dict[str, Interface]:
    return {
        "Python, `Detector.load`": through_detector(Detector.load(model)),
        "gRPC, `Detector.connect`": through_detector(Detector.connect(grpc_address)),
        "gRPC, `serving_default`": over_grpc(grpc_address),
        "REST": over_rest(rest_address),
    }

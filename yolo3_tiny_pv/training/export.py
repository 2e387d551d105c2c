"""A model folder as a new version in a TensorFlow Serving repository."""

import shutil
from pathlib import Path

import numpy as np
import tensorflow as tf
from filelock import FileLock
from tensorflow_serving.apis.prediction_log_pb2 import PredictionLog

from yolo3_tiny_pv.files import atomic_folder
from yolo3_tiny_pv.imagery.decoding import encode_image
from yolo3_tiny_pv.imagery.finding import mark_as_output
from yolo3_tiny_pv.inference import repository as contract
from yolo3_tiny_pv.inference.model_folder import INFO_FILE, ModelFolder
from yolo3_tiny_pv.inference.tiling import PADDING_GREY
from yolo3_tiny_pv.training.keras_backend import load_predictor
from yolo3_tiny_pv.training.serving_graph import build_archive

WARM_UP_FILE = "tf_serving_warmup_requests"
# Holds an empty file for each number ever given, so that a deleted version's is not used again.
ISSUED_FOLDER = ".issued"


def _write_warm_up(path: Path, name: str, input_size: int) -> None:
    tile = np.full((input_size, input_size, 3), PADDING_GREY, np.uint8)
    with tf.io.TFRecordWriter(str(path)) as writer:
        for signature, key, value in (
            (contract.DEFAULT_SIGNATURE, "image_bytes", [encode_image(tile)]),
            (contract.TILES_SIGNATURE, "tiles", tile[None]),
            (contract.METADATA_SIGNATURE, "request", [b""]),
        ):
            log = PredictionLog()
            request = log.predict_log.request
            request.model_spec.name, request.model_spec.signature_name = name, signature
            request.inputs[key].CopyFrom(tf.make_tensor_proto(value))
            writer.write(log.SerializeToString())


def export_model(model: ModelFolder, repository: Path, name: str = contract.DEFAULT_NAME) -> Path:
    """Write `repository/name/<version>`. A server sees all of it or nothing."""
    contract.check_name(name)
    parts, model_json = model.parts(), (model.path / INFO_FILE).read_bytes()
    archive = build_archive(load_predictor(model), model.info, model_json)
    base = repository / name
    issued = base / ISSUED_FOLDER
    issued.mkdir(parents=True, exist_ok=True)
    with FileLock(issued / ".lock"):
        version = 1 + max([0, *contract.versions_in(base), *contract.versions_in(issued)])
        with atomic_folder(base / str(version)) as scratch:
            archive.write_out(str(scratch), verbose=False)
            extra = scratch / contract.EXTRA_FOLDER
            mark_as_output(extra)
            for path in parts:
                copy = shutil.copytree if path.is_dir() else shutil.copyfile
                copy(path, extra / path.name)
            _write_warm_up(extra / WARM_UP_FILE, name, model.info.input_size)
            (issued / str(version)).touch()
    return base / str(version)

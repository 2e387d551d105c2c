"""One exported version, answered on the fast path. Its TensorFlow graph is never run."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from google.protobuf.message import DecodeError
from numpy.typing import NDArray

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.decoding import decode_image
from yolo3_tiny_pv.inference import repository as contract
from yolo3_tiny_pv.inference.candidates import SCORING_MIN_SCORE
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.model_folder import INFO_FILE, ModelFolder
from yolo3_tiny_pv.serving.protocol import DTYPES, Arrays, Code, RequestError, invalid
from yolo3_tiny_pv.serving.stubs import SavedModel, SignatureDef

MAX_BATCH = 256
Row = dict[str, Any]


def _read_signatures(path: Path) -> dict[str, SignatureDef]:
    try:
        (graph,) = SavedModel.FromString(path.read_bytes()).meta_graphs
    except (DecodeError, ValueError):
        raise InputError(f"{path}: damaged") from None
    # Copies, so that the graph that they came with can be freed.
    return {
        name: SignatureDef.FromString(signature.SerializeToString())
        for name, signature in graph.signature_def.items()
    }


def _stack(values: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """Join one output's rows into a batch, padding lists of boxes to the longest."""
    first = values[0]
    if first.ndim == 0:
        return np.stack(values)
    shape = len(values), max(1, *map(len, values)), *first.shape[1:]
    batch = np.full(shape, b"" if first.dtype == object else 0, first.dtype)
    for row, value in zip(batch, values, strict=True):
        row[: len(value)] = value
    return batch


class ServedModel:
    def __init__(self, version: int, path: Path) -> None:
        self.version = version
        self.signatures = _read_signatures(path / contract.SAVED_MODEL_FILE)
        folder = ModelFolder.open(path / contract.EXTRA_FOLDER)
        self._model_json = (folder.path / INFO_FILE).read_bytes()
        self._detector = Detector.load(folder)
        self._answers: dict[str, Callable[[Any, bool], Row]] = {
            contract.DEFAULT_SIGNATURE: lambda image, bulk: self._detect(image, None, bulk),
            contract.SCORING_SIGNATURE: lambda image, bulk: self._detect(
                image, SCORING_MIN_SCORE, bulk
            ),
            contract.TILES_SIGNATURE: self._run_tile,
            contract.METADATA_SIGNATURE: lambda *_: {"model_json": np.array(self._model_json, "O")},
        }
        # Compiles both graphs now, not in some request.
        for bulk in False, True:
            self._detector.find(np.zeros((32, 32, 3), np.uint8), bulk=bulk)

    def input_of(self, signature: str) -> tuple[str, np.dtype[Any], list[int]]:
        """The name, type and shape of the signature's one input."""
        if signature not in self._answers or signature not in self.signatures:
            known = ", ".join(self._answers)
            raise RequestError(Code.FAILED_PRECONDITION, f"no such signature; there are {known}")
        ((name, tensor),) = self.signatures[signature].inputs.items()
        return name, DTYPES[tensor.dtype], [dimension.size for dimension in tensor.tensor_shape.dim]

    def predict(self, signature: str, inputs: Arrays, before_each: Callable[[], bool]) -> Arrays:
        """`before_each` may raise to give up, and says whether other requests are running."""
        name, dtype, shape = self.input_of(signature)
        if set(inputs) != {name}:
            raise invalid(f"signature '{signature}' takes one input, '{name}'")
        batch = inputs[name]
        if (batch.dtype, batch.ndim, list(batch.shape[1:])) != (dtype, len(shape), shape[1:]):
            kind = "string" if dtype.kind == "O" else dtype.name
            raise invalid(f"'{name}' must be {kind} of shape {shape}; got {list(batch.shape)}")
        if not 1 <= len(batch) <= MAX_BATCH:
            raise invalid(f"a batch holds from 1 to {MAX_BATCH} inputs, not {len(batch)}")
        rows = []
        for index, item in enumerate(batch):
            try:
                rows.append(self._answers[signature](item, before_each()))
            except InputError as error:
                raise invalid(f"{name}[{index}]: {error}") from None
        return {key: _stack([row[key] for row in rows]) for key in rows[0]}

    def _detect(self, encoded: bytes, min_score: float | None, bulk: bool) -> Row:
        found = self._detector.find(decode_image(encoded), min_score, bulk)
        return {
            "boxes": found.xyxy.astype(np.float32),
            "scores": found.scores.astype(np.float32),
            "labels": np.array([label.encode() for label in found.labels.tolist()], object),
            "count": np.int32(len(found)),
            "fit": np.bool_(found.fit),
        }

    def _run_tile(self, tile: NDArray[np.uint8], bulk: bool) -> Row:
        ((found, novelty),) = self._detector.backend(bulk).run([tile], SCORING_MIN_SCORE)
        found = found.select(np.argsort(-found.scores))
        return {
            "boxes": found.xyxy,
            "scores": found.scores,
            "class_ids": found.class_ids.astype(np.int32),
            "count": np.int32(len(found.scores)),
            "novelty": np.float32(novelty),
        }

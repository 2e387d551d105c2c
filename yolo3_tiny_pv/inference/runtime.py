"""The local backend: the int8 graph on OpenVINO."""

import copy
import os
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.inference.candidates import TileResult, read_outputs
from yolo3_tiny_pv.inference.openvino_import import ov
from yolo3_tiny_pv.machine import core_count

OUTPUTS = "boxes", "logits", "novelty"
# OpenVINO's bindings set themselves up on each call's first use, and deadlock with Python's lock
# if a second thread arrives meanwhile.
_FIRST_USE = threading.Lock()


def cpu_has_bfloat16() -> bool:
    return "BF16" in ov.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


class _Request:
    """One run's buffers, as arrays."""

    def __init__(self, compiled: Any) -> None:
        self._request = compiled.create_infer_request()
        self._input = self._request.get_input_tensor().data[0]
        self._outputs = [self._request.get_tensor(name).data for name in OUTPUTS]

    def infer(self) -> None:
        self._request.infer(share_outputs=True)

    def run(self, tile: Pixels, min_score: float) -> TileResult:
        self._input[...] = tile
        self.infer()
        cxcywh, logits, novelty = self._outputs
        return read_outputs(cxcywh, logits, novelty, min_score)


class OpenVinoBackend:
    """Safe to call from many threads.

    With `streams` 1 every core works on one tile, which answers soonest. With more, that many
    tiles run side by side, which finishes a folder soonest.
    """

    def __init__(
        self, graph: Path, weights: Path, streams: int = 1, sizes: tuple[int, int] | None = None
    ) -> None:
        """`sizes` are the input's side and the number of classes that the graph must have."""
        self._path, self._sizes = graph, sizes
        self._files, self._streams = (graph.read_bytes(), weights.read_bytes()), streams
        self._changes: tuple[Callable[[Any], None], ...] = ()
        self._compiled: Any = None
        # The last one used is taken first: its buffers are still in the cache.
        self._idle: list[_Request] = []

    def altered(self, change: Callable[[Any], None]) -> "OpenVinoBackend":
        """A backend whose graph goes through `change`, in place, before it is compiled."""
        other = copy.copy(self)
        other._changes, other._compiled, other._idle = (*self._changes, change), None, []
        return other

    def _compile(self) -> Any:
        settings = {
            "NUM_STREAMS": self._streams,
            # Left alone, a CPU with bfloat16 or float16 would round the coordinates.
            "INFERENCE_PRECISION_HINT": "f32",
            # Pinned threads would stall whenever another program uses their core.
            "ENABLE_CPU_PINNING": False,
        }
        if core_count() < (os.cpu_count() or 1):
            # In a container OpenVINO would start a thread for each of the host's cores.
            settings["INFERENCE_NUM_THREADS"] = core_count()
        core = ov.Core()
        try:
            graph = core.read_model(*self._files)
        except RuntimeError:
            raise InputError(f"{self._path}: OpenVINO {ov.__version__} cannot read it") from None
        sizes = graph.input().shape[1], graph.output("logits").shape[-1]
        if self._sizes not in (None, sizes):
            raise InputError(
                f"{self._path}: made for {sizes[0]} px and {sizes[1]} classes, unlike model.json"
            )
        for change in self._changes:
            change(graph)
        return core.compile_model(graph, "CPU", settings)

    def _new_request(self) -> _Request:
        with _FIRST_USE:
            if self._compiled is not None:
                return _Request(self._compiled)
            self._compiled = self._compile()
            request = _Request(self._compiled)
            request.infer()
            return request

    def run(self, tiles: Iterable[Pixels], min_score: float) -> list[TileResult]:
        try:
            request = self._idle.pop()
        except IndexError:
            request = self._new_request()
        results = [request.run(tile, min_score) for tile in tiles]
        self._idle.append(request)
        return results

"""The local backend: the int8 graph on OpenVINO."""

import copy
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import openvino as ov

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.inference.candidates import TileResult, read_outputs

OUTPUTS = "boxes", "logits", "novelty"
# OpenVINO's bindings set themselves up on each call's first use, and deadlock with Python's lock
# if a second thread arrives meanwhile.
_FIRST_USE = threading.Lock()


def cpu_has_bfloat16() -> bool:
    return "BF16" in ov.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


class OpenVinoBackend:
    """Safe to call from many threads.

    With `streams` 1 every core works on one tile, which answers soonest. With more, that many
    tiles run side by side, which finishes a folder soonest.
    """

    def __init__(self, graph: Path, weights: Path, streams: int = 1) -> None:
        self._files, self._streams = (graph.read_bytes(), weights.read_bytes()), streams
        self._changes: tuple[Callable[[ov.Model], None], ...] = ()
        self._compiled: Any = None
        self._of_thread = threading.local()

    def altered(self, change: Callable[[ov.Model], None]) -> "OpenVinoBackend":
        """A backend whose graph goes through `change`, in place, before it is compiled."""
        other = copy.copy(self)
        other._changes, other._compiled = (*self._changes, change), None
        other._of_thread = threading.local()
        return other

    def _compile(self) -> Any:
        settings = {
            "NUM_STREAMS": self._streams,
            # Left alone, a CPU with bfloat16 or float16 would round the coordinates.
            "INFERENCE_PRECISION_HINT": "f32",
            # Pinned threads would stall whenever another program uses their core.
            "ENABLE_CPU_PINNING": False,
        }
        core = ov.Core()
        graph = core.read_model(*self._files)
        for change in self._changes:
            change(graph)
        return core.compile_model(graph, "CPU", settings)

    def _prepare_thread(self) -> None:
        with _FIRST_USE:
            is_first = self._compiled is None
            if is_first:
                self._compiled = self._compile()
            request = self._of_thread.request = self._compiled.create_infer_request()
            self._of_thread.input = request.get_input_tensor().data
            self._of_thread.outputs = [request.get_tensor(name).data for name in OUTPUTS]
            if is_first:
                request.infer(share_outputs=True)

    def run(self, tiles: Iterable[Pixels], min_score: float) -> list[TileResult]:
        if not hasattr(self._of_thread, "request"):
            self._prepare_thread()
        state, results = self._of_thread, []
        for tile in tiles:
            state.input[0] = tile
            state.request.infer(share_outputs=True)
            cxcywh, logits, novelty = state.outputs
            results.append(read_outputs(cxcywh, logits, novelty, min_score))
        return results

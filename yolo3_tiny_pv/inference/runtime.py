"""The local backend: the int8 graph on OpenVINO."""

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import openvino as ov

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.inference.candidates import TileResult, read_outputs

OUTPUTS = "boxes", "logits", "novelty"


def cpu_has_bfloat16() -> bool:
    return "BF16" in ov.Core().get_property("CPU", "OPTIMIZATION_CAPABILITIES")


class OpenVinoBackend:
    """Safe to call from many threads.

    With `streams` 1 every core works on one tile, which answers soonest. With more, that many
    tiles run side by side, which finishes a folder soonest.
    """

    def __init__(self, graph: Path, weights: Path, streams: int = 1) -> None:
        self._graph, self._weights, self._streams = (
            graph.read_bytes(),
            weights.read_bytes(),
            streams,
        )
        self._compiled: Any = None
        self._compiling = threading.Lock()
        self._of_thread = threading.local()

    def _new_request(self) -> Any:
        with self._compiling:
            if self._compiled is None:
                core = ov.Core()
                settings = {
                    "NUM_STREAMS": self._streams,
                    # Left alone, a CPU with bfloat16 or float16 would round the coordinates.
                    "INFERENCE_PRECISION_HINT": "f32",
                    # Pinned threads would stall whenever another program uses their core.
                    "ENABLE_CPU_PINNING": False,
                }
                graph = core.read_model(self._graph, self._weights)
                self._compiled = core.compile_model(graph, "CPU", settings)
            return self._compiled.create_infer_request()

    def run(self, tiles: Iterable[Pixels], min_score: float) -> list[TileResult]:
        if not hasattr(self._of_thread, "request"):
            request = self._of_thread.request = self._new_request()
            self._of_thread.input = request.get_input_tensor().data
            self._of_thread.outputs = [request.get_tensor(name).data for name in OUTPUTS]
        state, results = self._of_thread, []
        for tile in tiles:
            state.input[0] = tile
            state.request.infer(share_outputs=True)
            cxcywh, logits, novelty = state.outputs
            results.append(read_outputs(cxcywh, logits, novelty, min_score))
        return results

"""From an image to its defects."""

import math
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from yolo3_tiny_pv.boxes import Integers, Pixels, Size, sizes_wh
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import ImageryWarning, InputError
from yolo3_tiny_pv.imagery.decoding import ImageSource, read_image, size_of
from yolo3_tiny_pv.inference.candidates import (
    Backend,
    Candidates,
    TileResult,
    candidate_score,
    suppress,
    vote,
)
from yolo3_tiny_pv.inference.model_folder import (
    GRAPH_FILE,
    GRAPH_WEIGHTS_FILE,
    ModelFolder,
    ModelInfo,
)
from yolo3_tiny_pv.inference.runtime import OpenVinoBackend
from yolo3_tiny_pv.inference.stitching import stitch
from yolo3_tiny_pv.inference.tiling import cut_tile, pass_scales, rescale, tile_windows
from yolo3_tiny_pv.machine import map_in_order, map_on_cores, worker_count

# How fast a pass's scores fall as it fits the model worse than the other pass does.
MISFIT_POWER = 4
FEW_TILES = 2
# A pass this familiar shows cells at the size that the model knows.
FAMILIAR_NOVELTY = 1.3
# Two scales this far apart leave sizes between them that neither shows well.
WIDE_RATIO = 2

# A frame at one scale, and a window of it.
Tile = tuple[Pixels, Integers]


class Pass(NamedTuple):
    """What one scale of a frame shows, in the frame's own pixels."""

    found: Candidates
    novelty: float
    scale: float


def frame_novelty(passes: Sequence[Pass]) -> float:
    """That of the most familiar pass. One that fills less of a tile than the whole-frame pass does
    has no say, because padding looks familiar."""
    return min(one.novelty for one in passes if one.scale >= passes[0].scale)


def _scale_between(passes: Sequence[Pass]) -> float | None:
    """The scale to try where cells are too small in the whole frame, and too large in its tiles."""
    if len(passes) != 2 or min(one.novelty for one in passes) <= FAMILIAR_NOVELTY:
        return None
    whole, fine = (one.scale for one in passes)
    return math.sqrt(whole * fine) if fine >= WIDE_RATIO * whole else None


def _join(results: list[TileResult], windows: Integers, frame_wh: Size, scale: float) -> Pass:
    tiles = [result.candidates for result in results]
    found = tiles[0] if len(tiles) == 1 else stitch(tiles, windows)
    if (view_wh := tuple(windows[-1, 2:].tolist())) != frame_wh:
        to_frame = np.divide(frame_wh * 2, view_wh * 2, dtype=np.float32)
        found = found._replace(xyxy=found.xyxy * to_frame)
    novelties = sorted(result.novelty for result in results)
    return Pass(found, novelties[len(novelties) // 2], scale)


class Detector:
    """Reads, tiles, thresholds and suppresses. One instance may serve many threads."""

    def __init__(self, info: ModelInfo, backend: Backend, bulk_backend: Backend | None = None):
        self.info = info
        self._backend, self._bulk_backend = backend, bulk_backend or backend
        self._labels = np.array(info.classes, str)
        self._thresholds = np.array([info.score_thresholds[name] for name in info.classes])

    @classmethod
    def load(cls, model: str | Path | ModelFolder | None = None) -> Self:
        """Load a model folder, an export or a shipped model; by default, `generic`."""
        folder = model if isinstance(model, ModelFolder) else ModelFolder.open(model)
        files = folder.verified(GRAPH_FILE), folder.verified(GRAPH_WEIGHTS_FILE)
        sizes = folder.info.input_size, len(folder.info.classes)
        backends = (OpenVinoBackend(*files, streams, sizes) for streams in (1, worker_count()))
        return cls(folder.info, *backends)

    @staticmethod
    def connect(
        server: str, token: str | None = None, ca_cert: Path | None = None, timeout: float = 20
    ) -> "Detector":
        """Use the model on `[grpcs://]HOST:PORT[/NAME]`. A failed call raises `ServerError`.

        `token` defaults to PVDETECT_TOKEN. `ca_cert` turns TLS on and is the authority to trust.
        """
        # Imported late: a light installation has no gRPC.
        from yolo3_tiny_pv.serving.connection import Connection
        from yolo3_tiny_pv.serving.remote import RemoteDetector

        return RemoteDetector(Connection(server, token, ca_cert and Path(ca_cert), timeout))

    def detect(self, image: ImageSource, min_score: float | None = None) -> Detections:
        """Find defects in a path, encoded bytes, an RGB array or a Pillow image, best score first.

        `min_score` replaces the model's own thresholds. An unreadable image raises `InputError`.
        """
        detections = self.find(read_image(image), min_score)
        if not detections.fit:
            warnings.warn(
                f"The model does not fit this image. {self.misfit_advice()}",
                ImageryWarning,
                stacklevel=2,
            )
        return detections

    def detect_many(
        self, images: Iterable[ImageSource], min_score: float | None = None
    ) -> Iterator[Detections | InputError]:
        """Results in the images' order, using every core. An unreadable image gives its error."""

        def attempt(image: ImageSource) -> Detections | InputError:
            try:
                pixels = read_image(image)
            except InputError as error:
                return error
            return self.find(pixels, min_score, bulk=True)

        return map_in_order(attempt, images)

    def misfit_advice(self) -> str:
        imagery = self.info.imagery
        width, height = imagery.median_size_wh
        return (
            f"It knows other imagery ({imagery.colour}, about {width}x{height}) and may miss "
            "defects here. Label some of your images and run `pvdetect finetune` on them."
        )

    def find(
        self, pixels: Pixels, min_score: float | None = None, bulk: bool = False
    ) -> Detections:
        """`detect` for decoded pixels. `bulk` is for callers that run several threads."""
        if min_score is not None and not 0 <= min_score <= 1:
            raise InputError(f"min_score must be from 0 to 1, not {min_score}")
        thresholds = (
            self._thresholds if min_score is None else np.full(len(self._labels), min_score)
        )
        least = candidate_score(float(thresholds.min()))
        passes = self.scan(pixels, least, bulk)
        fit = frame_novelty(passes) <= self.info.imagery.novelty_limit
        if fit and (scale := _scale_between(passes)):
            passes += self._scan_at(pixels, [scale], least, bulk)
        found = passes[0].found
        if len(passes) > 1:
            # One scale shows cells at the size that the model knows. The other one's boxes count
            # for less: busbars seen four times too large look like scratches.
            best = max(min(one.novelty for one in passes), 1.0)
            weighted = [
                one._replace(scores=one.scores * (best / max(novelty, best)) ** MISFIT_POWER)
                for one, novelty, _ in passes
            ]
            found = suppress(Candidates.join(weighted), self.info.nms_iou)
        found = found.select(found.scores >= thresholds[found.class_ids])
        # Means and scaling can round past the frame's edge.
        xyxy = np.minimum(found.xyxy, np.array(size_of(pixels) * 2, np.float32))
        return Detections(xyxy, found.scores, self._labels[found.class_ids], size_of(pixels), fit)

    def backend(self, bulk: bool = False) -> Backend:
        return self._bulk_backend if bulk else self._backend

    def scan(self, pixels: Pixels, min_score: float, bulk: bool = False) -> list[Pass]:
        scales = pass_scales(size_of(pixels), self.info.input_size, self.info.scale)
        return self._scan_at(pixels, scales, min_score, bulk)

    def _scan_at(
        self, pixels: Pixels, scales: list[float], min_score: float, bulk: bool
    ) -> list[Pass]:
        size = self.info.input_size
        views = [rescale(pixels, scale) for scale in scales]
        windows = [tile_windows(size_of(view), size) for view in views]
        tiles = [(view, one) for view, rows in zip(views, windows, strict=True) for one in rows]
        # A tile on each core beats all cores on each tile, and hides the work between tiles.
        many = len(tiles) > FEW_TILES
        examine = partial(self._examine_tile, self.backend(bulk or many), min_score)
        results = self._map_tiles(examine, tiles) if many else map(examine, tiles)
        return [
            _join(list(islice(results, len(rows))), rows, size_of(pixels), scale)
            for rows, scale in zip(windows, scales, strict=True)
        ]

    def _map_tiles(
        self, examine: Callable[[Tile], TileResult], tiles: list[Tile]
    ) -> Iterator[TileResult]:
        return map_on_cores(examine, tiles)

    def _examine_tile(self, backend: Backend, min_score: float, tile: Tile) -> TileResult:
        """The tile's suppressed boxes, in its view's pixels."""
        view, window = tile
        pixels = cut_tile(view, window.tolist(), self.info.input_size)
        ((found, novelty),) = backend.run([pixels], min_score)
        if len(found.scores):
            edges = window.astype(np.float32)
            corner = edges[[0, 1, 0, 1]]
            xyxy = np.minimum(np.maximum(found.xyxy + corner, corner), edges[[2, 3, 2, 3]])
            found = found._replace(xyxy=xyxy).select(sizes_wh(xyxy).min(axis=1) >= 1)
            found = vote(suppress(found, self.info.nms_iou), found)
        return TileResult(found, novelty)

"""A `Detector` whose tiles run on a server."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.inference.candidates import Backend, Candidates, TileResult
from yolo3_tiny_pv.inference.detector import Detector, Pass, Tile
from yolo3_tiny_pv.inference.model_folder import parse_info
from yolo3_tiny_pv.inference.repository import METADATA_SIGNATURE, TILES_SIGNATURE
from yolo3_tiny_pv.machine import map_in_order
from yolo3_tiny_pv.serving.connection import Connection, VersionGoneError

# One tile a call stays below any server's limit on batches; several calls keep the link busy.
CALLS_IN_FLIGHT = 4
MOST_VERSION_CHANGES = 8


class GrpcBackend:
    """Runs tiles on one version of the model."""

    def __init__(self, connection: Connection, version: int) -> None:
        self._connection, self._version = connection, version

    def run(self, tiles: Iterable[Pixels], min_score: float) -> list[TileResult]:
        def call(tile: Pixels) -> TileResult:
            _, out = self._connection.predict(TILES_SIGNATURE, "tiles", tile[None], self._version)
            found = Candidates(out["boxes"][0], out["scores"][0], out["class_ids"][0])
            rows = np.flatnonzero(found.scores[: out["count"][0]] >= min_score)
            return TileResult(found.select(rows), out["novelty"].item())

        return list(map(call, tiles))


class _OneVersion(Detector):
    """The server's newest version at the time that this is made."""

    def __init__(self, connection: Connection) -> None:
        version, out = connection.predict(METADATA_SIGNATURE, "request", np.array([b""], object))
        info = parse_info(out["model_json"][0].decode(), "the server's model.json")
        super().__init__(info, GrpcBackend(connection, version))

    def _map_tiles(
        self, examine: Callable[[Tile], TileResult], tiles: list[Tile]
    ) -> Iterator[TileResult]:
        return iter(list(map_in_order(examine, tiles, CALLS_IN_FLIGHT)))


class RemoteDetector(Detector):
    """Follows the server to each new version. All tiles of a frame run on the same one.

    It holds no model of its own: whatever needs one goes to the version in use.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection, self._pinned = connection, _OneVersion(connection)
        self.info = self._pinned.info

    def find(
        self, pixels: Pixels, min_score: float | None = None, bulk: bool = False
    ) -> Detections:
        for _ in range(MOST_VERSION_CHANGES):
            try:
                return self._pinned.find(pixels, min_score)
            except VersionGoneError:
                self._pinned = _OneVersion(self._connection)
                self.info = self._pinned.info
        return self._pinned.find(pixels, min_score)

    def backend(self, bulk: bool = False) -> Backend:
        return self._pinned.backend()

    def scan(self, pixels: Pixels, min_score: float, bulk: bool = False) -> list[Pass]:
        return self._pinned.scan(pixels, min_score)

"""Inputs of any size for the table of timings. Each is made once, when it is first needed."""

import json
import math
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import av
import numpy as np

from benchmarks.frames import mosaic
from yolo3_tiny_pv import Detections
from yolo3_tiny_pv.boxes import Pixels, Size, areas, intersect
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.datasets.formats.voc import voc_text
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.imagery.decoding import encode_image
from yolo3_tiny_pv.inspection.generated.flight import Survey
from yolo3_tiny_pv.inspection.generated.plant import Plant
from yolo3_tiny_pv.machine import map_in_order

# Used nowhere else.
SEED = 60_606
PHOTO_WH, VIDEO_WH = (600, 600), (1920, 1080)
DEGREES_PER_METRE = 1 / 111_200


class Inputs:
    """Pictures are cut at random from mosaics of the images in `data`, so no two are alike."""

    def __init__(self, data: Path, folder: Path) -> None:
        self._data, self.folder = data, folder

    @cached_property
    def _samples(self) -> list[Sample]:
        return load_dataset(self._data).samples

    def _once(self, name: str, make: Callable[[Path], object]) -> Path:
        if not (path := self.folder / name).exists():
            make(path)
        return path

    def cutting(self, size_wh: Size, *key: int) -> tuple[Pixels, Detections]:
        rng, part_wh = np.random.default_rng([SEED, *key]), self._samples[0].truth.size_wh
        columns, rows = (1 + math.ceil(a / b) for a, b in zip(size_wh, part_wh, strict=True))
        picks = rng.integers(len(self._samples), size=columns * rows)
        pixels, truth = mosaic([self._samples[pick] for pick in picks], columns)
        (x, y), (width, height) = rng.integers(part_wh), size_wh
        whole = truth.xyxy - [x, y, x, y]
        seen = intersect(whole, np.array([0.0, 0, width, height]))
        boxes = Detections.labelled(seen, truth.labels, size_wh)
        return pixels[y : y + height, x : x + width], boxes.select(areas(seen) > areas(whole) / 2)

    def jpeg(self, size_wh: Size, index: int = 0) -> bytes:
        return encode_image(self.cutting(size_wh, *size_wh, index)[0])

    def frame(self, size_wh: Size) -> Path:
        return self._once(f"{size_wh[0]}.jpg", lambda path: path.write_bytes(self.jpeg(size_wh)))

    def photos(self, count: int) -> Path:
        def write(index: int) -> None:
            pixels, truth = self.cutting(PHOTO_WH, count, index)
            path = self.folder / f"photos-{count}" / f"{index}.jpg"
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(encode_image(pixels))
            path.with_suffix(".xml").write_text(voc_text(path.name, truth), "utf-8")

        return self._once(f"photos-{count}", lambda _: list(map_in_order(write, range(count))))

    def video(self, frames: int) -> Path:
        def film(path: Path) -> None:
            (width, height), step = VIDEO_WH, 8
            strip, _ = self.cutting((width + step * frames, height), frames)
            with av.open(path, "w") as container:
                options = {"preset": "ultrafast", "b": "20M"}
                stream = container.add_stream("libx264", 30, options=options)
                stream.cctx.width, stream.cctx.height = VIDEO_WH
                for left in range(0, step * frames, step):
                    pixels = np.ascontiguousarray(strip[:, left : left + width])
                    container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
                container.mux(stream.encode())

        return self._once(f"{frames}.mp4", film)

    def flight(self, frames: int) -> Path:
        """Generated radiometric photos."""
        return self._once(f"flight-{frames}", lambda out: Survey(Plant.draw(SEED), frames).fly(out))

    def outline(self, hectares: int) -> Path:
        """An L-shaped plant on the equator."""
        corners = [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2), (0, 0)]
        ring = np.array(corners) * 100 * math.sqrt(hectares / 3) * DEGREES_PER_METRE + (30, 0)
        text = json.dumps({"type": "Polygon", "coordinates": [ring.tolist()]})
        return self._once(f"{hectares}.geojson", lambda path: path.write_text(text))

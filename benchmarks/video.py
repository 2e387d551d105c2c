"""`pvdetect detect` on 1080p video: its speed, and its recall beside the same frames as photos."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import av
import numpy as np
import typer

from benchmarks.frames import mosaic
from benchmarks.timing import print_row
from yolo3_tiny_pv import Detections, Detector
from yolo3_tiny_pv.boxes import Pixels, areas, intersect
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.metrics import score_detections
from yolo3_tiny_pv.imagery.decoding import encode_image, read_image, resize
from yolo3_tiny_pv.imagery.sources import find_sources

WIDTH, HEIGHT = SIZE_WH = 1920, 1080
# Each scene's rows of images, and how much they are enlarged.
SCENES = {"Survey": (2, 1.0), "Close-up": (1, 1.8)}
# Neighbouring frames are nearly the same, so scoring them all would only take longer.
SCORED_EVERY = 6
# H.264's High profile. Decoding takes longer as the bit rate rises.
ENCODING = {"preset": "superfast", "b": "20M", "g": "30", "bf": "0"}


def _pan(data: Path, scene: str, frames: int) -> Iterator[tuple[Pixels, Detections]]:
    """A flight along all the images. A box counts where most of it is in the frame."""
    (rows, zoom), samples = SCENES[scene], load_dataset(data).samples
    strip, truth = mosaic(samples, -(-len(samples) // rows))
    width, height = round(WIDTH / zoom), round(HEIGHT / zoom)
    top = (len(strip) - height) // 2
    for left in np.linspace(0, strip.shape[1] - width, frames).astype(int):
        whole = (truth.xyxy - [left, top, left, top]) * zoom
        xyxy = intersect(whole, np.array([0.0, 0, WIDTH, HEIGHT]))
        pixels = np.ascontiguousarray(strip[top : top + height, left : left + width])
        seen = Detections.labelled(xyxy, truth.labels, SIZE_WH)
        yield resize(pixels, SIZE_WH), seen.select(areas(xyxy) > areas(whole) / 2)


def _film(pan: Iterator[tuple[Pixels, Detections]], path: Path) -> None:
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", 30, options=ENCODING)
        stream.cctx.width, stream.cctx.height = SIZE_WH
        for pixels, _ in pan:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        container.mux(stream.encode())


def _detect(video: Path, model: str, out: Path) -> tuple[float, list[Detections]]:
    command = [sys.executable, "-m", "yolo3_tiny_pv", "detect", video, "--model", model]
    start = time.perf_counter()
    done = subprocess.run(list(map(str, [*command, "--out", out])), capture_output=True)
    seconds = time.perf_counter() - start
    assert done.returncode < 2, done.stderr
    found = []
    for line in (out / "detections.jsonl").read_text().splitlines():
        boxes = json.loads(line)["detections"]
        xyxy, labels = ([box[key] for box in boxes] for key in ("box", "label"))
        plain = Detections.labelled(xyxy, labels, SIZE_WH)
        scores = np.array([box["score"] for box in boxes])
        found.append(Detections(plain.xyxy, scores, plain.labels, SIZE_WH))
    return seconds, found


def _share_found(report: dict[str, Any]) -> float:
    """Recall over all boxes. In a mean over classes, one defect of a rare class weighs a lot."""
    classes = report["classes"].values()
    recalls, boxes = ([row[key] for row in classes] for key in ("recall", "boxes"))
    return float(np.average(recalls, weights=boxes))


def main(data: Path, model: str = "generic", frames: int = 1200, work: Path | None = None) -> None:
    """DATA holds labelled images of one size. --work keeps the videos for the next run."""
    detector = Detector.load(model)
    titles = "Boxes found", "Mean recall", "Mean precision"
    print_row("Scene", "Frames a second", *(cell for one in titles for cell in (one, "As photos")))
    with tempfile.TemporaryDirectory() as scratch:
        for scene in SCENES:
            video = (work or Path(scratch)) / f"{data.name}-{scene}-{frames}.mp4"
            if not video.exists():
                video.parent.mkdir(parents=True, exist_ok=True)
                _film(_pan(data, scene, frames), video)
            seconds, found = _detect(video, model, Path(scratch))
            assert len(found) == frames
            shots = islice(find_sources([video]), 0, None, SCORED_EVERY)
            photos = [detector.find(read_image(encode_image(shot.read()))) for shot in shots]
            pan = islice(_pan(data, scene, frames), 0, None, SCORED_EVERY)
            truths = [truth.renamed(detector.info.classes) for _, truth in pan]
            reports = [
                score_detections(part, truths).report(detector.info.score_thresholds)
                for part in (found[::SCORED_EVERY], photos)
            ]
            figures = [*map(_share_found, reports)]
            figures += [report[key] for key in ("recall", "precision") for report in reports]
            print_row(scene, frames / seconds, *figures)


if __name__ == "__main__":
    typer.run(main)

"""A model's accuracy on plain, enlarged and joined images, and what it marks as not fitting."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import typer

from benchmarks.frames import enlarged, mosaic
from benchmarks.timing import print_row
from yolo3_tiny_pv import Detections, Detector
from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.metrics import score_detections
from yolo3_tiny_pv.imagery.decoding import encode_image, read_image
from yolo3_tiny_pv.imagery.finding import find_images
from yolo3_tiny_pv.inference.candidates import SCORING_MIN_SCORE


def _score(title: str, detector: Detector, frames: Iterable[tuple[Pixels, Detections]]) -> None:
    found, truths = [], []
    for pixels, truth in frames:
        found.append(detector.find(pixels, SCORING_MIN_SCORE))
        truths.append(truth.renamed(detector.info.classes))
    report = score_detections(found, truths).report(detector.info.score_thresholds)
    misfits = f"{sum(not one.fit for one in found)} of {len(found)}"
    print_row(title, report["mAP50"], report["mAP50-95"], report["F1"], misfits)


def _as_jpeg(pixels: Pixels, truth: Detections) -> tuple[Pixels, Detections]:
    return read_image(encode_image(pixels)), truth


def _grey(pixels: Pixels) -> Pixels:
    return read_image(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY))


def main(
    data: Path,
    model: str = "generic",
    other: Annotated[list[Path] | None, typer.Option(help="Imagery of another kind.")] = None,
) -> None:
    """DATA holds labelled images of one size that the model was not trained on."""
    samples, detector = load_dataset(data).samples, Detector.load(model)
    sixteens = [samples[start : start + 16] for start in range(0, len(samples), 16)]
    print_row("Images", "mAP50", "mAP50-95", "F1", "Not fitting")
    _score("As they are", detector, ((read_image(one.path), one.truth) for one in samples))
    _score("Enlarged 4 times", detector, (_as_jpeg(*enlarged(one, 4)) for one in samples))
    _score("4x4 mosaics", detector, (_as_jpeg(*mosaic(part, 4)) for part in sixteens))
    for folder in other or []:
        for title, change in (folder.name, np.asarray), (f"{folder.name}, turned grey", _grey):
            frames = (change(read_image(image.path)) for image in find_images([folder]))
            fits = [detector.find(frame).fit for frame in frames]
            print_row(title, "", "", "", f"{fits.count(False)} of {len(fits)}")


if __name__ == "__main__":
    typer.run(main)

"""Scoring a model on labelled images."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from yolo3_tiny_pv.boxes import Integers
from yolo3_tiny_pv.datasets.dataset import Dataset, Sample, count_boxes
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.evaluation.metrics import Scores, confusion_matrix, score_detections
from yolo3_tiny_pv.evaluation.mistakes import Mistake, above_thresholds, find_mistakes
from yolo3_tiny_pv.files import walk_files, write_text
from yolo3_tiny_pv.imagery.decoding import is_image_name
from yolo3_tiny_pv.imagery.finding import is_output_folder, mark_as_output
from yolo3_tiny_pv.inference.candidates import SCORING_MIN_SCORE
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.model_folder import ModelFolder


@dataclass(frozen=True)
class Evaluation:
    report: dict[str, Any]
    scores: Scores
    confusion_classes: list[str]
    confusion: Integers
    mistakes: list[Mistake]

    def save(self, folder: Path) -> None:
        """Write the report, the precision-recall curves and the confusion matrix.

        These go into model folders, which travel, so they show no part of any image.
        """
        # matplotlib takes as long to import as a small evaluation takes to run.
        from yolo3_tiny_pv.evaluation import plots

        # The mark would hide a user's own images there from every later command.
        if not folder.is_dir() or not any(map(is_image_name, walk_files(folder, is_output_folder))):
            mark_as_output(folder)
        write_text(folder / "metrics.json", json.dumps(self.report, indent=1) + "\n")
        plots.plot_precision_recall(self.scores, folder / "precision_recall.png")
        plots.plot_confusion(self.confusion, self.confusion_classes, folder / "confusion.png")


def score_samples(
    detector: Detector, samples: Sequence[Sample], min_score: float = SCORING_MIN_SCORE
) -> tuple[Scores, list[Detections]]:
    found = []
    for result in detector.detect_many((sample.path for sample in samples), min_score):
        if isinstance(result, InputError):
            raise result
        found.append(result)
    truths = [sample.truth.renamed(detector.info.classes) for sample in samples]
    return score_detections(found, truths), found


def evaluate_samples(detector: Detector, samples: Sequence[Sample], **notes: Any) -> Evaluation:
    scores, found = score_samples(detector, samples)
    thresholds = detector.info.score_thresholds
    shown = [above_thresholds(image, thresholds) for image in found]
    truths = [sample.truth.renamed(detector.info.classes) for sample in samples]
    classes = sorted({*detector.info.classes, *scores.rankings})
    confusion = confusion_matrix(shown, truths, classes)
    report = scores.report(thresholds) | {
        "images": len(samples),
        "not_fitting": sum(not image.fit for image in found),
        "classes_unknown_to_model": sorted(set(scores.rankings) - set(thresholds)),
        "confusion": {"classes": [*classes, None], "labelled_by_detected": confusion.tolist()},
    }
    return Evaluation(
        report | notes, scores, classes, confusion, find_mistakes(samples, found, thresholds)
    )


def evaluate_model(
    model: ModelFolder, dataset: Dataset, split: str | None = None, include_trained: bool = False
) -> Evaluation:
    """Score one split: by default `val`, else `test`, else everything.

    Images that the model trained on, and their copies in the data set, are left out.
    """
    dataset.require_usable()
    split = split or next((name for name in ("val", "test") if dataset.part(name)), "all")
    chosen = dataset.samples if split == "all" else dataset.part(split)
    seen_groups = set() if include_trained else model.seen_images().trained_groups(dataset.samples)
    samples = [sample for sample in chosen if sample.group not in seen_groups]
    if chosen and not samples:
        raise InputError(
            f"{dataset.root}: the model was trained on all of these images; "
            "score it on others, or pass --include-trained"
        )
    if not count_boxes(samples):
        raise InputError(f"{dataset.root}: split '{split}' has no labelled boxes to score against")
    left_out = len(chosen) - len(samples)
    return evaluate_samples(
        Detector.load(model), samples, split=split, left_out_as_trained=left_out
    )

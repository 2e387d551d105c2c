"""Two models on the same images, and how far chance could explain their difference."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.evaluation.metrics import Scores
from yolo3_tiny_pv.inference.detector import Detector

RESAMPLES, CONFIDENCE = 1000, 0.95
# With fewer labelled images a bootstrap's interval is itself mostly chance.
FEWEST_FOR_VERDICT = 5


def compare_scores(new: Scores, old: Scores, groups: Sequence[str]) -> dict[str, Any]:
    """A paired bootstrap of mAP50 over the images. Copies of an image are drawn together."""
    names, group_of = np.unique(groups, return_inverse=True)
    chances = np.full(len(names), 1 / len(names))
    draws = np.random.default_rng(0).multinomial(len(names), chances, RESAMPLES)[:, group_of]
    boxes = sum(ranking.labelled_per_image for ranking in new.rankings.values())
    gains = [new.resampled_map50(w) - old.resampled_map50(w) for w in draws if w @ boxes]
    low, high = np.quantile(gains, [(1 - CONFIDENCE) / 2, (1 + CONFIDENCE) / 2]).tolist()
    labelled = len(set(group_of[np.flatnonzero(boxes)]))
    if labelled < FEWEST_FOR_VERDICT:
        verdict = "too few images to be sure"
    else:
        verdict = "better" if low > 0 else "worse" if high < 0 else "no clear difference"
    return {
        "images": len(groups),
        "images_with_boxes": labelled,
        "mAP50": round(new.map50, 4),
        "parent_mAP50": round(old.map50, 4),
        "gain_interval": [round(low, 4), round(high, 4)],
        "verdict": verdict,
    }


def compare_models(new: Detector, old: Detector, samples: Sequence[Sample]) -> dict[str, Any]:
    scores = [score_samples(detector, samples)[0] for detector in (new, old)]
    return compare_scores(scores[0], scores[1], [sample.group for sample in samples])

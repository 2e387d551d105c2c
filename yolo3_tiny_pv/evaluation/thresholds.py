"""Score thresholds from a hold-out."""

from collections.abc import Sequence

import numpy as np

from yolo3_tiny_pv.evaluation.metrics import Scores

THRESHOLDS = np.arange(5, 76) / 100
# All classes together count as this many of a class's own boxes, which steadies rare classes.
POOLED_BOXES = 30
# A hold-out with fewer boxes than that is drawn towards this threshold.
USUAL_THRESHOLD = 0.3
# F1 is flat and noisy near its peak, so the middle of the near-best thresholds is taken.
NEAR_BEST = 0.98


def choose_thresholds(scores: Scores, classes: Sequence[str]) -> dict[str, float]:
    """For each class, the threshold with the best F1."""
    curves = {
        name: np.array([ranking.at(threshold)["F1"] for threshold in THRESHOLDS])
        for name, ranking in scores.rankings.items()
    }
    trust = min(1, sum(ranking.labelled for ranking in scores.rankings.values()) / POOLED_BOXES)
    usual = 1 - np.abs(THRESHOLDS - USUAL_THRESHOLD)
    pooled = POOLED_BOXES * (trust * np.mean(list(curves.values()), axis=0) + (1 - trust) * usual)
    chosen = {}
    for name in classes:
        curve = pooled + (scores.rankings[name].labelled * curves[name] if name in curves else 0)
        chosen[name] = round(float(np.median(THRESHOLDS[curve >= NEAR_BEST * curve.max()])), 2)
    return chosen

"""What fine-tuning gained, what it kept, and what an image now costs."""

from typing import Any

import numpy as np

from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.evaluation.comparison import compare_models
from yolo3_tiny_pv.evaluation.metrics import match_boxes
from yolo3_tiny_pv.imagery.decoding import read_image
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.machine import map_in_order
from yolo3_tiny_pv.training.plan import Inheritance, Plan
from yolo3_tiny_pv.training.sizing import median_ms, median_sample

MOST_IMAGES = 500


def measure_against_parent(child: Detector, plan: Plan, heritage: Inheritance) -> dict[str, Any]:
    parent = Detector.load(heritage.parent)

    def kept_detections(sample: Sample) -> tuple[int, int]:
        """How many of the parent's the child makes too, and how many the parent makes."""
        pixels = read_image(sample.path)
        before, after = (detector.find(pixels, bulk=True) for detector in (parent, child))
        before = before.select(np.isin(before.labels, heritage.kept))
        return int((match_boxes(after, before) >= 0).sum()), len(before)

    typical = median_sample(plan.training).path
    outcome = {
        "comparison": compare_models(child, parent, plan.held_out),
        "latency_ms": round(median_ms(lambda: child.find(read_image(typical))), 2),
    }
    if heritage.kept:
        counts = map_in_order(kept_detections, (plan.held_out + plan.training)[:MOST_IMAGES])
        outcome["kept_detections"] = np.sum(list(counts), axis=0).tolist()
    return outcome

"""The images that the shipped model trains on, in the layout that Ultralytics reads."""

import json
import shutil
from pathlib import Path

import numpy as np

from yolo3_tiny_pv.boxes import xyxy_to_cxcywh
from yolo3_tiny_pv.datasets.dataset import count_boxes
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.datasets.splits import hold_out
from yolo3_tiny_pv.training.config import TrainConfig


def write_peer_data(train: Path, out: Path) -> Path:
    """Returns the `data.yaml`. Its `val` is the product's hold-out from `train`."""
    samples = load_dataset(train).samples
    classes = list(count_boxes(samples))
    parts = dict(zip(("train", "val"), hold_out(samples, TrainConfig().holdout), strict=True))
    for part, members in parts.items():
        (out / part).mkdir(parents=True, exist_ok=True)
        for sample in members:
            truth = sample.truth
            ids = [classes.index(label) for label in truth.labels]
            rows = np.column_stack([ids, xyxy_to_cxcywh(truth.xyxy) / np.tile(truth.size_wh, 2)])
            image = Path(shutil.copyfile(sample.path, out / part / sample.path.name))
            np.savetxt(image.with_suffix(".txt"), rows, "%.6g")
    listing = {"path": str(out.resolve()), "train": "train", "val": "val", "names": classes}
    (out / "data.yaml").write_text(json.dumps(listing))
    return out / "data.yaml"

"""Splits that keep an image and its copies on one side."""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from yolo3_tiny_pv.datasets.converting import write_dataset
from yolo3_tiny_pv.datasets.dataset import Dataset, Sample
from yolo3_tiny_pv.errors import InputError


def stable_position(group: str, purpose: str) -> float:
    """A number in [0, 1) that depends on nothing but its arguments."""
    return int.from_bytes(hashlib.sha256(f"{purpose}:{group}".encode()).digest()[:6]) / 2**48


def hold_out(
    samples: Sequence[Sample], share: float, learnt: Collection[str] = ()
) -> tuple[list[Sample], list[Sample]]:
    """Training and held-out samples. An image keeps its side as the data set grows.

    Only a set too small for chance is adjusted: something labelled is held out, and every class
    stays in training. The groups in `learnt` are never held out.
    """
    labels: dict[str, set[str]] = {}
    for sample in samples:
        labels.setdefault(sample.group, set()).update(sample.truth.labels.tolist())
    positions = {group: stable_position(group, "holdout") for group in labels}
    groups_left = Counter(name for names in labels.values() for name in names)
    held, has_boxes = set(), False
    for group in sorted(labels.keys() - learnt, key=positions.__getitem__):
        wanted = positions[group] < share or (labels[group] and not has_boxes)
        if wanted and all(groups_left[name] > 1 for name in labels[group]):
            held.add(group)
            has_boxes |= bool(labels[group])
            groups_left.subtract(labels[group])
    if not has_boxes and learnt:
        raise InputError("the parent was trained on these images; give others with --val")
    if not has_boxes:
        raise InputError("too few labelled images: some class must be in two different images")
    return (
        [sample for sample in samples if sample.group not in held],
        [sample for sample in samples if sample.group in held],
    )


def split_dataset(
    dataset: Dataset, out: Path, val: float, test: float, seed: int
) -> dict[str, int]:
    """Copy the images into `out/train`, `val` and `test`, each with Pascal VOC labels beside it."""
    dataset.require_usable()
    if val + test >= 1:
        raise InputError("--val and --test must leave some images for training")
    groups = sorted({s.group for s in dataset.samples}, key=lambda g: stable_position(g, str(seed)))
    positions = {group: (rank + 0.5) / len(groups) for rank, group in enumerate(groups)}
    splits = {
        group: "val" if position < val else "test" if position < val + test else "train"
        for group, position in positions.items()
    }
    samples = [replace(sample, split=splits[sample.group]) for sample in dataset.samples]
    write_dataset(samples, out)
    return {name: sum(s.split == name for s in samples) for name in ("train", "val", "test")}

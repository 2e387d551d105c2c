"""The one type for an image's boxes, found or labelled."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.boxes import Floats, Size


@lru_cache(4096)
def class_key(name: str) -> str:
    """What identifies a class: `Hot Spot`, `hot_spot` and `hotspot` give the same key.

    The grades `A`, `A+` and `A-` do not.
    """
    name = unicodedata.normalize("NFKC", name)
    sign = name[len(name.rstrip("+-")) :]
    return "".join(filter(str.isalnum, name.casefold())) + sign or name


class Detection(NamedTuple):
    label: str
    score: float
    box: list[float]


@dataclass(frozen=True, eq=False)
class Detections:
    """`xyxy` is [n, 4] in the upright image's pixels; `scores` and `labels` are [n].

    `fit` is False where the image is unlike any that the model was trained on. An empty result
    then says nothing about the module.
    """

    xyxy: Floats
    scores: Floats
    labels: NDArray[np.str_]
    size_wh: Size
    fit: bool = True

    def __post_init__(self) -> None:
        if self.xyxy.shape != (len(self.scores), 4) or len(self.labels) != len(self.scores):
            raise ValueError(
                "expected boxes [n, 4], scores [n] and labels [n], got "
                f"{self.xyxy.shape}, {self.scores.shape} and {self.labels.shape}"
            )

    @classmethod
    def labelled(cls, xyxy: Any, labels: Iterable[str], size_wh: Size) -> "Detections":
        """Ground truth, whose scores are all 1."""
        boxes = np.asarray(xyxy, np.float32).reshape(-1, 4)
        return cls(boxes, np.ones(len(boxes), np.float32), np.array(list(labels), str), size_wh)

    @classmethod
    def empty(cls, size_wh: Size) -> "Detections":
        return cls.labelled([], [], size_wh)

    def __len__(self) -> int:
        return len(self.scores)

    def __iter__(self) -> Iterator[Detection]:
        return map(Detection, self.labels.tolist(), self.scores.tolist(), self.xyxy.tolist())

    def select(self, rows: NDArray[Any]) -> "Detections":
        """The rows picked by a mask or an index array."""
        return replace(
            self, xyxy=self.xyxy[rows], scores=self.scores[rows], labels=self.labels[rows]
        )

    def renamed(self, classes: Iterable[str]) -> "Detections":
        """The same boxes, with labels spelled as in `classes` where they name the same class."""
        spelling = {class_key(name): name for name in classes}
        labels = [spelling.get(class_key(label), label) for label in self.labels.tolist()]
        return replace(self, labels=np.array(labels, str))

"""Boxes between the network and the result, and the backends that produce them."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

import cv2
import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.boxes import (
    Floats,
    Integers,
    Pixels,
    cxcywh_to_xyxy,
    pairwise_iou,
    xyxy_to_xywh,
)

# About eight candidates find each defect, so this is room for 500 defects in one tile.
MAX_CANDIDATES = 4096
# Candidates that overlap a kept box this much have a say in where it is.
VOTING_IOU = 0.5
# Below this score candidates are many and matter little, so they are spared the finer work.
FAINT_SCORE = 0.02
# Average precision needs the low-scoring end of the ranking too.
SCORING_MIN_SCORE = 0.001


class Candidates(NamedTuple):
    xyxy: Floats
    scores: Floats
    class_ids: Integers

    def select(self, rows: NDArray[Any]) -> "Candidates":
        return Candidates(self.xyxy[rows], self.scores[rows], self.class_ids[rows])

    @classmethod
    def join(cls, parts: Sequence["Candidates"]) -> "Candidates":
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))


class TileResult(NamedTuple):
    candidates: Candidates
    novelty: float


class Backend(Protocol):
    def run(self, tiles: Iterable[Pixels], min_score: float) -> list[TileResult]:
        """The candidates of each [size, size, 3] tile, before suppression."""


def candidate_score(lowest_threshold: float) -> float:
    """Candidates somewhat below the threshold still help to place and stitch the boxes above it."""
    return max(lowest_threshold / 2, min(lowest_threshold, FAINT_SCORE))


def read_outputs(cxcywh: Floats, logits: Floats, novelty: Floats, min_score: float) -> TileResult:
    """Pick candidates from the predictor's outputs for one tile."""
    flat, score = logits.reshape(-1), min(max(min_score, 1e-9), 1 - 1e-9)
    picked = np.flatnonzero(flat >= math.log(score / (1 - score)))
    if len(picked) > MAX_CANDIDATES:
        picked = picked[np.argpartition(flat[picked], -MAX_CANDIDATES)[-MAX_CANDIDATES:]]
    priors, class_ids = np.divmod(picked, logits.shape[-1])
    xyxy = cxcywh_to_xyxy(cxcywh.reshape(-1, 4)[priors])
    return TileResult(Candidates(xyxy, 1 / (1 + np.exp(-flat[picked])), class_ids), novelty.item())


def suppress(found: Candidates, iou: float) -> Candidates:
    """Non-maximum suppression within each class, best score first. Boxes must not be negative."""
    kept = cv2.dnn.NMSBoxesBatched(
        xyxy_to_xywh(found.xyxy).tolist(), found.scores.tolist(), found.class_ids.tolist(), 0, iou
    )
    return found.select(np.asarray(kept, np.intp))


def vote(kept: Candidates, voters: Candidates) -> Candidates:
    """Move each kept box to the score-weighted mean of the candidates that agree with it."""
    moved, voters = kept.scores >= FAINT_SCORE, voters.select(voters.scores >= FAINT_SCORE)
    agree = pairwise_iou(kept.xyxy[moved], voters.xyxy) >= VOTING_IOU
    weights = (agree & (kept.class_ids[moved, None] == voters.class_ids)) * voters.scores**2
    xyxy = kept.xyxy.copy()
    xyxy[moved] = weights @ voters.xyxy / weights.sum(axis=1, keepdims=True)
    return Candidates(xyxy, kept.scores, kept.class_ids)

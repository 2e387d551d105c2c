"""Parallelograms in a picture, and reading values out of them."""

import math
from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree

# Arrays of complex and of real numbers. The type checker loses track of which is which.
Vectors: TypeAlias = Any
Values: TypeAlias = Any
# OpenCV's `remap` counts rows in 16 bits.
MOST_OUTLINES = 32_000


class Outlines(NamedTuple):
    """Centres, and vectors from there to the middle of a long side and of a short side."""

    centre: Vectors
    across: Vectors
    along: Vectors

    @classmethod
    def join(cls, *parts: "Outlines") -> "Outlines":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    @property
    def total(self) -> int:
        return len(self.centre)

    def select(self, rows: Any) -> "Outlines":
        return Outlines(self.centre[rows], self.across[rows], self.along[rows])

    def grown(self, pixels: float) -> "Outlines":
        return Outlines(self.centre, *(side * (1 + pixels / abs(side)) for side in self[1:]))

    def points(self, across: Values, along: Values) -> Vectors:
        """[n, ...] points at shares from -1 to 1 of each axis, which broadcast together."""
        shape = (-1,) + (1,) * np.broadcast(across, along).ndim
        centre, short, long = (part.astype(np.complex64).reshape(shape) for part in self)
        return np.asarray(centre + short * np.float32(across) + long * np.float32(along))

    def corners(self) -> Vectors:
        return self.points(np.array([-1, 1, 1, -1]), np.array([-1, -1, 1, 1]))

    def shares(self, points: Vectors) -> tuple[Values, Values]:
        """The inverse of `points`, for [n, k] points."""
        offsets, short, long = points - self.centre[:, None], *(v[:, None] for v in self[1:])
        return (offsets / long).imag / (short / long).imag, (offsets / short).imag / (
            long / short
        ).imag


def steps(count: int) -> Values:
    """The middles of `count` equal parts of -1 to 1."""
    return (np.arange(count) + 0.5) * (2 / count) - 1


def sample(image: Values, points: Vectors) -> Values:
    """The values at [n, ...] points, and NaN outside the picture."""
    if not points.size:
        return np.zeros(points.shape, np.float32)
    pairs = np.ascontiguousarray(points, np.complex64).view(np.float32).reshape(len(points), -1, 2)
    values = cv2.remap(image, pairs[..., 0], pairs[..., 1], cv2.INTER_LINEAR, borderValue=np.nan)
    return values.reshape(points.shape)


def quantile(values: Values, share: float = 0.5, axis: int = -1) -> Values:
    """Leaves out NaN, as `np.nanquantile` does at a hundred times the cost."""
    ordered = np.sort(values if axis == -1 else np.moveaxis(values, axis, -1))
    length, rows = ordered.shape[-1], ordered.reshape(-1, ordered.shape[-1])
    place = (length - 1) * share
    result = (rows[:, math.floor(place)] + rows[:, math.ceil(place)]) / 2
    # NaN sorts last.
    if len(gappy := np.flatnonzero(np.isnan(rows[:, -1]))):
        places = (np.isfinite(rows[gappy]).sum(axis=1) - 1).clip(0) * share
        result[gappy] = (
            rows[gappy, places.astype(int)] + rows[gappy, np.ceil(places).astype(int)]
        ) / 2
    return result.reshape(ordered.shape[:-1])


def nearest(points: Vectors, among: Vectors, count: int) -> NDArray[np.intp]:
    """[n, at most `count`] indices into `among`, nearest first."""
    among_xy, xy = (
        np.ascontiguousarray(p, complex).view(float).reshape(-1, 2) for p in (among, points)
    )
    tree, count = (
        cKDTree(among_xy, balanced_tree=False, compact_nodes=False),
        min(count, len(among)),
    )
    return np.asarray(tree.query(xy, count)[1]).reshape(len(xy), count)


def first_of_each(outlines: Outlines) -> Outlines:
    """Of outlines that share a place, the earliest."""
    near = nearest(outlines.centre, outlines.centre, 8)
    shared = np.maximum(*map(abs, outlines.shares(outlines.centre[near]))) < 1.2
    return outlines.select(~(shared & (near < np.arange(outlines.total)[:, None])).any(axis=1))

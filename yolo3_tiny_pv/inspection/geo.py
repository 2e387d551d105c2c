"""Between degrees and metres."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyproj import Proj

Points = NDArray[np.float64]


class LocalPlane:
    """Metres east and north of an origin. Arrays are [..., 2], with longitude first."""

    def __init__(self, longitude: float, latitude: float) -> None:
        self._projection = Proj(proj="stere", lon_0=longitude, lat_0=latitude, ellps="WGS84")

    @classmethod
    def around(cls, lonlat: ArrayLike) -> Self:
        # One of the points: a mean would go astray across the 180th meridian.
        points = np.reshape(lonlat, (-1, 2))
        return cls(*points[len(points) // 2].tolist())

    def _apply(self, points: ArrayLike, inverse: bool) -> Points:
        pairs = np.asarray(points, np.float64)
        flat = pairs.reshape(-1, 2)
        moved = self._projection(flat[:, 0].tolist(), flat[:, 1].tolist(), inverse=inverse)
        return np.stack(moved, axis=-1).reshape(pairs.shape)

    def to_metres(self, lonlat: ArrayLike) -> Points:
        return self._apply(lonlat, inverse=False)

    def to_degrees(self, metres: ArrayLike) -> Points:
        return self._apply(metres, inverse=True)

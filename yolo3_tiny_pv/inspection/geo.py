"""Between degrees and metres."""

import math
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyproj import Proj

Points = NDArray[np.float64]
# East + north * 1j.
Metres = NDArray[np.complex128]
EQUATOR_RADIUS_M, ECCENTRICITY_SQUARED = 6_378_137, 0.00669438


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


def as_complex(metres: Points) -> Metres:
    return metres[..., 0] + 1j * metres[..., 1]


def as_pairs(metres: Metres | complex) -> Points:
    return np.stack([np.asarray(metres).real, np.asarray(metres).imag], axis=-1)


def _metres_per_degree(latitude: float) -> Points:
    """East and north, on the WGS 84 ellipsoid."""
    squeeze = 1 - ECCENTRICITY_SQUARED * math.sin(math.radians(latitude)) ** 2
    east, north = math.cos(math.radians(latitude)), (1 - ECCENTRICITY_SQUARED) / squeeze
    radius = math.radians(EQUATOR_RADIUS_M) / math.sqrt(squeeze)
    return np.array([east * radius, north * radius])


def moved(lonlat: tuple[float, float], metres: Metres | complex) -> Points:
    """For the short ways within a frame, where setting up a plane would cost the most."""
    degrees = lonlat + as_pairs(metres) / _metres_per_degree(lonlat[1])
    degrees[..., 0] = (degrees[..., 0] + 180) % 360 - 180
    return degrees


def way_between(start: tuple[float, float], end: tuple[float, float]) -> complex:
    """The inverse of `moved`."""
    east, north = _metres_per_degree(start[1])
    return complex(((end[0] - start[0] + 180) % 360 - 180) * east, (end[1] - start[1]) * north)

"""Finding copies of an image: the same bytes, or re-saved, resized, flipped or turned."""

from collections.abc import Sequence

import cv2
import numpy as np

from yolo3_tiny_pv.boxes import Floats, Pixels
from yolo3_tiny_pv.imagery.decoding import resize

THUMBNAIL_SIZE = 64
# Modules of one make look alike, so copies must agree everywhere, not only on average.
LARGEST_DIFFERENCE = 8
CANDIDATES = 8
CANDIDATE_DISTANCE = 1.0


def make_thumbnail(pixels: Pixels) -> Pixels:
    grey = cv2.cvtColor(resize(pixels, (4 * THUMBNAIL_SIZE,) * 2), cv2.COLOR_RGB2GRAY)
    return np.asarray(cv2.resize(grey, (THUMBNAIL_SIZE,) * 2, interpolation=cv2.INTER_AREA))


def _signature(thumbnail: Pixels) -> Floats:
    """Ten numbers that flips and quarter turns leave unchanged."""
    coarse = np.abs(cv2.dct(thumbnail.astype(np.float32))[:4, :4]) / THUMBNAIL_SIZE
    return (coarse + coarse.T)[np.triu_indices(4)] / 2


def _are_copies(first: Pixels, second: Pixels) -> bool:
    poses = (np.rot90(side, turns) for side in (second, second.T) for turns in range(4))
    return any(cv2.norm(first, pose, cv2.NORM_INF) <= LARGEST_DIFFERENCE for pose in poses)


def group_copies(hashes: Sequence[str], thumbnails: Sequence[Pixels]) -> list[str]:
    """For each image, the smallest hash among it and its copies."""
    if len(by_hash := dict(zip(hashes, thumbnails, strict=True))) < 2:
        return list(hashes)
    # Imported late: SciPy takes longer to load than a broken label takes to be refused.
    from scipy.cluster.hierarchy import DisjointSet
    from scipy.spatial import KDTree

    distinct, groups = list(by_hash), DisjointSet(by_hash)
    signatures = np.array([_signature(thumbnail) for thumbnail in by_hash.values()])
    _, nearest = KDTree(signatures).query(
        signatures, CANDIDATES, distance_upper_bound=CANDIDATE_DISTANCE
    )
    for first, rank in np.argwhere(nearest < len(distinct)):
        pair = distinct[first], distinct[nearest[first, rank]]
        if not groups.connected(*pair) and _are_copies(by_hash[pair[0]], by_hash[pair[1]]):
            groups.merge(*pair)
    smallest = {groups[min(group)]: min(group) for group in groups.subsets()}
    return [smallest[groups[sha256]] for sha256 in hashes]

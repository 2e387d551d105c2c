"""Laying the path that the pictures show over the positions that the GPS gave."""

from collections.abc import Iterator

import numpy as np

from yolo3_tiny_pv.inspection.geo import Metres
from yolo3_tiny_pv.inspection.records import Placement

MOST_NEIGHBOURS = 100
# How wrong the height and the compass are expected to be, as a share and in radians.
SCALE_DOUBT, TURN_DOUBT = 0.15, 0.05
FACTOR_RANGE = 0.4, 2.5
# In variances. Noise alone leaves two.
MOST_MISFIT = 5


def _fit(ways: Metres, places: Metres, reach_m: float, variance: float) -> Placement | None:
    """Both count from the frame itself. None where they tell different stories."""
    weights = np.exp(-0.5 * abs(ways / reach_m) ** 2)
    total = weights.sum()
    way, place = (weights * ways).sum() / total, (weights * places).sum() / total
    ways, places = ways - way, places - place
    spread, shared = (
        (weights * abs(ways) ** 2).sum(),
        (weights * ways.conj() * (places - ways)).sum(),
    )
    factor = 1 + shared.real / (spread + variance / SCALE_DOUBT**2)
    factor += 1j * shared.imag / (spread + variance / TURN_DOUBT**2)
    misfit = (weights * abs(places - factor * ways) ** 2).sum() / total
    if misfit > MOST_MISFIT * variance or not FACTOR_RANGE[0] < abs(factor) < FACTOR_RANGE[1]:
        return None
    shift = place - factor * way
    return Placement(
        chain=0,
        shift_m=(round(shift.real, 3), round(shift.imag, 3)),
        factor=(round(factor.real, 4), round(factor.imag, 4)),
        noise=round(min(1, (1 / total + abs(way) ** 2 / (spread + 1e-9)) ** 0.5), 3),
    )


def place(
    path: Metres, gps: Metres, reach_m: float, error_m: float
) -> Iterator[dict[int, Placement]]:
    """Runs of frames that hold together, by index. A match that slipped by a row cuts a run."""
    pending = [(0, len(path))]
    while pending:
        start, stop = pending.pop()
        run = {}
        for index in range(start, stop if stop - start > 1 else start):
            near = slice(max(start, index - MOST_NEIGHBOURS), min(stop, index + MOST_NEIGHBOURS))
            fitted = _fit(path[near] - path[index], gps[near] - gps[index], reach_m, error_m**2)
            if not fitted:
                slips = np.diff(gps[near] - path[near])
                cut = near.start + 1 + int(abs(slips - np.median(slips)).argmax())
                pending += [(cut, stop), (start, cut)]
                break
            run[index] = fitted
        else:
            yield run

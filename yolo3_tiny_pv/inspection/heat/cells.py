"""Hot cells. A quick look at all modules picks the few that deserve a close one."""

from collections.abc import Iterator

import cv2
import numpy as np

from yolo3_tiny_pv.inspection.heat.faults import LEAST_ALIKE, Fault, leaves
from yolo3_tiny_pv.inspection.heat.modules import Modules
from yolo3_tiny_pv.inspection.heat.outlines import Outlines, Values, Vectors, quantile, sample, steps
from yolo3_tiny_pv.inspection.heat.rectangles import SQUARE
from yolo3_tiny_pv.inspection.records import HOT_CELL

# More hot cells than this in a module are one patchwork.
MOST_SPOTS = 4
# Of the threshold, for a close look: samples fall beside a peak, and blurring lowers it.
SEED_SHARE = 0.7
# Glass lies within this many kelvin of its module's middle value, even with a warm substring.
GLASS_KELVIN = 5
PAD = 4


def _filled(shape: tuple[int, ...], corners: Values) -> Values:
    return cv2.fillConvexPoly(np.zeros(shape, np.uint8), np.rint(corners * 8).astype(np.int32), 1, shift=3) > 0


def _thickness(mask: Values) -> float:
    """The width of the widest disc that fits in."""
    return 2 * float(cv2.distanceTransform(mask.view(np.uint8), cv2.DIST_L2, 3).max())


class CloseUp:
    """One module and its surroundings."""

    def __init__(self, values: Values, smooth: Values, outline: Outlines, margin: float, level: float) -> None:
        corners = outline.corners()[0]
        left, top = (max(int(part.min()) - PAD, 0) for part in (corners.real, corners.imag))
        crop = np.s_[top : int(corners.imag.max()) + PAD, left : int(corners.real.max()) + PAD]
        self._whole, self._values, self._smooth = smooth, values[crop], smooth[crop]
        self._origin, self._level, self._cell = left + 1j * top, level, abs(outline.across[0]) / 3
        self._module, self._inner = self._mask(outline), self._mask(outline.grown(-0.5 * margin))
        self._glass = self._even_part() & self._inner

    def _mask(self, outline: Outlines) -> Values:
        corners = outline.corners()[0] - self._origin
        return _filled(self._smooth.shape, np.column_stack([corners.real, corners.imag]))

    def _even_part(self) -> Values:
        """The outline may be a few pixels out, onto a warm frame or hot ground. The rectangle
        around the module's even pixels is not, and a hot cell is only a notch in those."""
        rough = cv2.morphologyEx(self._smooth, cv2.MORPH_GRADIENT, SQUARE)
        limit = 0.15 + 2.5 * np.quantile(rough[self._module], 0.3)
        even = (rough < limit) & self._module & (abs(self._smooth - self._level) < GLASS_KELVIN)
        labels = cv2.connectedComponents(cv2.morphologyEx(even.view(np.uint8), cv2.MORPH_OPEN, SQUARE))[1]
        areas = np.bincount(labels.reshape(-1))
        areas[0] = 0
        if areas.sum() < 0.15 * self._module.sum():
            return cv2.erode(self._inner.view(np.uint8), SQUARE) > 0
        pixels = cv2.findNonZero((areas > areas.max() / 4)[labels].view(np.uint8))
        return _filled(labels.shape, cv2.boxPoints(cv2.minAreaRect(pixels)))

    def _blob(self, at: tuple[int, int], within: Values, base: float) -> Values:
        """What hangs together with a pixel, down to half of its height."""
        hot = within & (self._smooth >= min(self._smooth[at], (self._smooth[at] + base) / 2))
        labels = cv2.connectedComponents(hot.view(np.uint8))[1]
        return labels == labels[at]

    def _spot_at(self, at: tuple[int, int], base: float) -> Values | None:
        free = self._blob(at, np.ones_like(self._module), base)
        size, thickness = free.sum(), _thickness(free)
        enclosed = (free & self._inner).sum() > 0.6 * size
        on_glass = (free & self._glass).sum() > size / 3 and size < 3 * thickness**2
        if enclosed and (on_glass or thickness > max(0.8 * self._cell, 4)):
            return free & self._module
        # At an edge, it may run together with a frame or with ground that is as warm.
        spot = self._blob(at, self._glass, base)
        core = cv2.erode(self._glass.view(np.uint8), SQUARE) > 0
        is_cell = self._glass[at] and max(2, 0.1 * self._cell**2) < (spot & core).sum() and spot.sum() < 2 * min(self._cell, _thickness(spot)) ** 2
        return spot if is_cell else None

    def spots(self, seeds: Vectors, bases: Values, threshold: float) -> Iterator[Fault]:
        """`bases` are the temperatures of the seeds' own lines of cells."""
        x, y = (np.rint(part).astype(int) for part in ((seeds - self._origin).real, (seeds - self._origin).imag))
        x, y = x.clip(0, self._smooth.shape[1] - 1), y.clip(0, self._smooth.shape[0] - 1)
        done, tried = np.zeros_like(self._module), np.zeros_like(self._module)
        for index in np.argsort(-self._smooth[y, x] - 1000 * self._glass[y, x]).tolist():
            if tried[at := (y[index], x[index])]:
                continue
            spot = self._spot_at(at, bases[index])
            tried |= self._blob(at, self._inner | self._glass, bases[index]) if self._inner[at] else False
            if spot is None or not spot.any() or (spot & done).any():
                continue
            done |= spot
            if (peak := float(self._values[spot].max())) - self._level >= threshold:
                rows, columns = np.nonzero(spot)
                points = self._origin + columns + 1j * rows + np.array([[-0.5 - 0.5j], [0.5 + 0.5j]])
                yield Fault(HOT_CELL, points.reshape(-1), peak, peak - self._level, leaves(points, self._whole))


def hot_cells(
    values: Values, smooth: Values, modules: Modules, levels: Values, threshold: float
) -> Iterator[Fault]:
    if not (glass := modules.outlines.grown(-0.7 * modules.margin)).total:
        return
    # Over two samples to a cell, or one to two pixels where cells are smaller.
    across, along = (int(quantile(abs(side))) for side in glass[1:])
    points = glass.points(steps(np.clip(across, 8, 16))[:, None], steps(np.clip(along, 8, 32)))
    patches = sample(smooth, points)
    # Against its own line of cells, which takes out substrings and the long sides' frames.
    bases = np.broadcast_to(np.fmax(quantile(patches), levels[:, None])[..., None], patches.shape)
    excess = patches - bases
    if glass.total >= LEAST_ALIKE:
        usual = np.nan_to_num(quantile(excess[:: 1 + glass.total // 40], 0.7, axis=0))
        # Wider along a short side than away from it, so that a warm frame hides no cell.
        excess -= cv2.dilate(usual.clip(0), np.ones((3, 1), np.uint8))
    hot = excess > SEED_SHARE * threshold
    for index in np.flatnonzero(hot.any(axis=(1, 2))).tolist():
        outline, level = modules.outlines.select([index]), float(levels[index])
        close_up = CloseUp(values, smooth, outline, modules.margin, level)
        spots = list(close_up.spots(points[index][hot[index]], bases[index][hot[index]], threshold))
        if len(spots) > MOST_SPOTS:
            hottest = max(spots, key=lambda spot: spot.delta_t)
            spots = [hottest._replace(points=np.concatenate([spot.points for spot in spots]))]
        yield from spots

"""Hot cells. A quick look at all modules picks the few that deserve a close one."""

from collections.abc import Iterator

import cv2
import numpy as np

from yolo3_tiny_pv.inspection.heat.faults import LEAST_ALIKE, Fault, leaves
from yolo3_tiny_pv.inspection.heat.modules import Modules
from yolo3_tiny_pv.inspection.heat.outlines import (
    Outlines,
    Values,
    Vectors,
    quantile,
    sample,
    steps,
)
from yolo3_tiny_pv.inspection.heat.rectangles import SQUARE
from yolo3_tiny_pv.inspection.records import HOT_CELL

# More hot cells than this in a module are one patchwork.
MOST_SPOTS = 4
# Of the threshold, for a close look: samples fall beside a peak, and blurring lowers it.
SEED_SHARE = 0.7
# Glass lies within this many kelvin of its module's middle value, even with a warm substring.
GLASS_KELVIN = 5
# A longer spot, unless it is as wide as a cell, is a frame or a gap.
MOST_ELONGATION = 2.5
DISC = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))
PAD, MOST_PEAKS = 4, 12


def _filled(shape: tuple[int, ...], corners: Values) -> Values:
    return (
        cv2.fillConvexPoly(
            np.zeros(shape, np.uint8), np.rint(corners * 8).astype(np.int32), 1, shift=3
        )
        > 0
    )


def _sides(mask: Values) -> list[float]:
    """The short and the long side of the rectangle around it."""
    return sorted(side + 1 for side in cv2.minAreaRect(cv2.findNonZero(mask.view(np.uint8)))[1])


def _blob(hot: Values, at: tuple[int, int]) -> Values:
    labels = cv2.connectedComponents(hot.view(np.uint8))[1]
    return labels == labels[at]


class CloseUp:
    """One module and its surroundings."""

    def __init__(
        self, values: Values, smooth: Values, outline: Outlines, margin: float, level: float
    ) -> None:
        corners = outline.corners()[0]
        left, top = (max(int(part.min()) - PAD, 0) for part in (corners.real, corners.imag))
        crop = np.s_[top : int(corners.imag.max()) + PAD, left : int(corners.real.max()) + PAD]
        self._whole, self._values, self._smooth = smooth, values[crop], smooth[crop]
        self._origin, self._level, self._cell = left + 1j * top, level, abs(outline.across[0]) / 3
        self._module, self._inner = self._mask(outline), self._mask(outline.grown(-0.5 * margin))
        even = self._even_part()
        self._glass = even & self._inner
        self._near_glass = cv2.dilate(even.view(np.uint8), DISC) > 0

    def _mask(self, outline: Outlines) -> Values:
        corners = outline.corners()[0] - self._origin
        return _filled(self._smooth.shape, np.column_stack([corners.real, corners.imag]))

    def _even_part(self) -> Values:
        """The outline may be a few pixels out, onto a warm frame or hot ground. The rectangle
        around the module's even pixels is not, and a hot cell is only a notch in those."""
        rough = cv2.morphologyEx(self._smooth, cv2.MORPH_GRADIENT, SQUARE)
        limit = 0.15 + 2.5 * np.quantile(rough[self._module], 0.3)
        even = (rough < limit) & self._module & (abs(self._smooth - self._level) < GLASS_KELVIN)
        labels = cv2.connectedComponents(
            cv2.morphologyEx(even.view(np.uint8), cv2.MORPH_OPEN, SQUARE)
        )[1]
        areas = np.bincount(labels.reshape(-1))
        areas[0] = 0
        if areas.sum() < 0.15 * self._module.sum():
            return cv2.erode(self._inner.view(np.uint8), SQUARE) > 0
        pixels = cv2.findNonZero((areas > areas.max() / 4)[labels].view(np.uint8))
        return _filled(labels.shape, cv2.boxPoints(cv2.minAreaRect(pixels)))

    def _enclosed(self, at: tuple[int, int], base: float) -> Values | None:
        """A peak that falls away on all sides before it leaves the module."""
        for share in 0.5, 0.75:
            spot = _blob(self._smooth >= base + share * (self._smooth[at] - base), at)
            short, long = _sides(spot)
            is_line = long > MOST_ELONGATION * short and short < max(0.8 * self._cell, 4)
            is_patch = long < 7.5 * self._cell and spot.sum() > 0.4 * short * long and not is_line
            # A whole row of hot cells is no notch, and lies beside the even part.
            is_row = long > 3 * self._cell and self._inner[spot].mean() > 0.75
            inside = (spot & self._module).sum() > (0.3 + 0.8 * share) * spot.sum()
            if is_patch and inside and (self._near_glass[at] or is_row):
                return spot & self._module
        return None

    def _on_glass(self, at: tuple[int, int], base: float) -> Values | None:
        """A cell at an edge may run together with a frame, or with ground that is as warm."""
        spot = _blob(self._glass & (self._smooth >= (self._smooth[at] + base) / 2), at)
        short, long = _sides(spot)
        deep = (spot & cv2.erode(self._glass.view(np.uint8), SQUARE)).sum()
        return (
            spot
            if deep > max(2, 0.1 * self._cell**2) and long < 2 * min(short, self._cell)
            else None
        )

    def spots(self, seeds: Vectors, bases: Values, threshold: float) -> Iterator[Fault]:
        """`bases` are what would be usual at the seeds."""
        base_at = np.full(self._smooth.shape, np.inf, np.float32)
        seeds = seeds - self._origin
        rows, columns = np.rint(seeds.imag).astype(int), np.rint(seeds.real).astype(int)
        base_at[rows.clip(0, len(base_at) - 1), columns.clip(0, base_at.shape[1] - 1)] = bases
        base_at = cv2.erode(base_at, SQUARE, iterations=max(2, round(self._cell / 2)))
        warm, done = self._smooth > base_at + SEED_SHARE * threshold, np.zeros_like(self._module)
        on_glass = np.where(self._glass, self._smooth, np.float32(-1e9))
        for heat, within, find in (
            (self._smooth, self._module, self._enclosed),
            (on_glass, self._glass, self._on_glass),
        ):
            peaks = np.argwhere(warm & within & (heat == cv2.dilate(heat, SQUARE))).tolist()
            for at in sorted([(y, x) for y, x in peaks], key=lambda at: -heat[at])[:MOST_PEAKS]:
                if done[at] or (spot := find(at, base_at[at])) is None or (spot & done).any():
                    continue
                done |= cv2.dilate(spot.view(np.uint8), SQUARE) > 0
                if (peak := float(self._values[spot].max())) - base_at[at] >= threshold:
                    yield self._fault(spot, peak)

    def _fault(self, spot: Values, peak: float) -> Fault:
        rows, columns = np.nonzero(spot)
        points = self._origin + columns + 1j * rows + np.array([[-0.5 - 0.5j], [0.5 + 0.5j]])
        return Fault(
            HOT_CELL, points.reshape(-1), peak, peak - self._level, leaves(points, self._whole)
        )


def _usual_warmth(excess: Values) -> Values:
    """What many modules show at the same place: junction boxes, and frames at the short ends."""
    inner = np.nan_to_num(excess[:, 1:-1, 1:-1]).transpose(1, 2, 0)
    spread = np.pad(inner, ((1, 1), (1, 1), (0, 0)))
    # The outlines are a pixel out, each in its own way. Half of a table's modules are upside down.
    spread = np.fmax(cv2.dilate(np.ascontiguousarray(spread), SQUARE), excess.transpose(1, 2, 0))
    return quantile(spread, 0.75).clip(0)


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
    if glass.total >= LEAST_ALIKE:
        bases = bases + _usual_warmth((patches - bases)[:: 1 + glass.total // 40])
    hot = patches > bases + SEED_SHARE * threshold
    for index in np.flatnonzero(hot.any(axis=(1, 2))).tolist():
        outline, level = modules.outlines.select([index]), float(levels[index])
        close_up = CloseUp(values, smooth, outline, modules.margin, level)
        spots = list(close_up.spots(points[index][hot[index]], bases[index][hot[index]], threshold))
        if len(spots) > MOST_SPOTS:
            hottest = max(spots, key=lambda spot: spot.delta_t)
            spots = [hottest._replace(points=np.concatenate([spot.points for spot in spots]))]
        yield from spots

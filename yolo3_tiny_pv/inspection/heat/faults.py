"""Hot cells, substrings, modules and strings."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from yolo3_tiny_pv.inspection.heat.modules import Modules
from yolo3_tiny_pv.inspection.heat.outlines import Values, Vectors, quantile, sample, steps
from yolo3_tiny_pv.inspection.heat.reference import Reference, find_reference, warm_groups
from yolo3_tiny_pv.inspection.options import Thresholds
from yolo3_tiny_pv.inspection.records import HOT_CELL, HOT_MODULE, HOT_STRING, HOT_SUBSTRING

# Fewer warm modules in a row are faults of their own.
LEAST_STRING = 4
# Where this share of the modules is warm, in three groups or more, they face another way.
PATTERN_SHARE = 0.4
# Half-cut modules may be seen as two squares, whose substrings run either way.
SQUARISH = 1.35
# More hot cells than this in a module are one patchwork.
MOST_SPOTS = 4
# Modules needed to tell what is usual in all of them, such as a warm junction box.
LEAST_ALIKE = 6


class Fault(NamedTuple):
    label: str
    # Points that it spans.
    points: Vectors
    temperature: float
    delta_t: float
    cut: bool
    ends: tuple[complex, complex] | None = None


def _whole_modules(
    modules: Modules, levels: Values, reference: Reference, shape: Values, threshold: float
) -> Iterator[tuple[Values, Fault]]:
    outlines, excess = modules.outlines, levels - reference.healthy
    warm = list(warm_groups(outlines, levels, reference, threshold))
    strings = [members for members in warm if len(members) >= LEAST_STRING]
    if len(strings) > 2 and sum(map(len, strings)) > PATTERN_SHARE * outlines.total:
        warm = [members for members in warm if len(members) < LEAST_STRING]
    for group in warm:
        corners = outlines.select(group).corners().reshape(-1)
        turned = corners / reference.row_direction
        ends = np.array([turned.real.min(), turned.real.max()]) + 1j * turned.imag.mean()
        ends *= reference.row_direction
        # A string may go on beyond a module that only nearly touches the border.
        beyond = ends + np.array([-1, 1]) * reference.row_direction * abs(outlines.across[group[0]])
        cut = _outside(corners, shape, 0) or _outside(beyond, shape, 0)
        is_string = len(group) >= LEAST_STRING
        for members in [group] if is_string else group[:, None]:
            level, delta_t = float(np.median(levels[members])), float(np.median(excess[members]))
            points = outlines.select(members).corners().reshape(-1)
            if is_string:
                yield members, Fault(HOT_STRING, points, level, delta_t, cut, tuple(ends))
            elif delta_t >= threshold:
                yield members, Fault(HOT_MODULE, points, level, delta_t, cut)


def _outside(points: Vectors, shape: Values, margin: float) -> bool:
    low, right, bottom = (
        min(points.real.min(), points.imag.min()),
        points.real.max(),
        points.imag.max(),
    )
    return bool(min(low, shape[1] - 1 - right, shape[0] - 1 - bottom) < margin)


def _substrings(
    smooth: Values, modules: Modules, reference: Reference, threshold: float
) -> Iterator[tuple[int, Fault]]:
    """One or two thirds of a module, warm from end to end."""
    outlines = modules.outlines
    across = (steps(3)[:, None] * 0.92 + steps(3) * 0.14)[:, None, :, None]
    along = 0.8 * steps(12).reshape(3, 1, 4)
    ways = [outlines]
    if np.median(abs(outlines.along / outlines.across)) < SQUARISH:
        ways.append(outlines._replace(across=outlines.along, along=outlines.across))
    for way in ways:
        # [module, third, part of its length]
        heat = quantile(sample(smooth, way.points(across, along)).reshape(-1, 3, 3, 12))
        rises = heat - reference.healthy[:, None, None]
        rises -= (way.across * reference.slope.conj()).real[:, None, None] * steps(3)[:, None]
        if way.total >= LEAST_ALIKE:
            usual = np.nan_to_num(quantile(rises - quantile(rises, axis=1)[:, None], axis=0))
            rises -= usual
        thirds = quantile(rises)
        above = rises - np.take_along_axis(rises, thirds.argmin(axis=1)[:, None, None], axis=1)
        # A third in the shade of the next row leaves the others warmer than it, but not warm.
        warm = (quantile(above) >= threshold) & (quantile(above, 0) >= 0.6 * threshold)
        warm &= (thirds >= 0.7 * threshold) & (np.isfinite(heat).sum(axis=2) > 1).all(axis=1)[
            :, None
        ]
        for index in np.flatnonzero(warm.any(axis=1)).tolist():
            chosen = np.flatnonzero(warm[index])
            sides = np.array([chosen[0], chosen[-1] + 1]) * 2 / 3 - 1
            points = way.select([index]).points(sides[:, None], np.array([-1, 1])).reshape(-1)
            level = float(quantile(heat[index, chosen].reshape(-1)))
            delta_t = float(quantile(above[index, chosen].reshape(-1)))
            yield (
                index,
                Fault(
                    HOT_SUBSTRING,
                    points,
                    level,
                    delta_t,
                    _outside(points, np.array(smooth.shape), -2),
                ),
            )


def _spots(
    values: Values, smooth: Values, modules: Modules, index: int, seeds: Vectors, level: float
) -> Iterator[Fault]:
    """Climb from each seed to its peak. Warmth that spills in from outside has none here."""
    outline = modules.outlines.select([index])
    inside = outline.grown(-max(1, 0.35 * modules.margin))
    cell = float(abs(outline.across[0])) / 3
    peaks = set()
    for seed in seeds:
        x, y = round(seed.real), round(seed.imag)
        for _ in range(round(2 * cell) + 2):
            left, top = max(x - 1, 0), max(y - 1, 0)
            window = smooth[top : y + 2, left : x + 2]
            down, right = divmod(int(window.argmax()), window.shape[1])
            if (x, y) == (left + right, top + down):
                break
            x, y = left + right, top + down
        peaks.add((x, y))
    corners = outline.corners()[0]
    left, top = max(int(corners.real.min()), 0), max(int(corners.imag.min()), 0)
    crop = np.s_[top : int(corners.imag.max()) + 2, left : int(corners.real.max()) + 2]
    rows, columns = np.indices(smooth[crop].shape)
    pixels = columns + left + 1j * (rows + top)
    free = np.maximum(*map(abs, inside.shares(pixels.reshape(1, -1)))).reshape(pixels.shape) <= 1
    on_glass = free.copy()
    for x, y in sorted(peaks, key=lambda peak: -smooth[peak[::-1]]):
        if not free[at := (y - top, x - left)] if (pixels == x + 1j * y).any() else True:
            continue
        hot = on_glass & (smooth[crop] >= min((smooth[y, x] + level) / 2, smooth[y, x]))
        labels = cv2.connectedComponents(hot.view(np.uint8))[1]
        spot = labels == labels[at]
        is_new = free[spot].all()
        free &= ~spot
        if is_new:
            peak = float(values[crop][spot].max())
            points = np.concatenate([pixels[spot] - 0.5 - 0.5j, pixels[spot] + 0.5 + 0.5j])
            yield Fault(
                HOT_CELL, points, peak, peak - level, _outside(points, np.array(smooth.shape), 0)
            )


def _cells(
    values: Values, smooth: Values, modules: Modules, levels: Values, threshold: float
) -> Iterator[Fault]:
    glass = modules.outlines.grown(-0.6 * modules.margin)
    # About two samples to a cell, or one to two pixels where cells are smaller.
    counts = [
        int(np.clip(np.median(abs(side)), 8, most))
        for side, most in zip(glass[1:], (16, 32), strict=True)
    ]
    points = glass.points(steps(counts[0])[:, None], steps(counts[1]))
    patches = sample(smooth, points)
    # Against its own line of cells, which takes out substrings and the long sides' frames.
    excess = patches - quantile(patches)[..., None]
    excess[..., [0, -1]] -= quantile(excess[..., [0, -1]], axis=1).clip(0)[:, None]
    if glass.total >= LEAST_ALIKE:
        usual = np.nan_to_num(quantile(excess[:: 1 + glass.total // 60], 0.7, axis=0))
        excess -= cv2.dilate(usual.clip(0), np.ones((3, 3), np.uint8))
    hot = excess > 0.75 * threshold
    for index in np.flatnonzero(hot.any(axis=(1, 2))).tolist():
        seeds = points[index][hot[index]]
        found = _spots(values, smooth, modules, index, seeds, float(levels[index]))
        spots = [spot for spot in found if spot.delta_t >= threshold]
        if len(spots) > MOST_SPOTS:
            spots = [spots[0]._replace(points=np.concatenate([spot.points for spot in spots]))]
        yield from spots


def module_levels(smooth: Values, modules: Modules) -> Values:
    patches = sample(
        smooth, modules.outlines.grown(-modules.margin).points(steps(9)[:, None], steps(12))
    )
    return quantile(patches.reshape(len(patches), -1))


def find_faults(
    values: Values, smooth: Values, modules: Modules, thresholds: Thresholds
) -> list[Fault]:
    levels = module_levels(smooth, modules)
    reference = find_reference(modules.outlines, levels, smooth.shape, thresholds.area)
    substrings = dict(_substrings(smooth, modules, reference, thresholds.area))
    faults = list(substrings.values())
    # Two warm thirds raise a module's middle value too.
    levels[list(substrings)] -= [
        max(0, levels[i] - f.temperature + f.delta_t) for i, f in substrings.items()
    ]
    shape = np.array(smooth.shape)
    faults += [
        fault for _, fault in _whole_modules(modules, levels, reference, shape, thresholds.area)
    ]
    return faults + list(_cells(values, smooth, modules, levels, thresholds.cell))

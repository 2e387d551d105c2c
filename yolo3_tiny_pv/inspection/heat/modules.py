"""Modules are even rectangles of one size that stand side by side."""

from typing import NamedTuple

import cv2
import numpy as np

from yolo3_tiny_pv.inspection.heat.growing import at_the_border, fill_in
from yolo3_tiny_pv.inspection.heat.outlines import (
    Outlines,
    Values,
    first_of_each,
    nearest,
    quantile,
)
from yolo3_tiny_pv.inspection.heat.rectangles import even_rectangles

# A module's short side. The range is wide because heights above take-off are often far out.
SHORT_SIDE_M = 0.3, 2.5
# Sizes within this factor are one kind of module, seen from nearer or further.
FAMILY_FACTOR = 1.3
LEAST_MODULES = 4
NEARLY_SQUARE = 1.25
# Pixels on a module's short side from which a search at half the resolution is as good.
POOLED_FROM = 24
# Kelvin within 3 by 3 pixels. No one limit parts glass from frame in every picture, and faint
# frames and mottled glass need the rare ones.
USUAL_LIMITS, RARE_LIMITS = (0.35, 0.7, 1.4), (0.1, 0.2, 2.6)


class Modules(NamedTuple):
    """Outlines run along the middle of the gaps. Within `margin` pixels of them, frames show."""

    outlines: Outlines
    margin: float
    # How many were even rectangles, and needed no neighbour to be found.
    plain: int = 0


def _family(rectangles: Outlines, metres_per_pixel: float | None) -> Outlines:
    """Those of the size that covers most of the picture, once each."""
    if metres_per_pixel:
        short = 2 * abs(rectangles.across) * metres_per_pixel
        rectangles = rectangles.select((short > SHORT_SIDE_M[0]) & (short < SHORT_SIDE_M[1]))
    if not rectangles.total:
        return rectangles
    short, long = np.log(abs(rectangles.across)), np.log(abs(rectangles.along))
    tried = slice(None, None, 1 + rectangles.total // 100)
    apart = np.maximum(abs(short - short[tried, None]), abs(long - long[tried, None]))
    # Less than the area, so that modules win over pairs that have run together.
    apart = apart[np.argmax((1 - apart / 0.2).clip(0) @ np.exp(0.75 * (short + long)))]
    order = np.argsort(apart, kind="stable")
    centre, across, along = first_of_each(
        rectangles.select(order[apart[order] < np.log(FAMILY_FACTOR)])
    )
    # All point the same way, so that a junction box has the same place in each.
    turned = (abs(along) < NEARLY_SQUARE * abs(across)) & (((along / along[0]) ** 2).real < 0)
    across, along = np.where(turned, -along, across), np.where(turned, across, along)
    sign = np.where((along / along[0] * (1 + 0.5j)).real < 0, -1, 1)
    return Outlines(centre, across * sign, along * sign)


def _side_by_side(family: Outlines, pool: int) -> Modules | None:
    """Keep those with a twin beside them, and take their size from the steps between twins."""
    near = nearest(family.centre, family.centre, 9)
    usual = np.ones(family.total, bool)
    for side in abs(family.across), abs(family.along):
        typical = quantile(side[near])
        usual &= abs(side - typical) < 0.05 * typical + 0.75 * pool
    offsets = family.centre[near] - family.centre[:, None]
    parallel = abs(np.angle((family.along[near] / family.along[:, None]) ** 2)) < 0.4
    widest_gap = 3 + 4 * pool + 0.3 * abs(family.across)[:, None]
    twins, gaps = [], []
    for side, other in (family.across, family.along), (family.along, family.across):
        turned = offsets * (abs(side) / side)[:, None]
        gap = abs(turned.real) - abs(side)[:, None] - abs(side)[near]
        in_line = abs(turned.imag) < 0.2 * abs(turned.real) + 0.1 * abs(other)[:, None]
        twins.append(
            in_line & (gap > 0) & (gap < widest_gap) & parallel & usual[near] & usual[:, None]
        )
        gaps.append(gap[twins[-1]])
    kept = np.any(twins, axis=(0, 2))
    if kept.sum() < LEAST_MODULES:
        return None
    margin = float(quantile(np.concatenate(gaps))) / 2
    outlines = family.grown(margin)
    sides = []
    for side, is_twin in zip(outlines[1:], twins, strict=True):
        # A hot corner makes a module seem to lean, so its neighbours have a say.
        turns = np.angle((side[near[:, :5]] / side[:, None]) ** 2) / 2
        side = side * np.exp(1j * quantile(np.where(parallel[:, :5], turns, np.nan)))
        rows, columns = np.nonzero(is_twin)
        if len(rows) > 2:
            ratios = offsets[rows, columns][nearest(family.centre, family.centre[rows], 8)]
            ratios /= 2 * side[:, None]
            ratios *= np.sign(ratios.real)
            ratio = quantile(ratios.real) + 1j * quantile(ratios.imag)
            # The twins may be those of a table that stands at another angle to the camera.
            leeway = (0.5 + 0.5 * pool) / abs(side)
            ratio *= abs(ratio).clip(1 - leeway, 1 + leeway) / (abs(ratio) + 1e-9)
            side = np.where(abs(ratio - 1) < 0.3, side * ratio, side)
        sides.append(side)
    return Modules(Outlines(family.centre, *sides).select(kept), margin)


def _search(
    smooth: Values, pool: int, limits: tuple[float, ...], metres_per_pixel: float | None
) -> Modules | None:
    least_side = 1.3 * SHORT_SIDE_M[0] / metres_per_pixel if metres_per_pixel else 0
    rectangles = even_rectangles(smooth, pool, limits, least_side)
    family = _family(rectangles, metres_per_pixel)
    # One that the border cuts has lost its middle, so it is better found from its neighbours.
    if (whole := ~at_the_border(family, smooth.shape)).sum() >= 2 * LEAST_MODULES:
        family = family.select(whole)
    if family.total < LEAST_MODULES or not (plain := _side_by_side(family, pool)):
        return None
    outlines = fill_in(smooth, plain.outlines, plain.margin, rectangles)
    return Modules(outlines, plain.margin, plain.outlines.total)


def _area(modules: Modules | None) -> float:
    return float(abs(modules.outlines.across * modules.outlines.along).sum()) * 4 if modules else 0


def _better(best: Modules | None, other: Modules | None) -> Modules | None:
    return other if _area(other) > 1.1 * _area(best) else best


def _is_clear(modules: Modules | None, smooth: Values) -> bool:
    """Whether many modules stood out by themselves, so that another search would add nothing."""
    plain = modules and modules.plain >= max(2 * LEAST_MODULES, modules.outlines.total / 2)
    return bool(plain) and _area(modules) > smooth.size / 8


def find_modules(smooth: Values, metres_per_pixel: float | None = None) -> Modules | None:
    """`smooth` is in kelvin, blurred by about a pixel."""
    fine_first = metres_per_pixel is not None and POOLED_FROM * metres_per_pixel > 1
    first, second = (1, 2) if fine_first else (2, 1)
    best = None
    # The middle limit alone is enough for most pictures, at a third of the cost.
    attempts = (
        (first, USUAL_LIMITS[1:2]),
        (first, USUAL_LIMITS),
        (second, USUAL_LIMITS),
        (first, RARE_LIMITS),
    )
    for pool, limits in attempts:
        best = _better(best, _search(smooth, pool, limits, metres_per_pixel))
        if _is_clear(best, smooth):
            return best
    # From near by, the lines between cells break a module up. A smaller picture hides them.
    small = cv2.GaussianBlur(smooth, (0, 0), 1.8)[1::3, 1::3].copy()
    if coarse := _search(
        small, 1, (0.18, *USUAL_LIMITS), metres_per_pixel and 3 * metres_per_pixel
    ):
        centre, across, along = (3 * part for part in coarse.outlines)
        coarse = Modules(Outlines(centre + 1 + 1j, across, along), 3 * coarse.margin)
    return _better(best, coarse)

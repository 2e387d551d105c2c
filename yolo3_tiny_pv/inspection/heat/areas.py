"""Warm substrings, modules and strings."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from yolo3_tiny_pv.inspection.heat.faults import LEAST_ALIKE, Fault, leaves
from yolo3_tiny_pv.inspection.heat.outlines import Outlines, Values, quantile, sample, steps
from yolo3_tiny_pv.inspection.heat.reference import LEAST_STRING, SUSPECT, Reference, warm_groups
from yolo3_tiny_pv.inspection.records import HOT_MODULE, HOT_STRING, HOT_SUBSTRING

# Where this share of the modules is warm, in three groups or more, they face another way.
PATTERN_SHARE = 0.4
# Half-cut modules may be seen as two squares, whose substrings run either way.
SQUARISH = 1.35
# With less of it in sight, a warm module cannot be told from a substring or from the ground.
LEAST_VISIBLE = 0.75


def _without_strays(outlines: Outlines, group: Values, direction: complex) -> list[Values]:
    """A string runs along its row. A warm module in the row beside it is a fault of its own."""
    part = outlines.select(group)
    across, along = part.shares(part.centre[None])
    lengthwise = abs((part.along[0] / direction).real) > abs((part.along[0] / direction).imag)
    ahead, aside = (along, across) if lengthwise else (across, along)
    in_line = (abs(aside) < 1 + 0.05 * abs(ahead)).sum(axis=1)
    stray = (in_line < LEAST_STRING) & (in_line < in_line.max() / 2)
    return [group[~stray], *group[stray, None]]


def warm_modules(
    smooth: Values,
    outlines: Outlines,
    levels: Values,
    visible: Values,
    reference: Reference,
    threshold: float,
) -> Iterator[Fault]:
    excess, direction = levels - reference.healthy, reference.row_direction
    warm = list(warm_groups(outlines, levels, reference, threshold))
    strings = [members for members in warm if len(members) >= LEAST_STRING]
    if len(strings) > 2 and sum(map(len, strings)) > PATTERN_SHARE * outlines.total:
        warm = [members for members in warm if len(members) < LEAST_STRING]
    for group in chain.from_iterable(_without_strays(outlines, one, direction) for one in warm):
        corners = outlines.select(group).corners()
        turned = corners / direction
        # The tilt of a table makes its row run askew in the picture, so each end has its own side.
        first, last = (
            turned[abs(turned.real - end) < abs(outlines.across[group[0]])]
            for end in (turned.real.min(), turned.real.max())
        )
        ends = np.array([first.mean(), last.mean()]) * direction
        # A string may go on beyond a module that only nearly touches the border.
        beyond = ends + np.array([-1, 1]) * direction * abs(outlines.along[group[0]])
        cut = leaves(corners, smooth) or leaves(beyond, smooth)
        # A few at the border with no healthy module beside them are left to another frame.
        is_lone = not (np.isin(reference.pairs, group).sum(axis=1) == 1).any()
        if is_lone and cut and len(group) < LEAST_STRING:
            continue
        if len(group) + cut >= LEAST_STRING:
            level, delta_t = float(np.median(levels[group])), float(np.median(excess[group]))
            yield Fault(HOT_STRING, corners.reshape(-1), level, delta_t, cut, tuple(ends))
            continue
        for index, points in zip(group, corners, strict=True):
            if excess[index] >= threshold and visible[index] >= LEAST_VISIBLE:
                yield Fault(HOT_MODULE, points, float(levels[index]), float(excess[index]), cut)


def _thirds(
    smooth: Values, outlines: Outlines, reference: Reference
) -> tuple[Values, Values, Values]:
    """[module, third, part of its length] temperatures, how far they lie above the usual, and
    each third's unevenness from side to side."""
    across = (steps(3)[:, None] * 0.92 + steps(3) * 0.14)[:, None, :, None]
    along = 0.8 * steps(12).reshape(3, 1, 4)
    lines = quantile(sample(smooth, outlines.points(across, along)))
    heat = quantile(lines)
    rises = heat - reference.healthy[:, None, None]
    rises -= (outlines.across * reference.slope.conj()).real[:, None, None] * steps(3)[:, None]
    if outlines.total >= LEAST_ALIKE:
        rises -= np.nan_to_num(quantile(rises - quantile(rises, axis=1)[:, None], axis=0))
    return heat, rises, quantile(np.ptp(lines, axis=-1))


def warm_substrings(
    smooth: Values, outlines: Outlines, reference: Reference, threshold: float
) -> Iterator[tuple[int, Fault]]:
    """One or two thirds of a module, warm from end to end. Each comes with its module's index."""
    ways = [outlines]
    if quantile(abs(outlines.along / outlines.across)) < SQUARISH:
        ways.append(outlines._replace(across=outlines.along, along=outlines.across))
    for way in ways:
        heat, rises, uneven = _thirds(smooth, way, reference)
        thirds = quantile(rises)
        # A third in the shade of the next row leaves the others warmer than it, but not warm.
        sound = np.take_along_axis(rises, abs(thirds).argmin(axis=1)[:, None, None], axis=1)
        above = rises - sound
        warm = (quantile(above) >= threshold) & (quantile(above, 0) >= 0.6 * threshold)
        # A gap between tables, or a neighbour's edge, fills only part of a third.
        warm &= uneven < 0.2 + 0.6 * quantile(above)
        warm &= (thirds >= SUSPECT * threshold) & (abs(quantile(sound)) < 1.2 * threshold)
        warm &= ((np.isfinite(heat).sum(axis=2) > 1).all(axis=1) & reference.in_a_row)[:, None]
        for index in np.flatnonzero(warm.any(axis=1)).tolist():
            chosen = np.flatnonzero(warm[index])
            sides = np.array([chosen[0], chosen[-1] + 1]) * 2 / 3 - 1
            points = way.select([index]).points(sides[:, None], np.array([-1, 1])).reshape(-1)
            level, delta_t = (
                float(quantile(one[index, chosen].reshape(-1))) for one in (heat, above)
            )
            yield index, Fault(HOT_SUBSTRING, points, level, delta_t, leaves(points, smooth, 2))

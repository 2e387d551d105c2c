"""What each module would measure if it were healthy, and the groups that are warmer than that."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from yolo3_tiny_pv.inspection.heat.outlines import Outlines, Values, Vectors, nearest, quantile

Indices = NDArray[np.intp]
# Shares of the threshold: to be kept out of the reference, and the least step at a group's edge.
SUSPECT, LEAST_STEP = 0.7, 0.85
# The share of its own excess that a group must lose in that one step.
STEEP = 0.75
# Fewer warm modules in a row are faults of their own.
LEAST_STRING = 4
# A lull warms a few modules, and tables differ in tilt and wind. So a string, and more so one
# without a healthy module beside it, needs this many thresholds more, shared among its modules.
WIND_DOUBT, LONE_DOUBT = 0.8, 1.7
PEERS, NEIGHBOURS = 40, 6


class Reference(NamedTuple):
    healthy: Values
    # The smooth change over the picture, in kelvin a pixel.
    slope: Vectors
    row_direction: complex
    # [k, 2] modules that share a side, both ways round.
    pairs: Indices
    suspect: NDArray[np.bool_]
    # A warm cabinet beside a table may look like a module, but has no neighbour along the row.
    in_a_row: NDArray[np.bool_]


def _pairs(outlines: Outlines) -> tuple[Indices, complex]:
    near = nearest(outlines.centre, outlines.centre, 9)
    across, along = map(abs, outlines.shares(outlines.centre[near]))
    beside, behind = (
        (abs(across - 2) < 0.6) & (along < 0.5),
        (abs(along - 2) < 0.4) & (across < 0.6),
    )
    sides = outlines.across if beside.sum() >= behind.sum() else outlines.along
    # In a block of modules, rows run the way that it is longer.
    if min(beside.sum(), behind.sum()) > 0.7 * outlines.total:
        runs = [max(outlines.total - way.sum() / 2, 1) for way in (beside, behind)]
        longer = abs(outlines.across).mean() / runs[0] > abs(outlines.along).mean() / runs[1]
        sides = outlines.across if longer else outlines.along
    return _listed(near, beside | behind), complex(np.exp(0.5j * np.angle((sides**2).sum())))


def _listed(near: Indices, chosen: NDArray[np.bool_]) -> Indices:
    return np.column_stack([np.nonzero(chosen)[0], near[chosen]])


def groups(count: int, pairs: Indices) -> Indices:
    """For each of `count` items, the number of the group that `pairs` link it into."""
    links = coo_array((np.ones(len(pairs), bool), tuple(pairs.T)), (count, count))
    return np.asarray(connected_components(links, directed=False)[1])


def _trend(places: Vectors, levels: Values, pairs: Indices) -> tuple[float, float]:
    """The slope along the rows and the vignetting, from steps between neighbours in a row.

    A warm string then moves neither, as it would in a fit to the levels themselves.
    """
    first, second = pairs.T
    terms = np.column_stack([places.real, abs(places) ** 2])
    terms, rises, fit = terms[second] - terms[first], levels[second] - levels[first], np.zeros(2)
    for tolerance in 0.8, 0.5, 0.4:
        weighted = terms.T / (1 + ((rises - terms @ fit) / tolerance) ** 4)
        fit = np.linalg.solve(weighted @ terms + 0.01 * np.eye(2), weighted @ rises)
    return fit[0], fit[1]


def _cross_slope(across: Values, levels: Values, width: float) -> float:
    """The least slope across the rows that most pairs agree on: a warm row at one side is none."""
    across, levels = across[:: 1 + len(across) // 50], levels[:: 1 + len(across) // 50]
    ways = across - across[:, None]
    if np.count_nonzero(np.diff(np.sort(across)) > width) < 2:
        return 0
    slopes = (levels - levels[:, None])[ways > width] / ways[ways > width]
    return float(np.clip(0, quantile(slopes, 0.13), quantile(slopes, 0.87)))


def find_reference(
    outlines: Outlines, levels: Values, shape: tuple[int, ...], threshold: float
) -> Reference:
    pairs, direction = _pairs(outlines)
    middle = complex(*shape[::-1]) / 2
    places = (outlines.centre - middle) / direction / abs(middle)
    moves = places[pairs[:, 1]] - places[pairs[:, 0]]
    along_rows = pairs[abs(moves.real) > abs(moves.imag)]
    slope, bowl = _trend(places, levels, along_rows)
    trend = slope * places.real + bowl * abs(places) ** 2
    width = quantile(abs(outlines.across)) / abs(middle)
    cross_slope = _cross_slope(places.imag, levels - trend, width)
    trend += cross_slope * places.imag
    rest = levels - trend
    # Peers lie across the rows, because a faulty string fills its own.
    squeezed = places.real + 0.2j * places.imag
    suspect = rest - quantile(rest[nearest(squeezed, squeezed, PEERS)], 0.35) > SUSPECT * threshold
    near = nearest(places, places, NEIGHBOURS + 1)[:, 1:]
    suspect |= rest - quantile(rest[near]) > SUSPECT * threshold
    healthy = np.flatnonzero(~suspect)
    near = healthy[nearest(places, places[healthy], NEIGHBOURS)]
    gradient = (slope + 1j * cross_slope + 2 * bowl * places) * direction / abs(middle)
    in_a_row = np.bincount(along_rows[:, 0], minlength=outlines.total) > 0
    return Reference(trend + quantile(rest[near]), gradient, direction, pairs, suspect, in_a_row)


def warm_groups(
    outlines: Outlines, levels: Values, reference: Reference, threshold: float
) -> Iterator[Indices]:
    """Touching modules that are warm together. A fault ends in a step; a lull in the wind fades."""
    excess, (first, second) = levels - reference.healthy, reference.pairs.T
    warm = reference.suspect & reference.in_a_row & (excess > SUSPECT * threshold)
    if not warm.any():
        return
    moves = outlines.centre[first] - outlines.centre[second]
    drops = levels[first] - levels[second] - (moves * reference.slope[first].conj()).real
    group = groups(
        outlines.total,
        reference.pairs[warm[first] & warm[second] & (abs(drops) < threshold)],
    )
    for number in np.unique(group[warm]):
        members = np.flatnonzero(group == number)
        edge = drops[(group[first] == number) & ~warm[second]]
        delta_t = quantile(excess[members])
        least = np.clip(STEEP * delta_t, LEAST_STEP * threshold, 2 * threshold)
        stepped = not len(edge) or quantile(edge, 0.6) >= least
        doubt = (len(members) >= LEAST_STRING) * WIND_DOUBT if len(edge) else LONE_DOUBT
        if stepped and delta_t >= threshold * (1 + doubt / len(members)):
            yield members

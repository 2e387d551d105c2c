"""The views of one defect, from all the frames that show it, become one group."""

import math
from collections.abc import Iterator

import numpy as np

from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.inspection.heat.outlines import nearest
from yolo3_tiny_pv.inspection.records import HOT_MODULE, HOT_SUBSTRING
from yolo3_tiny_pv.inspection.sightings import Sighting, separation

# Standard deviations. Two views of one defect lie further apart once in 450 times.
GATE = 3.5
# Between frames that were matched: a floor, and parallax for each metre between them.
MATCHED_M, PARALLAX = 0.25, 0.04
# The share of the common error that changes from one line of a flight to the next.
DRIFT = 0.6
CANDIDATES = 12
# Two warm thirds of a module may pass for all of it in one view.
AREA_KEYS, SAME_MODULE_M = {class_key(HOT_MODULE), class_key(HOT_SUBSTRING)}, 1.2
# Strings: the least overlap that shows two views to be one, and half of a table's width.
OVERLAP_M, HALF_WIDTH_M = 1.5, 1.3


class Group:
    def __init__(self, sightings: list[Sighting]) -> None:
        self.sightings = sightings
        self.frames = {one.view.frame for one in sightings}
        self.chains = {one.chain for one in sightings}
        self.keys = set.union(*(one.keys for one in sightings))
        self.whole = [one for one in sightings if not one.view.box.cut] or sightings
        weights = [1 / (one.random_error**2 + 0.01) for one in self.whole]
        self.centre = complex(np.average([one.centre for one in self.whole], weights=weights))
        self.drone = sum(one.drone for one in self.whole) / len(self.whole)
        # Frames of one chain share their error.
        errors = {
            one.chain if one.chain >= 0 else -1 - one.view.frame: one.random_error
            for one in self.whole
        }
        self.random_error = sum(1 / (error**2 + 1e-6) for error in errors.values()) ** -0.5
        self.common_error = min(one.common_error for one in self.whole)
        self.slack = min(one.slack for one in self.whole)
        self.score = max(one.view.box.score for one in self.whole)
        self.half = max((one.half for one in sightings), key=abs)
        if self.half:
            self._span()

    def _span(self) -> None:
        """A string reaches as far as any view of it."""
        lengths = [abs(one.half) for one in self.sightings]
        direction = np.sqrt(sum(one.half**2 for one in self.sightings))
        direction /= abs(direction)
        centres = np.array([one.centre for one in self.sightings]) / direction
        low, high = (centres.real - lengths).min(), (centres.real + lengths).max()
        sideways = np.average(centres.imag, weights=np.add(lengths, 1e-6))
        self.centre = complex(((low + high) / 2 + 1j * sideways) * direction)
        self.half = complex((high - low) / 2 * direction)

    def is_open_towards(self, other: "Group") -> bool:
        end = min(
            self.centre + self.half, self.centre - self.half, key=lambda p: abs(p - other.centre)
        )
        return any(abs(point - end) < 1 for one in self.sightings for point in one.open_ends)


def _deviation(first: Group, second: Group) -> float:
    slack = math.hypot(first.slack, second.slack)
    if len(first.chains) == 1 and first.chains == second.chains and -1 not in first.chains:
        return math.hypot(MATCHED_M + PARALLAX * abs(first.drone - second.drone), slack)
    drift = DRIFT * min(first.common_error, second.common_error, 3)
    return math.hypot(first.random_error, second.random_error, drift, slack)


def _cost(first: Group, second: Group) -> float:
    """Less for a likelier pair, and infinite for two defects."""
    sideways, gap = separation(first.centre, first.half, second.centre, second.half)
    deviation, together = _deviation(first, second), not first.frames.isdisjoint(second.frames)
    if first.half and second.half:
        goes_on = not together and (first.is_open_towards(second) or second.is_open_towards(first))
        if (together and sideways > HALF_WIDTH_M) or (gap > -OVERLAP_M and not goes_on):
            return math.inf
    elif together or first.half or second.half:
        return math.inf
    other_kind = first.keys.isdisjoint(second.keys)
    if other_kind and not (first.keys | second.keys <= AREA_KEYS and sideways < SAME_MODULE_M):
        return math.inf
    distance = math.hypot(sideways, max(gap, 0)) / deviation
    unlike = 8 * abs(first.score - second.score) + 4 * other_kind
    return distance**2 + 4 * math.log(deviation) + unlike if distance < GATE else math.inf


def _candidates(groups: list[Group]) -> Iterator[tuple[float, int, int]]:
    centres = np.array([group.centre for group in groups])
    for index, near in enumerate(nearest(centres, centres, CANDIDATES).tolist()):
        for other in near:
            if other != index and (cost := _cost(groups[index], groups[other])) < math.inf:
                yield cost, index, other


def _merge(groups: list[Group]) -> list[Group]:
    """The likeliest pairs first, each group once a round, until none is left."""
    while groups and (pairs := sorted(_candidates(groups))):
        left, merged, best = dict(enumerate(groups)), [], dict[int, float]()
        for cost, first, second in pairs:
            # One whose better match was taken in this round waits for it.
            least = min(best.setdefault(first, cost), best.setdefault(second, cost))
            if first in left and second in left and cost < least + 1:
                merged.append(Group(left.pop(first).sightings + left.pop(second).sightings))
        groups = [*left.values(), *merged]
    return groups


def _is_part_of(module: Group, string: Group) -> bool:
    """Where a frame shows only a string's last few modules, each was taken for a fault."""
    sideways, gap = separation(string.centre, string.half, module.centre, 0)
    at_border = all(one.view.box.cut for one in module.sightings)
    reach = 2 * HALF_WIDTH_M if at_border and module.frames.isdisjoint(string.frames) else 0.8
    stands_out = module.score > string.score + 0.15 and not at_border
    return sideways < reach and gap < reach and not stands_out


def merge(sightings: list[Sighting]) -> list[Group]:
    strings = _merge([Group([one]) for one in sightings if one.half])
    others = _merge([Group([one]) for one in sightings if not one.half])
    if not strings or not others:
        return strings + others
    near = nearest(np.array([g.centre for g in others]), np.array([g.centre for g in strings]), 6)
    kept = []
    for group, candidates in zip(others, near.tolist(), strict=True):
        is_module = class_key(HOT_MODULE) in group.keys
        if parents := [
            strings[i] for i in candidates if is_module and _is_part_of(group, strings[i])
        ]:
            parents[0].sightings += group.sightings
        else:
            kept.append(group)
    return strings + kept

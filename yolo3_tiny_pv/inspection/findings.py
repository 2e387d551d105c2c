"""From the boxes of all frames to one finding for each defect."""

import math
from collections import Counter
from statistics import median

from yolo3_tiny_pv.inspection.coverage import Coverage
from yolo3_tiny_pv.inspection.geo import LocalPlane, as_pairs
from yolo3_tiny_pv.inspection.merging import Group, merge
from yolo3_tiny_pv.inspection.options import Options
from yolo3_tiny_pv.inspection.records import (
    BY_REVIEW,
    BY_TEMPERATURE,
    MISFIT,
    Finding,
    FrameRecord,
    View,
)
from yolo3_tiny_pv.inspection.sightings import sight

# The radius, in standard deviations, that holds 95% of a round normal distribution.
RADIUS_95 = 2.45
# That of 1.3 times the threshold.
FAINT_SCORE = 0.594
# From a frame's border, for a module to be whole in it.
CLEAR_M = 1.2
LONG_STRING_M = 8


def _views(frames: list[FrameRecord]) -> list[View]:
    # A thermal flight's card holds visible photos too, in which a model that does not fit them
    # would bury the real findings.
    thermal = any(frame.modules is not None and frame.problem != MISFIT for frame in frames)
    return [
        View(frame=index, box=box)
        for index, frame in enumerate(frames)
        for box in frame.boxes
        if box.review or not (thermal and frame.problem == MISFIT)
    ]


def _describe(
    name: str, views: list[View], frames: list[FrameRecord], options: Options
) -> Finding | None:
    """None for one that a reviewer rejected."""
    accepted = [view for view in views if view.box.review == "accepted"]
    if not accepted and any(view.box.review for view in views):
        return None
    views = [view for view in views if view.box.review != "rejected"]
    # Modules at a frame's border are many views of the string that they belong to.
    strings = [view for view in views if view.box.ends]
    relabelled = [view for view in accepted if view.box.found_as]
    voters = relabelled or strings or accepted or [v for v in views if not v.box.cut] or views
    label = Counter(view.box.label for view in voters).most_common(1)[0][0]
    views.sort(key=lambda v: (v.box.label != label, not v.box.review, v.box.cut, -v.box.score))
    alike = strings or [view for view in views if not view.box.cut] or views
    measured = [view.box for view in alike if view.box.delta_t is not None]
    delta_t = round(median(box.delta_t or 0 for box in measured), 1) if measured else None
    return Finding(
        id=name,
        label=label,
        score=max(view.box.score for view in alike),
        model=views[0].box.model,
        delta_t=delta_t,
        temperature_c=round(median(box.temperature_c or 0 for box in measured), 1)
        if measured
        else None,
        severity=options.thresholds.severity(delta_t),
        views=views,
        images=[frames[index].name for index in sorted({view.frame for view in views})],
        accepted=bool(accepted),
        note=" ".join(dict.fromkeys(view.box.note for view in views if view.box.note)),
    )


def _is_refuted(finding: Finding, group: Group, coverage: Coverage) -> bool:
    """Faint or seen only at borders, while as many frames show its place clearly and clean."""
    boxes = [view.box for view in finding.views]
    if finding.accepted or any(box.model != BY_TEMPERATURE for box in boxes):
        return False
    # A long string always meets a border, and other frames may show too little of it to tell.
    is_long = 2 * abs(group.half) > LONG_STRING_M
    at_borders = all(box.cut for box in boxes) and not is_long
    if not at_borders and finding.score >= FAINT_SCORE:
        return False
    seen = {view.frame for view in finding.views}
    margin = CLEAR_M + 2 * group.random_error
    return (
        len(coverage.frames_around(group.centre, margin, BY_TEMPERATURE) - seen)
        >= len(seen) + is_long
    )


def _locate(finding: Finding, group: Group, plane: LocalPlane) -> None:
    points = [as_pairs(group.centre + side * group.half) for side in (0, -1, 1)]
    centre, start, end = ((x, y) for x, y in plane.to_degrees(points).round(8).tolist())
    finding.position, finding.ends = centre, (start, end) if group.half else None
    finding.error_m = round(
        RADIUS_95 * math.hypot(group.random_error, group.common_error, group.slack), 1
    )


def make_findings(frames: list[FrameRecord], options: Options) -> list[Finding]:
    """Numbered in the order of flight before any is dropped, so that a review changes no id."""
    coverage = Coverage(frames)
    plane = coverage.plane
    sighted = [(view, sight(view, frames[view.frame], options, plane)) for view in _views(frames)]
    order = {
        id(view): (view.box.model == BY_REVIEW, place) for place, (view, _) in enumerate(sighted)
    }
    defects: list[tuple[list[View], Group | None]] = [
        ([view], None) for view, one in sighted if not one
    ]
    for group in merge([one for _, one in sighted if one]):
        defects.append(([one.view for one in group.sightings], group))
    defects.sort(key=lambda defect: min(order[id(view)] for view in defect[0]))
    findings = []
    for number, (views, place) in enumerate(defects, 1):
        finding = _describe(f"F{number:04}", views, frames, options)
        if finding and not (place and _is_refuted(finding, place, coverage)):
            if place:
                _locate(finding, place, plane)
            findings.append(finding)
    return findings

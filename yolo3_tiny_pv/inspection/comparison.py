"""What is new, persisting, gone or not re-inspected since an earlier inspection."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.inspection.coverage import Coverage
from yolo3_tiny_pv.inspection.geo import LocalPlane, as_complex
from yolo3_tiny_pv.inspection.heat.outlines import nearest
from yolo3_tiny_pv.inspection.records import (
    Earlier,
    Finding,
    FrameRecord,
    Inspection,
)
from yolo3_tiny_pv.inspection.sightings import separation

# A GPS without corrections is out by a few metres, differently on each day.
USUAL_OFFSET_M, MOST_OFFSET_M = 3, 12
# Pairs of findings that must agree on an offset, and how closely.
LEAST_AGREEING, AGREEMENT_M = 3, 1.2
# A fault may change its kind, as when a hot cell makes the bypass diode conduct.
SAME_MODULE_M = 1.0
CANDIDATES = 8


class Spot(NamedTuple):
    finding: Finding
    centre: complex
    half: complex


def read_earlier(path: Path) -> Earlier:
    """What was open after the inspection in this folder, or in the folder of this file."""
    folder = path.parent if path.is_file() else path
    earlier = Inspection.load(folder)
    findings = [
        one.model_copy(update={"views": []}) for one in earlier.findings if one.status != "gone"
    ]
    return Earlier(source=str(folder), flown=earlier.flown, findings=findings)


def _spots(findings: list[Finding], plane: LocalPlane) -> list[Spot]:
    placed = [one for one in findings if one.position]
    ends = np.reshape([one.ends or [one.position] * 2 for one in placed], (-1, 2, 2))
    starts, stops = as_complex(plane.to_metres(ends)).T.tolist()
    return [
        Spot(one, (a + b) / 2, (b - a) / 2) for one, a, b in zip(placed, starts, stops, strict=True)
    ]


def _alike(first: Spot, second: Spot) -> bool:
    return class_key(first.finding.label) == class_key(second.finding.label)


def _offset(pairs: list[tuple[Spot, Spot]], most_possible: int) -> complex | None:
    """The way from earlier to present positions that most pairs agree on."""
    ways = np.array([now.centre - then.centre for then, now in pairs if _alike(then, now)])
    if len(ways := ways[abs(ways) < MOST_OFFSET_M]) < LEAST_AGREEING:
        return None
    tried = ways[:: 1 + len(ways) // 200, None]
    offset = tried[np.exp(-(abs((ways - tried) / AGREEMENT_M) ** 2)).sum(axis=1).argmax(), 0]
    for _ in range(3):
        agreeing = ways[abs(ways - offset) < 1.5 * AGREEMENT_M]
        offset = agreeing.mean()
    # Among many findings, a few agree by chance.
    return complex(offset) if len(agreeing) >= max(LEAST_AGREEING, most_possible / 10) else None


def _distance(then: Spot, now: Spot, offset: complex | None) -> float:
    """Infinite for two defects."""
    sideways, gap = separation(then.centre + (offset or 0), then.half, now.centre, now.half)
    distance = math.hypot(sideways, max(gap, 0))
    reach = max(then.finding.error_m or 0, now.finding.error_m or 0, 2)
    reach += USUAL_OFFSET_M * (offset is None)
    if _alike(then, now):
        return distance if distance < reach and not (then.half and gap > 0) else math.inf
    changed = offset is not None and distance < SAME_MODULE_M and not (then.half or now.half)
    return reach + distance if changed else math.inf


def _is_gone(spot: Spot, offset: complex | None, coverage: Coverage) -> bool:
    centre, finding = spot.centre + (offset or 0), spot.finding
    margin = (finding.error_m or 0) * 0.75 + USUAL_OFFSET_M / 2 * (offset is None)
    return coverage.holds(centre - spot.half, centre + spot.half, margin, finding.model)


def compare(findings: list[Finding], frames: list[FrameRecord], earlier: Earlier) -> list[Finding]:
    """Set each finding's status and `earlier.offset_m`. Returns the earlier ones not seen again."""
    coverage = Coverage(frames)
    before, present = _spots(earlier.findings, coverage.plane), _spots(findings, coverage.plane)
    pairs = []
    if before and present:
        centres = (np.array([spot.centre for spot in spots]) for spots in (before, present))
        near = nearest(next(centres), next(centres), CANDIDATES).tolist()
        pairs = [
            (then, present[i]) for then, close in zip(before, near, strict=True) for i in close
        ]
    offset = _offset(pairs, min(len(before), len(present)))
    earlier.offset_m = None if offset is None else (round(offset.real, 2), round(offset.imag, 2))
    for finding in findings:
        finding.status = "new"
    seen_again = set()
    for distance, then, now in sorted(
        ((_distance(*pair, offset), *pair) for pair in pairs), key=lambda p: p[0]
    ):
        if (
            distance < math.inf
            and now.finding.status == "new"
            and then.finding.id not in seen_again
        ):
            seen_again.add(then.finding.id)
            now.finding.status, now.finding.earlier_id = "persisting", then.finding.id
            now.finding.earlier_delta_t = then.finding.delta_t or then.finding.earlier_delta_t
    missed = [spot for spot in before if spot.finding.id not in seen_again]
    gone = {spot.finding.id for spot in missed if _is_gone(spot, offset, coverage)}
    return [
        one.model_copy(
            update={
                "id": f"E{number:04}",
                "status": "gone" if one.id in gone else "not re-inspected",
                "earlier_id": one.id,
                "earlier_delta_t": one.delta_t or one.earlier_delta_t,
                "delta_t": None,
                "temperature_c": None,
                "images": [],
            }
        )
        for number, one in enumerate(earlier.findings, 1)
        if one.id not in seen_again
    ]

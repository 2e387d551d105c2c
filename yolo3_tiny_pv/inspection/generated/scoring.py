"""Findings against a generated flight's truth."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from yolo3_tiny_pv.inspection.generated.flight import Survey, Truth
from yolo3_tiny_pv.inspection.geo import as_complex
from yolo3_tiny_pv.inspection.records import HOT_STRING, Finding

# A finding counts for a defect of its own kind within this distance.
REACH_M = 3


class Score(NamedTuple):
    # For each defect: its finding, and how far off that lies.
    found: list[Finding | None]
    errors_m: list[float]
    # Further findings of a defect that has one, and findings of nothing.
    doubles: list[Finding]
    false: list[Finding]


def score(
    survey: Survey, truth: list[Truth], findings: list[Finding], offset_m: complex = 0
) -> Score:
    """Nearest pairs first. Any point of a string finds it, but its error is that of its middle."""
    true = as_complex(survey.plane.to_metres(np.reshape([one.lonlat for one in truth], (-1, 2))))
    places = np.reshape([one.position or (0, 0) for one in findings], (-1, 2))
    ways = as_complex(survey.plane.to_metres(places)) - offset_m - true[:, None]
    ways /= np.exp(1j * np.radians(90 - survey.plant.azimuth))
    labels = np.array([one.defect.label for one in truth], str)[:, None]
    along = (abs(ways.real) - (labels == HOT_STRING) * survey.plant.table_m[0] / 2).clip(0)
    same_kind = labels == np.array([one.label for one in findings], str)
    # A second finding lies further off than the first, by its nature.
    near = [same_kind & (np.hypot(along, ways.imag) < reach) for reach in (REACH_M, 2 * REACH_M)]
    found: list[Finding | None] = [None] * len(truth)
    errors, left = [np.nan] * len(truth), dict(enumerate(findings))
    for row, column in sorted(np.argwhere(near[0]).tolist(), key=lambda at: abs(ways[*at])):
        if found[row] is None and column in left:
            found[row], errors[row] = left.pop(column), float(abs(ways[row, column]))
    doubles = [left.pop(column) for column in list(left) if near[1][:, column].any()]
    return Score(found, errors, doubles, list(left.values()))


def score_changes(
    survey: Survey,
    before: list[Truth],
    first: Score,
    after: list[Truth],
    findings: list[Finding],
    offset_m: complex,
) -> Counter[tuple[str, str | None]]:
    """Counts of (true status, given status), over the defects that either flight reported.

    `after` holds every defect of the second flight, and `before` those of the first.
    """
    now = {one.defect: one for one in after}
    again = score(survey, after, [one for one in findings if one.views], offset_m)
    found_now = dict(zip(now, again.found, strict=True))
    follows = {one.earlier_id: one for one in findings}
    counts: Counter[tuple[str, str | None]] = Counter()
    for truth, finding in zip(before, first.found, strict=True):
        if finding:
            follower, present = follows[finding.id], found_now.get(truth.defect)
            given = (
                "matched to another"
                if follower.views and follower is not present
                else follower.status
            )
            if truth.defect not in now:
                counts["gone", given] += 1
            else:
                counts[
                    "persisting" if now[truth.defect].views or present else "not re-inspected",
                    given,
                ] += 1
    old = {one.defect for one in before}
    counts.update(
        ("new", one.status) for defect, one in found_now.items() if one and defect not in old
    )
    return counts

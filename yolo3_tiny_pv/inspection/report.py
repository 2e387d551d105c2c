"""The report: one HTML file that holds its own pictures, map, style and script."""

import base64
import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from yolo3_tiny_pv import __version__
from yolo3_tiny_pv.files import atomic_file
from yolo3_tiny_pv.inspection.pictures import finding_pictures, smaller
from yolo3_tiny_pv.inspection.records import BY_TEMPERATURE, Finding, Inspection
from yolo3_tiny_pv.inspection.rendering import asset, render
from yolo3_tiny_pv.inspection.report_map import draw_map
from yolo3_tiny_pv.machine import map_in_order

REPORT_FILE = "report.html"
# Most urgent first. The last two are findings of an earlier inspection only.
SEVERITIES = "high", "medium", "low", "not measured"
GRADES = *SEVERITIES, "not re-inspected", "gone"
# On a screen, findings are shown this many at a time. A print has them all.
PAGE_SIZE = 50
# Building thousands of cards takes a browser seconds, so later ones stay text until they are shown.
MOST_BUILT_CARDS = 300
# The least urgent findings of a long report get smaller pictures, so that it can still be sent.
MOST_FULL_PICTURES = 500
# A long video can have tens of thousands of frames with one fault.
MOST_NAMED_FRAMES = 1_000


def grade(finding: Finding) -> str:
    return finding.status if finding.status and finding.status in GRADES else finding.severity


def _by_cause(frames: Iterable[tuple[str | None, str]]) -> list[tuple[str, list[str]]]:
    names = defaultdict(list)
    for cause, name in frames:
        if cause:
            names[cause].append(name)
    return sorted(names.items(), key=lambda item: -len(item[1]))


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()


def write_report(inspection: Inspection, folder: Path) -> Path:
    findings = sorted(
        inspection.findings,
        key=lambda one: (GRADES.index(grade(one)), -(one.delta_t or 0), -one.score),
    )
    current = [finding for finding in findings if grade(finding) in SEVERITIES]
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for finding in current:
        kinds[finding.label][finding.severity] += 1
    frames = [frame for frame in inspection.frames if not frame.is_copy]
    used = [frame for frame in frames if not frame.problem]
    judges = Counter(judge for frame in used for judge in frame.judged_by)
    pictures = finding_pictures(inspection, folder)
    later = [finding.id for finding in findings[MOST_FULL_PICTURES:] if finding.id in pictures]
    pictures.update(
        zip(later, map_in_order(smaller, map(pictures.__getitem__, later)), strict=True)
    )
    script = asset("zoom.js", "report.js")
    page = render(
        "report.html",
        inspection=inspection,
        findings=findings,
        current=current,
        grade=grade,
        grades=GRADES,
        counts=Counter(map(grade, findings)),
        statuses=Counter(finding.status for finding in findings),
        kinds=kinds,
        used=used,
        by_temperature=judges.pop(BY_TEMPERATURE, 0),
        models=judges,
        unusable=_by_cause((frame.problem, frame.name) for frame in frames),
        copies=len(inspection.frames) - len(frames),
        left_out=len(frames) - len(used),
        unplaced=_by_cause((frame.unplaced, frame.name) for frame in used),
        assumed=Counter(name for frame in used if frame.footprint for name in frame.assumed),
        uncalibrated=sum(bool(frame.modules) and not frame.in_degrees for frame in used),
        map=draw_map(inspection, findings, folder),
        pictures={id: _base64(jpeg) for id, jpeg in pictures.items()},
        page_size=PAGE_SIZE,
        most_built=MOST_BUILT_CARDS,
        most_named=MOST_NAMED_FRAMES,
        version=__version__,
        style=asset("report.css"),
        script=script,
        script_hash=_base64(hashlib.sha256(script.encode()).digest()),
    )
    with atomic_file(folder / REPORT_FILE) as scratch:
        # A file name need not be valid Unicode.
        scratch.write_bytes(page.encode(errors="backslashreplace"))
    return folder / REPORT_FILE

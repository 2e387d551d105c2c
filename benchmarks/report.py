"""How long a report of many findings takes to write, to open in Chromium and to sort."""

import shutil
import tempfile
import time
from datetime import datetime
from pathlib import Path

import numpy as np
import typer
from playwright.sync_api import sync_playwright

from benchmarks.timing import print_row
from yolo3_tiny_pv.imagery.finding import find_images
from yolo3_tiny_pv.imagery.frame import Photo
from yolo3_tiny_pv.inspection.geo import LocalPlane
from yolo3_tiny_pv.inspection.records import (
    BY_TEMPERATURE,
    THERMAL_LABELS,
    Box,
    Finding,
    FrameRecord,
    Inspection,
    View,
)
from yolo3_tiny_pv.inspection.report import write_report

FRAMES_IN_A_LINE, FRAME_STEP_M = 50, 14
# Two frames have been painted once the second callback runs.
PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def invented_inspection(photos: Path, findings: int) -> Inspection:
    """Two findings at random places in each frame, so that every picture is a different one."""
    rng, plane = np.random.default_rng(0), LocalPlane(8, 48)
    sources = [Photo(image.path) for image in find_images([photos])]
    inspection = Inspection(created=datetime.now(), frames=[])
    for number in range(findings):
        frame, photo = number // 2, sources[number // 2 % len(sources)]
        middle = np.array(divmod(frame, FRAMES_IN_A_LINE)) * FRAME_STEP_M
        if frame == len(inspection.frames):
            corners = plane.to_degrees(middle + np.array([[-9, -8], [9, -8], [9, 8], [-9, 8]]))
            record = FrameRecord(name=f"DJI_{frame:04}.JPG", source=photo.source)
            record.content_id, record.size_wh = photo.content_id, photo.size_wh
            record.footprint, record.judged_by = corners.tolist(), [BY_TEMPERATURE]
            inspection.frames.append(record)
        x, y = rng.uniform(0, np.subtract(photo.size_wh, 20)).tolist()
        label, delta_t = str(rng.choice(THERMAL_LABELS)), 2 + rng.exponential(5)
        box = Box(label=label, score=1, xyxy=(x, y, x + 20, y + 20), model=BY_TEMPERATURE)
        finding = Finding(id=f"F{number + 1:04}", label=label, score=1, model=BY_TEMPERATURE)
        finding.position = plane.to_degrees(middle + rng.uniform(-7, 7, 2)).tolist()
        finding.delta_t, finding.severity = delta_t, inspection.options.thresholds.severity(delta_t)
        finding.views, finding.error_m = [View(frame=frame, box=box)], 2
        inspection.findings.append(finding)
    return inspection


def main(photos: Path, findings: int = 5000, work: Path | None = None) -> None:
    """The findings' pictures are cut from the images in PHOTOS. --work keeps the report."""
    inspection = invented_inspection(photos, findings)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        start = time.perf_counter()
        report = write_report(inspection, work or Path(scratch))
        times = [time.perf_counter() - start]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for act in (
            lambda: page.goto(report.resolve().as_uri()),
            lambda: page.click("th >> text=Kind >> nth=1"),
        ):
            start = time.perf_counter()
            act()  # type: ignore[no-untyped-call]
            page.evaluate(PAINTED)
            times.append(time.perf_counter() - start)
        print_row("Findings", "MB", "Write, s", "Open, s", "Sort, s")
        print_row(findings, report.stat().st_size / 1e6, *times)


if __name__ == "__main__":
    typer.run(main)

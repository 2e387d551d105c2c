"""From an inspection's frames and a review's decisions to its findings and every output."""

import shutil
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file
from yolo3_tiny_pv.imagery.frame import Photo
from yolo3_tiny_pv.inspection import exports
from yolo3_tiny_pv.inspection.comparison import compare
from yolo3_tiny_pv.inspection.decisions import apply_decisions
from yolo3_tiny_pv.inspection.findings import make_findings
from yolo3_tiny_pv.inspection.heat.judging import HeatMap
from yolo3_tiny_pv.inspection.layout import Layout
from yolo3_tiny_pv.inspection.records import RECORD_FILE, Box, FrameRecord, Inspection
from yolo3_tiny_pv.inspection.report import write_report

LAYOUT_STEM = "layout-copy"


@lru_cache(100_000)
def _degrees(
    source: str, content_id: str, scale: float | None, xyxy: tuple[float, float, float, float]
) -> Box | None:
    with suppress(InputError):
        photo = Photo(source, kelvin_per_count=scale)
        if photo.content_id == content_id and photo.thermal:
            box = Box(label="", score=1, xyxy=xyxy, model="")
            return HeatMap(photo.thermal, photo.size_wh, None).measure(box)
    return None


def _measure_reviewed(frame: FrameRecord, scale: float | None) -> None:
    """Boxes that were drawn or moved, as long as the photo is still there."""
    for box in frame.boxes if frame.modules is not None else []:
        if box.review == "accepted" and box.delta_t is None:
            measured = _degrees(frame.source, frame.content_id, scale, box.xyxy) or box
            box.delta_t, box.temperature_c = measured.delta_t, measured.temperature_c


def require_own(folder: Path) -> None:
    """An inspection replaces another's files, but never someone else's of the same names."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: not a folder")
    for name in exports.GEOJSON_FILE, exports.CSV_FILE, exports.KML_FILE, "report.html":
        if (folder / name).exists() and not (folder / RECORD_FILE).exists():
            raise InputError(f"{folder / name}: would be replaced; choose another --out")


def publish(inspection: Inspection, folder: Path, layout: Layout | None = None) -> Inspection:
    """Set the findings and write all outputs. A `layout` is copied, for later calls."""
    frames, options = apply_decisions(inspection.frames, folder), inspection.options
    for frame in frames:
        _measure_reviewed(frame, options.kelvin_per_count)
    findings = make_findings(frames, options)
    if inspection.earlier:
        findings += compare(findings, frames, inspection.earlier)
    if layout:
        inspection.layout = LAYOUT_STEM + layout.path.suffix.lower()
        with atomic_file(folder / inspection.layout) as scratch:
            shutil.copyfile(layout.path, scratch)
    elif inspection.layout:
        layout = Layout(folder / Path(inspection.layout).name)
    for finding in findings:
        if layout:
            layout.name(finding)
    inspection.findings = findings
    inspection.save(folder)
    exports.write_geojson(findings, folder / exports.GEOJSON_FILE)
    exports.write_csv(findings, folder / exports.CSV_FILE)
    exports.write_kml(findings, folder / exports.KML_FILE)
    write_report(inspection, folder)
    return inspection


def refresh(folder: Path) -> Inspection:
    """Make the findings and outputs again after a review. No network runs."""
    return publish(Inspection.load(folder), folder)

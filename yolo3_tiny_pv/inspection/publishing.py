"""From an inspection's frames and a review's decisions to its findings and every output."""

from pathlib import Path

from yolo3_tiny_pv.inspection.records import Inspection


def publish(inspection: Inspection, folder: Path) -> Inspection:
    inspection.save(folder)
    return inspection


def refresh(folder: Path) -> Inspection:
    """Make the findings and outputs again after a review. No network runs."""
    return publish(Inspection.load(folder), folder)

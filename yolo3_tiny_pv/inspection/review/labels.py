"""An inspection's training data: a copy of each fully checked frame, with a Pascal VOC file."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from yolo3_tiny_pv.datasets.formats.voc import voc_text
from yolo3_tiny_pv.files import atomic_file, write_text
from yolo3_tiny_pv.imagery.decoding import encode_image, is_image_name
from yolo3_tiny_pv.imagery.finding import LABELS_MARKER
from yolo3_tiny_pv.imagery.frame import Frame, Photo
from yolo3_tiny_pv.inspection.decisions import Decisions
from yolo3_tiny_pv.inspection.records import FrameRecord

LABELS_FOLDER = "labelled-frames"


def _encoded(frame: Frame) -> tuple[bytes, str]:
    """What the network is given for this frame, and its file's ending."""
    if frame.thermal:
        return encode_image(frame.neutral_pixels, ".png"), ".png"
    if isinstance(frame, Photo) and is_image_name(Path(frame.source)):
        return frame.encoded, Path(frame.source).suffix
    return encode_image(frame.pixels), ".jpg"


def write_training_frame(
    folder: Path, record: FrameRecord, decisions: Decisions, open_frame: Callable[[], Frame]
) -> None:
    """Add or update a complete frame; remove any other."""
    labels, ending = folder / LABELS_FOLDER, f"-{record.content_id[:12]}"
    # By content alone, since a rerun may know the frame by another name.
    copies = sorted(labels.glob(f"[!.]*{ending}.*"), key=is_image_name)
    if not decisions.complete:
        for path in copies:
            path.unlink()
        return
    if not (image := next(filter(is_image_name, copies), None)):
        content, suffix = _encoded(open_frame())
        stem = re.sub(r"(\.\w{3,4}\b|\W)+", "_", PurePosixPath(record.name).name)[:40].strip("_")
        image = labels / f"{stem or 'frame'}{ending}{suffix}"
        labels.mkdir(exist_ok=True)
        (labels / LABELS_MARKER).touch()
        with atomic_file(image) as scratch:
            scratch.write_bytes(content)
    truth = decisions.truth(record.size_wh or (0, 0))
    write_text(image.with_suffix(".xml"), voc_text(image.name, truth))

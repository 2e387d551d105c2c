"""`pvdetect review`."""

import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yolo3_tiny_pv.cli.console import ModelOption, say, show, show_log
from yolo3_tiny_pv.errors import InputError

if TYPE_CHECKING:
    from yolo3_tiny_pv.inspection.review.session import Review


def _open_review(folder: Path, classes: list[str], model: str | None, suggest: bool) -> "Review":
    from yolo3_tiny_pv.inspection.records import RECORD_FILE

    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    if (folder / RECORD_FILE).exists():
        from yolo3_tiny_pv.inspection.review.flight import InspectionReview

        if model:
            raise InputError("an inspection has its boxes already; give --model to `inspect`")
        return InspectionReview(folder, classes)
    from yolo3_tiny_pv.inference.detector import Detector
    from yolo3_tiny_pv.inspection.review.folder import FolderReview

    opened = FolderReview(folder, classes, Detector.load(model) if suggest else None)
    if opened.left_out:
        say(f"Left out: {len(opened.left_out)} images with labels that are not Pascal VOC")
    return opened


def review(
    folder: Annotated[Path, typer.Argument(help="What `inspect` wrote, or a folder of images.")],
    classes: Annotated[str, typer.Option(help="Names for the number keys: crack,shadow.")] = "",
    model: ModelOption = None,
    suggest: Annotated[
        bool, typer.Option(help="In a folder of images, start from the model's boxes.")
    ] = True,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page, when run in a terminal.")] = True,
) -> None:
    """Check findings and label images in a local web page."""
    import webbrowser

    from yolo3_tiny_pv.inspection.review.server import serving_review

    names = list(filter(None, map(str.strip, classes.split(","))))
    opened = _open_review(folder, names, model, suggest)
    show_log()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with serving_review(opened, port) as address, suppress(KeyboardInterrupt):
        print(address, flush=True)
        say("Open this address. Decisions are saved at once; Ctrl-C ends the review.")
        if browser and sys.stderr.isatty():
            webbrowser.open(address)
        while True:
            time.sleep(1)
    complete = sum(frame["complete"] for frame in opened.overview()["frames"])
    show(f"Frames checked in full: {complete} of {len(opened.frames)}.")
    if complete:
        show(f"To learn from them: pvdetect finetune --data {folder} --out MODEL")

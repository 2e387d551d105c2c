"""`pvdetect detect`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from yolo3_tiny_pv.cli.console import (
    INCOMPLETE,
    ModelOption,
    import_tensorflow_quietly,
    progress_bar,
    say,
    show,
)
from yolo3_tiny_pv.errors import InputError


def detect(
    sources: Annotated[list[Path], typer.Argument(help="Images, and folders of them.")],
    out: Annotated[Path, typer.Option(help="The folder for detections.jsonl and detections.csv.")],
    model: ModelOption = None,
    server: Annotated[
        str | None, typer.Option(help="Use a server's model: [grpcs://]HOST:PORT[/NAME].")
    ] = None,
    ca_cert: Annotated[Path | None, typer.Option(help="The server's TLS authority.")] = None,
    min_score: Annotated[
        float | None, typer.Option(min=0, max=1, help="Replaces the model's own thresholds.")
    ] = None,
    annotate: Annotated[bool, typer.Option("--annotate", help="Also draw the boxes.")] = False,
) -> None:
    """Find defects in images."""
    from yolo3_tiny_pv.imagery.finding import find_images
    from yolo3_tiny_pv.inference.detector import Detector
    from yolo3_tiny_pv.inference.results import JSONL_FILE, detect_to_folder

    if server and model:
        raise InputError("give --model or --server; name a server's model as HOST:PORT/NAME")
    images = find_images(sources)
    if server:
        import_tensorflow_quietly()
    detector = Detector.connect(server, ca_cert=ca_cert) if server else Detector.load(model)
    with progress_bar("Detecting", announce=False) as report:

        def on_record(done: int, record: dict[str, Any]) -> None:
            if "error" in record:
                say(f"{record['image']}: {record['error']}")
            report(done / len(images), f"{done} of {len(images)} images")

        summary = detect_to_folder(detector, images, out, min_score, annotate, on_record)
    kinds = ", ".join(f"{count} {label}" for label, count in summary.boxes.most_common())
    show(f"Images: {summary.images}. Detections: {kinds or 0}. Results: {out / JSONL_FILE}")
    if summary.unreadable:
        say(f"{summary.unreadable} of {summary.images} images could not be read.")
    if summary.not_fitting:
        say(f"The model does not fit {summary.not_fitting} of {summary.images} images.")
        say(detector.misfit_advice())
    if summary.unreadable or summary.not_fitting:
        raise typer.Exit(INCOMPLETE)

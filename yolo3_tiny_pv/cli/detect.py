"""`pvdetect detect`."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yolo3_tiny_pv.cli.console import (
    INCOMPLETE,
    ModelOption,
    progress_bar,
    say,
    show,
)
from yolo3_tiny_pv.errors import InputError

if TYPE_CHECKING:
    from yolo3_tiny_pv.imagery.sources import Sources

SourcesArgument = Annotated[
    list[str], typer.Argument(help="Images, videos and folders of them, or one rtsp:// stream.")
]
EveryOption = Annotated[
    float, typer.Option(min=0, help="Seconds between the frames taken from footage; 0 takes all.")
]
SecondsOption = Annotated[
    float | None, typer.Option(min=0.1, help="End a stream after this long.", show_default="Ctrl-C")
]


@contextmanager
def stop_on_interrupt(sources: "Sources") -> Iterator[None]:
    """For a stream, Ctrl-C is the ordinary end, after which the results are finished."""
    with ExitStack() as stack:
        if stream := sources.stream:
            say(f"Reading {stream.name}. Ctrl-C ends it.")
            for number in signal.SIGINT, signal.SIGTERM:
                earlier = signal.signal(number, lambda *_: stream.stop())
                stack.callback(signal.signal, number, earlier)
        yield


def detect(
    sources: SourcesArgument,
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
    every: EveryOption = 0,
    seconds: SecondsOption = None,
) -> None:
    """Find defects in images, videos or a stream."""
    from yolo3_tiny_pv.imagery.sources import find_sources
    from yolo3_tiny_pv.inference.detector import Detector
    from yolo3_tiny_pv.inference.results import JSONL_FILE, detect_to_folder

    if server and model:
        raise InputError("give --model or --server; name a server's model as HOST:PORT/NAME")
    images = find_sources(sources, every, seconds)
    detector = Detector.connect(server, ca_cert=ca_cert) if server else Detector.load(model)
    with stop_on_interrupt(images), progress_bar("Detecting", announce=False) as report:

        def on_record(done: int, record: dict[str, Any]) -> None:
            if "error" in record:
                say(f"{record['image']}: {record['error']}")
            report(*images.progress(done))

        summary = detect_to_folder(detector, images, out, min_score, annotate, on_record)
    kinds = ", ".join(f"{count} {label}" for label, count in summary.boxes.most_common())
    show(f"Images: {summary.images}. Detections: {kinds or 0}. Results: {out / JSONL_FILE}")
    for note in images.notes():
        say(note)
    if summary.unreadable:
        say(f"{summary.unreadable} of {summary.images} images could not be read.")
    if summary.not_fitting:
        say(f"The model does not fit {summary.not_fitting} of {summary.images} images.")
        say(detector.misfit_advice())
    if summary.unreadable or summary.not_fitting or images.problems:
        raise typer.Exit(INCOMPLETE)

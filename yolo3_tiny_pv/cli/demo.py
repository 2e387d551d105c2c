"""`pvdetect demo`."""

from pathlib import Path
from typing import Annotated

import typer

from yolo3_tiny_pv.cli import data
from yolo3_tiny_pv.cli.console import say, show
from yolo3_tiny_pv.cli.detect import detect
from yolo3_tiny_pv.cli.evaluate import evaluate
from yolo3_tiny_pv.cli.train import train

SIZE = 256


def _first_unused(name: str) -> Path:
    path, number = Path(name), 1
    while path.exists():
        number += 1
        path = Path(f"{name}-{number}")
    return path


def demo(
    out: Annotated[
        Path | None, typer.Option(help="A new or empty folder.", show_default="demo, demo-2, ...")
    ] = None,
    minutes: Annotated[float, typer.Option(help="Train for this long.")] = 0.6,
) -> None:
    """Train, score and detect on generated imagery. Nothing is downloaded."""
    from yolo3_tiny_pv.files import require_vacant

    out = out or _first_unused("demo")
    require_vacant(out)
    training, unseen, model = out / "generated-train", out / "generated-unseen", out / "model"
    say("1/4 Drawing modules")
    data.generate(training, images=300, size=SIZE, seed=1)
    data.generate(unseen, images=24, size=SIZE, seed=2)
    say("2/4 Training on them")
    train(training, model, minutes=minutes, input_size=SIZE)
    say("3/4 Scoring on other drawings")
    evaluate(unseen, str(model), out / "evaluation")
    say("4/4 Detecting")
    detect([unseen], out / "detections", str(model), annotate=True)
    show(f"Look at the pictures in {out / 'detections' / 'annotated'} and {out / 'evaluation'}.")
    show("The imagery is generated: these scores say nothing about real modules.")

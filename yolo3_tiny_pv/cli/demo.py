"""`pvdetect demo`."""

from pathlib import Path
from typing import Annotated

import typer

from yolo3_tiny_pv.cli import cloud, data, edge
from yolo3_tiny_pv.cli.console import open_dataset, say, show, show_table
from yolo3_tiny_pv.cli.detect import detect
from yolo3_tiny_pv.cli.evaluate import evaluate
from yolo3_tiny_pv.cli.train import train

SIZE = 256
# Of the first training's minutes: for each fine-tuning at a site, and for the cloud's round.
TUNING_SHARE, ROUND_SHARE = 0.2, 2.4


def _first_unused(name: str) -> Path:
    path, number = Path(name), 1
    while path.exists():
        number += 1
        path = Path(f"{name}-{number}")
    return path


def _train_and_detect(out: Path, minutes: float) -> None:
    training, unseen, model = out / "generated-train", out / "generated-unseen", out / "model"
    say("1/6 Drawing modules, and training on them")
    data.generate(training, images=300, size=SIZE, seed=1)
    data.generate(unseen, images=24, size=SIZE, seed=2)
    train(training, model, minutes=minutes, input_size=SIZE)
    say("2/6 Scoring and detecting on other drawings")
    evaluate(unseen, str(model), out / "evaluation")
    detect([str(unseen)], out / "detections", str(model), annotate=True)


def _score_site(home: Path, images: Path) -> list[object]:
    from yolo3_tiny_pv.evaluation.evaluate import score_samples
    from yolo3_tiny_pv.fleet.edge.history import model_in_use
    from yolo3_tiny_pv.fleet.edge.site import Site
    from yolo3_tiny_pv.inference.detector import Detector

    with Site.open(home) as site:
        model = model_in_use(site).path
    return [score_samples(Detector.load(model), open_dataset(images).samples)[0].map50, model]


def _run_loop(out: Path, minutes: float) -> None:
    from yolo3_tiny_pv.datasets.generated import generate_dataset

    store, work, first = str(out / "store"), out / "cloud", str(out / "model")
    homes, unseen = (out / "north", out / "south"), out / "generated-unseen-colour"
    generate_dataset(unseen, 24, SIZE, seed=4, false_colour=True)
    rows: list[list[object]] = [["site", "cloud round", "mAP50", "model"]]

    def sync_both(name: str) -> None:
        for home in homes:
            edge.run(home, once=True)
            rows.append([home.name, name, *_score_site(home, unseen)])

    say("3/6 Publishing. Two sites have a false-colour camera, and only north has labels")
    cloud.publish(store, first, work=work)
    for seed, home in enumerate(homes, 5):
        edge.init(store, home.name, home, model=first, tune_minutes=minutes * TUNING_SHARE)
        generate_dataset(home / "incoming" / "flight", 4, SIZE, seed, false_colour=True)
    generate_dataset(homes[0] / "labels" / "flight", 60, SIZE, seed=3, false_colour=True)
    say("4/6 The sites detect and sync, and north fine-tunes")
    sync_both("before")
    say("5/6 The cloud retrains")
    cloud.retrain(store, out / "generated-train", minutes * ROUND_SHARE, work=work)
    say("6/6 The sites check the new model")
    sync_both("after")
    cloud.status(store, work=work)
    show("\nOn false-colour drawings that no model was trained on:")
    show_table(rows)


def demo(
    out: Annotated[
        Path | None, typer.Option(help="A new or empty folder.", show_default="demo, demo-2, ...")
    ] = None,
    minutes: Annotated[float, typer.Option(help="Train the first model for this long.")] = 0.6,
    loop: Annotated[bool, typer.Option(help="Go on to the loop with two sites.")] = True,
) -> None:
    """Train, detect and run the cloud-edge loop, on generated imagery. Nothing is downloaded."""
    from yolo3_tiny_pv.files import require_vacant

    out = out or _first_unused("demo")
    require_vacant(out)
    _train_and_detect(out, minutes)
    if loop:
        _run_loop(out, minutes)
    show(f"Look at the pictures in {out / 'detections' / 'annotated'} and {out / 'evaluation'}.")
    show("The imagery is generated: these scores say nothing about real modules.")

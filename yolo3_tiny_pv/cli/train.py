"""`pvdetect train`."""

from pathlib import Path
from typing import Annotated

import typer

from yolo3_tiny_pv.cli import console
from yolo3_tiny_pv.cli.evaluate import show_scores


def train(
    data: console.DataOption,
    out: Annotated[Path, typer.Option(help="The model folder to write.")],
    val: Annotated[
        Path | None, typer.Option(help="Held-out images.", show_default="taken from --data")
    ] = None,
    config: Annotated[Path | None, typer.Option(help="A YAML recipe.")] = None,
    minutes: Annotated[float | None, typer.Option(help="Train for this long.")] = None,
    epochs: Annotated[int | None, typer.Option(help="Train for this many epochs.")] = None,
    network: Annotated[str | None, typer.Option(help="slim, paper, yolov3 or yolov3-tiny.")] = None,
    input_size: Annotated[int | None, typer.Option(help="A multiple of 32.")] = None,
    batch_size: Annotated[int | None, typer.Option(help="Images in each step.")] = None,
    seed: Annotated[int | None, typer.Option(help="Seeds the weights and the views.")] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the model in --out.")
    ] = False,
) -> None:
    """Train a model from scratch. Repeat the command to resume an interrupted run."""
    from yolo3_tiny_pv.training.config import TrainConfig
    from yolo3_tiny_pv.training.destination import check_destination

    recipe = TrainConfig.load(
        config,
        minutes=minutes,
        epochs=epochs,
        network=network,
        input_size=input_size,
        batch_size=batch_size,
        seed=seed,
    )
    check_destination(out, overwrite)
    dataset = console.open_dataset(data)
    held_out = console.open_dataset(val) if val else None
    console.import_keras_quietly()
    from yolo3_tiny_pv.training.train import train as run_training

    with console.progress_bar("Training") as report:
        model = run_training(dataset, out, recipe, held_out, overwrite, report)
    counts = model.info.data
    console.show(
        f"Wrote {out}: trained on {counts.images} images, scored on {counts.held_out_images} others."
    )
    show_scores(model.info.metrics)
    if dataset.problems or (held_out and held_out.problems):
        raise typer.Exit(console.INCOMPLETE)

"""`pvdetect train`, and what `finetune` shares with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from yolo3_tiny_pv.cli import console
from yolo3_tiny_pv.cli.evaluate import show_scores
from yolo3_tiny_pv.cli.export import NameOption, export
from yolo3_tiny_pv.inference.repository import DEFAULT_NAME, check_name

if TYPE_CHECKING:
    from yolo3_tiny_pv.datasets.dataset import Dataset
    from yolo3_tiny_pv.inference.model_folder import ModelFolder

OutOption = Annotated[Path, typer.Option(help="The model folder to write.")]
ValOption = Annotated[
    Path | None, typer.Option(help="Held-out images.", show_default="taken from --data")
]
ConfigOption = Annotated[Path | None, typer.Option(help="A YAML recipe.")]
MinutesOption = Annotated[float | None, typer.Option(help="Train for this long.")]
EpochsOption = Annotated[int | None, typer.Option(help="Train for this many epochs.")]
InputSizeOption = Annotated[int | None, typer.Option(help="A multiple of 32.")]
BatchSizeOption = Annotated[int | None, typer.Option(help="Images in each step.")]
SeedOption = Annotated[int | None, typer.Option(help="Seeds the weights and the views.")]
OverwriteOption = Annotated[bool, typer.Option("--overwrite", help="Replace the model in --out.")]


@contextmanager
def training_inputs(
    data: Path, val: Path | None, out: Path, overwrite: bool
) -> Iterator[tuple["Dataset", "Dataset | None"]]:
    """Refuse what can be refused before TensorFlow loads, and set the exit status at the end."""
    from yolo3_tiny_pv.training.destination import check_destination

    check_destination(out, overwrite)
    dataset, held_out = console.open_dataset(data), console.open_dataset(val) if val else None
    console.import_tensorflow_quietly()
    yield dataset, held_out
    if dataset.problems or (held_out and held_out.problems):
        raise typer.Exit(console.INCOMPLETE)


def show_model(model: "ModelFolder") -> None:
    info = model.info
    console.show(
        f"Wrote {model.path}: {info.network} at {info.input_size} px, trained on "
        f"{info.data.images} images, scored on {info.data.held_out_images} others."
    )
    show_scores(info.metrics)


def train(
    data: console.DataOption,
    out: OutOption,
    val: ValOption = None,
    config: ConfigOption = None,
    minutes: MinutesOption = None,
    epochs: EpochsOption = None,
    network: Annotated[str | None, typer.Option(help="slim, paper, yolov3 or yolov3-tiny.")] = None,
    input_size: InputSizeOption = None,
    batch_size: BatchSizeOption = None,
    seed: SeedOption = None,
    overwrite: OverwriteOption = False,
    repository: Annotated[Path | None, typer.Option(help="Export the model to here.")] = None,
    name: NameOption = DEFAULT_NAME,
) -> None:
    """Train a model from scratch. Repeat the command to resume an interrupted run."""
    from yolo3_tiny_pv.training.config import TrainConfig

    recipe = TrainConfig.load(
        config,
        minutes=minutes,
        epochs=epochs,
        network=network,
        input_size=input_size,
        batch_size=batch_size,
        seed=seed,
    )
    check_name(name)
    with training_inputs(data, val, out, overwrite) as (dataset, held_out):
        from yolo3_tiny_pv.training.plan import make_plan
        from yolo3_tiny_pv.training.team import is_assistant
        from yolo3_tiny_pv.training.train import assist, run_plan

        plan = make_plan(dataset, held_out, recipe)
        with console.progress_bar("Training") as report:
            if is_assistant():
                assist(plan, report)
                return
            show_model(run_plan(plan, out, overwrite, report))
        if repository:
            export(repository, name, str(out))

"""`pvdetect export`."""

from pathlib import Path
from typing import Annotated

import typer

from yolo3_tiny_pv.cli import console
from yolo3_tiny_pv.inference.repository import DEFAULT_NAME, check_name

NameOption = Annotated[str, typer.Option(help="The name that clients ask for.")]


def export(
    repository: Annotated[Path, typer.Option(help="The folder that the server watches.")],
    name: NameOption = DEFAULT_NAME,
    model: console.ModelOption = None,
) -> None:
    """Write a model as a new SavedModel version for TensorFlow Serving."""
    check_name(name)
    folder = console.open_trainable(model)
    console.import_tensorflow_quietly()
    from yolo3_tiny_pv.training.export import export_model

    console.show(f"Wrote {export_model(folder, repository, name)}")

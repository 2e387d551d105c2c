"""`pvdetect evaluate`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from yolo3_tiny_pv.cli import console
from yolo3_tiny_pv.cli.console import DataOption, JsonOption, ModelOption, say

FIGURES = "precision", "recall", "F1", "mAP50", "mAP50-95"


def show_scores(report: dict[str, Any]) -> None:
    boxes = sum(row["boxes"] for row in report["classes"].values())
    rows = [*report["classes"].items(), ("mean", report | {"boxes": boxes})]
    columns = "boxes", *FIGURES
    console.show_table(
        [("class", *columns), *((name, *map(row.get, columns)) for name, row in rows)]
    )


def evaluate(
    data: DataOption,
    model: ModelOption = None,
    out: Annotated[
        Path | None, typer.Option(help="A folder for the curves and the worst mistakes.")
    ] = None,
    split: Annotated[
        Literal["train", "val", "test", "all"] | None,
        typer.Option(help="The split to score.", show_default="val, else test, else all"),
    ] = None,
    include_trained: Annotated[
        bool, typer.Option("--include-trained", help="Also score images the model trained on.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Score a model on labelled images."""
    from yolo3_tiny_pv.evaluation.evaluate import evaluate_model
    from yolo3_tiny_pv.evaluation.mistakes import save_mistakes
    from yolo3_tiny_pv.inference.model_folder import ModelFolder

    folder, dataset = ModelFolder.open(model), console.open_dataset(data)
    evaluation = evaluate_model(folder, dataset, split, include_trained)
    report = evaluation.report
    if out:
        evaluation.save(out)
        save_mistakes(evaluation.mistakes, out)
    say(f"Scored {report['images']} images (split: {report['split']}).")
    if report["left_out_as_trained"]:
        say(f"Left out: {report['left_out_as_trained']} images that the model was trained on")
    if report["classes_unknown_to_model"]:
        say(f"The model has no class {', '.join(report['classes_unknown_to_model'])}.")
    if report["not_fitting"]:
        say(f"The model does not fit {report['not_fitting']} of the images.")
    (console.show_json if as_json else show_scores)(report)
    if dataset.problems or report["not_fitting"]:
        raise typer.Exit(console.INCOMPLETE)

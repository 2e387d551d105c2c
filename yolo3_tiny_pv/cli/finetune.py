"""`pvdetect finetune`."""

from typing import Annotated, Any, Literal

import typer

from yolo3_tiny_pv.cli import console, train
from yolo3_tiny_pv.cli.console import show


def _show_transfer(transfer: dict[str, Any]) -> None:
    if added := transfer["added_classes"]:
        show(f"Added: {', '.join(added)}.")
    if kept := transfer["kept_classes"]:
        same, before = transfer["kept_detections"]
        show(f"Kept from the parent, with no local labels: {', '.join(kept)}.")
        show(f"Of the parent's {before} such detections in your images, {same} remain.")
    if dormant := transfer["dormant_classes"]:
        show(f"This is new imagery, with no labelled {', '.join(dormant)}.")
        show("The model will not find those here. For the parent's imagery, use the parent.")
    result = transfer["comparison"]
    low, high = result["gain_interval"]
    show(
        f"mAP50 on {result['images']} held-out images, {result['images_with_boxes']} with boxes: "
        f"{result['mAP50']:.3f}, against the parent's {result['parent_mAP50']:.3f}.\n"
        f"The gain is between {low:+.3f} and {high:+.3f} (95% bootstrap): {result['verdict']}."
    )
    show(f"From file to boxes, an image takes {transfer['latency_ms']:.1f} ms here.")


def finetune(
    data: console.DataOption,
    out: train.OutOption,
    model: console.ModelOption = None,
    strategy: Annotated[
        Literal["full", "freeze"] | None,
        typer.Option(help="Train all layers, or only the heads' last.", show_default="full"),
    ] = None,
    trainable_layers: Annotated[
        int | None, typer.Option(help="Freeze all but each head's last 1 or 2 convolutions.")
    ] = None,
    max_latency_ms: Annotated[
        float | None, typer.Option(help="Lower the resolution until an image takes this long.")
    ] = None,
    val: train.ValOption = None,
    config: train.ConfigOption = None,
    minutes: train.MinutesOption = None,
    epochs: train.EpochsOption = None,
    input_size: train.InputSizeOption = None,
    batch_size: train.BatchSizeOption = None,
    seed: train.SeedOption = None,
    overwrite: train.OverwriteOption = False,
) -> None:
    """Adapt a model to a site, from a few labelled images."""
    from yolo3_tiny_pv.training.config import FinetuneConfig

    recipe = FinetuneConfig.load(
        config,
        strategy=strategy,
        trainable_layers=trainable_layers,
        max_latency_ms=max_latency_ms,
        minutes=minutes,
        epochs=epochs,
        input_size=input_size,
        batch_size=batch_size,
        seed=seed,
    )
    parent = console.open_trainable(model)
    with train.training_inputs(data, val, out, overwrite) as (dataset, held_out):
        from yolo3_tiny_pv.training.finetune import finetune as run_finetuning

        with console.progress_bar("Fine-tuning") as report:
            child = run_finetuning(parent, dataset, out, recipe, held_out, overwrite, report)
        train.show_model(child)
        _show_transfer(child.info.training["transfer"])

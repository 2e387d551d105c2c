"""Learning curves on a few images: from scratch, or from a source model."""

from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from benchmarks.experiments.budgets import (
    SOURCE_KINDS,
    STRATEGIES,
    SourceSettings,
    TransferSettings,
)
from benchmarks.experiments.fitting import learning_curve, machine
from benchmarks.experiments.results import Job, Run
from yolo3_tiny_pv.datasets.dataset import Dataset, Sample
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.datasets.splits import hold_out, stable_position
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.config import Augmentation, FinetuneConfig, TrainConfig
from yolo3_tiny_pv.training.plan import Plan, make_plan
from yolo3_tiny_pv.training.site_plan import make_site_plan
from yolo3_tiny_pv.training.train import train

TRAINABLE_LAYERS = {"freeze-1": 1, "freeze-2": 2}
CLEAN_SHARE = 0.25
# The loop charts a hold-out as it goes. Nothing is chosen on it.
CHARTED_SHARE = 0.03
LEFT_OUT_CLASS, TARGET_SHARE = "hot_spot", 0.25


def draw_samples(pool: list[Sample], count: int, draw: int) -> list[Sample]:
    """`count` images with a defect and a quarter as many without. A larger count adds to them."""
    shuffled = sorted(pool, key=lambda sample: stable_position(sample.sha256, f"draw {draw}"))
    defective = [sample for sample in shuffled if len(sample.truth)]
    if len(defective) < count:
        raise InputError(f"{count} images with a defect are needed, but there are {len(defective)}")
    clean = [sample for sample in shuffled if not len(sample.truth)]
    return defective[:count] + clean[: round(CLEAN_SHARE * count)]


def _few_shot_plan(
    parent: ModelFolder,
    pool: Dataset,
    count: int,
    draw: int,
    settings: TransferSettings,
    **options: Any,
) -> Plan:
    rest, charted = hold_out(pool.samples, CHARTED_SHARE)
    config = FinetuneConfig.load(
        epochs=settings.epochs[-1],
        batch_size=settings.batch_size,
        precision=settings.precision,
        seed=draw,
        **options,
    )
    few = replace(pool, samples=draw_samples(rest, count, draw))
    return make_site_plan(parent, few, replace(pool, samples=charted), config)


def run_transfer(
    parent: str,
    site: Path,
    strategy: str,
    count: int,
    draw: int,
    settings: TransferSettings,
    work: Path,
) -> Run:
    source, pool = ModelFolder.open(parent), load_dataset(site / "train")
    if source.info.network != settings.network:
        raise InputError(
            f"{parent}: this budget needs a --parent of the network {settings.network}"
        )
    layers = TRAINABLE_LAYERS.get(strategy)
    plan = _few_shot_plan(source, pool, count, draw, settings, trainable_layers=layers)
    if strategy == "scratch":
        # The same images, views and rates as fine-tuning, with anchors of its own.
        few, charted = (replace(pool, samples=part) for part in (plan.training, plan.held_out))
        plan = make_plan(few, charted, plan.config)
    return learning_curve(plan, load_dataset(site / "val").samples, settings.epochs, work)


def _without_class(samples: list[Sample]) -> list[Sample]:
    having = {sample.group for sample in samples if LEFT_OUT_CLASS in sample.truth.labels}
    return [sample for sample in samples if sample.group not in having]


def split_source_and_target(samples: list[Sample]) -> tuple[list[Sample], list[Sample]]:
    candidates = _without_class(samples)
    target = [one for one in candidates if stable_position(one.group, "target") < TARGET_SHARE]
    return [sample for sample in samples if sample not in target], target


def run_source(data: Path, is_whole: bool, draw: int, settings: SourceSettings, work: Path) -> Run:
    """Train a source model, then fine-tune it on each number of the target's images."""
    dataset = load_dataset(data / "train")
    whole, target = split_source_and_target(dataset.samples)
    samples = whole if is_whole else _without_class(whole)
    size = settings.input_size
    view: dict[str, Any] = {"input_size": size, "scale": min(1, size / max(whole[0].truth.size_wh))}
    if not (work / "source").exists():
        config = TrainConfig.load(
            network=settings.network,
            # Both sources take the same number of steps.
            epochs=round(settings.source_epochs * len(whole) / len(samples)),
            batch_size=settings.batch_size,
            precision=settings.precision,
            seed=draw,
            **view,
        )
        train(replace(dataset, samples=samples), work / "source", config)
    source, pool = ModelFolder.open(work / "source"), replace(dataset, samples=target)
    val, curves = _without_class(load_dataset(data / "val").samples), {}
    # The paper's plain fine-tuning. The product would also go on teaching the classes that a
    # draw lacks, and so treat the two sources differently.
    plain = view | {
        "augmentation": Augmentation().model_dump(),
        "learning_rate": 0.001,
        "averaging": 0.04,
    }
    for count in settings.samples:
        plan = _few_shot_plan(source, pool, count, draw, settings, anchors="parent", **plain)
        assert plan.inheritance
        plan = replace(plan, inheritance=replace(plan.inheritance, kept=[]))
        (work / str(count)).mkdir(exist_ok=True)
        curves[str(count)] = learning_curve(plan, val, settings.epochs, work / str(count))
    counts = {"source_images": source.info.data.images, "val_images": len(val)}
    return counts | {"curves": curves, "machine": machine()}


def transfer_jobs(parent: str, site: Path, settings: TransferSettings) -> dict[str, Job]:
    cases = product(STRATEGIES, settings.samples, range(settings.draws))
    return {
        f"{strategy} {count} {draw}": partial(
            run_transfer, parent, site, strategy, count, draw, settings
        )
        for strategy, count, draw in cases
    }


def source_jobs(data: Path, settings: SourceSettings) -> dict[str, Job]:
    return {
        f"{kind} {draw}": partial(run_source, data, kind == "with", draw, settings)
        for kind, draw in product(SOURCE_KINDS, range(settings.draws))
    }

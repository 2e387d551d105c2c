"""One network at one size, trained from scratch and scored on `val`."""

from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.experiments.budgets import NetworkSettings
from benchmarks.experiments.fitting import fit, machine
from benchmarks.experiments.results import Job, Run
from yolo3_tiny_pv.datasets.dataset import Dataset, Sample
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.evaluation.thresholds import choose_thresholds
from yolo3_tiny_pv.training.config import TrainConfig
from yolo3_tiny_pv.training.plan import Plan, make_plan

RESAMPLES = 200


def _first_of_each_class(samples: list[Sample], classes: list[str]) -> set[Sample | None]:
    return {next((one for one in samples if name in one.truth.labels), None) for name in classes}


def network_plan(train: Dataset, network: str, size: int, settings: NetworkSettings) -> Plan:
    config = TrainConfig.load(
        network=network,
        input_size=size,
        epochs=settings.epochs,
        batch_size=settings.batch_size,
        precision=settings.precision,
        nms_iou=settings.nms_iou,
    )
    # As in the paper, a smaller input shrinks the image. Left alone, it might be tiled instead.
    scale = min(1, size / max(train.samples[0].truth.size_wh))
    return make_plan(train, None, config.model_copy(update={"scale": scale}))


def run_network(data: Path, network: str, size: int, settings: NetworkSettings, work: Path) -> Run:
    plan = network_plan(load_dataset(data / "train"), network, size, settings)
    val = load_dataset(data / "val").samples
    fitter, detector = fit(plan, work)
    thresholds = choose_thresholds(score_samples(detector, plan.held_out)[0], plan.info.classes)
    scores, found = score_samples(detector, val)
    report = scores.report(thresholds)
    # Every run gets the same draws of images, so that differences between runs are paired.
    draws = np.random.default_rng(0).multinomial(len(val), [1 / len(val)] * len(val), RESAMPLES)
    shown = _first_of_each_class(val, plan.info.classes)
    return report | {
        "classes": {name: row["mAP50"] for name, row in report["classes"].items()},
        "parameters": fitter.network.count_params(),
        "machine": machine(),
        "history": [[row["epoch"], row["loss"], row["mAP50"]] for row in fitter.state.history],
        "resampled_mAP50": [round(scores.resampled_map50(draw), 3) for draw in draws],
        "detections": {
            sample.path.name: [
                [label, round(score, 2), *map(round, box)]
                for label, score, box in image
                if score >= thresholds[label]
            ]
            for sample, image in zip(val, found, strict=True)
            if sample in shown
        },
    }


def network_jobs(data: Path, settings: NetworkSettings) -> dict[str, Job]:
    return {
        f"{network} {size}": partial(run_network, data, network, size, settings)
        for network, size in settings.rows()
    }

"""Training by the product's loop, scored in Keras: an experiment needs no int8 graph."""

import json
import platform
from collections.abc import Callable, Sequence
from pathlib import Path

import keras

from benchmarks.experiments.results import Run
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.files import read_text, write_text
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.models.predictor import build_predictor
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.checkpoints import Checkpoint
from yolo3_tiny_pv.training.fitting import Fitter
from yolo3_tiny_pv.training.keras_backend import KerasBackend
from yolo3_tiny_pv.training.plan import Plan


def machine() -> str:
    if keras.backend.backend() == "jax":
        import jax

        return f"{jax.devices()[0].device_kind}, JAX {jax.__version__}"
    return f"{platform.machine()} {keras.distribution.list_devices()[0]}, TensorFlow"


def fit(
    plan: Plan, work: Path, after_step: Callable[[Fitter, Detector], None] = lambda *_: None
) -> tuple[Fitter, Detector]:
    """The detector follows the network's weights, which are the averaged ones at the end."""
    checkpoint = Checkpoint(work / "checkpoint.npz", plan.info.model_dump_json())
    fitter = Fitter(plan, Batches(plan), checkpoint)
    detector = Detector(plan.info, KerasBackend(build_predictor(fitter.network, plan.grid)))
    after_step(fitter, detector)  # A run may have been killed between a checkpoint and this call.
    fitter.run(lambda *_: after_step(fitter, detector))
    return fitter, detector


def learning_curve(plan: Plan, val: Sequence[Sample], epochs: Sequence[int], work: Path) -> Run:
    """mAP50 after each of `epochs`, along one run that ends with the last of them."""
    file = work / "curve.json"
    curve: list[float] = json.loads(read_text(file)) if file.exists() else []

    def score(detector: Detector) -> float:
        return round(score_samples(detector, val)[0].map50, 4)

    def score_if_due(fitter: Fitter, detector: Detector) -> None:
        for epoch in epochs[len(curve) : -1]:
            if fitter.state.steps >= epoch * plan.steps_per_epoch:
                curve.append(score(detector))
                write_text(file, json.dumps(curve))

    _, detector = fit(plan, work, score_if_due)
    return {"mAP50": [*curve, score(detector)], "images": len(plan.training), "machine": machine()}

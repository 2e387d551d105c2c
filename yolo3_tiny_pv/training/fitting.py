"""The training loop."""

import math
import time
from collections.abc import Callable
from itertools import count
from typing import Any

import keras
import numpy as np

from yolo3_tiny_pv.boxes import Floats, Pixels
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.evaluation.plots import plot_history
from yolo3_tiny_pv.inference.candidates import FAINT_SCORE
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.model_folder import HISTORY_PLOT
from yolo3_tiny_pv.machine import map_in_order
from yolo3_tiny_pv.models.networks import build_network
from yolo3_tiny_pv.models.predictor import build_predictor
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.checkpoints import Checkpoint, RunState
from yolo3_tiny_pv.training.keras_backend import KerasBackend
from yolo3_tiny_pv.training.optimizers import build_optimizer
from yolo3_tiny_pv.training.plan import Plan
from yolo3_tiny_pv.training.targets import Targets
from yolo3_tiny_pv.training.team import Team
from yolo3_tiny_pv.training.trainee import Trainee, dtype_policy, on_cpu
from yolo3_tiny_pv.training.transfer import start_from_parent

WARM_UP_STEPS, WARM_UP_SHARE = 50, 0.1
FINAL_RATE_SHARE = 0.02
AVERAGING_SAMPLES = 10
# Weights from more than this many averaging spans before the end would count for under 1%.
AVERAGING_SPANS = 5
# Threads that keep a GPU fed. More only wait for Python's lock.
GPU_LOADERS = 3
HISTORY_POINTS = 10
HISTORY_IMAGES = 200
# Scoring the hold-out and saving checkpoints may each take this much of the time.
CHORE_SHARE = 0.04
FIRST_SCORE_SECONDS, CHECKPOINT_SECONDS = 15.0, 5.0

# Receives the share that is done and a short status.
Report = Callable[[float, str], None]


class _Chore:
    """A job that is due only once enough time has passed to make its cost small."""

    def __init__(self, least_seconds: float = 0.0) -> None:
        self._least_seconds, self._due = least_seconds, time.monotonic() + least_seconds

    def run_if_due(self, job: Callable[[], None]) -> None:
        start = time.monotonic()
        if start >= self._due:
            job()
            self._due = start + max((time.monotonic() - start) / CHORE_SHARE, self._least_seconds)


class Fitter:
    """Trains a network by a plan, from the checkpoint if there is one.

    In a team, only the first process has a checkpoint, and only it scores the hold-out.
    """

    def __init__(
        self, plan: Plan, batches: Batches, checkpoint: Checkpoint | None, team: Team | None = None
    ) -> None:
        self._plan, self._batches, self._checkpoint = plan, batches, checkpoint
        self._team = team or Team()
        keras.utils.set_random_seed(plan.config.seed)
        with self._team.scope():
            self.network = self._build()
            teacher = start_from_parent(self.network, plan) if plan.inheritance else None
            self._trainee = Trainee(self.network, plan.grid.priors, teacher)
            self._optimizer = build_optimizer(plan.config, self.network.trainable_variables)
            # JAX has no fast way to run but compiled. On a CPU, TensorFlow's compiler loses.
            self._trainee.compile(self._optimizer, jit_compile=keras.backend.backend() == "jax")
        # A network that is spread over devices cannot score one image.
        self._scored = self._build() if self._team.distribution else self.network
        self._detector = Detector(plan.info, KerasBackend(build_predictor(self._scored, plan.grid)))
        self._variables = self.network.variables + self._optimizer.variables
        self._average = self.network.get_weights()
        self.state = self._resume()
        self._averaged_at = self.progress
        self._losses: list[float] = []

    def _build(self) -> keras.Model:
        info, policy = self._plan.info, dtype_policy(self._plan.config)
        return build_network(info.network, info.input_size, len(info.classes), policy)

    def _arrays(self) -> list[Floats]:
        return [*(variable.numpy() for variable in self._variables), *self._average]

    def _resume(self) -> RunState:
        state, saved = self._checkpoint.load() if self._checkpoint else (RunState(run=""), [])
        steps, seconds = self._team.from_first([np.array(state.steps), np.array(state.seconds)])
        state.steps, state.seconds = int(steps), float(seconds)
        if state.steps:
            saved = self._team.from_first(saved or self._arrays())
            for variable, value in zip(self._variables, saved, strict=False):
                variable.assign(value)
            self._average = saved[len(self._variables) :]
        return state

    @property
    def progress(self) -> float:
        return self._plan.progress(self.state.steps, self.state.seconds)

    def run(self, report: Report) -> None:
        """Leaves the averaged weights in `network`."""
        state, scoring, saving = self.state, _Chore(FIRST_SCORE_SECONDS), _Chore(CHECKPOINT_SECONDS)
        started = time.monotonic() - state.seconds
        upcoming = map_in_order(
            self._batch, count(state.steps), workers=1 if on_cpu() else GPU_LOADERS
        )
        while self.progress < 1:
            tenth = int(self.progress * HISTORY_POINTS)
            images, targets = next(upcoming)
            self._step(images, self._team.even_out(targets))
            if state.steps == 1:
                started = time.monotonic()  # The first step builds the graph, and is not counted.
            state.seconds = float(self._team.gather(np.array(time.monotonic() - started))[0])
            self._update_average()
            if tenth < int(self.progress * HISTORY_POINTS) < HISTORY_POINTS:
                scoring.run_if_due(self._record_history)
            saving.run_if_due(self.save)
            report(self.progress, self._status())
        self.network.set_weights(self._average)
        if self._losses:
            self._record_history()
            self.save()

    def _batch(self, step: int) -> tuple[Pixels, Targets]:
        augmentation = self._plan.config.augmentation
        if self._plan.progress(step, self.state.seconds) > 1 - augmentation.plain_ending:
            augmentation = augmentation.model_copy(update={"mosaic": 0})
        rows = self._team.rows(self._plan.config.batch_size)
        return self._batches.batch(step, augmentation, rows, by_source=True)

    def _step(self, images: Pixels, targets: Targets) -> None:
        warm_up = min(1, max((self.state.steps + 1) / WARM_UP_STEPS, self.progress / WARM_UP_SHARE))
        decay = 1 - (1 - FINAL_RATE_SHARE) * self.progress
        self._optimizer.learning_rate = self._plan.config.learning_rate * warm_up * decay
        self._trainee.reset_metrics()
        with self._team.scope():
            loss = float(self._trainee.train_on_batch(images, targets))
        if not math.isfinite(loss):
            raise InputError(f"training diverged at step {self.state.steps}; lower learning_rate")
        self._losses.append(loss)
        self.state.steps += 1

    def _update_average(self) -> None:
        span = self._plan.config.averaging
        weight = (self.progress - self._averaged_at) / span
        if weight >= 1 / AVERAGING_SAMPLES and self.progress >= 1 - AVERAGING_SPANS * span:
            self._averaged_at = self.progress
            for mean, value in zip(self._average, self.network.get_weights(), strict=True):
                mean += min(weight, 1) * (value - mean)

    def _record_history(self) -> None:
        if not self._checkpoint:
            return
        if self._scored is not self.network:
            self._scored.set_weights(self.network.get_weights())
        with_boxes_first = sorted(self._plan.held_out, key=lambda s: (not len(s.truth), s.sha256))
        scores, _ = score_samples(self._detector, with_boxes_first[:HISTORY_IMAGES], FAINT_SCORE)
        figures: dict[str, Any] = {
            "epoch": self._epoch(),
            "seconds": self.state.seconds,
            "loss": np.mean(self._losses),
        }
        figures["mAP50"] = scores.map50
        self.state.history.append({key: round(float(value), 4) for key, value in figures.items()})
        self._losses.clear()
        plot_history(self.state.history, self._checkpoint.path.with_name(HISTORY_PLOT))

    def save(self) -> None:
        if self._checkpoint:
            self._checkpoint.save(self.state, self._arrays())

    def _epoch(self) -> float:
        return self.state.steps / self._plan.steps_per_epoch

    def _status(self) -> str:
        status = f"epoch {self._epoch():.1f}"
        if self._losses:
            status += f", loss {np.mean(self._losses[-50:]):.2f}"
        if self.state.history:
            status += f", hold-out mAP50 {self.state.history[-1]['mAP50']:.3f}"
        return status

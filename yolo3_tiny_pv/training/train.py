"""Training: labelled images in, a model folder out."""

import hashlib
from pathlib import Path

import keras

from yolo3_tiny_pv.boxes import Floats
from yolo3_tiny_pv.datasets.dataset import Dataset, fingerprint
from yolo3_tiny_pv.evaluation.plots import plot_history
from yolo3_tiny_pv.files import atomic_folder
from yolo3_tiny_pv.imagery.finding import mark_as_output
from yolo3_tiny_pv.inference.model_folder import HISTORY_PLOT, ModelFolder
from yolo3_tiny_pv.models.networks import build_network
from yolo3_tiny_pv.training.apart import run_apart
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.checkpoints import Checkpoint, RunState
from yolo3_tiny_pv.training.config import TrainConfig
from yolo3_tiny_pv.training.destination import check_destination, claim_destination
from yolo3_tiny_pv.training.fitting import Fitter, Report
from yolo3_tiny_pv.training.plan import Plan, make_plan
from yolo3_tiny_pv.training.team import join_team


def train(
    data: Dataset,
    out: Path,
    config: TrainConfig | None = None,
    val: Dataset | None = None,
    overwrite: bool = False,
    report: Report = lambda *_: None,
) -> ModelFolder:
    """Train a model from scratch into `out`. The same call after a kill resumes the run."""
    return run_plan(make_plan(data, val, config or TrainConfig()), out, overwrite, report)


def _run_id(plan: Plan) -> str:
    identity = plan.info.model_dump_json() + fingerprint(plan.held_out)
    return hashlib.sha256(identity.encode()).hexdigest()


def assist(plan: Plan, report: Report) -> None:
    """Take a share of each batch in a run that another process leads."""
    with join_team(_run_id(plan), plan.config.batch_size) as team:
        Fitter(plan, Batches(plan), None, team).run(report)


def run_plan(plan: Plan, out: Path, overwrite: bool, report: Report) -> ModelFolder:
    with claim_destination(out, overwrite) as work:
        checkpoint = Checkpoint(work / "checkpoint.npz", _run_id(plan), overwrite)
        batches = Batches(plan)
        with join_team(checkpoint.run, plan.config.batch_size) as team:
            fitter = Fitter(plan, batches, checkpoint, team)
            state = fitter.state
            status = f"resuming at step {state.steps}" if state.steps else "starting"
            report(fitter.progress, status)
            fitter.run(report)
            weights = fitter.network.get_weights()
        report(1.0, "making the int8 graph")
        if keras.backend.backend() == "tensorflow":
            write_model(plan, weights, state, out, overwrite, batches)
        else:
            # The int8 graph is converted from TensorFlow's, and a process has one backend.
            trained = {"plan": plan, "weights": weights, "state": state}
            run_apart(f"{__name__}:write_model", trained | {"out": out, "overwrite": overwrite})
    return ModelFolder.open(out)


def write_model(
    plan: Plan,
    weights: list[Floats],
    state: RunState,
    out: Path,
    overwrite: bool,
    batches: Batches | None = None,
) -> None:
    # Imported late: a machine that only lends its GPU needs neither TensorFlow nor NNCF.
    from yolo3_tiny_pv.training.packaging import package_model

    network = build_network(plan.info.network, plan.info.input_size, len(plan.info.classes))
    network.set_weights(weights)
    with atomic_folder(out) as scratch:
        mark_as_output(scratch)
        plot_history(state.history, scratch / HISTORY_PLOT)
        run = {"steps": state.steps, "seconds": round(state.seconds, 1), "history": state.history}
        package_model(network, plan, batches or Batches(plan), scratch, run)
        check_destination(out, overwrite)

"""Training: labelled images in, a model folder out."""

import hashlib
from pathlib import Path

from yolo3_tiny_pv.datasets.dataset import Dataset, fingerprint
from yolo3_tiny_pv.evaluation.plots import plot_history
from yolo3_tiny_pv.files import atomic_folder
from yolo3_tiny_pv.imagery.finding import mark_as_output
from yolo3_tiny_pv.inference.model_folder import HISTORY_PLOT, ModelFolder
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.checkpoints import Checkpoint
from yolo3_tiny_pv.training.config import TrainConfig
from yolo3_tiny_pv.training.destination import check_destination, claim_destination
from yolo3_tiny_pv.training.fitting import Fitter, Report
from yolo3_tiny_pv.training.packaging import package_model
from yolo3_tiny_pv.training.plan import Plan, make_plan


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


def run_plan(plan: Plan, out: Path, overwrite: bool, report: Report) -> ModelFolder:
    identity = plan.info.model_dump_json() + fingerprint(plan.held_out)
    run_id = hashlib.sha256(identity.encode()).hexdigest()
    with claim_destination(out, overwrite) as work:
        checkpoint = Checkpoint(work / "checkpoint.npz", run_id, overwrite)
        batches = Batches(plan)
        fitter = Fitter(plan, batches, checkpoint)
        state = fitter.state
        report(fitter.progress, f"resuming at step {state.steps}" if state.steps else "starting")
        fitter.run(report)
        report(1.0, "making the int8 graph")
        with atomic_folder(out) as scratch:
            mark_as_output(scratch)
            plot_history(state.history, scratch / HISTORY_PLOT)
            run = {
                "steps": state.steps,
                "seconds": round(state.seconds, 1),
                "history": state.history,
            }
            package_model(fitter.network, plan, batches, scratch, run)
            check_destination(out, overwrite)
    return ModelFolder.open(out)

"""Fine-tuning: a parent model and a site's labelled images in, a model folder out."""

from pathlib import Path

from yolo3_tiny_pv.datasets.dataset import Dataset
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.config import FinetuneConfig
from yolo3_tiny_pv.training.fitting import Report
from yolo3_tiny_pv.training.site_plan import make_site_plan
from yolo3_tiny_pv.training.train import run_plan


def finetune(
    parent: ModelFolder,
    data: Dataset,
    out: Path,
    config: FinetuneConfig | None = None,
    val: Dataset | None = None,
    overwrite: bool = False,
    report: Report = lambda *_: None,
) -> ModelFolder:
    """Adapt `parent` into `out`. `info.training` of the result compares the two."""
    plan = make_site_plan(parent, data, val, config or FinetuneConfig())
    return run_plan(plan, out, overwrite, report)

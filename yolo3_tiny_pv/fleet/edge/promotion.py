"""Whether a site takes a model: tune it, score it beside the one in use, keep the best."""

import shutil
from collections.abc import Callable

from yolo3_tiny_pv.datasets.dataset import Dataset
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.fleet.edge import history
from yolo3_tiny_pv.fleet.edge.intake import stored_labels
from yolo3_tiny_pv.fleet.edge.site import Site
from yolo3_tiny_pv.fleet.releases import keep_model, key_of
from yolo3_tiny_pv.fleet.samples import Split, seen_by, split_labels, to_score
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.apart import run_apart
from yolo3_tiny_pv.training.config import FinetuneConfig

WORK_FOLDER = ".tuning"


def _tune(
    site: Site, parent: ModelFolder, split: Split, report: Callable[[float, str], None]
) -> ModelFolder:
    """A run that was killed is resumed, if the model and the labels are still the same."""
    arguments = {
        "parent": parent,
        "data": Dataset(site.images, split.training),
        "val": Dataset(site.images, split.held_out),
        "out": site.home / WORK_FOLDER / "model",
        "config": FinetuneConfig.load(minutes=site.config.tune_minutes),
        "overwrite": True,
    }
    function = "yolo3_tiny_pv.training.finetune:finetune"
    return keep_model(run_apart(function, arguments, report, low_priority=True), site.models)


def consider(
    site: Site,
    offered: ModelFolder,
    version: int | None,
    report: Callable[[float, str], None],
    problems: list[str],
) -> bool:
    """Record a decision on `offered`. False if tuning was cut short and is worth another try."""
    origin, is_settled = key_of(offered), True
    seen = seen_by([offered, history.model_in_use(site)])
    split = split_labels(stored_labels(site), site.images, seen)
    contenders = {"as published" if version else "untuned": offered}
    if split.held_out and site.config.tune:
        try:
            contenders["tuned"] = _tune(site, offered, split, report)
        except (InputError, OSError) as error:
            problems.append(f"could not fine-tune: {error}")
            is_settled = isinstance(error, InputError)

    in_use = history.usable(site)[-1]
    current = ModelFolder.open(site.models / in_use.model)
    if samples := to_score(split.held_out):
        scores = {
            name: score_samples(Detector.load(model), samples)[0].map50
            for name, model in (contenders | {"in use": current}).items()
        }
        best = max(contenders, key=scores.__getitem__)
        map50, chosen, accepted = scores[best], contenders[best], scores[best] >= scores["in use"]
        figures = ", ".join(f"{score:.3f} {name}" for name, score in scores.items())
        reason = f"mAP50 on {len(samples)} held-out images: {figures}"
    else:
        # A model that someone made for this site is not given up unchecked.
        is_local = in_use.reason == history.OWN_MODEL or in_use.model != in_use.origin
        map50, chosen, accepted = None, offered, not is_local or origin == in_use.model
        if accepted:
            Detector.load(offered).backend().run([], 1)  # It must at least compile here.
        reason = "too few labelled images here to check it"

    state = history.USABLE if accepted else history.REFUSED
    with site.db.transaction():
        # Tuning takes minutes, in which someone may have rolled back.
        if history.usable(site)[-1] != in_use or history.is_rolled_back(site, origin):
            return False
        history.record(site, key_of(chosen), origin, version, map50, state, reason)
    if is_settled:
        shutil.rmtree(site.home / WORK_FOLDER, ignore_errors=True)
    return is_settled

"""A plan that goes on training a model, on its base data and on several sites' together."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from yolo3_tiny_pv.datasets.dataset import Sample, count_boxes
from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.config import SMALL_NETWORKS, Recipe, TrainConfig
from yolo3_tiny_pv.training.plan import Inheritance, Plan, Source, is_grey, plan_for
from yolo3_tiny_pv.training.site_schedule import ADAMW_SHARE, NEW_IMAGERY_VIEWS

# A higher rate or a longer run wears away what the parent knows of rare classes.
RATE, WEIGHT_DECAY, AVERAGING = 0.001, 0.1, 0.1
EPOCHS, FEWEST_STEPS = 20, 1000
# However many sites there are, the base data fills this much of each batch.
LEAST_BASE_SHARE = 0.5
# A site is drawn by the root of its number of images, times this: the model knows the base.
SITE_BOOST = 1.5
# Where a class was not looked for, a missing box counts this much: too little to unlearn what other
# images show of the class. In new imagery the model's boxes of it are mostly false alarms.
UNLABELLED_WEIGHT, UNLABELLED_WEIGHT_IF_NEW = 0.05, 0.3


class Contribution(NamedTuple):
    """One site's training images, each with the classes that were looked for in it."""

    samples: list[tuple[Sample, frozenset[str]]]
    new_imagery: bool


def _site_sources(site: Contribution, spellings: dict[str, str]) -> list[Source]:
    by_classes: dict[frozenset[str], list[Sample]] = {}
    for sample, names in site.samples:
        looked_for = frozenset(spellings[k] for k in map(class_key, names) if k in spellings)
        renamed = replace(sample, truth=sample.truth.renamed(spellings.values()))
        by_classes.setdefault(looked_for, []).append(renamed)
    per_image = SITE_BOOST / math.sqrt(max(len(site.samples), 1))
    views = NEW_IMAGERY_VIEWS if site.new_imagery else {}
    unlabelled = UNLABELLED_WEIGHT_IF_NEW if site.new_imagery else UNLABELLED_WEIGHT
    return [
        Source(samples, sorted(names), unlabelled, per_image * len(samples), views)
        for names, samples in by_classes.items()
    ]


def make_retrain_plan(
    parent: ModelFolder,
    base: list[Sample],
    sites: Sequence[Contribution],
    held_out: list[Sample],
    recipe: Recipe,
) -> Plan:
    """The parent's classes, size, scale and anchors stay. A site's new classes are added."""
    known, spellings = parent.info, {class_key(name): name for name in parent.info.classes}
    for name in count_boxes(base + [sample for site in sites for sample, _ in site.samples]):
        spellings.setdefault(class_key(name), name)
    base = [replace(sample, truth=sample.truth.renamed(spellings.values())) for sample in base]
    sources = [source for site in sites for source in _site_sources(site, spellings)]
    least_weight = sum(s.weight for s in sources) * LEAST_BASE_SHARE / (1 - LEAST_BASE_SHARE)
    weight = max(math.sqrt(len(base)), least_weight)
    sources.append(Source(base, list(count_boxes(base)), UNLABELLED_WEIGHT, weight))

    training = [sample for source in sources for sample in source.samples]
    epochs = max(EPOCHS, math.ceil(FEWEST_STEPS * recipe.batch_size / len(training)))
    rate = RATE if known.network in SMALL_NETWORKS else RATE * ADAMW_SHARE
    config = TrainConfig.model_validate(
        {"learning_rate": rate, "weight_decay": WEIGHT_DECAY, "averaging": AVERAGING}
        | recipe.model_dump(exclude_unset=True)
        | {"epochs": recipe.epochs or epochs}
        | known.model_dump(include={"network", "input_size", "scale", "anchors", "nms_iou"})
    )
    plan = plan_for(training, held_out, config, list(spellings.values()))
    plan.info.parent = parent.id
    if not all(is_grey(source.samples) for source in sources):
        plan.info.imagery.colour = "colour"
    plan.info.training["transfer"] = {"strategy": "retrain", "sites": len(sites)}
    heritage = Inheritance(parent, trainable_layers=None, same_imagery=True, kept=[], dormant=[])
    return replace(plan, inheritance=heritage, sources=sources)

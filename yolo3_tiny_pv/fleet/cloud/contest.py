"""One round's data and rivals: training a candidate on some sites, and scoring it on all."""

import hashlib
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from yolo3_tiny_pv.datasets.dataset import Dataset, Sample, count_boxes, fingerprint
from yolo3_tiny_pv.evaluation.comparison import FEWEST_FOR_VERDICT, compare_scores
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.evaluation.metrics import Scores
from yolo3_tiny_pv.fleet.cloud.records import BASE, Attempt, Comparison, DataUsed, Standing
from yolo3_tiny_pv.fleet.cloud.registry import Cloud
from yolo3_tiny_pv.fleet.releases import Version
from yolo3_tiny_pv.fleet.samples import Split, seen_by, split_labels, to_score
from yolo3_tiny_pv.inference.detector import Detector
from yolo3_tiny_pv.inference.model_folder import INFO_FILE, ModelFolder
from yolo3_tiny_pv.training.apart import run_apart
from yolo3_tiny_pv.training.config import Recipe
from yolo3_tiny_pv.training.plan import split_samples
from yolo3_tiny_pv.training.retrain_plan import Contribution, make_retrain_plan
from yolo3_tiny_pv.training.site_plan import fits_parent

LOADED_RIVALS = 4


class Contest:
    def __init__(
        self,
        cloud: Cloud,
        current: Version,
        standing: Standing,
        base: Dataset,
        sites: Collection[str],
        recipe: Recipe,
    ) -> None:
        self._recipe, self.parent = recipe, cloud.model(current)
        versions = {n: one.current for n, one in cloud.standing_versions().items()}
        previous = max((n for n in versions if n < current.number), default=current.number)
        self._rivals: dict[str, list[int]] = {}
        for scope in BASE, *sites:
            best = standing.best.get(scope)
            best = best if best is not None and best in versions else previous
            self._rivals[scope] = list(dict.fromkeys([current.number, best]))
        numbers = {number for rivals in self._rivals.values() for number in rivals}
        models = {number: cloud.model(versions[number]) for number in numbers}
        self._detector = lru_cache(LOADED_RIVALS)(lambda number: Detector.load(models[number]))
        self._rival_scores = cache(self._score_rival)

        seen = seen_by(models.values())
        self.splits = {BASE: Split(*split_samples(base, None, recipe.holdout, seen))}
        self._looked_for: dict[tuple[str, str], frozenset[str]] = {}
        for site in sites:
            if labels := cloud.mirror.fetch_labelled(site):
                self.splits[site] = split_labels(labels, cloud.mirror.images(site), seen)
                everything = frozenset(name for label in labels for name in label.classes)
                for label in labels:
                    self._looked_for[site, label.image] = frozenset(label.classes) or everything
        # Two sites, or a site and the base data, may hold the same image.
        held = {s.sha256 for split in self.splits.values() for s in split.held_out}
        held |= {sample.sha256 for sample in base.part("test")}
        for scope, split in self.splits.items():
            training = [sample for sample in split.training if sample.sha256 not in held]
            self.splits[scope] = replace(
                split, training=training, held_out=to_score(split.held_out)
            )

        self.new_imagery = set(standing.new_imagery)
        for site in self.splits.keys() - {BASE} - self.new_imagery:
            training = self.splits[site].training
            if training and not fits_parent(self._detector(current.number), training):
                self.new_imagery.add(site)

    def _score_rival(self, scope: str, number: int) -> Scores:
        return score_samples(self._detector(number), self.splits[scope].held_out)[0]

    def train(
        self, without: Collection[str], folder: Path, report: Callable[[float, str], None]
    ) -> ModelFolder:
        splits = {scope: split for scope, split in self.splits.items() if scope not in without}
        sites = [
            Contribution(
                [(sample, self._looked_for[site, sample.sha256]) for sample in split.training],
                site in self.new_imagery,
            )
            for site, split in splits.items()
            if site != BASE
        ]
        held_out = [sample for split in splits.values() for sample in split.held_out]
        plan = make_retrain_plan(self.parent, splits[BASE].training, sites, held_out, self._recipe)
        identity = plan.info.model_dump_json() + fingerprint(held_out)
        out = folder / hashlib.sha256(identity.encode()).hexdigest()[:16]
        if not (out / INFO_FILE).exists():
            arguments = {"plan": plan, "out": out, "overwrite": True}
            run_apart("yolo3_tiny_pv.training.train:run_plan", arguments, report, backend=None)
        return ModelFolder.open(out)

    def score(self, model: ModelFolder, without: Collection[str]) -> Attempt:
        detector = Detector.load(model)
        attempt = Attempt(model=model.id, data={}, comparisons={}, agreement={})
        for scope, split in self.splits.items():
            if scope not in without:
                used = DataUsed(fingerprint=fingerprint(split.training), images=len(split.training))
                attempt.data[scope] = used
            if split.held_out:
                attempt.comparisons[scope] = self._compare(detector, scope, split.held_out)
            if scope == BASE or scope in without:
                continue
            if sum(bool(len(sample.truth)) for sample in split.held_out) >= FEWEST_FOR_VERDICT:
                attempt.agreement[scope] = attempt.comparisons[scope][0].map50
            elif count_boxes(everything := to_score(split.training + split.held_out)):
                attempt.agreement[scope] = round(score_samples(detector, everything)[0].map50, 4)
        return attempt

    def _compare(self, detector: Detector, scope: str, samples: list[Sample]) -> list[Comparison]:
        scores, groups = score_samples(detector, samples)[0], [sample.group for sample in samples]
        comparisons = []
        for number in self._rivals[scope]:
            result = compare_scores(scores, self._rival_scores(scope, number), groups)
            comparisons.append(
                Comparison(
                    against=number,
                    images=result["images"],
                    map50=result["mAP50"],
                    their_map50=result["parent_mAP50"],
                    gain_interval=result["gain_interval"],
                    verdict=result["verdict"],
                )
            )
        return comparisons

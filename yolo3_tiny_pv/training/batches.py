"""Batches of augmented views, from images that need not fit in memory."""

from collections import Counter
from functools import partial

import numpy as np

from yolo3_tiny_pv.boxes import Floats, Pixels
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.imagery.decoding import read_image, size_of
from yolo3_tiny_pv.inference.tiling import pass_scales, rescale
from yolo3_tiny_pv.training.augmentation import View, compose_view
from yolo3_tiny_pv.training.config import Augmentation
from yolo3_tiny_pv.training.plan import Plan, Source
from yolo3_tiny_pv.training.targets import Targets, build_targets

# An image whose rarest class is 4 times rarer than the commonest is drawn 4**0.5 times as often.
RARITY_POWER = 0.5
# How often a frame that detection tiles is shown whole instead, as detection also does.
WHOLE_FRAME_SHARE = 0.25


def _cumulative_chances(samples: list[Sample]) -> Floats:
    labels = [set(sample.truth.labels.tolist()) for sample in samples]
    images_with = Counter(name for names in labels for name in names)
    commonest = max(images_with.values(), default=1)
    rarest = np.array([min((images_with[n] for n in names), default=commonest) for names in labels])
    chances = np.cumsum((commonest / rarest) ** RARITY_POWER)
    return np.asarray(chances / chances[-1])


class Batches:
    """A batch depends only on the seed and its step, so a resumed run sees what it would have."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._grid = plan, plan.grid
        self._class_ids = {name: index for index, name in enumerate(plan.info.classes)}
        self._sources = plan.sources or [Source(plan.training, plan.info.classes)]
        self._chances = [_cumulative_chances(source.samples) for source in self._sources]
        weights = np.cumsum([source.weight for source in self._sources])
        self._source_chances = weights / weights[-1]
        # Draws are random, so keeping the first images is as good as any rule of eviction.
        self._cache: dict[tuple[Sample, float], View] = {}
        self._cache_room = plan.config.cache_mb * 1_000_000

    def _load(self, sample: Sample, scale: float) -> View:
        if view := self._cache.get((sample, scale)):
            return view
        pixels, truth = rescale(read_image(sample.path), scale), sample.truth
        xyxy = truth.xyxy * np.tile(np.divide(size_of(pixels), truth.size_wh), 2)
        view = View(pixels, xyxy, np.array([self._class_ids[name] for name in truth.labels], int))
        if pixels.nbytes <= self._cache_room:
            self._cache[sample, scale] = view
            self._cache_room -= pixels.nbytes
        return view

    def _draw(self, source: int, rng: np.random.Generator) -> View:
        info, samples = self._plan.info, self._sources[source].samples
        sample = samples[int(np.searchsorted(self._chances[source], rng.random()))]
        scales = pass_scales(sample.truth.size_wh, info.input_size, info.scale)
        return self._load(sample, scales[0] if rng.random() < WHOLE_FRAME_SHARE else scales[-1])

    def batch(
        self,
        step: int,
        augmentation: Augmentation,
        rows: range | None = None,
        by_source: bool = False,
    ) -> tuple[Pixels, Targets]:
        """A step's batch, or some `rows` of it. `by_source` applies each source's own views."""
        config, classes = self._plan.config, self._plan.info.classes
        rows = rows or range(config.batch_size)
        images = np.empty((len(rows), config.input_size, config.input_size, 3), np.uint8)
        labels, background = [], []
        for row, canvas in zip(rows, images, strict=True):
            rng = np.random.default_rng([config.seed, step, row])
            index = int(np.searchsorted(self._source_chances, rng.random()))
            source = self._sources[index]
            settings = augmentation.model_copy(update=source.views if by_source else None)
            view = compose_view(partial(self._draw, index, rng), canvas, rng, settings)
            labels.append((view.xyxy, view.class_ids))
            background.append(
                np.where(np.isin(classes, source.labelled), 1, source.unlabelled_weight)
            )
        targets = build_targets(labels, self._grid, rows.start)
        if self._plan.sources:
            targets["background"] = np.array(background, np.float32)[:, None]
        return images, targets

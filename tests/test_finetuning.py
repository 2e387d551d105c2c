from dataclasses import replace

import cv2
import numpy as np
import pytest

from yolo3_tiny_pv import Detections, Detector, InputError
from yolo3_tiny_pv.datasets.formats.voc import voc_text
from yolo3_tiny_pv.datasets.formats.yolo import yolo_text
from yolo3_tiny_pv.datasets.generated import generate_module
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.evaluate import evaluate_model, score_samples
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.models.networks import build_network
from yolo3_tiny_pv.models.predictor import build_predictor
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.checkpoints import Checkpoint
from yolo3_tiny_pv.training.config import FinetuneConfig
from yolo3_tiny_pv.training.finetune import finetune
from yolo3_tiny_pv.training.fitting import Fitter
from yolo3_tiny_pv.training.keras_backend import load_predictor
from yolo3_tiny_pv.training.site_plan import make_site_plan
from yolo3_tiny_pv.training.sizing import tile_count
from yolo3_tiny_pv.training.transfer import start_from_parent

from support import PIXELS, SIZE, encode, run_offline, write_files


def site(folder, count, change, seed=0, size=SIZE):
    """Generated modules, changed by a function of the pixels, their labels and a generator."""
    rng = np.random.default_rng([99, seed])
    for index in range(count):
        pixels, truth = change(*generate_module(rng, size, defects=2), rng)
        labels = voc_text(f"{index}.png", truth)
        write_files(folder, {f"{index}.png": encode(pixels), f"{index}.xml": labels})
    return load_dataset(folder)


def with_a_ring(pixels, truth, rng):
    """A defect that the parent does not know. It is the only one that the site labels."""
    x, y = rng.integers(16, SIZE - 16, 2).tolist()
    pixels = cv2.circle(pixels.copy(), (x, y), 9, (20, 20, 20), 2)
    return pixels, Detections.labelled([x - 10, y - 10, x + 10, y + 10], ["ring"], truth.size_wh)


def in_false_colour(pixels, truth, _):
    labelled = truth.select(np.isin(truth.labels, ["hot_spot", "crack"]))
    return cv2.applyColorMap(pixels, cv2.COLORMAP_INFERNO), labelled.renamed(["Hot Spot"])


@pytest.fixture(scope="module")
def parent(model):
    return ModelFolder.open(model)


@pytest.fixture(scope="module")
def rings(tmp_path_factory):
    return site(tmp_path_factory.mktemp("rings"), 20, with_a_ring)


def test_a_new_class_is_learnt_and_the_unlabelled_ones_are_kept(parent, rings, generated, tmp_path):
    child = finetune(parent, rings, tmp_path / "child", FinetuneConfig(epochs=90))
    assert child.info.classes == [*parent.info.classes, "ring"]
    assert evaluate_model(child, site(tmp_path / "new", 12, with_a_ring, 1)).report["mAP50"] > 0.9
    unseen = load_dataset(generated / "unseen")
    before, after = (evaluate_model(one, unseen).report for one in (parent, child))
    assert after["mAP50"] > before["mAP50"] - 0.05
    assert after["not_fitting"] == 0
    transfer = child.info.training["transfer"]
    same, all_of_parents = transfer["kept_detections"]
    assert same >= 0.85 * all_of_parents > 20
    assert set(parent.seen_images().trained) < set(child.seen_images().trained)


def test_the_command_adapts_to_new_imagery_and_says_what_it_did(model, parent, tmp_path):
    site(tmp_path / "site", 40, in_false_colour, size=256)
    options = "--data", tmp_path / "site", "--epochs", 30, "--out", tmp_path / "child"
    said = run_offline("finetune", "--model", model, *options).stdout
    assert "new imagery, with no labelled broken_grid, shadow" in said
    assert "95% bootstrap" in said
    child = ModelFolder.open(tmp_path / "child")
    assert child.info.classes == ["broken_grid", "crack", "Hot Spot", "shadow"]
    assert (child.info.input_size, child.info.imagery.colour) == (256, "colour")
    unseen = site(tmp_path / "unseen", 20, in_false_colour, seed=1, size=256)
    report = evaluate_model(child, unseen).report
    assert (report["mAP50"] > 0.9, report["not_fitting"]) == (True, 0)
    assert score_samples(Detector.load(parent), unseen.samples)[0].map50 < report["mAP50"]
    assert not Detector.load(child).find(PIXELS).fit


@pytest.mark.parametrize(
    ("layers", "changing"),
    [(1, {"offsets", "logits"}), (2, {"offsets", "logits", "head_conv", "head_norm"})],
)
def test_frozen_weights_and_statistics_stay_bit_identical(parent, tmp_path, layers, changing):
    data = site(tmp_path / "site", 12, in_false_colour)
    config = FinetuneConfig(trainable_layers=layers, epochs=4, weight_decay=0.1)
    plan = make_site_plan(parent, data, None, config)
    fitter = Fitter(plan, Batches(plan), Checkpoint(tmp_path / "checkpoint.npz", "run"))
    fitter.run(lambda *_: None)
    before, after = load_predictor(parent), fitter.network
    changed = {
        layer.name
        for layer in after.layers
        if layer.weights
        for old, new in zip(before.get_layer(layer.name).weights, layer.weights, strict=True)
        if old.numpy().tobytes() != new.numpy().tobytes()
    }
    assert {"".join(c for c in name if not c.isdigit()) for name in changed} == changing
    assert len(changed) == 3 * len(changing)


def test_an_added_class_leaves_the_parents_answers(parent, rings):
    with pytest.raises(InputError, match="new anchors would erase broken_grid, crack"):
        make_site_plan(parent, rings, None, FinetuneConfig(anchors="new"))
    plan = make_site_plan(parent, rings, None, FinetuneConfig())
    network = build_network("slim", SIZE, 5)
    start_from_parent(network, plan)
    old, new = (
        p(PIXELS[None]) for p in (load_predictor(parent), build_predictor(network, plan.grid))
    )
    np.testing.assert_allclose(new["boxes"], old["boxes"], rtol=1e-4, atol=1e-3)
    np.testing.assert_allclose(new["logits"][..., :4], old["logits"], atol=1e-4)


@pytest.mark.parametrize(("box", "renewed"), [([9, 9, 40, 40], False), ([9, 9, 13, 180], True)])
def test_anchors_are_renewed_only_where_they_fit_badly(parent, tmp_path, box, renewed):
    data = site(tmp_path, 6, lambda p, t, _: (255 - p, Detections.labelled(box, ["x"], t.size_wh)))
    plan = make_site_plan(parent, data, None, FinetuneConfig())
    assert (plan.info.anchors != parent.info.anchors) == renewed


def test_large_frames_with_small_defects_are_tiled_as_far_as_the_budget_allows(parent, tmp_path):
    def tiny_box(pixels, truth, _):
        return 255 - pixels, Detections.labelled([9, 9, 15, 15], ["spot"], truth.size_wh)

    data = site(tmp_path, 3, tiny_box, size=1536)
    for budget in None, 60_000:
        info = make_site_plan(parent, data, None, FinetuneConfig(max_latency_ms=budget)).info
        assert (info.scale, tile_count((1536, 1536), info.input_size, info.scale) > 9) == (1, True)
    with pytest.raises(InputError, match=r"max_latency_ms is 0\.001, but these images need"):
        make_site_plan(parent, data, None, FinetuneConfig(max_latency_ms=0.001))


def test_no_image_that_the_parent_trained_on_is_held_out(parent, generated, tmp_path):
    data = load_dataset(generated / "train")
    plan = make_site_plan(parent, data, None, FinetuneConfig(holdout=0.5))
    assert {sample.sha256[:16] for sample in plan.held_out} == set(parent.seen_images().held_out)
    with pytest.raises(InputError, match="the parent was trained on these images"):
        make_site_plan(parent, replace(data, samples=plan.training), None, FinetuneConfig())


def test_classes_in_another_order_keep_their_rows_of_the_head(parent, tmp_path):
    names = parent.info.classes[::-1]
    for index in range(6):
        pixels, truth = generate_module(np.random.default_rng([98, index]), SIZE, defects=4)
        files = {f"{index}.png": encode(pixels), f"{index}.txt": yolo_text(truth, names)}
        write_files(tmp_path, files | {"classes.txt": "\n".join(names)})
    data = load_dataset(tmp_path)
    assert data.samples[-1].truth.labels.tolist() == truth.labels.tolist()
    assert make_site_plan(parent, data, None, FinetuneConfig()).info.classes == parent.info.classes


def test_contradictory_strategies_are_refused():
    assert FinetuneConfig.load(trainable_layers=2).strategy == "freeze"
    with pytest.raises(InputError, match="goes with the strategy 'freeze'"):
        FinetuneConfig.load(strategy="full", trainable_layers=2)

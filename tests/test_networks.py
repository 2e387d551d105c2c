import os

import keras
import numpy as np
import pytest
import tensorflow as tf

from yolo3_tiny_pv import Detector
from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.models.anchors import STRIDES, AnchorGrid
from yolo3_tiny_pv.models.blocks import BatchNorm
from yolo3_tiny_pv.models.networks import BODIES, build_network
from yolo3_tiny_pv.models.predictor import build_predictor
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.checkpoints import Checkpoint
from yolo3_tiny_pv.training.config import Augmentation, TrainConfig
from yolo3_tiny_pv.training.fitting import Fitter
from yolo3_tiny_pv.training.keras_backend import KerasBackend
from yolo3_tiny_pv.training.loss import detection_loss
from yolo3_tiny_pv.training.plan import make_plan


@pytest.mark.parametrize(
    ("name", "size", "least", "most"),
    [
        ("paper", 608, 15.5e6, 16.3e6),
        ("yolov3-tiny", 416, 8.6e6, 8.8e6),
        ("yolov3", 32, 61.4e6, 62e6),
        ("slim", 512, 0.4e6, 0.8e6),
        ("tiny-residual", 64, 15.5e6, 15.8e6),
        ("tiny-third-scale", 64, 8.8e6, 9.1e6),
        ("wide", 96, 2.4e6, 2.7e6),
        ("slim", 352, 0.4e6, 0.8e6),
    ],
)
def test_a_network_has_its_size_and_a_row_for_each_prior(name, size, least, most):
    network = build_network(name, size, class_count=4)
    priors = AnchorGrid(size, STRIDES[name], [(9, 9)] * 3 * len(STRIDES[name])).priors
    assert least < network.count_params() < most
    assert network.output["offsets"].shape == (None, len(priors), 4)
    assert network.output["logits"].shape == (None, len(priors), 4)


def test_the_fused_batch_norm_agrees_with_keras():
    x = np.random.default_rng(0).normal(3, 2, (4, 16, 16, 5)).astype(np.float32)
    fused, plain = BatchNorm(momentum=0.9), keras.layers.BatchNormalization(momentum=0.9)
    np.testing.assert_allclose(fused(x, training=True), plain(x, training=True), atol=1e-4)
    np.testing.assert_allclose(fused(x), plain(x), rtol=1e-3, atol=1e-3)


def test_boxes_are_float32_in_a_bfloat16_network():
    network = build_network("slim", 64, 1, "mixed_bfloat16")
    predictor = build_predictor(network, AnchorGrid(64, STRIDES["slim"], [(9, 9)] * 9))
    assert predictor.output["boxes"].dtype == "float32"
    assert keras.config.dtype_policy().name == "float32"


# `slim` learns in the `model` fixture, and `yolov3` takes a minute of CPU.
@pytest.mark.parametrize("name", BODIES if os.environ.get("PVDETECT_TEST_ALL") else ["paper"])
def test_a_network_overfits_a_few_generated_images(name, tmp_path):
    generate_dataset(tmp_path / "few", 4, 64, seed=3)
    generate_dataset(tmp_path / "other", 1, 64, seed=4)
    unchanged = Augmentation(**dict.fromkeys(Augmentation.model_fields, 0))
    config = TrainConfig(
        network=name, input_size=64, epochs=80, batch_size=4, augmentation=unchanged
    )
    plan = make_plan(load_dataset(tmp_path / "few"), load_dataset(tmp_path / "other"), config)
    fitter = Fitter(plan, Batches(plan), Checkpoint(tmp_path / "checkpoint.npz", name))
    fitter.run(lambda *_: None)
    detector = Detector(plan.info, KerasBackend(build_predictor(fitter.network, plan.grid)))
    assert score_samples(detector, plan.training)[0].map50 > 0.9


@pytest.mark.parametrize("name", ["yolov3", "yolov3-tiny"])
def test_the_loss_reaches_every_weight_of_a_baseline(name, tmp_path):
    generate_dataset(tmp_path, 8, 64, seed=3)
    data = load_dataset(tmp_path)
    plan = make_plan(data, None, TrainConfig(network=name, input_size=32, scale=0.5, batch_size=2))
    images, targets = Batches(plan).batch(0, Augmentation(mosaic=0))
    network = build_network(name, 32, len(plan.info.classes))
    with tf.GradientTape() as tape:
        loss = detection_loss(network(images, training=True), targets, plan.grid.priors)
    gradients = tape.gradient(loss, [variable.value for variable in network.trainable_variables])
    assert all(gradient is not None and np.isfinite(gradient).all() for gradient in gradients)
    assert np.abs(gradients[0]).max() > 0

import pytest
from hypothesis import settings

import yolo3_tiny_pv.models  # noqa: F401  (sets TensorFlow's environment before any test imports it)
from yolo3_tiny_pv import Detector
from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.export import export_model

from support import SIZE, run

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def generated(tmp_path_factory):
    """Generated images in `train` and `unseen`."""
    root = tmp_path_factory.mktemp("generated")
    generate_dataset(root / "train", 160, SIZE, seed=1)
    generate_dataset(root / "unseen", 32, SIZE, seed=2)
    return root


@pytest.fixture(scope="session")
def model(generated, tmp_path_factory):
    """A model that the command trained on the generated images."""
    out = tmp_path_factory.mktemp("models") / "generated"
    run("train", "--data", generated / "train", "--input-size", SIZE, "--epochs", 35, "--out", out)
    return out


@pytest.fixture(scope="session")
def detector(model):
    return Detector.load(model)


@pytest.fixture(scope="session")
def exported(model, tmp_path_factory):
    """Version 1 of `model`, named `pv`, in a repository that tests must not change."""
    return export_model(ModelFolder.open(model), tmp_path_factory.mktemp("repository"))

import os
import pkgutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

import yolo3_tiny_pv.models  # noqa: F401  (sets TensorFlow's environment before any test imports it)
from yolo3_tiny_pv import Detector
from yolo3_tiny_pv.datasets.generated import generate_dataset

from fleet_support import Fleet
from s3_support import s3_server
from support import SIZE, call

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100)
settings.load_profile("seeded")

IS_WORKER = "PYTEST_XDIST_WORKER" in os.environ
if IS_WORKER:
    # The workers fill the cores between them, and idle threads would only spin.
    for library in "TF_NUM_INTRAOP", "TF_NUM_INTEROP", "OMP_NUM", "OPENBLAS_NUM":
        os.environ.setdefault(f"{library}_THREADS", "1")


def pytest_collection_modifyitems(items):
    """One worker trains `model` at once, while the others run the files that do not need it."""
    waiting = [item for item in items if "model" in item.fixturenames]
    if IS_WORKER and waiting:
        files = {item.path for item in waiting}
        items.sort(key=lambda item: (item is not waiting[0], item.path in files))


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """A function of a name and a builder, which gives a path that all workers share.

    PVDETECT_TEST_CACHE names a folder that keeps these between runs. Builders write atomically.
    """
    base = tmp_path_factory.getbasetemp()
    root = Path(os.environ.get("PVDETECT_TEST_CACHE") or (base.parent if IS_WORKER else base))

    def build(name, builder):
        path = root.absolute() / name
        with FileLock(root / ".locks" / name):
            if not path.exists():
                builder(path)
        return path

    return build


@pytest.fixture(scope="session")
def generated(built_once):
    """Generated images in `train` and `unseen`."""
    built_once("generated/train", lambda out: generate_dataset(out, 160, SIZE, seed=1))
    return built_once("generated/unseen", lambda out: generate_dataset(out, 32, SIZE, 2)).parent


@pytest.fixture(scope="session")
def model(generated, built_once):
    """A model that the command trained on the generated images. Tests must not change it."""
    options = "--data", generated / "train", "--input-size", SIZE, "--epochs", 35
    return built_once("models/generated", lambda out: call("train", *options, "--out", out))


@pytest.fixture(scope="session")
def detector(model):
    return Detector.load(model)


@pytest.fixture(scope="session")
def exported(model, built_once):
    """Version 1 of `model`, named `pv`, in a repository that tests must not change."""
    return built_once(
        "repository/pv/1",
        lambda out: call("export", "--model", model, "--repository", out.parents[1]),
    )


@pytest.fixture(scope="session")
def s3(tmp_path_factory):
    with s3_server(tmp_path_factory.mktemp("s3")) as server:
        yield server


@pytest.fixture
def quick_training(monkeypatch):
    """The fleet trains in this process, which has TensorFlow loaded, and calibrates on less."""

    def run_here(function, arguments, report=None, **_):
        return pkgutil.resolve_name(function)(**arguments, **({"report": report} if report else {}))

    for module in "edge.promotion", "cloud.contest", "cloud.registry":
        monkeypatch.setattr(f"yolo3_tiny_pv.fleet.{module}.run_apart", run_here)
    monkeypatch.setattr("yolo3_tiny_pv.training.packaging.CALIBRATION_VIEWS", 24)
    monkeypatch.setattr("yolo3_tiny_pv.training.packaging.MOST_VIEWS", 96)


@pytest.fixture
def fleet(request, model, tmp_path):
    """An empty store: a folder, or a bucket for the indirect parameter "s3"."""
    if getattr(request, "param", "folder") == "folder":
        return Fleet(tmp_path, str(tmp_path / "store"), model)
    s3 = request.getfixturevalue("s3")
    return Fleet(tmp_path, s3.new_store(), model, s3)

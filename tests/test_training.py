import json
import re
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest

from yolo3_tiny_pv import InputError
from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.files import sha256_of
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.checkpoints import Checkpoint, RunState
from yolo3_tiny_pv.training.config import FinetuneConfig, TrainConfig
from yolo3_tiny_pv.training.destination import check_destination
from yolo3_tiny_pv.training.fitting import Fitter
from yolo3_tiny_pv.training.plan import make_plan

from support import ROOT, SIZE, call, run_offline, write_files


def test_the_model_folder_describes_its_training(model):
    folder = ModelFolder.open(model)
    info, seen = folder.info, folder.seen_images()
    assert (info.network, info.input_size, info.scale) == ("slim", SIZE, 1)
    assert (info.imagery.colour, info.imagery.median_size_wh) == ("grey", (SIZE, SIZE))
    assert (
        len({*seen.trained, *seen.held_out}) == info.data.images + info.data.held_out_images == 160
    )
    assert info.metrics["images"] == len(seen.held_out)
    assert info.metrics["mAP50"] > 0.9
    assert info.training["history"][-1]["epoch"] == pytest.approx(35, abs=0.1)
    assert info.files == {name: sha256_of(model / name) for name in info.files}
    assert (model / "history.png").read_bytes().startswith(b"\x89PNG")
    assert list(model.parent.iterdir()) == [model]


def test_a_model_or_a_users_files_are_never_overwritten_silently(model, generated, tmp_path):
    done = call("train", "--data", generated / "train", "--out", model, status=2)
    assert "pass --overwrite" in done.stderr
    with pytest.raises(InputError, match="not an empty folder"):
        check_destination(generated, overwrite=True)
    copy = shutil.copytree(model, tmp_path / "copy")
    check_destination(copy, overwrite=True)
    with pytest.raises(InputError, match=r"also holds notes\.txt"):
        check_destination(write_files(copy, {"notes.txt": ""}), overwrite=True)


def test_the_cloud_script_resumes_after_a_kill_and_exports_offline(generated, tmp_path):
    out, checkpoint = tmp_path / "model", tmp_path / "model.training" / "checkpoint.npz"
    script = [sys.executable, str(ROOT / "cloud" / "train.py")]
    options = ["--data", str(generated / "unseen"), "--out", str(out), "--input-size", "64"]
    options += ["--minutes", "0.1", "--repository", str(tmp_path / "repository")]
    with subprocess.Popen(script + options) as process:
        while not checkpoint.exists() and process.poll() is None:
            time.sleep(0.05)
        process.kill()
    assert not out.exists()

    said = run_offline(*options, command=script).stderr
    training = json.loads((out / "model.json").read_text())["training"]
    assert 0 < int(re.search(r"resuming at step (\d+)", said)[1]) < training["steps"]
    assert training["seconds"] >= 6
    assert sorted(tmp_path.iterdir()) == [out, tmp_path / "repository"]
    assert ModelFolder.open(tmp_path / "repository/pv").id == ModelFolder.open(out).id


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(generated, tmp_path):
    config = TrainConfig(input_size=64, epochs=4, precision="float32")
    plan = make_plan(load_dataset(generated / "unseen"), None, config)

    def fitter(name):
        return Fitter(plan, Batches(plan), Checkpoint(tmp_path / name, "run"))

    def keep_a_checkpoint(share, _):
        if share > 0.5 and not (tmp_path / "halfway.npz").exists():
            unbroken.save()
            shutil.copy(tmp_path / "unbroken.npz", tmp_path / "halfway.npz")

    unbroken = fitter("unbroken.npz")
    unbroken.run(keep_a_checkpoint)
    resumed = fitter("halfway.npz")
    assert 0.5 < resumed.progress < 1
    resumed.run(lambda *_: None)
    for pair in zip(unbroken.network.get_weights(), resumed.network.get_weights(), strict=True):
        np.testing.assert_allclose(*pair, atol=1e-4)


def test_another_runs_checkpoint_is_dropped_only_on_request(tmp_path):
    path = tmp_path / "checkpoint.npz"
    Checkpoint(path, "first").save(RunState(run="first", steps=9), [np.ones(3)])
    assert Checkpoint(path, "first", overwrite=True).load()[0].steps == 9
    assert Checkpoint(path, "second", overwrite=True).load()[0].steps == 0
    with pytest.raises(InputError, match="other data or settings"):
        Checkpoint(path, "second").load()
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(InputError, match="damaged"):
        Checkpoint(path, "first").load()


def test_images_past_the_cache_give_the_same_batches(generated):
    data = load_dataset(generated / "unseen")
    configs = [TrainConfig(input_size=SIZE, cache_mb=room) for room in (0, 100)]
    uncached, cached = (Batches(make_plan(data, None, config)) for config in configs)
    for step in 0, 1:
        images = [one.batch(step, configs[0].augmentation)[0] for one in (uncached, cached)]
        assert np.array_equal(*images)


def test_validation_and_test_images_and_their_copies_are_not_trained_on(tmp_path):
    for seed, split in enumerate(["train", "valid", "test"]):
        generate_dataset(tmp_path / split, 6, 128, seed)
    for split in "valid", "test":
        shutil.copytree(tmp_path / split, tmp_path / "train" / f"copies{len(split)}")
    plan = make_plan(load_dataset(tmp_path), None, TrainConfig(input_size=128))
    assert [sample.path.parent.name for sample in plan.training] == ["train"] * 6
    assert [sample.path.parent.name for sample in plan.held_out] == ["valid"] * 6


@pytest.mark.parametrize(("size", "least", "most"), [(256, 0.5, 0.5), (1536, 0.2, 0.4)])
def test_frames_are_shrunk_only_as_far_as_their_boxes_allow(tmp_path, size, least, most):
    generate_dataset(tmp_path / "set", 6, size)
    plan = make_plan(load_dataset(tmp_path), None, TrainConfig(input_size=128))
    assert least <= plan.info.scale <= most


@pytest.mark.parametrize("path", sorted((ROOT / "configs").glob("*.yaml")), ids=lambda p: p.stem)
def test_each_recipe_loads(path):
    if path.stem.startswith("finetune"):
        assert FinetuneConfig.load(path).strategy == path.stem.split("-")[1]
    else:
        shipped = {"generic": "slim", "generic-large": "wide"}
        assert TrainConfig.load(path).network == shipped.get(path.stem, path.stem)


def test_the_slim_recipe_is_the_defaults_and_the_paper_recipe_the_papers():
    assert TrainConfig.load(ROOT / "configs/slim.yaml") == TrainConfig()
    paper = TrainConfig.load(ROOT / "configs/paper.yaml", epochs=None, batch_size=2)
    assert (paper.input_size, paper.epochs, paper.batch_size) == (608, 500, 2)
    assert (paper.anchors[0], paper.anchors[-1]) == ((3, 17), (397, 413))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lerning_rate: 1e-3", "unknown setting 'lerning_rate'; did you mean 'learning_rate'"),
        ("augmentation: {mosiac: 0}", "did you mean 'mosaic'"),
        ("input_size: 500", "input_size: .*multiple of 32"),
        ("anchors: [[1, 2]]", "slim takes 9 anchors, not 1"),
        ("epochs: [", "not valid YAML"),
        ("- 1", "expected lines of"),
    ],
)
def test_a_bad_recipe_names_the_setting(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"recipe\.yaml: .*{message}"):
        TrainConfig.load(write_files(tmp_path, {"recipe.yaml": text}) / "recipe.yaml")

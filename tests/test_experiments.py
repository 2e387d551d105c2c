"""The paper's experiments: their bookkeeping, and that the docs show what was saved."""

import json
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from benchmarks.experiments import fitting, network_report
from benchmarks.experiments.__main__ import app
from benchmarks.experiments.budgets import NetworkSettings
from benchmarks.experiments.network_runs import run_network
from benchmarks.experiments.peer_data import write_peer_data
from benchmarks.experiments.results import Results
from benchmarks.experiments.transfer_report import saving_table
from benchmarks.experiments.transfer_runs import draw_samples, split_source_and_target
from yolo3_tiny_pv import InputError
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.detections import Detections
from yolo3_tiny_pv.training import fitting as loop
from yolo3_tiny_pv.training.config import TrainConfig
from yolo3_tiny_pv.training.plan import make_plan

from support import ROOT


def samples_with(*labels):
    def sample(number, label):
        truth = Detections.labelled(np.ones((int(bool(label)), 4)), filter(None, [label]), (9, 9))
        return Sample(Path(), truth, str(number), f"copies {number // 2}")

    return [sample(*pair) for pair in enumerate(labels)]


def test_only_missing_runs_are_run(tmp_path):
    results = Results(tmp_path / "runs.json", {"epochs": (1, 2)})
    results.add("done", {"mAP50": 0.5})
    job = partial("{1}".format, None)  # Gives the folder that it is handed.
    results.complete({"done": job, "missing one": job}, tmp_path / "work")
    folder = tmp_path / "work/runs/missing_one"
    assert results.runs() == {"done": {"mAP50": 0.5}, "missing one": str(folder)}
    assert not folder.exists()


def test_results_of_other_settings_or_formats_are_refused(tmp_path):
    file = tmp_path / "runs.json"
    Results(file, {"epochs": 1}).add("one", {})
    with pytest.raises(InputError, match="other settings"):
        Results(file, {"epochs": 2}).add("two", {})
    file.write_text(json.dumps(json.loads(file.read_text()) | {"format_version": 2}))
    with pytest.raises(InputError, match="format version 2"):
        Results(file, {"epochs": 1}).runs()


def test_a_larger_draw_adds_to_a_smaller_one():
    pool = samples_with(*["crack"] * 40, *[""] * 20)
    few, more = draw_samples(pool, 8, 0), draw_samples(pool, 20, 0)
    assert [len(sample.truth) for sample in few] == [1] * 8 + [0] * 2
    assert set(few) < set(more)
    assert set(few) != set(draw_samples(pool, 8, 1))
    with pytest.raises(InputError, match=r"41 images .* there are 40"):
        draw_samples(pool, 41, 0)


def test_the_target_shares_no_copy_with_a_source_and_has_no_hot_spot():
    pool = samples_with(*["crack", "crack", "crack", "hot_spot"] * 40)
    source, target = split_source_and_target(pool)
    assert target
    assert len(source) + len(target) == len(pool)
    assert not {sample.group for sample in source} & {sample.group for sample in target}
    assert all(int(sample.sha256) % 4 < 2 for sample in target)


def test_the_saving_is_in_epochs_to_nine_tenths_of_the_best():
    curves = {
        "From scratch": {20: np.array([[0.1, 0.2, 0.46, 0.5]]), 60: np.array([[0, 0, 0, 1.0]])},
        "Fine-tuned": {20: np.array([[0.5, 0.75, 0.8, 0.7]]), 60: np.array([[0.1, 0.1, 0.1, 0.1]])},
    }
    assert saving_table(curves, [1, 10, 40, 50]).splitlines()[2:] == [
        "| 20 | 40 | 10, saving 75% | 1, saving 98% |",
        "| 60 | 50 | 1, saving 98% | Never |",
    ]


def test_a_gain_is_paired_by_draw():
    draws = np.linspace(0.3, 0.9, 200)
    better = {"mAP50": 0.62, "resampled_mAP50": draws + 0.02}
    gain = network_report.gain(better, {"mAP50": 0.6, "resampled_mAP50": draws})
    assert gain == "+0.020 (+0.020 to +0.020)"


def test_the_peer_gets_the_same_boxes(tmp_path):
    generate_dataset(tmp_path / "ours", 12, 64, seed=1)
    theirs = load_dataset(write_peer_data(tmp_path / "ours", tmp_path / "theirs"))
    ours = {sample.sha256: sample.truth for sample in load_dataset(tmp_path / "ours").samples}
    assert len(theirs.samples) == len(ours)
    for sample in theirs.samples:
        assert sample.truth.labels.tolist() == ours[sample.sha256].labels.tolist()
        np.testing.assert_allclose(sample.truth.xyxy, ours[sample.sha256].xyxy, atol=0.01)


def test_a_killed_learning_curve_keeps_its_points(tmp_path, monkeypatch):
    generate_dataset(tmp_path / "data", 6, 64, seed=1)
    data = load_dataset(tmp_path / "data")
    config = TrainConfig(input_size=32, epochs=3, batch_size=2, optimizer="adamw")
    plan = make_plan(data, replace(data, samples=data.samples[:2]), config)
    steps = []

    def step(self, *_):
        if self.state.steps == 3 and "killed" not in steps:
            steps.append("killed")
            self.save()
            raise KeyboardInterrupt
        self.state.steps += 1
        steps.append(self.state.steps)

    # The number of steps stands in for the score, so the curve shows when each point was taken.
    scores = type("Scores", (), {"map50": property(lambda _: steps[-1])})
    monkeypatch.setattr(loop.Fitter, "_step", step)
    monkeypatch.setattr(fitting, "score_samples", lambda *_: [scores()])
    with pytest.raises(KeyboardInterrupt):
        fitting.learning_curve(plan, plan.held_out, [1, 2, 3], tmp_path)
    assert fitting.learning_curve(plan, plan.held_out, [1, 2, 3], tmp_path)["mAP50"] == [2, 4, 6]
    assert steps == [1, 2, 3, "killed", 4, 5, 6]


def test_a_networks_run_fills_the_tables_and_figures(tmp_path):
    for seed, split in enumerate(["train", "val"]):
        generate_dataset(tmp_path / split, 8, 64, seed)
    settings = NetworkSettings(epochs=1, batch_size=4, sizes=(32,))
    run = json.loads(json.dumps(run_network(tmp_path, "yolov3-tiny", 32, settings, tmp_path)))
    runs = {f"{network} {size}": run for network, size in settings.rows()}
    tables = network_report.network_tables(runs, {"paper 32": {"ms": 12.34}}, settings)
    assert tables.count("| +0.000 (+0.000 to +0.000) | 12.3 | 34.7 |") == 2
    val = load_dataset(tmp_path / "val").samples
    assert set(run["detections"]) <= {sample.path.name for sample in val}
    run["detections"] = {val[0].path.name: [["crack", 0.9, 5, 5, 20, 30]]}
    network_report.plot_networks(runs, settings, tmp_path / "networks.png")
    network_report.plot_detections(runs, 32, val, tmp_path / "detections.png")
    assert {"networks.png", "detections.png"} <= {path.name for path in tmp_path.iterdir()}


@pytest.mark.parametrize("name", ["networks", "transfer", "sources", "frontier"])
def test_the_docs_show_the_saved_results(name, tmp_path):
    options = [name, "--data", tmp_path / "not needed", "--out", tmp_path]
    CliRunner().invoke(app, list(map(str, options)), catch_exceptions=False)
    rows = [row for row in (tmp_path / f"{name}.md").read_text("utf-8").splitlines() if "|" in row]
    page = (ROOT / "docs/experiments.md").read_text(encoding="utf-8").splitlines()
    assert len(rows) > 4
    assert not [row for row in rows if row not in page]

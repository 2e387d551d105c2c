"""Data-parallel training on the JAX backend."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.inference.model_folder import ModelFolder

from support import call, free_ports

# Of the loss, relative. Sums are taken in another order, and each step amplifies the difference.
TOLERANCE = 0.03
OPTIONS = shlex.split(
    "train --data images --input-size 64 --batch-size 8 --epochs 8 --config ../r.yaml --out m"
)
# Compiling takes far longer than these few steps.
QUICK_JAX = {"KERAS_BACKEND": "jax", "XLA_FLAGS": "--xla_backend_optimization_level=0"}
# Prints the loss of each step, which the command shows only as a running mean.
PROGRAM = """
import sys
from yolo3_tiny_pv.cli.app import main
from yolo3_tiny_pv.training import fitting

def step(self, *batch, original=fitting.Fitter._step):
    original(self, *batch)
    print("step loss", self._losses[-1])

fitting.Fitter._step = step
if sys.argv.pop(1) == "alone":
    fitting.Fitter._record_history = lambda _: sys.exit(0)
    fitting.FIRST_SCORE_SECONDS = 1000
main()
"""


def start(role, folder, **environment):
    return subprocess.Popen(
        [sys.executable, "-c", PROGRAM, role, *OPTIONS],
        cwd=folder,
        env=os.environ | QUICK_JAX | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def losses_of(workers):
    try:
        outputs = [worker.communicate(timeout=400)[0] for worker in workers]
    finally:
        for worker in workers:
            worker.kill()
    assert [worker.returncode for worker in workers] == [0] * len(workers), outputs
    return [list(map(float, re.findall(r"step loss (\S+)", output))) for output in outputs]


def test_two_workers_reach_the_loss_of_one(tmp_path):
    (tmp_path / "r.yaml").write_text("optimizer: adamw")  # It compiles sooner than the default.
    for name in "one", "two":
        generate_dataset(tmp_path / name / "images", 40, 64)
    team = {
        "KERAS_DISTRIBUTION_JOB_ADDRESSES": f"127.0.0.1:{free_ports(1)[0]}",
        "KERAS_DISTRIBUTION_NUM_PROCESSES": "2",
    }
    first, second = losses_of(
        [start("team", tmp_path / "two", KERAS_DISTRIBUTION_PROCESS_ID=n, **team) for n in "01"]
    )
    [alone] = losses_of([start("alone", tmp_path / "one")])
    assert first == second
    assert len(first) == len(alone) == 36
    assert first[:2] == pytest.approx(alone[:2], rel=1e-3)
    assert sum(first[-18:]) == pytest.approx(sum(alone[-18:]), rel=TOLERANCE)
    assert sum(first[-9:]) < 0.9 * sum(first[:9])
    assert ModelFolder.open(tmp_path / "two/m").parts()


def test_several_processes_need_jax(tmp_path, monkeypatch):
    generate_dataset(tmp_path / "images", 12, 64)
    monkeypatch.setenv("KERAS_DISTRIBUTION_NUM_PROCESSES", "2")
    assert (
        "needs KERAS_BACKEND=jax"
        in call("train", "--data", "images", "--out", "m", cwd=tmp_path, status=2).stderr
    )

"""Input past each limit is refused by name. benchmarks/limits.py times the same cases."""

import json
import tracemalloc

import pytest

from benchmarks.limits import CASES, HEADER
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.config import TrainConfig
from yolo3_tiny_pv.training.plan import plan_for

from support import blotches, call, encode, write_files


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_the_refusal_names_the_limit(case, tmp_path):
    case.write(tmp_path)
    before = sorted(tmp_path.iterdir())
    done = call(*case.command.split(), cwd=tmp_path, status=2)
    assert "limit of" in done.stdout + done.stderr
    assert case.limit in done.stdout + done.stderr
    assert [path for path in sorted(tmp_path.rglob("*")) if path.is_file()] == before


def test_boxes_up_to_the_limit_are_all_used_in_little_memory(tmp_path):
    corners = [(6 * (n % 100), 6 * (n // 100)) for n in range(5000)]
    rows = "".join(f"a.png,cell,{x},{y},{x + 5},{y + 5}\n" for x, y in corners)
    write_files(tmp_path, {"a.png": encode(blotches(0, (600, 600))), "a.csv": HEADER + rows})
    assert json.loads(call("data", "check", tmp_path, "--json").stdout)["boxes"] == {"cell": 5000}
    config = TrainConfig(batch_size=1, scale=1)
    plan = plan_for(load_dataset(tmp_path).samples, [], config, ["cell"])
    tracemalloc.start()
    Batches(plan).batch(0, config.augmentation)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200_000_000

"""Training in a process of its own."""

import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.training.apart import run_apart

from fleet_support import wait_for

JOBS = """
import os, time
from filelock import FileLock

def count(upto, report):
    for step in range(upto):
        print("noise")
        report(step / upto, "counting")
    return upto

def die():
    os.write(2, b"out of memory")
    os._exit(9)

def linger():
    with FileLock("held.lock"):
        open("started", "w").close()
        time.sleep(600)
"""


@pytest.fixture(autouse=True)
def jobs(tmp_path, monkeypatch):
    (tmp_path / "jobs.py").write_text(JOBS)
    monkeypatch.chdir(tmp_path)


def test_progress_and_the_result_come_back():
    seen = []
    assert run_apart("jobs:count", {"upto": 2}, lambda *progress: seen.append(progress)) == 2
    assert seen == [(0, "counting"), (0.5, "counting")]


def test_errors_come_back_as_plain_ones():
    with pytest.raises(InputError, match="absent"):
        run_apart("yolo3_tiny_pv.files:read_text", {"path": Path("absent")})
    with pytest.raises(ChildProcessError, match="status 9: out of memory"):
        run_apart("jobs:die", {})


def test_the_child_ends_with_a_killed_parent():
    program = "from yolo3_tiny_pv.training.apart import *; run_apart('jobs:linger', {})"
    with subprocess.Popen([sys.executable, "-c", program]) as parent:
        wait_for(Path("started").exists)
        parent.kill()
    assert FileLock("held.lock").acquire(timeout=60)

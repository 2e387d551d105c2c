"""A sync or a publication in a child process, which is killed at a given moment."""

import multiprocessing
import os
import time
from pathlib import Path

from yolo3_tiny_pv.fleet.cloud.registry import publish
from yolo3_tiny_pv.fleet.edge.site import Site
from yolo3_tiny_pv.fleet.edge.sync import sync
from yolo3_tiny_pv.fleet.store import open_store
from yolo3_tiny_pv.inference.model_folder import ModelFolder

PRELOADED = (
    "fleet.bucket",
    "fleet.cloud.registry",
    "fleet.edge.promotion",
    "fleet.edge.surveys",
    "fleet.edge.sync",
)


def _work(environment, model, started):
    os.environ.update(environment)
    started.send(True)
    if model:
        publish(open_store(environment["PVDETECT_STORE"]), ModelFolder.open(model))
    else:
        with Site.open(Path(environment["PVDETECT_HOME"])) as site:
            outcome = sync(site)
        assert not outcome.problems
        assert not outcome.link_fault


def work_until(seconds, environment, model=None):
    """The time that it took, or None if it was killed. Children fork with all imported."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", *(f"yolo3_tiny_pv.{name}" for name in PRELOADED)])
    ours, theirs = context.Pipe()
    child = context.Process(target=_work, args=(environment, model, theirs))
    child.start()
    assert ours.poll(120)
    start = time.monotonic()
    child.join(seconds)
    child.kill()
    child.join()
    assert child.exitcode in (0, -9)
    return None if child.exitcode else time.monotonic() - start

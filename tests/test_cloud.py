"""The cloud: what it reads, when it retrains, and what it publishes."""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest

from yolo3_tiny_pv import Detector
from yolo3_tiny_pv.datasets.converting import write_dataset
from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.evaluate import score_samples
from yolo3_tiny_pv.fleet.cloud import registry
from yolo3_tiny_pv.fleet.cloud.running import Schedule, is_due, keep_running
from yolo3_tiny_pv.fleet.edge.site import Site
from yolo3_tiny_pv.fleet.edge.sync import sync
from yolo3_tiny_pv.fleet.layout import Shelf
from yolo3_tiny_pv.fleet.messages import Entry
from yolo3_tiny_pv.fleet.releases import latest_release
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.batches import Batches
from yolo3_tiny_pv.training.config import Recipe
from yolo3_tiny_pv.training.retrain_plan import UNLABELLED_WEIGHT, Contribution, make_retrain_plan

from fleet_support import variant, wait_for, write_labelled
from s3_support import SITES
from support import SIZE


@contextmanager
def opened(fleet):
    with registry.Cloud(fleet.store, fleet.root / "work") as cloud:
        yield cloud


def test_a_retrain_is_due_after_enough_labels_or_time_and_never_after_a_rollback(fleet):
    def due(**schedule):
        with opened(fleet) as cloud:
            return is_due(cloud, Schedule(**schedule))

    assert "cloud publish" in fleet.cloud("status", status=2).stderr
    fleet.cloud("publish", "--model", fleet.model)
    assert not due(every_hours=0)
    write_labelled(fleet.add_site("north") / "labels", range(3))
    fleet.edge("north", "sync")
    assert [due(new_labels=4), due(new_labels=3), due(every_hours=0)] == [False, True, True]
    done = fleet.cloud("run", "--once", "--data", fleet.root / "north/labels")
    assert done.stdout == "No retrain is due.\n"

    second = variant(fleet.model, fleet.root / "second")
    fleet.cloud("publish", "--model", second)
    fleet.cloud("rollback")
    assert not due(every_hours=0, new_labels=1)
    assert "are: none" in fleet.cloud("rollback", status=2).stderr
    assert "version 3" in fleet.cloud("publish", "--model", second).stdout
    assert due(new_labels=1)
    assert latest_release(fleet.store).withdrawn == []
    actions = [(one["version"], one["action"]) for one in fleet.status()["history"]]
    assert actions == [(1, "published"), (2, "published"), (1, "rolled back"), (3, "published")]


def test_a_round_that_a_rollback_overtakes_publishes_nothing(fleet):
    for name in "first", "second":
        fleet.cloud("publish", "--model", variant(fleet.model, fleet.root / name))
    at_start = latest_release(fleet.store)
    record = registry.read_record(fleet.store, at_start)
    fleet.cloud("rollback")
    with pytest.raises(registry.ChangedMeanwhileError):
        registry.append(fleet.store, at_start, "published", at_start.current, record)
    assert fleet.status()["version"] == 1


def test_the_loop_outlives_a_failing_step():
    stop, calls = threading.Event(), []

    def step():
        calls.append(None)
        if len(calls) < 3:
            raise ConnectionError
        stop.set()

    keep_running(step, Schedule(poll_seconds=0.001), stop)
    assert len(calls) == 3


def test_damaged_uploads_are_named_and_hold_up_nothing_else(fleet):
    fleet.cloud("publish", "--model", fleet.model)
    write_labelled(fleet.add_site("north") / "labels", range(4))
    fleet.edge("north", "sync")
    shelf, (first, second, *_) = Shelf.of_site(fleet.store, "north"), fleet.items("north", "label")
    fleet.store.write(f"sites/north/blobs/{first.image}", b"other bytes")
    not_an_image = second.model_copy(update={"image": shelf.put_blob(b"text")})
    outside = second.model_copy(update={"size_wh": (2, 2)})
    entries = (
        b"{",
        Entry(items=[not_an_image]).encode(),
        Entry.model_construct(items=[outside]).encode(),
    )
    for number, content in enumerate([*entries, b'{"format_version": 2}', b'{"items": []}'], 2):
        shelf.append(number, content)
    fleet.store.write(shelf.status_key, b"[]")
    with opened(fleet) as cloud:
        cloud.mirror.update()
        assert len(cloud.mirror.fetch_labelled("north")) == 3
        assert cloud.mirror.db.value("SELECT cursor FROM sites") == 4
    problems = "\n".join(fleet.status()["sites"]["north"]["problems"])
    causes = "Invalid JSON", "outside its image", "upgrade", "its hash", "not a JPEG", "status.json"
    assert [cause for cause in causes if cause not in problems] == []


def test_a_class_that_a_site_did_not_look_for_is_hardly_background_there(model, generated):
    parent, base = ModelFolder.open(model), load_dataset(generated / "unseen").samples
    cracks = [
        replace(
            sample, truth=sample.truth.select(sample.truth.labels == "crack").renamed(["Crack"])
        )
        for sample in base
    ]
    site = Contribution([(sample, frozenset(["Crack"])) for sample in cracks], new_imagery=False)
    plan = make_retrain_plan(parent, base, [site], base[:2], Recipe(batch_size=32))
    assert plan.info.classes == parent.info.classes
    _, targets = Batches(plan).batch(0, plan.config.augmentation)
    weights, crack = targets["background"][:, 0], parent.info.classes.index("crack")
    assert (weights[:, crack] == 1).all()
    assert np.unique(np.delete(weights, crack, 1)) == pytest.approx([UNLABELLED_WEIGHT, 1])
    boxes = targets["weight"] > 0
    assert (weights[targets["image"][boxes], targets["class_id"][boxes]] == 1).all()


def shuffled_site(out, images):
    generate_dataset(out.with_name("unshuffled"), images, SIZE, seed=12, false_colour=True)
    samples = load_dataset(out.with_name("unshuffled")).samples
    moved = zip(samples, samples[1:] + samples[:1], strict=True)
    write_dataset([replace(sample, truth=other.truth) for sample, other in moved], out)


@pytest.mark.parametrize("fleet", ["s3"], indirect=True)
def test_a_round_beside_a_bad_site_and_eight_that_sync(fleet, generated, quick_training):
    """North's labels reach a site that has none, and south's shuffled ones are set aside."""
    root, repository = fleet.root, fleet.root / "repository"
    fleet.cloud("publish", "--model", fleet.model)
    generate_dataset(fleet.add_site("north") / "labels/a", 50, SIZE, seed=11, false_colour=True)
    shuffled_site(root / "shuffled", 30)
    fleet.add_site("south", "--labels", root / "shuffled")
    for site in "north", "south":
        fleet.edge(site, "sync")
    others = SITES[2:]
    for number, site in enumerate(others):
        write_labelled(fleet.add_site(site) / "labels", range(5 * number, 5 * number + 5), 64)

    def sync_as(site):
        with Site.open(root / site) as own:
            return sync(own, store=fleet.s3.store(fleet.url, site))

    options = "--data", generated / "train", "--epochs", 3, "--repository", repository
    with ThreadPoolExecutor(9) as pool:
        retraining = pool.submit(fleet.cloud, "retrain", *options)
        wait_for(lambda: retraining.done() or list(root.glob("work/*/candidates/*")), 300)
        outcomes = list(pool.map(sync_as, others))
        assert "another retrain" in fleet.cloud("retrain", *options, status=2).stderr
        said = retraining.result().stdout
    assert [(one.sent, one.link_fault) for one in outcomes] == [({"label": 5}, None)] * 8
    assert "Set aside: south" in said
    assert "Version 2 is published" in said

    status = fleet.status()
    assert [status["sites"][site]["new_labels"] for site in SITES] == [0, 0] + [5] * 8
    assert "trained on its labels" in status["sites"]["south"]["set_aside"]
    second = status["history"][-1]
    assert (second["parent_version"], second["parent"]) == (1, ModelFolder.open(fleet.model).id)
    assert sorted(second["data"]) == ["base data", "north"]
    for name in os.listdir(status["model"]):
        assert b"north" not in ModelFolder.open(status["model"]).path.joinpath(name).read_bytes()
    excluded = [word for site in others for word in ("--exclude", site)]
    assert "No labels are new" in fleet.cloud("retrain", *options, *excluded).stdout

    fleet.edge("site-0", "init", "--store", fleet.url, "--site", "site-0", "--home", root / "new")
    fleet.edge("site-0", "sync", "--home", root / "new")
    taken = json.loads(fleet.edge("site-0", "status", "--json", "--home", root / "new").stdout)
    generate_dataset(root / "unseen", 30, SIZE, seed=13, false_colour=True)

    def score(model, folder):
        return score_samples(Detector.load(model), load_dataset(folder).samples)[0].map50

    assert score(taken["model"], root / "unseen") > score(fleet.model, root / "unseen") + 0.4
    assert score(taken["model"], generated / "unseen") > 0.85
    assert ModelFolder.open(repository / "pv").id == second["model"]
    fleet.cloud("rollback")
    assert ModelFolder.open(repository / "pv").id == ModelFolder.open(fleet.model).id

"""Kills, outages and full disks lose no sample, count none twice and break no model."""

import os
import random
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from yolo3_tiny_pv.files import sha256_of
from yolo3_tiny_pv.fleet.cloud.registry import publish
from yolo3_tiny_pv.fleet.edge import history
from yolo3_tiny_pv.fleet.edge.site import Site
from yolo3_tiny_pv.fleet.edge.sync import sync
from yolo3_tiny_pv.fleet.layout import Shelf
from yolo3_tiny_pv.fleet.releases import key_of, latest_release
from yolo3_tiny_pv.inference.model_folder import ModelFolder

from fleet_support import variant, write_labelled
from kill_support import work_until

on_both = pytest.mark.parametrize("fleet", ["folder", "s3"], indirect=True)
KILLS = {"sync": 40, "publish": 30, "promotion": 30}


def assert_sound(fleet, site="north"):
    with Site.open(fleet.root / site) as opened:
        assert history.model_in_use(opened).parts()
    if release := latest_release(fleet.store):
        assert all(map(Shelf(fleet.store, "models").blob, release.current.files.values()))


def assert_each_sent_once(fleet, labels):
    sent = [label.image for label in fleet.items("north", "label")]
    assert sorted(sent) == sorted(map(sha256_of, labels.glob("*.jpg")))
    assert all(map(Shelf.of_site(fleet.store, "north").blob, sent))
    assert fleet.status()["sites"]["north"]["samples"] == len(sent)


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
@on_both
def test_a_hundred_kills(fleet):
    rng, labels = random.Random(4), fleet.add_site("north", "--model", "generic") / "labels"
    site, cloud = fleet.environment("north"), fleet.environment("cloud")
    seeds, models = iter(range(10_000)), []

    def new_model():
        models.append(variant(fleet.model, fleet.root / f"model-{len(models)}"))
        return models[-1]

    def kill_often(stage, prepare, environment):
        """Each piece of work is killed until it gets through, at moments all over its length."""
        model = prepare()
        usual, kills = work_until(120, environment, model), 0
        while kills < KILLS[stage]:
            model = prepare()
            for attempt in range(100):
                seconds = rng.uniform(0, usual * (1 + attempt / 8))
                if (took := work_until(seconds, environment, model)) is not None:
                    usual = usual if attempt else took
                    break
                kills += 1
                assert_sound(fleet)
            assert took is not None

    def publish_one():
        publish(fleet.store, ModelFolder.open(new_model()))

    kill_often("publish", new_model, cloud)
    assert latest_release(fleet.store).versions == len(models)
    kill_often("promotion", publish_one, site)
    assert Path(fleet.status("north")["model"]).name == key_of(ModelFolder.open(models[-1]))
    with Site.open(fleet.root / "north") as opened:
        # New labels are not to start a promotion: that has had a stage of its own.
        opened.db.set("revisions", -10_000)
    kill_often("sync", lambda: write_labelled(labels, [next(seeds) for _ in range(3)], 64), site)
    assert_each_sent_once(fleet, labels)


@contextmanager
def failing_link(endpoint, most_bytes):
    """A relay to the server that goes dead after passing so many bytes up."""
    listener, left = socket.create_server(("127.0.0.1", 0)), [most_bytes]

    def pump(source, target, counts):
        with suppress(OSError):
            while (chunk := source.recv(4096)) and left[0] > 0:
                left[0] -= len(chunk) * counts
                target.sendall(chunk)
        for end in source, target:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        source.close()

    def accept():
        with suppress(OSError):
            while True:
                near = listener.accept()[0]
                far = socket.create_connection(("127.0.0.1", int(endpoint.rpartition(":")[2])))
                for ends in (near, far, 1), (far, near, 0):
                    threading.Thread(target=pump, args=ends, daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    with listener:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        listener.shutdown(socket.SHUT_RDWR)


@pytest.mark.parametrize("fleet", ["s3"], indirect=True)
def test_a_link_that_dies_in_mid_upload(fleet, monkeypatch):
    monkeypatch.setattr("yolo3_tiny_pv.fleet.bucket.RETRIES", 1)
    labels = fleet.add_site("north") / "labels"
    write_labelled(labels, range(9))
    fleet.cloud("publish", "--model", variant(fleet.model, fleet.root / "new"))
    for most_bytes in 0, 3_000, 20_000, 30_000:
        with (
            failing_link(fleet.s3.endpoint, most_bytes) as endpoint,
            fleet.acting_as("north"),
            Site.open(fleet.root / "north") as site,
        ):
            os.environ["AWS_ENDPOINT_URL"] = endpoint
            assert sync(site).link_fault
        assert_sound(fleet)
    assert fleet.store.names("sites/north/blobs")
    assert "Now using version 1" in fleet.edge("north", "sync").stdout
    assert_each_sent_once(fleet, labels)


@contextmanager
def small_disk(folder, megabytes):
    """Yields a function that leaves just so many bytes free."""
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]
    if sys.platform != "linux" or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("mounting a small disk needs root on Linux")

    def leave(free_bytes):
        (folder / ".filler").write_bytes(b"")
        room = os.statvfs(folder)
        (folder / ".filler").write_bytes(bytes(max(room.f_bavail * room.f_frsize - free_bytes, 0)))

    try:
        yield leave
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def attempt(fleet, site="north"):
    with suppress(OSError), fleet.acting_as(site), Site.open(fleet.root / site) as opened:
        outcome = sync(opened)
        return not (outcome.link_fault or outcome.problems)
    return False


@on_both
def test_a_full_disk_at_the_site(fleet):
    labels, new = fleet.root / "labels", variant(fleet.model, fleet.root / "new")
    write_labelled(labels, range(9))
    fleet.cloud("publish", "--model", new)
    with small_disk(fleet.root / "north", 40) as leave:
        fleet.add_site("north", "--labels", labels)
        leave(0)
        assert "site.db" in fleet.edge("north", "sync", status=2).stderr
        for free_bytes in 40_000, 80_000, 150_000, 300_000, 1_000_000, 3_000_000, 4_000_000:
            leave(free_bytes)
            assert not attempt(fleet)
            leave(1 << 30)
            assert_sound(fleet)
        assert attempt(fleet)
        assert Path(fleet.status("north")["model"]).name == key_of(ModelFolder.open(new))
    assert_each_sent_once(fleet, labels)


def test_a_full_disk_under_the_store(fleet):
    labels = fleet.add_site("north") / "labels"
    write_labelled(labels, range(9))
    with small_disk(Path(fleet.url), 20) as leave:
        fleet.cloud("publish", "--model", fleet.model)
        for free_bytes in 0, 20_000, 40_000:
            leave(free_bytes)
            assert not attempt(fleet)
        new = variant(fleet.model, fleet.root / "new")
        assert "No space" in fleet.cloud("publish", "--model", new, status=2).stderr
        assert_sound(fleet)
        leave(1 << 30)
        assert attempt(fleet)
        assert_each_sent_once(fleet, labels)

"""A site: what it sends, and which models it takes."""

import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from yolo3_tiny_pv.fleet.edge import detecting
from yolo3_tiny_pv.fleet.releases import key_of, latest_release
from yolo3_tiny_pv.inference.model_folder import ModelFolder

from fleet_support import blind, variant, wait_for, write_labelled
from support import CLEAN, JPEG, PVDETECT, TRUTH, blotches, call, encode, run_offline, write_files

on_both = pytest.mark.parametrize("fleet", ["folder", "s3"], indirect=True)


def results(home):
    with closing(sqlite3.connect(home / "site.db")) as db:
        rows = db.execute("SELECT name, model, record FROM results ORDER BY rowid").fetchall()
    return [json.loads(record) | {"model": model} for _, model, record in rows]


def in_use(fleet, site="north"):
    return Path(fleet.status(site)["model"]).name


def key(model):
    return key_of(ModelFolder.open(model))


def test_init_says_what_leaves_and_nothing_else_does(fleet):
    options = "--store", fleet.url, "--model", fleet.model, "--site"
    said = fleet.edge("south", "init", *options, "south").stdout
    assert all(words in said for words in ("labelled image", "20 watched images", "GPS"))
    assert "holds a site already" in fleet.edge("south", "init", *options, "south", status=2).stderr
    assert "letters, digits" in fleet.edge("west", "init", *options, "../south", status=2).stderr

    private = "--no-send-labels", "--no-send-results", "--frames-per-day", 0, "--no-tune"
    assert fleet.edge("north", "init", *options, "north", *private).stdout.count("\n  - ") == 1
    home = fleet.root / "north"
    write_labelled(home / "labels", [1, 2])
    write_files(home / "incoming", {"odd.png": encode(blotches(1))})
    run_offline("edge", "run", "--once", "--home", home)
    assert len(results(home)) == 1
    assert [path.name for path in Path(fleet.url).rglob("*.*")] == ["status.json"]

    settings = home / "site.yaml"
    settings.write_text(settings.read_text().replace("send_labels: false", "send_labels: true"))
    assert "2 labels" in fleet.edge("north", "sync").stdout


@on_both
def test_labels_are_sent_once_revised_and_forgotten(fleet):
    fleet.cloud("publish", "--model", fleet.model)
    labels = fleet.add_site("north") / "labels"
    write_labelled(labels / "monday", [1, 2, 3])
    assert "Sent: 3 labels" in fleet.edge("north", "sync").stdout
    (labels / "monday").rename(labels / "renamed")
    assert fleet.edge("north", "sync").stdout == "Nothing to do.\n"

    (labels / "renamed/image-1.xml").write_text("<annotation/>")
    fleet.edge("north", "forget", labels / "renamed/image-2.jpg")
    fleet.edge("north", "sync")
    assert [len(label.boxes) for label in fleet.items("north", "label")] == [3, 3, 3, 0]
    assert fleet.status()["sites"]["north"]["samples"] == 2
    write_labelled(labels / "renamed", [4])
    assert "Sent: 1 labels" in fleet.edge("north", "sync").stdout
    assert fleet.status()["sites"]["north"]["samples"] == fleet.status("north")["samples"] == 3


def test_a_card_that_is_wiped_or_reuses_a_name_loses_nothing(fleet):
    fleet.cloud("publish", "--model", fleet.model)
    card, store = fleet.root / "card", Path(fleet.url)
    fleet.add_site("north", "--labels", card)
    fleet.edge("north", "sync")
    store.rename(fleet.root / "unmounted")
    for seed in 1, 2:
        write_labelled(card, [seed])
        for ending in "jpg", "xml":
            (card / f"image-{seed}.{ending}").rename(card / f"DJI_0001.{ending}")
        assert "the store is not there" in fleet.edge("north", "sync", status=2).stderr
        shutil.rmtree(card)
    assert not store.exists()
    (fleet.root / "unmounted").rename(store)
    fleet.edge("north", "sync")
    sent = fleet.items("north", "label")
    assert [label.name for label in sent] == ["card/DJI_0001.jpg"] * 2
    assert sorted(label.image for label in sent) == fleet.store.names("sites/north/blobs")


def test_a_broken_label_file_is_named_and_detections_are_no_labels(fleet):
    labels = fleet.add_site("north") / "labels"
    write_files(labels, {"unchecked.jpg": JPEG})
    assert "no such folder" in fleet.edge("north", "sync", "--labels", "typo", status=2).stderr
    fleet.edge("north", "sync")
    call("detect", labels, "--model", fleet.model, "--out", labels / "out", "--annotate")
    write_labelled(labels, [1, 2])
    whole = (labels / "image-2.xml").read_text()
    (labels / "image-2.xml").write_text(whole[:90])
    for _ in range(2):
        assert "image-2.xml" in fleet.edge("north", "sync", status=1).stderr
    (labels / "image-2.xml").write_text(whole)
    fleet.edge("north", "sync")
    names = [label.name for label in fleet.items("north", "label")]
    assert names == ["labels/image-1.jpg", "labels/image-2.jpg"]


def test_a_restored_site_and_a_new_store_both_end_with_every_sample(fleet):
    fleet.cloud("publish", "--model", fleet.model)
    home = fleet.add_site("north")
    shutil.copytree(home, fleet.root / "backup")
    write_labelled(home / "labels", [1])
    fleet.edge("north", "sync")
    shutil.rmtree(home)
    (fleet.root / "backup").rename(home)
    write_labelled(home / "labels", [1, 2])
    fleet.edge("north", "sync")
    assert fleet.status()["sites"]["north"]["samples"] == 2

    shutil.rmtree(fleet.url)
    fleet.cloud("publish", "--model", fleet.model)
    assert fleet.status()["sites"] == {}
    assert "Sent: 2 labels" in fleet.edge("north", "sync").stdout
    assert fleet.edge("north", "sync").stdout == "Nothing to do.\n"


def test_flights_are_held_out_whole_once_there_are_enough(fleet):
    labels = fleet.add_site("north") / "labels"
    write_labelled(labels / "flight-0", [0, 1])
    fleet.edge("north", "sync")
    for flight in range(1, 5):
        write_labelled(labels / f"flight-{flight}", [2 * flight, 2 * flight + 1])
    fleet.edge("north", "sync")
    sent = fleet.items("north", "label")
    assert [label.unit == label.image for label in sent] == [True] * 2 + [False] * 8
    assert len({label.unit for label in sent[2:]}) == 4


def test_a_worse_model_is_refused_and_a_rollback_sticks(fleet):
    write_labelled(fleet.add_site("north") / "labels", range(12))
    worse, same, later = (
        make(fleet.model, fleet.root / name)
        for make, name in ((blind, "worse"), (variant, "same"), (variant, "later"))
    )
    fleet.cloud("publish", "--model", worse)
    assert "Not using version 1" in fleet.edge("north", "sync").stdout
    assert in_use(fleet) == key(fleet.model)
    assert "no earlier model" in fleet.edge("north", "rollback", status=2).stderr

    fleet.cloud("publish", "--model", same)
    assert "Now using version 2" in fleet.edge("north", "sync").stdout
    fleet.edge("north", "rollback")
    write_labelled(fleet.root / "north/labels", range(12, 24))
    fleet.edge("north", "sync")
    assert in_use(fleet) == key(fleet.model)
    fleet.cloud("publish", "--model", later)
    fleet.edge("north", "sync")
    assert in_use(fleet) == key(later)
    assert "version 2: rolled back" in fleet.edge("north", "status").stdout


def test_a_site_without_labels_follows_the_cloud_but_keeps_a_model_of_its_own(fleet):
    first, second = (variant(fleet.model, fleet.root / name) for name in ("first", "second"))
    fleet.add_site("north")
    fleet.edge("south", "init", "--store", fleet.url, "--site", "south")
    for model in first, second:
        fleet.cloud("publish", "--model", model)
        fleet.edge("north", "sync")
        fleet.edge("south", "sync")
        assert (in_use(fleet), in_use(fleet, "south")) == (key(fleet.model), key(model))
    fleet.cloud("rollback")
    fleet.edge("south", "sync")
    assert in_use(fleet, "south") == key(first)
    assert fleet.status()["sites"]["south"]["version"] == 1


@on_both
@pytest.mark.parametrize("name", ["graph.bin", "model.json"])
def test_a_model_that_does_not_match_its_hashes_is_refused(fleet, name):
    write_labelled(fleet.add_site("north") / "labels", range(6))
    model = variant(fleet.model, fleet.root / "new")
    fleet.cloud("publish", "--model", model)
    blob = f"models/blobs/{latest_release(fleet.store).current.files[name]}"
    fleet.store.write(blob, (model / name).read_bytes() + b" ")
    assert "does not match its hash" in fleet.edge("north", "sync", status=1).stderr
    assert in_use(fleet) == key(fleet.model)
    assert "is refused" in fleet.status("north")["problems"][0]
    fleet.cloud("publish", "--model", model)
    fleet.edge("north", "sync")
    assert in_use(fleet) == key(model)


def test_results_and_a_bounded_choice_of_frames_reach_the_cloud(fleet, monkeypatch):
    monkeypatch.setattr(detecting, "PATIENCE_SECONDS", 0.5)
    fleet.cloud("publish", "--model", fleet.model)
    home = fleet.add_site("north", "--frames-per-day", 4)
    unlike = {f"odd/{seed}.png": encode(blotches(seed)) for seed in range(8)}
    others = {"100MEDIA/a.JPG": JPEG, "101MEDIA/a.JPG": encode(CLEAN), "cut.jpg": JPEG[:900]}
    write_files(home / "incoming", unlike | others | {"._a.jpg": "x", "Thumbs.db": "x"})
    for _ in range(2):
        fleet.edge("north", "run", "--once")
    found = {record["image"]: record for record in results(home)}
    assert len(results(home)) == len(found) == 11
    assert len(found["100MEDIA/a.JPG"]["detections"]) >= len(TRUTH) - 1
    assert "truncated" in found["cut.jpg"]["error"]
    assert [frame.reason for frame in fleet.items("north", "frame")].count("uncertain") == 3

    site = fleet.status()["sites"]["north"]
    assert (site["results"], site["samples"], site["new_labels"]) == (11, 0, 0)
    fleet.cloud("collect", "--out", fleet.root / "out")
    assert len((fleet.root / "out/north/detections.jsonl").read_text().splitlines()) == 11
    assert len(list((fleet.root / "out/north/frames").iterdir())) == site["frames"] <= 4


def test_run_detects_without_a_link_waits_for_whole_files_and_changes_model(fleet):
    fleet.cloud("publish", "--model", fleet.model)
    home, store = fleet.add_site("north", "--sync-seconds", 0.2), Path(fleet.url)
    write_labelled(home / "labels", range(6))
    fleet.edge("north", "sync")
    store.rename(fleet.root / "unmounted")
    log = (fleet.root / "log").open("w")
    command = [*PVDETECT, "edge", "run"]
    with (
        log,
        subprocess.Popen(command, env=os.environ | fleet.environment("north"), stderr=log) as run,
    ):
        try:
            write_files(home / "incoming", {"slow.jpg": JPEG[:2000], "first.png": encode(CLEAN)})
            wait_for(lambda: results(home))
            assert "another run" in fleet.edge("north", "run", "--once", status=2).stderr
            with (home / "incoming/slow.jpg").open("ab") as file:
                file.write(JPEG[2000:])
            wait_for(lambda: any(record["detections"] for record in results(home)))

            (fleet.root / "unmounted").rename(store)
            new = variant(fleet.model, fleet.root / "new")
            fleet.cloud("publish", "--model", new)
            wait_for(lambda: in_use(fleet) == key(new))
            (home / "incoming/first.png").write_bytes(encode(CLEAN[::-1]))
            wait_for(lambda: fleet.items("north", "result")[-1].model == key(new))
            run.terminate()
            assert run.wait() == 0
        finally:
            run.kill()
    assert [record["image"] for record in results(home)] == ["first.png", "slow.jpg", "first.png"]
    assert "Traceback" not in (fleet.root / "log").read_text()

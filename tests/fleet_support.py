"""Sites, a store and variants of one model, for the tests of the loop."""

import json
import os
import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import numpy as np

from yolo3_tiny_pv.datasets.formats.voc import voc_text
from yolo3_tiny_pv.datasets.generated import generate_module
from yolo3_tiny_pv.fleet.layout import Shelf
from yolo3_tiny_pv.fleet.messages import Entry
from yolo3_tiny_pv.fleet.store import open_store
from yolo3_tiny_pv.inference.model_folder import WEIGHTS_FILE, ModelFolder

from support import SIZE, call, encode, write_files


def variant(model, out, **changes):
    """A sound model that differs from every other."""
    shutil.copytree(model, out)
    with (out / WEIGHTS_FILE).open("ab") as file:
        file.write(out.name.encode())
    return ModelFolder.seal(out, ModelFolder.open(out).info.model_copy(update=changes)).path


def blind(model, out):
    """A sound model that gives every defect the wrong name."""
    info = ModelFolder.open(model).info
    return variant(model, out, classes=info.classes[1:] + info.classes[:1])


def write_labelled(folder, seeds, size=SIZE):
    for seed in seeds:
        pixels, truth = generate_module(np.random.default_rng([7, seed]), size, defects=3)
        name = f"image-{seed}"
        files = {
            f"{name}.jpg": encode(pixels, "JPEG"),
            f"{name}.xml": voc_text(f"{name}.jpg", truth),
        }
        write_files(folder, files)


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@dataclass
class Fleet:
    root: Path
    url: str
    model: Path
    # The S3 server, where the store is a bucket.
    s3: object = None

    def environment(self, user):
        return (self.s3.environment(user) if self.s3 else {}) | {
            "PVDETECT_WORK": str(self.root / "work"),
            "PVDETECT_STORE": self.url,
            "PVDETECT_HOME": str(self.root / user),
        }

    def acting_as(self, user):
        return mock.patch.dict(os.environ, self.environment(user))

    def cloud(self, *words, status=0):
        with self.acting_as("cloud"):
            return call("cloud", *words, status=status)

    def edge(self, site, *words, status=0):
        with self.acting_as(site):
            return call("edge", *words, status=status)

    def add_site(self, site, *options):
        settings = "--store", self.url, "--site", site, "--model", self.model, "--no-tune"
        self.edge(site, "init", *settings, *options)
        return self.root / site

    def status(self, site=None):
        done = self.edge(site, "status", "--json") if site else self.cloud("status", "--json")
        return json.loads(done.stdout)

    @property
    def store(self):
        return self.s3.store(self.url) if self.s3 else open_store(self.url)

    def items(self, site, kind):
        """All of a kind in a site's log, repeats too."""
        shelf = Shelf.of_site(self.store, site)
        entries = (Entry.decode(shelf.entry(number), site) for number in shelf.numbers())
        return [item for entry in entries for item in entry.items if item.kind == kind]

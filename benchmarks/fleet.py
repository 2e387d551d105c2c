"""What a site and the cloud cost, on generated imagery: the figures that size a fleet.

python -m benchmarks.fleet [--store s3://BUCKET/UNUSED-PREFIX]
"""

import json
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import typer

from benchmarks.loop import pvdetect
from yolo3_tiny_pv.datasets.generated import generate_dataset, generate_module
from yolo3_tiny_pv.fleet.layout import Shelf
from yolo3_tiny_pv.fleet.store import open_store
from yolo3_tiny_pv.imagery.decoding import encode_image

ARRIVALS = 20


def timed(name: str, *words: object) -> None:
    start = time.monotonic()
    pvdetect(*words)
    print(f"| {name} | {time.monotonic() - start:.2f} s |", flush=True)


def arrival_seconds(home: Path, waiting: int) -> list[float]:
    """From a file's last byte to its row in the database, in a folder of `waiting` others."""
    rng = np.random.default_rng(0)
    command = [sys.executable, "-m", "yolo3_tiny_pv", "edge", "run", "--home", str(home)]
    with (
        subprocess.Popen(command, stderr=subprocess.DEVNULL) as edge,
        closing(sqlite3.connect(home / "site.db")) as db,
    ):

        def wait_for(count: int) -> float:
            start = time.monotonic()
            while db.execute("SELECT count(*) FROM results").fetchone()[0] < count:
                time.sleep(0.01)
            return time.monotonic() - start

        print(f"| `edge run` detects in {waiting:,} waiting images | {wait_for(waiting):.1f} s |")
        delays = []
        for number in range(1, ARRIVALS + 1):
            time.sleep(rng.uniform(0, 0.3))
            image = encode_image(generate_module(rng, 600, 2)[0])
            (home / "labels/flight" / f"new-{number}.jpg").write_bytes(image)
            delays.append(wait_for(waiting + number))
        edge.terminate()
    return delays


def add_sites(url: str, count: int) -> None:
    """Each gets a copy of the first site's first entry, 32 labels, and of its status."""
    store = open_store(url)
    first = Shelf.of_site(store, "site")
    entry, status = first.entry(1), store.read(first.status_key, 1 << 16)
    for number in range(count):
        shelf = Shelf.of_site(store, f"site-{number}")
        shelf.append(1, entry)
        store.write(shelf.status_key, status)


def main(store: str | None = None, samples: int = 10_000, sites: int = 1000) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        url, home = store or str(root / "store"), root / "site"
        cloud = "--store", url, "--work", root / "work"
        timed("`cloud publish`", "cloud", "publish", *cloud)
        options = "--site", "site", "--home", home, "--watch", home / "labels", "--no-tune"
        pvdetect("edge", "init", "--store", url, *options)
        generate_dataset(home / "labels/flight", samples, 128)
        sync = "edge", "sync", "--home", home
        timed(f"`edge sync` of {samples:,} new samples, and a new model", *sync)
        timed("`edge sync` with nothing to do", *sync)
        generate_dataset(home / "labels/more", 1, 128, seed=1)
        timed("`edge sync` of one more sample", *sync)
        delays = arrival_seconds(home, samples + 1)
        name = "From a 600 px file's arrival to its result: median, longest"
        print(f"| {name} | {statistics.median(delays):.2f} s, {max(delays):.2f} s |")
        add_sites(url, sites - 1)
        timed(f"`cloud status` of {sites:,} sites, first", "cloud", "status", *cloud)
        timed("The same again", "cloud", "status", *cloud)
        report = json.loads(pvdetect("cloud", "status", "--json", *cloud))
        assert (len(report["sites"]), report["sites"]["site"]["samples"]) == (sites, samples + 1)


if __name__ == "__main__":
    typer.run(main)

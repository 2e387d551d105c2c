"""The cloud-edge loop on real data: one site sends thermal frames, and another gains by them.

python -m benchmarks.loop data/pv-multi-defect data/thermal-site [--shuffled]
"""

import json
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from yolo3_tiny_pv.datasets.converting import write_dataset
from yolo3_tiny_pv.datasets.loading import load_dataset

FRAMES = 60


def pvdetect(*words: object) -> str:
    command = [sys.executable, "-m", "yolo3_tiny_pv", *map(str, words)]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if done.returncode > 1:
        raise typer.Exit(done.returncode)
    return done.stdout


def write_labels(thermal: Path, out: Path, seed: int) -> None:
    """The good site's frames, the bad site's with each other's boxes, and the rest of `train`."""
    samples = [replace(sample, split=None) for sample in load_dataset(thermal / "train").samples]
    rng = np.random.default_rng(seed)
    drawn = [samples[index] for index in rng.permutation(len(samples))]
    bad = drawn[FRAMES : 2 * FRAMES]
    shuffled = [
        replace(sample, truth=bad[other].truth)
        for sample, other in zip(bad, rng.permutation(FRAMES), strict=True)
    ]
    for name, part in {"good": drawn[:FRAMES], "bad": shuffled, "rest": drawn[FRAMES:]}.items():
        write_dataset(part, out / f"{name}-labels")


def main(
    base: Path,
    thermal: Path,
    shuffled: Annotated[bool, typer.Option(help="A third site sends shuffled labels.")] = False,
    val: Annotated[bool, typer.Option(help="Else, to choose a recipe, the rest of train.")] = True,
    epochs: int | None = None,
    seed: int = 0,
    out: Path | None = None,
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        out = out or Path(scratch)
        write_labels(thermal, out, seed)
        cloud = "--store", out / "store", "--work", out / "work"
        pvdetect("cloud", "publish", *cloud)
        for site in ["good", "silent"] + ["bad"] * shuffled:
            labels = () if site == "silent" else ("--labels", out / f"{site}-labels", "--no-tune")
            pvdetect("edge", "init", *cloud[:2], "--site", site, "--home", out / site, *labels)
            pvdetect("edge", "sync", "--home", out / site)

        def scores() -> list[float]:
            model = json.loads(pvdetect("edge", "status", "--home", out / "silent", "--json"))
            sets = [thermal / "val", base / "val"] if val else [out / "rest-labels"]
            reports = (
                pvdetect("evaluate", "--model", model["model"], "--data", d, "--json") for d in sets
            )
            return [json.loads(report)["mAP50"] for report in reports]

        before, start = scores(), time.monotonic()
        budget = ("--epochs", epochs) if epochs else ()
        print(pvdetect("cloud", "retrain", *cloud, "--data", base / "train", *budget))
        print(f"The retrain took {time.monotonic() - start:.0f} s.")
        print(pvdetect("edge", "sync", "--home", out / "silent"))
        print(f"The silent site's mAP50 (thermal, base): {before} before, {scores()} after.")


if __name__ == "__main__":
    typer.run(main)

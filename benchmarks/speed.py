"""Speed from file to boxes beside Ultralytics."""

import json
import os
import subprocess
from pathlib import Path

import typer

from benchmarks.timing import folder_ms, median_ms, print_row
from yolo3_tiny_pv import Detector
from yolo3_tiny_pv.datasets.loading import load_dataset

ROOT = Path(__file__).parents[1]


def run_in_peer(
    python: Path, work: Path, module: str, *arguments: object, **variables: str
) -> None:
    work.mkdir(parents=True, exist_ok=True)
    command = [python.absolute(), "-m", f"benchmarks.{module}", *arguments]
    environment = os.environ | variables | {"PYTHONPATH": str(ROOT)}
    with (work / "peer.log").open("wb") as log:
        subprocess.run(
            list(map(str, command)), cwd=work, env=environment, stdout=log, stderr=log, check=True
        )


def _time_peer(python: Path, folder: Path, size: int, work: Path) -> dict[str, dict[str, float]]:
    run_in_peer(python, work, "peer", folder.resolve(), size, "peer.json")
    return dict(json.loads((work / "peer.json").read_text()))


def _compare(detector: Detector, images: list[Path], python: Path | None, work: Path) -> None:
    peers = _time_peer(python, images[0].parent, detector.info.input_size, work) if python else {}
    ours = {
        "one": median_ms(detector.detect, images),
        "folder": folder_ms(lambda: detector.detect_many(images)),
    }
    print_row("File to boxes, ms an image", "One image", "A folder")
    for name, times in (peers | {"pvdetect": ours}).items():
        print_row(name, times.get("one", ""), times["folder"])
    if peers:
        fastest = {key: min(row[key] for row in peers.values() if key in row) for key in ours}
        print_row("Times as fast as the fastest peer", *(fastest[key] / ours[key] for key in ours))


def main(
    data: Path, model: str = "generic", peer: Path | None = None, work: Path = Path("runs/peer")
) -> None:
    """DATA holds labelled JPEGs in one folder. --peer is a Python that has Ultralytics."""
    images = [sample.path.resolve() for sample in load_dataset(data).samples]
    _compare(Detector.load(model), images, peer, work)


if __name__ == "__main__":
    typer.run(main)

"""Speed from file to boxes beside Ultralytics, and the command's time and memory."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import typer

from benchmarks.frames import mosaic
from benchmarks.timing import folder_ms, median_ms, print_row
from yolo3_tiny_pv import Detector
from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.imagery.decoding import encode_image

ROOT = Path(__file__).parents[1]
FRAME_SIZES_WH = (2448, 2048), (8000, 6000)
# A forked child's peak memory starts at its parent's size, so a small process does the measuring.
MEASURE_MEMORY = (
    "import resource, subprocess, sys; done = subprocess.run(sys.argv[1:], capture_output=True);"
    "assert done.returncode < 2, done.stderr;"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def run_in_peer(python: Path, work: Path, module: str, *arguments: object) -> None:
    work.mkdir(parents=True, exist_ok=True)
    command = [python.absolute(), "-m", f"benchmarks.{module}", *arguments]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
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


def _write_frames(samples: list[Sample], size_wh: tuple[int, int], folder: Path) -> list[Path]:
    (width, height), paths = size_wh, []
    columns, rows = (-(-a // b) for a, b in zip(size_wh, samples[0].truth.size_wh, strict=True))
    for index in range(5):
        parts = [samples[(20 * index + part) % len(samples)] for part in range(columns * rows)]
        paths.append(folder / f"{width}-{index}.jpg")
        paths[-1].write_bytes(encode_image(mosaic(parts, columns)[0][:height, :width]))
    return paths


def _time_command(title: str, source: Path, model: str, scratch: Path, rounds: int) -> None:
    options = ["detect", str(source), "--model", model, "--out", str(scratch / "out")]
    command = [sys.executable, "-c", MEASURE_MEMORY, sys.executable, "-m", "yolo3_tiny_pv"]
    runs = []
    for _ in range(rounds):
        start = time.perf_counter()
        kilobytes = int(subprocess.check_output(command + options))
        runs.append((time.perf_counter() - start, round(kilobytes / 1000)))
    print_row(title, *sorted(runs)[rounds // 2])


def main(
    data: Path, model: str = "generic", peer: Path | None = None, work: Path = Path("runs/peer")
) -> None:
    """DATA holds labelled JPEGs in one folder. --peer is a Python that has Ultralytics."""
    samples, detector = load_dataset(data).samples, Detector.load(model)
    images = [sample.path.resolve() for sample in samples]
    _compare(detector, images, peer, work)
    with tempfile.TemporaryDirectory() as name:
        scratch, sources = Path(name), {"One image": images[0]}
        for size_wh in FRAME_SIZES_WH:
            frames, title = _write_frames(samples, size_wh, scratch), "{}x{} frame".format(*size_wh)
            one_ms = median_ms(detector.detect, frames)
            print_row(title, one_ms, folder_ms(lambda paths=frames: detector.detect_many(paths)))  # type: ignore[misc]
            sources[title] = frames[0]
        for count in 1000, 10000:
            folder = sources[f"{count} images"] = scratch / str(count)
            folder.mkdir()
            for index in range(count):
                (folder / f"{index}.jpg").symlink_to(images[index % len(images)])
        print_row("pvdetect detect, whole process", "Seconds", "Peak MB")
        for title, source in sources.items():
            _time_command(title, source, model, scratch, rounds=1 if source.is_dir() else 5)


if __name__ == "__main__":
    typer.run(main)

"""`pvdetect inspect` on generated flights, against their truth. The figures of docs/inspect.md.

python -m benchmarks.flight [--seeds 1 2 3] [--frames 1000] [--height 30] [--ten-times]

A thousand frames take 0.7 GB on disk. Memory is read from /proc, so this runs on Linux.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import numpy as np

from benchmarks.timing import print_row
from yolo3_tiny_pv.inspection.generated.flight import Survey
from yolo3_tiny_pv.inspection.generated.plant import KINDS, Plant
from yolo3_tiny_pv.inspection.generated.scoring import score, score_changes
from yolo3_tiny_pv.inspection.records import Inspection

GPS_OFFSET_M = 3 * np.exp(0.7j)
CHANGED_SHARE = 0.1


def inspect(photos: Path, out: Path, *options: str | Path) -> tuple[float, int]:
    """Seconds, and the sum of all its processes' peak memory in MB. The photos are deleted."""
    command = [sys.executable, "-m", "yolo3_tiny_pv", "inspect", photos, "--out", out, *options]
    peaks, start = {}, time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(OSError, IndexError):
                lists = Path(f"/proc/{process.pid}/task").glob("*/children")
                for pid in process.pid, *" ".join(map(Path.read_text, lists)).split():
                    status = Path(f"/proc/{pid}/status").read_text()
                    peaks[pid] = int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
            time.sleep(0.1)
    seconds = time.perf_counter() - start
    if process.returncode:
        sys.exit(f"inspect ended with status {process.returncode}")
    shutil.rmtree(photos)
    return seconds, sum(peaks.values()) // 1024


def measure(survey: Survey, folder: Path, second_flight: bool) -> list[object]:
    truth = survey.fly(folder / "photos")
    seconds, memory = inspect(folder / "photos", folder / "first")
    result = score(survey, truth, Inspection.load(folder / "first").findings)
    total = Counter(one.defect.label for one in truth)
    found = Counter(one.label for one in result.found if one)
    row: list[object] = [f"{found[kind]}/{total[kind]}" for kind in KINDS]
    row += len(result.doubles), len(result.false), float(np.nanmedian(result.errors_m))
    row += seconds, memory
    if not second_flight:
        return row
    repaired = round(CHANGED_SHARE * len(truth))
    kept = survey.defects[repaired:]
    defects = kept + survey.draw_defects(np.random.default_rng(0), repaired, survey.defects)
    again = survey.fly(folder / "photos", 90, defects, GPS_OFFSET_M, [survey.lines // 2])
    inspect(folder / "photos", folder / "second", "--earlier", folder / "first")
    findings = Inspection.load(folder / "second").findings
    changes = score_changes(survey, truth, result, again, findings, GPS_OFFSET_M)
    for status in "persisting", "new", "gone", "not re-inspected":
        row.append(
            f"{changes[status, status]}/{sum(n for (s, _), n in changes.items() if s == status)}"
        )
    return [*row, sum(n for (s, given), n in changes.items() if given == "gone" != s)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1001])
    parser.add_argument("--frames", type=int, default=1000)
    parser.add_argument("--height", type=float, default=30)
    parser.add_argument("--ten-times", action="store_true", help="also ten times the frames")
    options = parser.parse_args()
    print_row(
        *("Seed", "Frames", *KINDS, "Twice", "False", "Median error, m", "Seconds", "MB"),
        *("Persisting", "New", "Gone", "Not re-inspected", "Wrongly gone"),
    )
    for seed in options.seeds:
        for frames in [options.frames, 10 * options.frames][: 1 + options.ten_times]:
            with tempfile.TemporaryDirectory() as folder:
                survey = Survey(Plant.draw(seed), frames, options.height)
                print_row(seed, frames, *measure(survey, Path(folder), not options.ten_times))


if __name__ == "__main__":
    main()

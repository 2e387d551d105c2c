"""Fine-tuning on a new site against training from scratch, and learning one new class."""

import statistics
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import typer

from benchmarks.timing import print_row
from yolo3_tiny_pv.datasets.loading import load_dataset
from yolo3_tiny_pv.evaluation.evaluate import evaluate_model
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.config import FinetuneConfig, TrainConfig
from yolo3_tiny_pv.training.finetune import finetune
from yolo3_tiny_pv.training.train import train

app = typer.Typer(add_completion=False)
RUNS = {
    "finetune": "finetune",
    "finetune, 9 s": "finetune --minutes 0.15",
    "train, 45 s": "train --minutes 0.75 --input-size 416",
    "freeze, 1 layer": "finetune --trainable-layers 1",
    "freeze, 2 layers": "finetune --trainable-layers 2",
}
NEW_CLASS_IMAGES = 20


@app.command()
def site(folder: Path, work: Path = Path("runs/site"), only: list[str] | None = None) -> None:
    """FOLDER holds `val` and few-shot sets named `draw-*`. Each run is a whole process."""
    val, draws = load_dataset(folder / "val"), sorted(folder.glob("draw-*"))
    print_row("Run", *(draw.name for draw in draws), "Mean mAP50", "Longest, s", "Not fitting")
    for title in only or RUNS:
        reports, seconds = [], []
        for draw in draws:
            out, start = work / f"{title} {draw.name}", time.perf_counter()
            options = [*RUNS[title].split(), "--data", str(draw), "--out", str(out), "--overwrite"]
            command = [sys.executable, "-m", "yolo3_tiny_pv", *options]
            subprocess.run(command, check=True, capture_output=True)
            seconds.append(round(time.perf_counter() - start))
            reports.append(evaluate_model(ModelFolder.open(out), val).report)
        scores = [report["mAP50"] for report in reports]
        misfits = sum(report["not_fitting"] for report in reports)
        print_row(title, *scores, statistics.mean(scores), max(seconds), misfits)


@app.command()
def new_class(
    folder: Path, name: str = "scratch", minutes: float = 6, work: Path = Path("runs/new-class")
) -> None:
    """FOLDER holds `train` and `val`. The parent is trained once, and kept in --work."""
    data, val = (load_dataset(folder / split) for split in ("train", "val"))
    having = {sample.group for sample in data.samples if name in sample.truth.labels}
    if not (work / "parent").exists():
        without = [sample for sample in data.samples if sample.group not in having]
        train(replace(data, samples=without), work / "parent", TrainConfig(minutes=minutes))
    models = {"Parent": ModelFolder.open(work / "parent")}
    by_hash = sorted({s.sha256: s for s in data.samples if name in s.truth.labels}.items())
    only_new = [replace(s, truth=s.truth.select(s.truth.labels == name)) for _, s in by_hash]
    for draw in range(3):
        few = replace(data, samples=only_new[draw * NEW_CLASS_IMAGES :][:NEW_CLASS_IMAGES])
        models[f"Draw {draw + 1}"] = finetune(
            models["Parent"], few, work / f"draw-{draw + 1}", FinetuneConfig(), overwrite=True
        )
    others = models["Parent"].info.classes
    print_row("AP50", name, *others, "Mean of the others", "Not fitting")
    for title, model in models.items():
        report = evaluate_model(model, val).report
        new, *old = (report["classes"][label]["mAP50"] for label in (name, *others))
        print_row(title, new, *old, statistics.mean(old), report["not_fitting"])


if __name__ == "__main__":
    app()

"""Times Ultralytics networks and saves their boxes. This runs in the peer's environment."""

import csv
import json
import sys
from itertools import product
from pathlib import Path
from typing import Any

from benchmarks.peer import NETWORKS, go_offline, time_peer
from benchmarks.peer_training import SIZE

# Its default, and one nearer to this project's.
SUPPRESSION_IOUS = 0.7, 0.5
# About the 300 training images that it asks for.
CALIBRATION = {"split": "train", "fraction": 0.45}


def _found(export: Path, images: list[Path], iou: float) -> dict[str, Any]:
    from ultralytics import YOLO

    model = YOLO(export, task="detect")
    results = (model(image, imgsz=SIZE, conf=0.001, iou=iou, verbose=False)[0] for image in images)
    return {
        image.name: {
            "xyxy": result.boxes.xyxy.tolist(),
            "scores": result.boxes.conf.tolist(),
            "labels": [result.names[int(index)] for index in result.boxes.cls],
        }
        for image, result in zip(images, results, strict=True)
    }


def _export_trained(network: str, int8: bool, data: str) -> Path:
    from ultralytics import YOLO

    kept = Path(f"{network}-trained-{'int8' if int8 else 'float'}_openvino_model")
    if not kept.exists():
        options = {"int8": True, "data": data, **CALIBRATION} if int8 else {}
        Path(YOLO(f"{network}.pt").export(format="openvino", imgsz=SIZE, **options)).rename(kept)
    return kept


def main(data: str, folder: str, result: str) -> None:
    """`data` is the `data.yaml` that they were trained by."""
    go_offline()
    images, rows = sorted(Path(folder).glob("*.jpg")), {}
    for network, int8 in product(NETWORKS, (False, True)):
        export = _export_trained(network, int8, data)
        *_, last_epoch = csv.DictReader(Path(network, "results.csv").read_text().splitlines())
        name = f"{network.replace('yolo', 'YOLO')} {'int8' if int8 else 'float'}"
        rows[name] = {
            "minutes": round(float(last_epoch["time"]) / 60, 1),
            "epochs": int(last_epoch["epoch"]),
            "found": [_found(export, images, iou) for iou in SUPPRESSION_IOUS],
            "ms": round(time_peer(export, 1, SIZE, images, folder=False)["one"], 2),
        }
    Path(result).write_text(json.dumps(rows))


if __name__ == "__main__":
    main(*sys.argv[1:])

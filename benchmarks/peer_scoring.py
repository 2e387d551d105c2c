"""Times trained Ultralytics networks and saves their boxes. This runs in the peer's environment."""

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


def main(data: Path, folder: Path, result: Path) -> None:
    go_offline()
    from ultralytics import YOLO

    images, rows = sorted(folder.glob("*.jpg")), {}
    for network, kind in product(NETWORKS, ("float", "int8")):
        export = Path(f"{network}-{kind}_openvino_model")
        if not export.exists():
            options = {"int8": True, "data": data, **CALIBRATION} if kind == "int8" else {}
            made = YOLO(f"{network}.pt").export(format="openvino", imgsz=SIZE, **options)
            Path(made).rename(export)
        rows[f"{network.replace('yolo', 'YOLO')} {kind}"] = {
            "found": [_found(export, images, iou) for iou in SUPPRESSION_IOUS],
            "ms": time_peer(export, 1, SIZE, images)["one"],
        }
    result.write_text(json.dumps(rows))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

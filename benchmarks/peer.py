"""Times Ultralytics on OpenVINO. `benchmarks.speed` runs this in the peer's own environment."""

import json
import os
import shutil
import sys
from itertools import product
from pathlib import Path
from typing import Any, cast

from benchmarks.timing import folder_ms, median_ms

NETWORKS = "yolo11n", "yolo26n"
CLASSES = 5
# Above 1, Ultralytics switches OpenVINO to its throughput mode.
FOLDER_BATCH = 8
CALIBRATION_IMAGES = 32


def export_untrained(network: str, int8: bool, batch: int, size: int, images: list[Path]) -> Path:
    """An untrained network with the product's number of classes. Exports are kept between runs."""
    from ultralytics import YOLO
    from ultralytics.nn.tasks import yaml_model_load

    kept = Path(f"{network}-{size}-{'int8' if int8 else 'float'}-{batch}_openvino_model")
    if not kept.exists():
        Path("calibration").mkdir(exist_ok=True)
        for image in images[:CALIBRATION_IMAGES]:
            shutil.copy(image, "calibration")
        data = {"path": str(Path.cwd()), "train": "calibration", "val": "calibration"}
        Path("data.yaml").write_text(json.dumps(data | {"nc": CLASSES}))
        layout = Path(f"{network}-pv.yaml")
        layout.write_text(json.dumps(yaml_model_load(f"{network}.yaml") | {"nc": CLASSES}))
        options = {"int8": True, "data": "data.yaml"} if int8 else {}
        exported = YOLO(layout).export(
            format="openvino", imgsz=size, batch=batch, dynamic=batch > 1, **options
        )
        Path(exported).rename(kept)
    return kept


def time_peer(
    model_folder: Path, batch: int, size: int, images: list[Path], folder: bool = True
) -> dict[str, float]:
    import torch
    from ultralytics import YOLO

    model, options = YOLO(model_folder, task="detect"), {"imgsz": size, "verbose": False}
    model.predict(images[0], batch=batch, **options)
    torch.set_num_threads(os.cpu_count())  # Ultralytics leaves one core idle.
    source, times = images[0].parent, {}
    if folder:
        times["folder"] = folder_ms(lambda: model.predict(source, True, batch=batch, **options))
    if batch == 1:
        times["one"] = median_ms(lambda image: model.predict(image, **options), images)
    return times


def go_offline() -> None:
    os.environ |= {
        "YOLO_OFFLINE": "1",
        "YOLO_AUTOINSTALL": "0",
        "YOLO_CONFIG_DIR": str(Path.cwd()),
    }
    cast(dict[str, Any], sys.modules)["openvino_telemetry"] = None
    from ultralytics import settings

    settings.update({"sync": False})


def main(folder: Path, size: int, result: Path) -> None:
    go_offline()
    from ultralytics import __version__

    images, rows = sorted(folder.glob("*.jpg")), {}
    for network, int8, batch in product(NETWORKS, (False, True), (1, FOLDER_BATCH)):
        name = f"Ultralytics {__version__} {network}, {'int8' if int8 else 'float'}, batch {batch}"
        rows[name] = time_peer(
            export_untrained(network, int8, batch, size, images), batch, size, images
        )
    result.write_text(json.dumps(rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), Path(sys.argv[3]))

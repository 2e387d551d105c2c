"""Trains an Ultralytics network from scratch. This runs in the peer's own environment."""

import json
import sys
from pathlib import Path
from typing import Any

from benchmarks.peer import go_offline

SIZE = 608
# Its defaults, but for what this project learnt about the data: modules look the same upside
# down, and gain changes what is a hot spot.
VIEWS = {"imgsz": SIZE, "flipud": 0.5, "hsv_v": 0.0}
# Its defaults suit runs of days: three epochs of warm-up, and an update every 64 images.
SHORT_RUN = {"batch": 8, "nbs": 8, "optimizer": "AdamW", "lr0": 0.002, "warmup_epochs": 1}


def main(network: str, data: Path, options: dict[str, Any]) -> None:
    """Writes `NETWORK.pt` in the current folder. `options` must set `time` or `epochs`."""
    go_offline()
    from ultralytics import YOLO

    YOLO(f"{network}.yaml").train(
        data=data,
        project=Path.cwd(),
        name=network,
        exist_ok=True,
        pretrained=False,
        deterministic=False,
        cache="ram",
        val=False,
        plots=False,
        warmup_bias_lr=0.0,
        **VIEWS | SHORT_RUN | options,
    )
    Path(network, "weights", "last.pt").rename(f"{network}.pt")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), json.loads(sys.argv[3]))

"""Trains an Ultralytics network from scratch. This runs in the peer's own environment."""

import sys
from pathlib import Path

from benchmarks.peer import go_offline

SIZE = 608
# Its defaults, but for what this project learnt about the data: modules look the same upside
# down, and gain changes what is a hot spot. `nbs` gives an update for each batch, not every fourth.
SETTINGS = {"imgsz": SIZE, "batch": 16, "nbs": 16, "flipud": 0.5, "hsv_v": 0.0}


def main(network: str, data: Path, epochs: int, workers: int = 4) -> None:
    """Writes `NETWORK.pt` in the current folder. A killed run resumes."""
    go_offline()
    import torch
    from ultralytics import YOLO

    last = Path(network, "weights", "last.pt")
    YOLO(last if last.exists() else f"{network}.yaml").train(
        data=data,
        epochs=epochs,
        resume=last.exists(),
        project=Path.cwd(),
        name=network,
        exist_ok=True,
        pretrained=False,
        deterministic=False,
        cache="ram",
        workers=workers,
        amp=torch.cuda.is_available() and "bf16",
        val=False,
        plots=False,
        **SETTINGS,
    )
    last.rename(f"{network}.pt")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), *map(int, sys.argv[3:]))

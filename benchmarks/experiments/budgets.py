"""How much training an experiment gets. `paper` is as near to the paper as the data allows."""

from dataclasses import dataclass
from enum import StrEnum

TENS = tuple(range(10, 101, 10))
COMPARED = "yolov3-tiny", "yolov3", "paper", "slim"
ABLATIONS = "tiny-third-scale", "tiny-residual"
STRATEGIES = {
    "scratch": "From scratch",
    "full": "Fine-tuned",
    "freeze-1": "Frozen but for one layer",
    "freeze-2": "Frozen but for two layers",
}
SOURCE_KINDS = {"with": "With hot spots", "without": "Without hot spots"}


class Budget(StrEnum):
    PAPER = "paper"
    CPU = "cpu"


@dataclass(frozen=True)
class NetworkSettings:
    epochs: int
    batch_size: int
    precision: str = "auto"
    sizes: tuple[int, ...] = (608, 512, 416)
    nms_iou: float = 0.6

    def rows(self) -> list[tuple[str, int]]:
        """Networks and their sizes. The ablations run at the first size only."""
        compared = [(network, size) for size in self.sizes for network in COMPARED]
        return compared + [(network, self.sizes[0]) for network in ABLATIONS]


@dataclass(frozen=True)
class TransferSettings:
    # The network of the source models, and how long they train.
    network: str
    source_epochs: int
    # Images with a defect.
    samples: tuple[int, ...]
    # Where the curve is scored. The last ends the run.
    epochs: tuple[int, ...]
    draws: int
    batch_size: int = 8
    precision: str = "auto"


@dataclass(frozen=True)
class SourceSettings(TransferSettings):
    input_size: int = 608


NETWORKS = {
    Budget.PAPER: NetworkSettings(500, 4),
    Budget.CPU: NetworkSettings(1, 4),
}
TRANSFER = {
    Budget.PAPER: TransferSettings("paper", 500, (20, 60, 120), (1, 5, *TENS), 10, 4),
    Budget.CPU: TransferSettings("slim", 150, (20, 60, 120), (1, 5, *TENS[:5]), 3),
}
SOURCES = {
    Budget.PAPER: SourceSettings("paper", 500, (20, 60), (1, 5, *TENS), 10, 4),
    Budget.CPU: SourceSettings("slim", 30, (20, 60), (1, 5, *TENS[:3]), 3, input_size=320),
}

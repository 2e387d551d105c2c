"""Data-parallel training: the processes and devices that share each batch."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

import keras
import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.training.targets import Targets

# Keras reads these, and KERAS_DISTRIBUTION_JOB_ADDRESSES.
SIZE_VARIABLE, RANK_VARIABLE = "KERAS_DISTRIBUTION_NUM_PROCESSES", "KERAS_DISTRIBUTION_PROCESS_ID"


def _place_in_team() -> tuple[int, int]:
    try:
        return int(os.environ.get(RANK_VARIABLE, 0)), int(os.environ.get(SIZE_VARIABLE, 1))
    except ValueError:
        raise InputError(f"{SIZE_VARIABLE} and {RANK_VARIABLE} must be whole numbers") from None


def is_assistant() -> bool:
    """Whether another process, the first, writes the checkpoints and the model."""
    return _place_in_team()[0] > 0


class Team:
    """By default, one process on one device."""

    def __init__(self, rank: int = 0, size: int = 1, distribution: Any = None) -> None:
        self.rank, self.size, self.distribution = rank, size, distribution

    def scope(self) -> AbstractContextManager[Any]:
        return self.distribution.scope() if self.distribution else nullcontext()

    def rows(self, batch_size: int) -> range:
        """This process's images in each batch."""
        share = batch_size // self.size
        return range(self.rank * share, (self.rank + 1) * share)

    def gather(self, values: NDArray[Any]) -> NDArray[Any]:
        """Every process's values, the first one's first."""
        if self.size == 1:
            return values[None]
        from jax.experimental import multihost_utils

        return np.asarray(multihost_utils.process_allgather(values))

    def from_first(self, arrays: list[NDArray[Any]]) -> list[NDArray[Any]]:
        if self.size == 1:
            return arrays
        from jax.experimental import multihost_utils

        return [np.array(array) for array in multihost_utils.broadcast_one_to_all(arrays)]

    def even_out(self, targets: Targets) -> Targets:
        """Pad this process's rows to the length of the longest."""
        rows = len(targets["weight"])
        padding = int(self.gather(np.array(rows)).max()) - rows
        return targets | {
            key: np.pad(value, [(0, padding)] + [(0, 0)] * (value.ndim - 1))
            for key, value in targets.items()
            if padding and key != "background"
        }


@contextmanager
def join_team(run_id: str, batch_size: int) -> Iterator[Team]:
    """Meet the other processes that Keras' variables name. JAX uses every device that they have."""
    rank, size = _place_in_team()
    if keras.backend.backend() != "jax":
        if size > 1:
            raise InputError("training in several processes needs KERAS_BACKEND=jax")
        yield Team()
        return
    import jax

    keras.utils.set_random_seed(0)  # Spares Keras a round of agreeing on one.
    if size > 1:
        keras.distribution.initialize()
    devices = jax.device_count()
    if batch_size % devices:
        raise InputError(f"batch_size must be a multiple of the {devices} devices")
    team = Team(rank, size, keras.distribution.DataParallel() if devices > 1 else None)
    if len(np.unique(team.gather(np.frombuffer(run_id.encode(), np.uint8)), axis=0)) > 1:
        raise InputError("the processes were given different data or settings")
    yield team
    if size > 1:
        jax.distributed.shutdown()

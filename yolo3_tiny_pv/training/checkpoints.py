"""A run's state on disk, so that a killed run goes on where it was."""

import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from yolo3_tiny_pv.boxes import Floats
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file

FORMAT_VERSION = 1


class RunState(BaseModel):
    format_version: int = FORMAT_VERSION
    # The recipe and the data. Only the same run may resume.
    run: str
    steps: int = 0
    seconds: float = 0.0
    history: list[dict[str, float]] = []


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    run: str
    # Whether a checkpoint that this run cannot use may be lost.
    overwrite: bool = False

    def save(self, state: RunState, arrays: list[Floats]) -> None:
        with atomic_file(self.path) as scratch:
            np.savez(scratch, *arrays, state=state.model_dump_json())

    def load(self) -> tuple[RunState, list[Floats]]:
        """The saved state and arrays, or a new state and no arrays."""
        if not self.path.exists():
            return RunState(run=self.run), []
        try:
            with self.path.open("rb") as file, np.load(file, allow_pickle=False) as saved:
                state = RunState.model_validate_json(saved["state"].item())
                arrays = [saved[f"arr_{index}"] for index in range(len(saved) - 1)]
        except (ValueError, KeyError, EOFError, zipfile.BadZipFile):
            return self._start_again("damaged; pass")
        if (state.format_version, state.run) != (FORMAT_VERSION, self.run):
            return self._start_again(
                "an unfinished run with other data or settings; repeat its command, or pass"
            )
        return state, arrays

    def _start_again(self, cause: str) -> tuple[RunState, list[Floats]]:
        if not self.overwrite:
            raise InputError(f"{self.path}: {cause} --overwrite to start again")
        return RunState(run=self.run), []

"""An experiment's finished runs, in one JSON file, and running those that are missing."""

import json
import multiprocessing
import shutil
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text, write_text

FORMAT_VERSION = 1
SAVED = Path(__file__).parent / "results"

Run = dict[str, Any]
# Receives a folder for its checkpoints, which outlasts a kill.
Job = Callable[[Path], Run]


@dataclass(frozen=True)
class Results:
    path: Path
    # Runs with other settings do not belong in one table.
    settings: dict[str, Any]

    def runs(self) -> dict[str, Run]:
        if not self.path.exists():
            return {}
        content = json.loads(read_text(self.path))
        if content["format_version"] != FORMAT_VERSION:
            raise InputError(f"{self.path}: format version {content['format_version']} is unknown")
        if content["settings"] != json.loads(json.dumps(self.settings)):
            raise InputError(f"{self.path}: was run with other settings; choose other --results")
        return dict(content["runs"])

    def add(self, name: str, run: Run) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_name(f".{self.path.name}.lock")):
            runs = sorted((self.runs() | {name: run}).items())
            lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in runs)
            head = f'"format_version": {FORMAT_VERSION}, "settings": {json.dumps(self.settings)}'
            write_text(self.path, f'{{{head}, "runs": {{\n{lines}\n}}}}\n')

    def run_one(self, name: str, job: Job, work: Path) -> None:
        folder = work / self.path.stem / name.replace(" ", "_")
        folder.mkdir(parents=True, exist_ok=True)
        self.add(name, job(folder))
        shutil.rmtree(folder)
        print(f"Finished {name}", flush=True)

    def complete(self, jobs: Mapping[str, Job], work: Path, processes: int = 1) -> None:
        """Each run gets a new process, because Keras keeps what it has compiled."""
        missing = [name for name in jobs if name not in self.runs()]
        context = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(processes, context, max_tasks_per_child=1) as pool:
            for future in [pool.submit(self.run_one, name, jobs[name], work) for name in missing]:
                future.result()

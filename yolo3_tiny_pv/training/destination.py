"""The folder that a run will write, and the one that it works in meanwhile."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import require_replaceable, require_vacant
from yolo3_tiny_pv.imagery.finding import is_output_folder, mark_as_output
from yolo3_tiny_pv.inference.model_folder import INFO_FILE, MODEL_PARTS
from yolo3_tiny_pv.locks import lock_or_refuse


def check_destination(out: Path, overwrite: bool) -> None:
    """Only a model is ever replaced, only on request, and never with a user's files in it."""
    require_replaceable(out)
    if not (out / INFO_FILE).exists():
        require_vacant(out)
    elif not overwrite:
        raise InputError(f"{out}: holds a model; choose another folder, or pass --overwrite")
    elif others := [
        p.name for p in out.iterdir() if p.name not in MODEL_PARTS and p.name[0] != "."
    ]:
        raise InputError(f"{out}: also holds {min(others)}, which --overwrite would delete")


@contextmanager
def claim_destination(out: Path, overwrite: bool) -> Iterator[Path]:
    """Yield the run's work folder, beside `out`. It is removed once the run has succeeded."""
    check_destination(out, overwrite)
    work = Path(f"{out.resolve()}.training")
    if not is_output_folder(work):
        require_vacant(work)
        mark_as_output(work)
    with lock_or_refuse(work / ".lock", f"{out}: another run is training into this folder"):
        yield work
    shutil.rmtree(work, ignore_errors=True)

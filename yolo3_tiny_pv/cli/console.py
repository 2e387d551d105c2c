"""What the commands share: exit statuses, common options, messages and progress."""

import json
import logging
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from yolo3_tiny_pv.errors import InputError

if TYPE_CHECKING:
    from yolo3_tiny_pv.datasets.dataset import Dataset
    from yolo3_tiny_pv.inference.model_folder import ModelFolder

# Done, but some inputs could not be read or do not fit the model.
INCOMPLETE = 1
FAILED = 2
MOST_LISTED = 20
LOG_LINE_SECONDS = 30
LABELLED_IMAGES = "Images with Pascal VOC, YOLO, COCO, LabelMe or CSV labels."

ModelOption = Annotated[
    str | None,
    typer.Option(help="A model folder, an export or a shipped model.", show_default="generic"),
]
DataOption = Annotated[Path, typer.Option(help=LABELLED_IMAGES)]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def _printable(text: str) -> str:
    # A file or class name must not be able to send commands to the terminal.
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def say(message: str) -> None:
    """A message, on standard error."""
    print(_printable(message), file=sys.stderr)


def show(result: str) -> None:
    """A result, on standard output."""
    encoding = sys.stdout.encoding
    print(_printable(result).encode(encoding, "backslashreplace").decode(encoding))


def show_json(result: Any) -> None:
    print(json.dumps(result, indent=1))


def show_table(rows: Sequence[Sequence[object]]) -> None:
    cells = [
        [f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows
    ]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for name, *rest in cells:
        show("  ".join([name.ljust(first), *map(str.rjust, rest, widths)]))


def shortened(lines: Iterable[str]) -> list[str]:
    listed = list(lines)
    more = len(listed) - MOST_LISTED
    return listed[:MOST_LISTED] + [f"... and {more} more"] * (more > 0)


def open_dataset(folder: Path) -> "Dataset":
    """Load a data set that must be usable, and say what was left out of it."""
    from yolo3_tiny_pv.datasets.loading import load_dataset

    dataset = load_dataset(folder)
    dataset.require_usable()
    for line in shortened(f"Left out: {problem.message}" for problem in dataset.problems):
        say(line)
    if dataset.unlabelled:
        say(f"Left out: {len(dataset.unlabelled)} images without labels in {folder}")
    return dataset


def missing_library(error: ModuleNotFoundError) -> str:
    name = (error.name or "a library").partition(".")[0]
    # For an installed package, pip fetches only the dependencies that it lacks.
    return (
        f"This command needs {name}, which is not installed.\n"
        "To complete the installation, run: pip install yolo3-tiny-pv"
    )


def import_tensorflow_quietly() -> None:
    """TensorFlow prints notices before its log level applies, straight to the file descriptor."""
    standard_error = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        import yolo3_tiny_pv.models.networks  # noqa: F401
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)


def open_trainable(model: str | None) -> "ModelFolder":
    """A model whose network is to be built in Keras. Detection needs only its graph."""
    from yolo3_tiny_pv.inference.model_folder import ModelFolder
    from yolo3_tiny_pv.models.anchors import STRIDES

    folder = ModelFolder.open(model)
    if (network := folder.info.network) not in STRIDES:
        raise InputError(f"{folder.path}: this release has no network '{network}'; upgrade it")
    return folder


def show_log() -> None:
    """Print what the library logs, for commands that keep running."""
    handler, log = logging.StreamHandler(), logging.getLogger("yolo3_tiny_pv")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.handlers = [handler]
    log.setLevel(logging.INFO)
    log.propagate = False


@contextmanager
def progress_bar(title: str, announce: bool = True) -> Iterator[Callable[[float, str], None]]:
    """Yield a function of the share done and a status. A log file gets a line now and then."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress, TextColumn

        columns = *Progress.get_default_columns(), TextColumn("{task.fields[status]}")
        bar = Progress(*columns, console=Console(stderr=True), refresh_per_second=4)
        task = bar.add_task(title, total=1, status="")

        def draw(share: float, status: str) -> None:
            bar.start()  # Not before: a sync mostly has nothing to train.
            bar.update(task, completed=share, status=status)

        try:
            yield draw
        finally:
            if bar.live.is_started:
                bar.stop()
        return
    last: tuple[float, float] | None = None

    def log(share: float, status: str) -> None:
        nonlocal last
        now = time.monotonic()
        if last is None or share < last[1]:
            if announce:
                say(f"{title} {share:.0%}: {status}")
        elif now - last[0] >= LOG_LINE_SECONDS and share > last[1]:
            left = timedelta(seconds=round((now - last[0]) * (1 - share) / (share - last[1])))
            say(f"{title} {share:.0%}, {left} left: {status}")
        else:
            return
        last = now, share

    yield log

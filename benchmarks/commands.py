"""The table of timings: each command and interface, at a usual size and at ten times that."""

import http.client
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.inputs import PHOTO_WH, Inputs
from benchmarks.interfaces import interfaces
from benchmarks.processes import Run, listening, measure, peak_mb, serving
from benchmarks.timing import median_ms, print_row
from yolo3_tiny_pv.boxes import Size

FRAME_WH = 2448, 2048
# A row's title, its usual input, and one run. A command with no input to grow has no such text.
Row = tuple[str, str, Run]


class Bench:
    """Each group of rows, at `times` the usual size, in a folder of its own."""

    def __init__(self, inputs: Inputs, model: str, images: int, times: int) -> None:
        self._inputs, self._model, self._times = inputs, model, times
        self._usual, self._count = f"{images} images", images * times
        self._work = inputs.folder / f"work-{times}"
        self._work.mkdir()

    def _run(self, line: str, *more: object, rounds: int = 1) -> Run:
        runs = sorted(measure(*line.split(), *more, cwd=self._work) for _ in range(rounds))
        if runs[0].status > 1 or "Traceback" in runs[0].said:
            raise RuntimeError(f"pvdetect {line}: {runs[0].said}")
        return runs[rounds // 2]

    def _with_model(self, line: str, *more: object, rounds: int = 1) -> Run:
        return self._run(line, *more, "--model", self._model, rounds=rounds)

    def _grown(self, size_wh: Size) -> Size:
        return round(size_wh[0] * self._times**0.5), round(size_wh[1] * self._times**0.5)

    @property
    def _photos(self) -> Path:
        return self._inputs.photos(self._count)

    def detect(self) -> Iterator[Row]:
        detect = partial(self._with_model, "detect --out found")
        if self._times == 1:
            yield "`--help`", "", self._run("--help", rounds=5)
            yield "`detect`, one image", "", detect(self._inputs.frame(PHOTO_WH), rounds=5)
        yield "`detect`", self._usual, detect(self._photos)
        yield "`detect --annotate`", self._usual, detect(self._photos, "--annotate")
        frame = self._inputs.frame(self._grown(FRAME_WH))
        yield "`detect`, one frame", "5 megapixels", detect(frame, rounds=3)
        yield "`detect`, video", "30 frames of 1080p", detect(self._inputs.video(30 * self._times))

    def data(self) -> Iterator[Row]:
        for title, line in {
            "data check": "data check",
            "data split": "data split --out split",
            "data convert": "data convert --to coco --out coco",
            "evaluate": f"evaluate --model {self._model} --out scores --data",
        }.items():
            yield f"`{title}`", self._usual, self._run(line, self._photos)
        drawn = self._run("data generate --out drawn --images", self._count)
        yield "`data generate`", self._usual, drawn

    def train(self) -> Iterator[Row]:
        line = "train --epochs 1 --out trained --data"
        yield "`train`, 1 epoch", self._usual, self._run(line, self._photos)

    def finetune(self) -> Iterator[Row]:
        line, photos = (
            "finetune --epochs 2 --out tuned --data",
            self._inputs.photos(20 * self._times),
        )
        yield "`finetune`, 2 epochs", "20 images", self._with_model(line, photos)

    def serve(self) -> Iterator[Row]:
        repository = self._inputs.folder / "models"
        if self._times == 1:
            yield "`export`", "", self._with_model("export --repository", repository)
        for number in range(1, self._times):
            shutil.copytree(repository / "pv", repository / f"copy{number}")
        start = time.perf_counter()
        with serving(repository) as (pid, (grpc, rest)):
            yield "`serve`, until ready", "1 model", Run(time.perf_counter() - start, peak_mb(pid))
            remote = self._run("detect --out remote --server", grpc, self._photos)
            yield "`detect --server`", self._usual, remote
            for size_wh, count in (PHOTO_WH, 100), (FRAME_WH, 6):
                sized = self._grown(size_wh)
                jpegs = [self._inputs.jpeg(sized, n) for n in range(max(2, count // self._times))]
                for title, detect in interfaces(self._model, grpc, rest).items():
                    if size_wh == PHOTO_WH or title.startswith("Python"):
                        ms = median_ms(lambda image: detect(image, False), jpegs)  # noqa: B023
                        usual = "{}\N{MULTIPLICATION SIGN}{}".format(*size_wh)
                        yield f"{title}, {usual}", "One image", Run(ms / 1000, 0)

    def inspect(self) -> Iterator[Row]:
        flight, outline = (
            self._inputs.flight(50 * self._times),
            self._inputs.outline(5 * self._times),
        )
        yield "`inspect`", "50 thermal frames", self._run("inspect --out flight", flight)
        start = time.perf_counter()
        with listening(r"http://([^/]+)(\S+)", "review", self._work / "flight") as (pid, address):
            link = http.client.HTTPConnection(address[0])
            link.request("GET", f"{address[1]}frames")
            if link.getresponse().status != 200:
                raise RuntimeError("the review page was refused its frames")
            shown = Run(time.perf_counter() - start, peak_mb(pid))
        yield "`review`, until ready", "50 thermal frames", shown
        yield "`route`", "5 hectares", self._run("route --out route.kmz", outline)

    def fleet(self) -> Iterator[Row]:
        """One site's labels reach the cloud. `retrain` goes on from here."""
        cloud, grown = "--store store --work cloud", self._usual
        yield "`cloud publish`", "", self._with_model(f"cloud publish {cloud}")
        init = "edge init --store store --site north --no-tune --watch"
        yield "`edge init`", "", self._with_model(init, self._photos)
        yield "`edge run --once`", grown, self._run("edge run --once")
        yield "`edge sync`, new labels", grown, self._run("edge sync --labels", self._photos)
        yield "`edge sync`, nothing new", grown, self._run("edge sync --labels", self._photos)
        yield "`edge status`", grown, self._run("edge status")
        yield "`edge forget`", grown, self._run("edge forget", self._photos / "0.jpg")
        yield "`cloud status`", grown, self._run(f"cloud status {cloud}")
        yield "`cloud collect`", grown, self._run(f"cloud collect {cloud} --out collected")

    def retrain(self) -> Iterator[Row]:
        cloud, labels = "--store store2 --work cloud2", self._inputs.photos(20 * self._times)
        self._with_model(f"cloud publish {cloud}")
        self._with_model("edge init --store store2 --site south --no-tune --home south")
        self._run("edge sync --home south --labels", labels)
        line, base = f"cloud retrain {cloud} --epochs 1 --data", self._inputs.photos(30)
        yield "`cloud retrain`, 1 epoch", "20 new labels", self._run(line, base)


GROUPS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    name: getattr(Bench, name)
    for name in ("detect", "data", "serve", "inspect", "fleet", "train", "finetune", "retrain")
}


def _time(run: Run) -> str:
    return f"{run.seconds:.2f} s" if run.peak_mb else f"{1000 * run.seconds:.1f} ms"


def main(
    data: Annotated[Path, typer.Argument(help="Labelled images of one size.")],
    only: Annotated[list[str] | None, typer.Option(help=f"Of {', '.join(GROUPS)}.")] = None,
    model: str = "generic",
    images: Annotated[int, typer.Option(help="The usual number of images.")] = 100,
) -> None:
    if unknown := set(only or ()) - set(GROUPS):
        raise typer.BadParameter(f"no group {min(unknown)}")
    print_row("Command or call", "Usual input", "Time", "At ten times", "Ratio", "Peak MB")
    print("|---" * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        inputs = Inputs(data, Path(folder))
        model = str(Path(model).absolute()) if Path(model).exists() else model
        small, large = (Bench(inputs, model, images, times) for times in (1, 10))
        for group in map(GROUPS.__getitem__, only or GROUPS):
            rows = list(group(small))
            larger = {title: run for title, usual, run in group(large) if usual}
            for title, usual, run in rows:
                big = larger.get(title)
                growth = (_time(big), f"{big.seconds / run.seconds:.1f}") if big else ("", "")
                print_row(title, usual, _time(run), *growth, round((big or run).peak_mb) or "")


if __name__ == "__main__":
    typer.run(main)

"""The commands, programs and links in the docs work as written.

Each page's commands run in order, on stand-ins for the reader's files. Paths are kept inside
the test's folder, ports are free ones, and training ends once it is planned, with the suite's own
model as its result. A command that names another machine is only parsed.
"""

import json
import re
import shlex
import shutil
import signal
import subprocess
from contextlib import chdir
from itertools import pairwise
from pathlib import Path
from unittest import mock

import av
import pytest
import typer

from yolo3_tiny_pv.cli.app import app
from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.inference.model_folder import SHIPPED, ModelFolder
from yolo3_tiny_pv.serving.config import ServerConfig
from yolo3_tiny_pv.serving.server import running_server

from support import JPEG, PIXELS, ROOT, SIZE, call, write_files

PAGES = [ROOT / "README.md", ROOT / "data/README.md", *sorted((ROOT / "docs").glob("*.md"))]
# `demo` and the loops have tests of their own.
ONLY_PARSED = re.compile(r"://|--host|--server (?!localhost)|data fetch|demo|(edge|cloud) run")
KEEP_RUNNING = {"serve": ["--port", 0, "--rest-port", 0], "review": ["--port", 0]}
TAKES_INPUT = {"detect", "inspect", "review", "route", "check", "split", "convert"}
INPUT_OPTIONS = {"--data", "--val", "--labels", "--watch", "--layout", "--earlier", "--config"}
RING = [[11.5756, 48.1372], [11.5766, 48.1372], [11.5756, 48.13725], [11.5756, 48.1372]]
KML = "<Placemark><name>A</name><LineString><coordinates>{}</coordinates></LineString></Placemark>"
FILES = {
    ".jpg": JPEG,
    ".yaml": "",
    ".geojson": json.dumps(
        {
            "type": "Feature",
            "geometry": {"type": "Polygon", "coordinates": [RING]},
            "properties": {"row": "A"},
        }
    ),
    ".kml": KML.format(" ".join(f"{x},{y}" for x, y in RING)),
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def lines_of(page, language="sh"):
    return re.sub(r"(\\|(\|))\n", r"\2 ", "".join(blocks(page, language))).splitlines()


def commands(page, language="sh"):
    lines = (line for line in lines_of(page, language) if line.startswith("pvdetect "))
    return [shlex.split(line, comments=True)[1:] for line in lines]


def film(path):
    with av.open(path, "w") as container:
        stream = container.add_stream("mpeg4", 30)
        stream.cctx.width = stream.cctx.height = SIZE
        container.mux([*stream.encode(av.VideoFrame.from_ndarray(PIXELS)), *stream.encode()])


def make_input(path, before):
    if (ROOT / path).is_file():
        write_files(Path(), {path: (ROOT / path).read_bytes()})
    elif path.suffix.lower() in FILES:
        write_files(Path(), {path: FILES[path.suffix.lower()]})
    elif path.suffix.lower() == ".mp4":
        film(path)
    else:
        generate_dataset(path, 6, SIZE, seed=len(str(path)))
        if before == "--earlier":
            call("inspect", path, "--out", path, status=(0, 1))


def provide_inputs(words, model):
    """Make what the reader is taken to have, unless an earlier command did."""
    in_arguments = False
    for before, word in pairwise(words):
        in_arguments = (in_arguments or before in TAKES_INPUT) and not word.startswith("-")
        if Path(word).exists() or re.fullmatch(r"[\d.]+", word):
            continue
        if in_arguments or before in INPUT_OPTIONS:
            make_input(Path(word), before)
        elif before == "--model" and not (SHIPPED / word).exists():
            shutil.copytree(model, word)


@pytest.fixture(scope="module")
def own_addresses(exported):
    with running_server(exported.parents[1], ServerConfig(port=0, rest_port=0)) as server:
        yield lambda text: text.replace("localhost:8500", server.grpc).replace(
            "localhost:8501", server.rest
        )


@pytest.fixture
def shortcuts(model, exported, monkeypatch):
    def finish(plan, out, *_):
        folder = ModelFolder.open(shutil.copytree(model, out))
        folder.info.training |= plan.info.training
        return folder

    for module in "train", "finetune":
        monkeypatch.setattr(f"yolo3_tiny_pv.training.{module}.run_plan", finish)
    monkeypatch.setattr("yolo3_tiny_pv.cli.finetune._show_transfer", print)
    for module in KEEP_RUNNING:
        ctrl_c = mock.Mock(**{"sleep.side_effect": KeyboardInterrupt})
        monkeypatch.setattr(f"yolo3_tiny_pv.cli.{module}.time", ctrl_c)
    monkeypatch.setattr(signal, "signal", mock.Mock())
    monkeypatch.setenv("PVDETECT_WORK", "cloud-work")


def pages_with(content):
    return pytest.mark.parametrize("page", list(filter(content, PAGES)), ids=lambda p: p.stem)


@pages_with(lambda page: commands(page, "(?:sh|text)"))
def test_every_command_parses(page):
    for words in commands(page, "(?:sh|text)"):
        command = typer.main.get_command(app)
        while hasattr(command, "commands") and not words[0].startswith("-"):
            command = command.commands[words.pop(0)]
        assert "--help" in words or command.make_context("pvdetect", words).params


@pages_with(commands)
@pytest.mark.usefixtures("shortcuts")
def test_the_commands_run(page, model, own_addresses, tmp_path):
    with chdir(tmp_path):
        for written in commands(page):
            if not ONLY_PARSED.search(" ".join(written)):
                words = [word.lstrip("/~") for word in written]
                provide_inputs(words, model)
                # The shipped model does not fit generated imagery, which gives status 1.
                call(*map(own_addresses, words), *KEEP_RUNNING.get(words[0], ()), status=(0, 1))


@pages_with(lambda page: blocks(page, "python"))
@pytest.mark.filterwarnings("ignore::yolo3_tiny_pv.ImageryWarning")
def test_the_programs_run(page, own_addresses, tmp_path):
    with chdir(write_files(tmp_path, {"module.jpg": JPEG})):
        names = {}
        exec(own_addresses("\n".join(blocks(page, "python"))), names)
    assert "Detector" in names


@pytest.mark.skipif(not shutil.which("curl") or not Path("/bin/sh").exists(), reason="needs curl")
def test_the_rest_example_gets_boxes(own_addresses, tmp_path):
    (line,) = (line for line in lines_of(ROOT / "docs/serve.md") if "curl" in line)
    write_files(tmp_path, {"module.jpg": JPEG})
    answer = subprocess.check_output(
        ["sh", "-c", f"export no_proxy='*'; {own_addresses(line)}"], cwd=tmp_path
    )
    assert json.loads(answer)["predictions"][0]["count"] == 4


@pages_with(Path.exists)
def test_links_lead_to_files_and_headings(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles]

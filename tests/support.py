"""Helpers that several test files use."""

import io
import json
import os
import runpy
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
import zlib
from contextlib import ExitStack, chdir, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

import numpy as np
import pytest
from PIL import Image

from yolo3_tiny_pv.datasets.generated import generate_module
from yolo3_tiny_pv.detections import Detections

ROOT = Path(__file__).parents[1]
PVDETECT = [sys.executable, "-m", "yolo3_tiny_pv"]
# The side of the generated images, and the input size of the model that is trained on them.
SIZE = 192


def free_ports(count):
    with ExitStack() as stack:
        servers = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [server.getsockname()[1] for server in servers]


def real_data(name):
    """A public data set that is not in the repository. docs/development.md says where it goes."""
    folder = Path(os.environ.get("PVDETECT_DATA", ROOT.parent / "shared" / "data")) / name
    if not folder.is_dir():
        pytest.skip(f"{name} is not under PVDETECT_DATA")
    return folder


def skip_without(program):
    assert not os.environ.get("PVDETECT_REQUIRE_TOOLS"), f"{program} is not on PATH"
    pytest.skip(f"{program} is not on PATH; docs/development.md says where it comes from")


def run(*arguments, status=0, command=PVDETECT, **options):
    done = subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | options.pop("env", {}),
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def call(*arguments, status=0, cwd=".", script="yolo3_tiny_pv/__main__.py"):
    """`run` inside this process, which spares the imports: a second, or seven with TensorFlow."""
    words = [script, *map(str, arguments)]
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with (
        chdir(cwd),
        redirect_stdout(out),
        redirect_stderr(err),
        mock.patch("sys.argv", words),
        pytest.raises(SystemExit) as stop,
    ):
        runpy.run_path(str(ROOT / script), run_name="__main__")
    texts = (stream.buffer.getvalue().decode().replace("\r\n", "\n") for stream in (out, err))
    done = subprocess.CompletedProcess(words, stop.value.code, *texts)
    assert done.returncode in np.ravel(status), done.stderr
    return done


def run_offline(*arguments, command=PVDETECT, **options):
    """`run` with a new home and no sign of CI. With strace, any network connection fails it."""
    if not shutil.which("strace"):
        return run(*arguments, command=command, **options)
    with tempfile.TemporaryDirectory() as home:
        log = Path(home, "calls.log")
        strace = ["env", "-u", "CI", "strace", "-f", "--seccomp-bpf", "-e", "trace=network"]
        traced = [*strace, "-o", log, *command]
        done = run(*arguments, command=traced, env={"HOME": home}, **options)
        calls = [line for line in log.read_text().splitlines() if "AF_INET" in line]
        assert not [line for line in calls if "connect(" in line or "send" in line], calls
        assert not Path(home, "intel").exists()  # OpenVINO's telemetry folder
    return done


def read_records(folder):
    lines = (folder / "detections.jsonl").read_text(encoding="utf-8").splitlines()
    return {record["image"]: record for record in map(json.loads, lines)}


def encode(image, kind="PNG", **options):
    buffer = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(
        buffer, kind, **options
    )
    return buffer.getvalue()


def claiming(width, height):
    """A small PNG whose header claims this size."""
    png = encode(np.zeros((8, 8), np.uint8))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def write_files(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def blotches(seed, size_wh=(200, 100)):
    """A smooth colour picture that differs from every other seed's."""
    coarse = np.random.default_rng(seed).integers(0, 256, (5, 6, 3), np.uint8)
    return np.asarray(Image.fromarray(coarse).resize(size_wh, Image.Resampling.BICUBIC))


def found(*rows):
    """Detections from rows of (label, score, box)."""
    return Detections(
        np.array([row[2] for row in rows], np.float32).reshape(-1, 4),
        np.array([row[1] for row in rows], np.float32),
        np.array([row[0] for row in rows], str),
        (1000, 1000),
    )


# A generated module with four defects, and a clean one.
PIXELS, TRUTH = generate_module(np.random.default_rng(5), SIZE, defects=4)
CLEAN, _ = generate_module(np.random.default_rng(6), SIZE, defects=0)
JPEG = encode(PIXELS, "JPEG", quality=95)

"""`pvdetect` as a process of its own, with its time and peak memory. It needs Linux."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

PVDETECT = [sys.executable, "-m", "yolo3_tiny_pv"]
# A forked child's peak memory starts at its parent's size, so a small process does the measuring.
MEASURE = """
import json, resource, subprocess, sys, time
if cap := int(sys.argv[1]):
    resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
start = time.perf_counter()
done = subprocess.run(sys.argv[2:], capture_output=True, text=True, errors="replace")
seconds, usage = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([seconds, usage.ru_maxrss * 1024e-6, done.returncode, done.stdout + done.stderr]))
"""


class Run(NamedTuple):
    seconds: float
    peak_mb: float
    status: int = 0
    said: str = ""


def measure(*words: object, cwd: Path, memory_cap: int = 0) -> Run:
    command = [sys.executable, "-c", MEASURE, str(memory_cap), *PVDETECT, *map(str, words)]
    return Run(*json.loads(subprocess.check_output(command, cwd=cwd)))


def peak_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024e-6


@contextmanager
def listening(pattern: str, *words: object) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Start a command that keeps running. Yields its pid and the addresses that it printed."""
    command = [*PVDETECT, *map(str, words)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            lines = (re.search(pattern, line) for line in process.stdout or ())
            yield process.pid, next(filter(None, lines)).groups()
        finally:
            process.terminate()


@contextmanager
def serving(repository: Path) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The addresses are those of gRPC and REST."""
    options = "--repository", repository, "--port", 0, "--rest-port", 0
    with listening(r"gRPC on (\S+), REST on (\S+)", "serve", *options) as started:
        yield started

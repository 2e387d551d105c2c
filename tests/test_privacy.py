"""No command makes a network connection."""

import shutil
import sys

import pytest

from support import PVDETECT, run

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")


def traced(command, tmp_path):
    """The command's internet socket calls, with a new home and no sign of being in CI."""
    home, log = tmp_path / "home", tmp_path / "calls.log"
    home.mkdir()
    strace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=network", "-o", str(log)]
    run(*command, command=["env", "-u", "CI", *strace], env={"HOME": str(home)}, cwd=tmp_path)
    return [line for line in log.read_text().splitlines() if "AF_INET" in line]


def test_the_trace_shows_a_connection(tmp_path):
    program = "import socket as s; a = s.create_server(('127.0.0.1', 0));"
    program += "s.create_connection(a.getsockname())"
    assert any("connect(" in line for line in traced([sys.executable, "-c", program], tmp_path))


@pytest.mark.parametrize(
    "command",
    [
        "detect DATA --model MODEL --out out",
        "evaluate --data DATA --model MODEL --out out",
        "finetune --data DATA --model MODEL --epochs 1 --out out",
        "export --model MODEL --repository out",
        "train --data DATA --epochs 1 --input-size 64 --out out",
    ],
)
def test_a_command_makes_no_connection(command, model, generated, tmp_path):
    paths = {"DATA": generated / "unseen", "MODEL": model}
    calls = traced([*PVDETECT, *(paths.get(word, word) for word in command.split())], tmp_path)
    assert [line for line in calls if "connect(" in line or "send" in line] == []
    assert not (tmp_path / "home" / "intel").exists()  # OpenVINO's telemetry folder

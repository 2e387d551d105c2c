"""No command makes a network connection.

`train`, `export` and `finetune` are slow to start, so their own tests use `run_offline`.
"""

import shutil
import sys

import pytest

from support import run_offline

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")


def test_the_trace_shows_a_connection():
    program = "import socket as s; a = s.create_server(('127.0.0.1', 0));"
    program += "s.create_connection(a.getsockname())"
    with pytest.raises(AssertionError, match=r"connect\("):
        run_offline("-c", program, command=[sys.executable])


@pytest.mark.parametrize("command", [["detect"], ["evaluate", "--data"]], ids=" ".join)
def test_a_command_makes_no_connection(command, model, generated, tmp_path):
    run_offline(*command, generated / "unseen", "--model", model, "--out", tmp_path)

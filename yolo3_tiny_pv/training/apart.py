"""Running a training function in a process of its own. Importing this loads no TensorFlow."""

import os
import pickle
import pkgutil
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

from yolo3_tiny_pv.errors import InputError

LOW_PRIORITY = 10
# The child's own messages are wanted only when it dies of something unforeseen.
QUOTED_CHARACTERS = 300


def run_apart(
    function: str,
    arguments: dict[str, Any],
    report: Callable[[float, str], None] | None = None,
    backend: str | None = "tensorflow",
    low_priority: bool = False,
) -> Any:
    """Call `module:function` and return its result. `report` becomes one of its arguments.

    An `InputError` or `OSError` is raised here again; any other end is a `ChildProcessError`. The
    child never outlives this process, so a killed run is free to be resumed.
    """
    command = [sys.executable, "-m", __name__]
    environment = os.environ | ({"KERAS_BACKEND": backend} if backend else {})
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment) as child:
        assert child.stdin and child.stdout and child.stderr  # noqa: PT018
        noise: list[bytes] = []
        listener = threading.Thread(target=noise.extend, args=[child.stderr], daemon=True)
        listener.start()
        try:
            pickle.dump((function, arguments, bool(report), low_priority), child.stdin)
            child.stdin.flush()
            while True:
                kind, content = pickle.load(child.stdout)
                if kind == "result":
                    return content
                if kind == "error":
                    raise content
                assert report
                report(*content)
        except (EOFError, BrokenPipeError):
            listener.join()
            last_words = b"".join(noise[-1:]).decode(errors="replace").strip()[-QUOTED_CHARACTERS:]
            message = f"the training process ended with status {child.wait()}: {last_words}"
            raise ChildProcessError(message) from None
        finally:
            child.kill()
            listener.join()


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _serve() -> None:
    # Libraries print to standard output, so the answers get a descriptor of their own.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def answer(kind: str, content: Any) -> None:
        pickle.dump((kind, content), answers)
        answers.flush()

    function, arguments, reports, low_priority = pickle.load(sys.stdin.buffer)
    if low_priority and hasattr(os, "nice"):
        os.nice(LOW_PRIORITY)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if reports:
        arguments["report"] = lambda *progress: answer("report", progress)
    try:
        import yolo3_tiny_pv.models  # noqa: F401  (sets TensorFlow's environment)

        answer("result", pkgutil.resolve_name(function)(**arguments))
    except ModuleNotFoundError as error:
        answer("error", InputError(f"training needs {error.name}; install yolo3-tiny-pv in full"))
    except (InputError, OSError) as error:
        answer("error", error)


if __name__ == "__main__":
    _serve()

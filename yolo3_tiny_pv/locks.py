"""Keeping a job to one process."""

from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from yolo3_tiny_pv.errors import InputError


def lock_or_refuse(path: Path, refusal: str) -> AbstractContextManager[object]:
    """For a `with` block. If another holds the lock, `refusal` is raised at once."""
    try:
        return FileLock(path).acquire(blocking=False)
    except Timeout:
        raise InputError(refusal) from None

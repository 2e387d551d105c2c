"""One picture to look at, whether it is a photo or a frame of a video or stream."""

import hashlib
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import atomic_file
from yolo3_tiny_pv.imagery.decoding import encode_image, read_image
from yolo3_tiny_pv.imagery.finding import NamedImage, mark_as_output
from yolo3_tiny_pv.imagery.telemetry import Fix

KEPT_FOLDER = "stream-frames"
# File systems allow 255, and an ending is added.
MOST_NAME_BYTES = 250


class Shot(NamedTuple):
    # `a/b.jpg`, or `a/b.mp4#000123` for a frame.
    name: str
    # The file, or the stream's address without its password.
    path: str
    # Decodes on the calling thread. A failure is an `InputError`.
    read: Callable[[], Pixels]
    # Of a frame: its number from 0, its time from the start, and the drone's place then.
    frame: int | None = None
    seconds: float | None = None
    fix: Fix | None = None

    @classmethod
    def of_photo(cls, image: NamedImage) -> "Shot":
        return cls(image.name, image.path, lambda: read_image(image.path))

    @classmethod
    def unreadable(cls, name: str, path: str, frame: int, cause: str) -> "Shot":
        def fail() -> Pixels:
            raise InputError(f"{path}: {cause}")

        return cls(name, path, fail, frame)

    @property
    def file_name(self) -> str:
        """`name` as a relative path, which a stream's address is not."""
        name = re.sub(r"[^\w.#-]+", "_", self.name) if "://" in self.name else self.name
        folder, slash, last = name.rpartition("/")
        if len(os.fsencode(last)) > MOST_NAME_BYTES:
            last = f"{hashlib.sha256(os.fsencode(last)).hexdigest()[:8]}-{last[-50:]}"
        return folder + slash + last

    def keep(self, folder: Path) -> Path:
        """Save the frame as a JPEG below `folder`: a stream's cannot be read a second time."""
        encoded = encode_image(self.read())
        path = folder / KEPT_FOLDER / f"{hashlib.sha256(encoded).hexdigest()[:20]}.jpg"
        mark_as_output(path.parent)
        with atomic_file(path, durable=False) as scratch:
            scratch.write_bytes(encoded)
        return path


def frame_name(source_name: str, frame: int) -> str:
    return f"{source_name}#{frame:06}"

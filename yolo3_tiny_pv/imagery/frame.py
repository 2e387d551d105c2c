"""One picture from any source, with what its camera recorded beside it."""

import hashlib
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, Generic, TypeVar

from PIL import Image

from yolo3_tiny_pv.boxes import Pixels, Size
from yolo3_tiny_pv.files import read_bytes
from yolo3_tiny_pv.imagery.decoding import MAX_FILE_BYTES, decode_image, open_header, size_of
from yolo3_tiny_pv.imagery.metadata import Metadata
from yolo3_tiny_pv.imagery.pose import Pose, read_pose
from yolo3_tiny_pv.imagery.temperatures import Thermal, read_thermal

Value = TypeVar("Value")
JPEG_END = b"\xff\xd9"


class Lazy(Generic[Value]):
    """`cached_property`, without the lock by which Python 3.11 makes all instances take turns."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute

    def __get__(self, instance: Any, _: type | None = None) -> Value:
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value


class Frame:
    """Nothing is read until it is asked for, and a failure then is an `InputError` with the cause.

    A source overrides `pixels`, and whatever else it knows.
    """

    def __init__(self, name: str, source: str) -> None:
        # A name that is unique within a run, and the file or stream that it came from.
        self.name, self.source = name, source

    def verify(self) -> None:
        """Raise now whatever makes it unreadable."""
        _ = self.pixels

    @Lazy
    def pixels(self) -> Pixels:
        """Upright RGB, as the camera saved it. All boxes are in these pixels."""
        raise NotImplementedError

    @Lazy
    def size_wh(self) -> Size:
        return size_of(self.pixels)

    @Lazy
    def content_id(self) -> str:
        """A SHA-256 that stays the same when the file is renamed or copied."""
        return hashlib.sha256(self.pixels.tobytes()).hexdigest()

    @Lazy
    def thermal(self) -> Thermal | None:
        return None

    @Lazy
    def pose(self) -> Pose | None:
        return None

    @Lazy
    def time(self) -> datetime | None:
        return None

    @Lazy
    def camera(self) -> str:
        return ""

    @Lazy
    def neutral_pixels(self) -> Pixels:
        """`pixels`, but drawn from the raw array where there is one, so no palette matters."""
        return self.thermal.picture(self.size_wh) if self.thermal else self.pixels


class Photo(Frame):
    """An image file. `kelvin_per_count` is the scale of a 16-bit TIFF that does not state one."""

    def __init__(
        self, path: str | Path, name: str | None = None, kelvin_per_count: float | None = None
    ) -> None:
        super().__init__(name or Path(path).name, str(path))
        self._kelvin_per_count = kelvin_per_count

    def verify(self) -> None:
        # Beside whole temperatures, a picture that ends as it should need not be decoded.
        if not (self.thermal and self.encoded[-4096:].rstrip(b"\0\xff").endswith(JPEG_END)):
            super().verify()

    @Lazy
    def encoded(self) -> bytes:
        return read_bytes(self.source, MAX_FILE_BYTES)

    @Lazy
    def _header(self) -> Image.Image:
        return open_header(self.encoded)

    @Lazy
    def _metadata(self) -> Metadata:
        return Metadata.of(self._header)

    @Lazy
    def pixels(self) -> Pixels:
        return decode_image(self.encoded)

    @Lazy
    def size_wh(self) -> Size:
        width, height = self._header.size
        # Pillow gives a TIFF's size upright already.
        on_its_side = self._metadata.orientation in (5, 6, 7, 8)
        return (height, width) if on_its_side and self._header.format != "TIFF" else (width, height)

    @Lazy
    def content_id(self) -> str:
        return hashlib.sha256(self.encoded).hexdigest()

    @Lazy
    def thermal(self) -> Thermal | None:
        return read_thermal(self._header, self._metadata, self.encoded, self._kelvin_per_count)

    @Lazy
    def pose(self) -> Pose | None:
        return read_pose(self._metadata, self._header.size)

    @Lazy
    def time(self) -> datetime | None:
        return self._metadata.time

    @Lazy
    def camera(self) -> str:
        return self._metadata.camera

"""From what a user names (photos, videos, folders of both, or a stream) to shots."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.decoding import is_image_name
from yolo3_tiny_pv.imagery.finding import NamedImage, find_files
from yolo3_tiny_pv.imagery.shots import Shot
from yolo3_tiny_pv.imagery.telemetry import Telemetry
from yolo3_tiny_pv.machine import map_in_order

if TYPE_CHECKING:
    from yolo3_tiny_pv.imagery.stream import LiveStream

Result = TypeVar("Result")
VIDEO_SUFFIXES = {".mp4", ".mov", ".m4v", ".mkv", ".webm", ".avi", ".ts", ".mts"}
STREAM_SCHEMES = "rtsp://", "rtsps://"


def is_video_name(path: Path) -> bool:
    return path.suffix.lower() in VIDEO_SUFFIXES


class Sources:
    """Iterate it for shots. PyAV is imported only for footage, as it takes a tenth of a second."""

    def __init__(
        self, files: Sequence[NamedImage], every: float = 0, stream: "LiveStream | None" = None
    ) -> None:
        self.files, self.stream, self._every = files, stream, every
        self.videos = [file for file in files if is_video_name(Path(file.path))]
        # Faults that cost no frame, such as telemetry that cannot be read.
        self.problems: list[str] = []
        # About how many shots there are; for a stream, 0.
        self.count = len(files) - len(self.videos)
        if self.videos:
            from yolo3_tiny_pv.imagery.video import count_frames

            self.count += sum(count_frames(video.path, every) for video in self.videos)

    def _frames_of(self, video: NamedImage) -> Iterator[Shot]:
        from yolo3_tiny_pv.imagery.video import read_telemetry, video_shots

        try:
            telemetry = read_telemetry(video.path)
        except (InputError, OSError) as error:
            self.problems.append(f"{video.name} has no positions: {error}")
            telemetry = Telemetry()
        return video_shots(video, telemetry, self._every)

    def __iter__(self) -> Iterator[Shot]:
        videos = set(self.videos)
        for file in self.files:
            yield from self._frames_of(file) if file in videos else [Shot.of_photo(file)]
        if self.stream:
            yield from self.stream
            if self.stream.lost:
                self.problems.append(f"{self.stream.name}: the stream ended and did not come back")

    def map(self, work: Callable[[Shot], Result]) -> Iterator[Result]:
        """Results in order, using every core. A stream's frames would grow old in a queue."""
        return map(work, self) if self.stream else map_in_order(work, self)

    def progress(self, done: int) -> tuple[float, str]:
        """The share done and a status, for a progress bar."""
        if self.stream:
            return 0, f"{done} frames, {self.stream.received - done} dropped"
        return min(done / self.count, 1), f"{done} of {max(done, self.count)} images"

    def notes(self) -> list[str]:
        """What to tell the user at the end."""
        if not (stream := self.stream):
            return self.problems
        counts = f"Frames received: {stream.received}. Dropped: {stream.received - stream.used}."
        return [f"{counts} Reconnections: {stream.reconnections}.", *self.problems]


def find_sources(
    names: Sequence[str | Path], every: float = 0, seconds: float | None = None
) -> Sources:
    """`every` is the time between the frames taken from footage; `seconds` ends a stream."""
    if urls := [str(name) for name in names if "://" in str(name)]:
        from yolo3_tiny_pv.imagery.stream import LiveStream

        scheme, _, rest = urls[0].partition("://")
        if f"{scheme.lower()}://" not in STREAM_SCHEMES:
            raise InputError(f"{scheme}:// is not read; give files, folders or an rtsp:// stream")
        if len(names) > 1:
            raise InputError("a stream must be the only source")
        return Sources([], stream=LiveStream(f"{scheme.lower()}://{rest}", every, seconds))
    if seconds:
        raise InputError("--seconds ends a stream, and these sources are files")
    found = find_files(
        [Path(name) for name in names], lambda path: is_image_name(path) or is_video_name(path)
    )
    # `DJI_0001.*` names the telemetry and the preview along with their video.
    files = [file for file in found if Path(file.path).suffix.lower() not in (".srt", ".lrf")]
    if not files:
        listed = ", ".join(map(str, names))
        raise InputError(f"{listed}: no JPEG, PNG, TIFF, BMP or WebP images, and no videos")
    return Sources(files, every)

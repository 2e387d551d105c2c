"""The frames of a video file, each with the drone's place at that moment."""

import math
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.stream import Discard
from av.video.reformatter import VideoReformatter

from yolo3_tiny_pv.boxes import Pixels
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.finding import NamedImage
from yolo3_tiny_pv.imagery.shots import Shot, frame_name
from yolo3_tiny_pv.imagery.telemetry import Telemetry, read_srt
from yolo3_tiny_pv.machine import worker_count

# Room for 8K.
MAX_FRAME_PIXELS = 40_000_000
# FFmpeg goes by a file's content, and would follow a playlist to other files and to the network.
FILE_OPTIONS = {"format_whitelist": "mov,matroska,avi,mpegts", "protocol_whitelist": "file"}
NOT_A_VIDEO = "empty, cut short, or not an MP4, MOV, MKV, AVI or MPEG-TS video"
# Going to a key frame pays only where the next wanted frame is at least this far ahead.
SEEK_SECONDS = 2.0
ROUNDING_SECONDS = 0.002

_of_thread = threading.local()


def to_pixels(frame: av.VideoFrame) -> Pixels:
    """Upright RGB."""
    # Setting a converter up takes ten times as long as using it.
    if not hasattr(_of_thread, "converter"):
        _of_thread.converter = VideoReformatter()
    pixels = _of_thread.converter.reformat(frame, format="rgb24", threads=1).to_ndarray()
    return np.ascontiguousarray(np.rot90(pixels, round(frame.rotation / 90)))


def picture_stream(container: InputContainer) -> av.VideoStream:
    """The main picture, ready to decode. DJI files also hold a thumbnail as a video stream."""
    stream = container.streams.best("video")
    if not isinstance(stream, av.VideoStream) or stream.cctx is None:
        raise InputError("holds no video that can be decoded")
    if stream.cctx.width * stream.cctx.height > MAX_FRAME_PIXELS:
        raise InputError(f"a frame has more than the limit of {MAX_FRAME_PIXELS:,} pixels")
    stream.cctx.options = {"max_pixels": str(MAX_FRAME_PIXELS)}
    # Threads that each take a frame hold that many back, which a live stream cannot afford.
    stream.cctx.thread_type = "SLICE" if container.format.name == "rtsp" else "AUTO"
    stream.cctx.thread_count = worker_count()
    return stream


@contextmanager
def _opened(path: str) -> Iterator[InputContainer]:
    try:
        with av.open(f"file:{path}", "r", container_options=FILE_OPTIONS) as container:
            yield container
    except av.FFmpegError as error:
        raise InputError(error.strerror if isinstance(error, OSError) else NOT_A_VIDEO) from None


def _seconds(frame: av.VideoFrame, stream: av.VideoStream) -> float:
    return float(((frame.pts or 0) - (stream.start_time or 0)) * stream.time_base)


def count_frames(path: str, every: float) -> int:
    """About how many frames `video_shots` gives."""
    with suppress(InputError), _opened(path) as container:
        stream, seconds = picture_stream(container), (container.duration or 0) / av.time_base
        frames = stream.frames or seconds * float(stream.guessed_rate or 0)
        return max(1, math.ceil(min(frames, seconds / every) if every else frames))
    return 1


def read_telemetry(path: str) -> Telemetry:
    """From the SRT file of the same name or, without one, from subtitles inside the video."""
    video = Path(path)
    for beside in video.parent.iterdir():
        if beside.name.lower() == f"{video.stem}.srt".lower():
            return read_srt(beside)
    subtitles = []
    with suppress(InputError), _opened(path) as container:
        for track in container.streams.subtitles[:1]:
            for stream in container.streams:
                stream.discard = Discard.default if stream.index == track.index else Discard.all
            # MP4 puts a text's length before it.
            skipped = 2 if track.name == "mov_text" else 0
            subtitles = [
                (float(packet.pts * track.time_base), bytes(packet)[skipped:])
                for packet in container.demux(track)
                if packet.pts is not None
            ]
    return Telemetry((start, text.decode(errors="replace")) for start, text in subtitles)


def _decode(path: str) -> Iterator[tuple[float, av.VideoFrame | None]]:
    """Each frame with its time, or None in place of a damaged one."""
    with _opened(path) as container:
        stream, packets, seconds = picture_stream(container), 0, 0.0
        for packet in container.demux(stream):
            packets += packet.size > 0
            try:
                for frame in stream.decode(packet):
                    seconds = _seconds(frame, stream)
                    yield seconds, None if frame.is_corrupt else frame
            except av.InvalidDataError:
                yield seconds, None
        # An edit list may leave frames out of a whole file, so the index is the one to go by.
        if packets < (listed := len(stream.index_entries)) or not packets:
            raise InputError(f"cut short after {packets} of {listed} frames")


def video_shots(video: NamedImage, telemetry: Telemetry, every: float = 0) -> Iterator[Shot]:
    """All frames, or one for each `every` seconds. What cannot be read gives an unreadable shot."""
    number, last_slot = -1, None
    try:
        for number, (seconds, frame) in enumerate(_decode(video.path)):
            name = frame_name(video.name, number)
            slot = (seconds + ROUNDING_SECONDS) // every if every else number
            if slot == last_slot:
                continue
            last_slot = slot
            if frame is None:
                yield Shot.unreadable(name, video.path, number, "a damaged frame")
            else:
                read = partial(to_pixels, frame)
                yield Shot(name, video.path, read, number, seconds, telemetry.at(seconds))
    except InputError as error:
        yield Shot.unreadable(video.name, video.path, number + 1, str(error))


def read_frames(path: str, times: Mapping[str, float]) -> Iterator[tuple[str, Pixels]]:
    """Read frames again, in time order. `times` gives each one's key and `Shot.seconds`."""
    try:
        with _opened(path) as container:
            stream, now = picture_stream(container), -math.inf
            frames, frame = container.decode(stream), None
            for key, wanted in sorted(times.items(), key=lambda item: item[1]):
                # A stream without an index, such as MPEG-TS, can land past the frame.
                if wanted - max(now, 0) > SEEK_SECONDS and len(stream.index_entries):
                    start = (stream.start_time or 0) + int(wanted / stream.time_base)
                    container.seek(start, stream=stream)
                    frames = container.decode(stream)
                while now < wanted - ROUNDING_SECONDS and (frame := next(frames, None)):
                    now = _seconds(frame, stream)
                if frame is None or now > wanted + ROUNDING_SECONDS:
                    raise InputError(f"has no frame at {wanted:.3f} s")
                yield key, to_pixels(frame)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None

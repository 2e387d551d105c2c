"""A live RTSP stream. Whoever is slower than the camera always gets its newest frame."""

import math
import re
import ssl
import threading
import time
from collections.abc import Iterator
from functools import partial

import av

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.shots import Shot, frame_name
from yolo3_tiny_pv.imagery.video import picture_stream, to_pixels

# UDP would lose packets whenever detection keeps the cores busy. FFmpeg's own default for TLS is
# to trust anyone, and its analysis would hold back the first frames.
OPTIONS = {
    "rtsp_transport": "tcp",
    "allowed_media_types": "video",
    "tls_verify": "1",
    "fpsprobesize": "0",
}
# Longer than the gap between a camera's key frames.
OPEN_SECONDS = 15
SILENT_SECONDS = 5
RETRY_SECONDS = 0.5
GIVE_UP_SECONDS = 60
WAKE_SECONDS = 0.1


def without_secrets(url: str) -> str:
    """The address as results and messages show it. Cameras take passwords in all these places."""
    bare = re.sub(r"(?<=://).*@", "", url).partition("?")[0]
    return re.sub(r"(?i)(pass(?:word)?|pwd|token)=[^&/]*", r"\1=", bare)


class LiveStream:
    """Iterate it for shots until `seconds` have passed, `stop` is called, or the stream is lost."""

    def __init__(self, url: str, every: float = 0, seconds: float | None = None) -> None:
        self.name = without_secrets(url)
        self.received = self.used = self.reconnections = 0
        self.lost = False
        self._url, self._every, self._seconds = url, every, seconds or math.inf
        self._newest: tuple[int, float, av.VideoFrame] | None = None
        self._arrival, self._stopping = threading.Condition(), False
        self._cause = "it sent no picture"

    def stop(self) -> None:
        """Safe to call from a signal handler, because it takes no lock."""
        self._stopping = True

    def _receive_once(self) -> None:
        timeouts = OPEN_SECONDS, SILENT_SECONDS
        # PyAV's wheel looks for the system's authorities in one distribution's place only.
        authorities = ssl.get_default_verify_paths().cafile
        is_secure = self._url.startswith("rtsps")
        options = OPTIONS | ({"ca_file": authorities} if is_secure and authorities else {})
        with av.open(self._url, "r", "rtsp", container_options=options, timeout=timeouts) as source:
            stream, before = picture_stream(source), self.received
            for packet in source.demux(stream):
                if self._stopping:
                    return
                try:
                    frames = [frame for frame in stream.decode(packet) if not frame.is_corrupt]
                except av.InvalidDataError:
                    continue
                for frame in frames:
                    with self._arrival:
                        self.reconnections += 0 < before == self.received
                        self._newest = self.received, time.monotonic(), frame
                        self.received += 1
                        self._arrival.notify()

    def _receive(self) -> None:
        while not self._stopping:
            try:
                self._receive_once()
            except av.FFmpegError as error:
                # The whole message would quote the address, with its password.
                timed_out = isinstance(error, av.ExitError)
                self._cause = "no answer" if timed_out else str(error.strerror)
            except InputError as error:
                self._cause = str(error)
            if not self.received:
                self.stop()
            time.sleep(RETRY_SECONDS)

    def __iter__(self) -> Iterator[Shot]:
        threading.Thread(target=self._receive, daemon=True).start()
        start, due, heard = math.inf, 0.0, time.monotonic()
        try:
            while not self._stopping and time.monotonic() - start < self._seconds:
                with self._arrival:
                    self._arrival.wait_for(lambda: self._newest, WAKE_SECONDS)
                    newest, self._newest = self._newest, None
                if newest is None:
                    if time.monotonic() - heard > GIVE_UP_SECONDS:
                        self.lost = True
                        break
                    continue
                number, heard, frame = newest
                start = min(start, heard)
                if heard >= due:
                    due, self.used = heard + self._every, self.used + 1
                    name, read = frame_name(self.name, number), partial(to_pixels, frame)
                    yield Shot(name, self.name, read, number, heard - start)
        finally:
            self.stop()
        if not self.used:
            raise InputError(f"{self.name}: cannot read the stream: {self._cause}")

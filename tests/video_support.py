"""Videos, subtitles and a real RTSP server for tests."""

import shutil
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from itertools import count

import av
import numpy as np

from support import free_ports, skip_without

RATE = 25


def add_encoder(container, size_wh, codec="libx264", pixel_format="yuv420p", **options):
    if codec == "libx264":
        options = {"preset": "ultrafast", "crf": "12", "g": "10"} | options
    stream = container.add_stream(codec, RATE, options=options)
    stream.cctx.width, stream.cctx.height = size_wh
    stream.cctx.pix_fmt = pixel_format
    return stream


def write_video(path, frames, rotation=0, muxing=None, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(f"file:{path}", "w", container_options=muxing) as container:
        stream = add_encoder(container, frames[0].shape[1::-1], **options)
        if rotation:
            stream.set_display_rotation(rotation)
        for pixels in frames:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
        container.mux(stream.encode())
    return path


def numbered(number):
    """A frame that shows its number in binary, in a green that no model fits."""
    bits = (number >> np.arange(12) & 1).astype(np.uint8) * 255
    return np.tile(bits.repeat(16)[:, None] * np.uint8([0, 1, 0]), (64, 1, 1))


def number_of(pixels):
    return int((pixels[32, 8::16, 1] > 128) @ (1 << np.arange(12)))


def srt(*texts, step=1.0):
    def stamp(seconds):
        return f"00:{int(seconds // 60):02}:{seconds % 60:06.3f}".replace(".", ",")

    return "".join(
        f"{index + 1}\n{stamp(index * step)} --> {stamp((index + 1) * step)}\n{text}\n\n"
        for index, text in enumerate(texts)
    )


MEDIAMTX = """
logLevel: error
rtspAddress: 127.0.0.1:{port}
rtspTransports: [tcp]
rtmp: false
hls: false
webrtc: false
srt: false
authInternalUsers:
  - {{user: any, permissions: [{{action: publish}}]}}
  - {{user: pilot, pass: hunter2, permissions: [{{action: read}}]}}
paths: {{all_others: }}
"""


class Camera:
    """Publishes numbered frames to MediaMTX on loopback. `url` reads them."""

    def __init__(self, folder):
        if not shutil.which("mediamtx"):
            skip_without("mediamtx")
        self.port, self.sent, self._numbers = free_ports(1)[0], -1, count()
        self.url = f"rtsp://pilot:hunter2@127.0.0.1:{self.port}/live"
        self._config = folder / "mediamtx.yml"
        self._config.write_text(MEDIAMTX.format(port=self.port))

    def secure_url(self, authority):
        """Also serve TLS, with a certificate from this trustme authority."""
        certificate, port = authority.issue_cert("localhost"), free_ports(1)[0]
        certificate.private_key_pem.write_to_path(self._config.with_name("server.key"))
        certificate.cert_chain_pems[0].write_to_path(self._config.with_name("server.crt"))
        with self._config.open("a") as config:
            config.write(f"rtspEncryption: optional\nrtspsAddress: 127.0.0.1:{port}\n")
        return f"rtsps://pilot:hunter2@localhost:{port}/live"

    def _publish(self, live):
        address, options = f"rtsp://127.0.0.1:{self.port}/live", {"rtsp_transport": "tcp"}
        with suppress(av.FFmpegError), av.open(address, "w", "rtsp", options) as container:
            stream = add_encoder(container, (192, 64), tune="zerolatency", g="5")
            for number in self._numbers:
                self.sent = number
                frame = av.VideoFrame.from_ndarray(numbered(self.sent), "rgb24")
                container.mux(stream.encode(frame))
                live.set()
                time.sleep(1 / RATE)

    @contextmanager
    def on(self):
        """At the block's end the server is killed, as when the radio link breaks."""
        with subprocess.Popen(["mediamtx", self._config], cwd=self._config.parent) as server:
            try:
                while server.poll() is None:
                    with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                        break
                    time.sleep(0.02)
                live = threading.Event()
                threading.Thread(target=self._publish, args=(live,), daemon=True).start()
                assert live.wait(30)
                yield self
            finally:
                server.kill()

"""Temperatures from the FFF record that FLIR cores put into a JPEG."""

import math
import struct
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.errors import InputError

ZERO_CELSIUS = 273.15
RAW_RECORD, CAMERA_RECORD = 1, 32
RAW_HEADER_BYTES = DIRECTORY_ENTRY_BYTES = 32
# Where the camera record holds the fields of `Calibration`.
CAMERA_LAYOUT = "32x6f4xf24x3f12x5f644xif"
# Far above any thermal sensor.
MOST_RAW_PIXELS = 1 << 24


class Calibration(NamedTuple):
    """Planck's curve for one camera, and the scene's parameters as they were set in it."""

    emissivity: float
    distance_m: float
    reflected_k: float
    air_k: float
    window_k: float
    window_transmission: float
    humidity: float
    r1: float
    b: float
    f: float
    alpha1: float
    alpha2: float
    beta1: float
    beta2: float
    x: float
    o: int
    r2: float

    def counts(self, kelvin: float) -> float:
        return self.r1 / (self.r2 * (math.exp(self.b / kelvin) - self.f)) - self.o

    def air_transmission(self) -> float:
        """Over half of the distance: the window is taken to stand midway."""
        t = self.air_k - ZERO_CELSIUS
        saturated = math.exp(1.5587 + 0.06939 * t - 0.00027816 * t**2 + 0.00000068455 * t**3)
        water = math.sqrt(saturated * (self.humidity / 100 if self.humidity > 2 else self.humidity))
        path = math.sqrt(self.distance_m / 2)
        first = math.exp(-path * (self.alpha1 + self.beta1 * water))
        second = math.exp(-path * (self.alpha2 + self.beta2 * water))
        return self.x * first + (1 - self.x) * second

    def celsius(self, raw: NDArray[np.uint16]) -> NDArray[np.float32]:
        air, window = self.air_transmission(), self.window_transmission
        stray = (
            (1 - self.emissivity) * air * window * air * self.counts(self.reflected_k)
            + (1 - air) * (1 + window * air) * self.counts(self.air_k)
            + (1 - window) * air * (self.counts(self.window_k) if window < 1 else 0)
        )
        gain = self.emissivity * air * window * air
        values = raw.astype(np.float32)
        values -= stray - self.o * gain
        # A dead pixel can read less than no radiation at all.
        np.maximum(values, 1e-3, out=values)
        np.divide(self.r1 * gain / self.r2, values, out=values)
        values += self.f
        np.log(values, out=values)
        np.divide(self.b, values, out=values)
        values -= ZERO_CELSIUS
        return values


def _order(record: memoryview) -> str:
    return "<" if record[0] == 2 else ">"


def _raw(record: memoryview) -> NDArray[np.uint16]:
    width, height = struct.unpack_from(_order(record) + "HH", record, 2)
    body = record[RAW_HEADER_BYTES:]
    if not 0 < width * height <= MOST_RAW_PIXELS:
        raise ValueError
    if bytes(body[:4]) != b"\x89PNG":
        return np.frombuffer(body, _order(record) + "u2", width * height).reshape(height, width)
    if struct.unpack_from(">II", body, 16) != (width, height):
        raise ValueError
    raw = np.asarray(cv2.imdecode(np.frombuffer(body, np.uint8), cv2.IMREAD_ANYDEPTH), np.uint16)
    # Most cameras write this PNG with its bytes swapped. The right order is the smooth one.
    return min(raw, raw.byteswap(), key=lambda one: np.abs(np.diff(one[::8].astype(int))).sum())


def read_fff(data: bytes) -> tuple[NDArray[np.uint16], NDArray[np.float32] | None] | None:
    """The raw counts and, where the camera is calibrated, degrees Celsius."""
    try:
        order = ">" if struct.unpack_from(">I", data, 20)[0] < 1000 else "<"
        start, count = struct.unpack_from(order + "II", data, 24)
        records: dict[int, memoryview] = {}
        for entry in range(start, start + count * DIRECTORY_ENTRY_BYTES, DIRECTORY_ENTRY_BYTES):
            kind, offset, length = struct.unpack_from(order + "H10xII", data, entry)
            records.setdefault(kind, memoryview(data)[offset : offset + length])
        if RAW_RECORD not in records:
            return None
        raw = _raw(records[RAW_RECORD])
    except (struct.error, IndexError, TypeError, ValueError, cv2.error):
        raise InputError("truncated or damaged FLIR temperature data") from None
    try:
        camera = records[CAMERA_RECORD]
        values = struct.unpack_from(_order(camera) + CAMERA_LAYOUT, camera)
        with np.errstate(all="raise"):
            celsius = Calibration(*values).celsius(raw)
    except (struct.error, ArithmeticError, LookupError, ValueError):
        return raw, None
    return raw, celsius if -100 < np.median(celsius[::16, ::16]) < 1000 else None

"""The sensor's own array in a thermal photo. Degrees are never guessed from colours."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from yolo3_tiny_pv.boxes import Pixels, Size
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.flir import MOST_RAW_PIXELS, ZERO_CELSIUS, read_fff
from yolo3_tiny_pv.imagery.metadata import Metadata, number

DJI_SENSORS_WH = (640, 512), (1280, 1024), (320, 256)
DJI_COUNTS_PER_KELVIN = 64
# Where the middle of a float TIFF must lie for it to be read as degrees Celsius.
OUTDOOR_CELSIUS = -40, 100
# An untagged 16-bit picture that spans more of its own level is a photo, not sensor counts.
WIDEST_COUNT_BAND = 0.5
# A picture shows at least this span, so that a clean scene's noise is not stretched into spots.
LEAST_SHOWN_KELVIN = 20
UPRIGHT = {
    2: np.fliplr,
    3: lambda values: values[::-1, ::-1],
    4: np.flipud,
    5: np.transpose,
    6: lambda values: np.rot90(values, -1),
    7: lambda values: values[::-1, ::-1].T,
    8: np.rot90,
}


class Thermal(NamedTuple):
    """[height, width] values that rise with temperature, upright, at the sensor's own size."""

    values: NDArray[np.float32]
    # Whether they are degrees Celsius. Otherwise they are counts on an unknown scale.
    measured: bool
    # False for a bare 16-bit picture, which may come from another kind of camera.
    certain: bool = True

    def picture(self, size_wh: Size) -> Pixels:
        """White-hot, by one rule for every camera and palette."""
        low, middle, high = np.percentile(self.values[::4, ::4], [1, 50, 99.9])
        span = max(1.25 * (high - low), LEAST_SHOWN_KELVIN if self.measured else 255)
        black = max(low, middle - span / 2) if high - low < span / 2 else low
        grey = ((self.values - np.float32(black)) * np.float32(255 / span)).clip(0, 255)
        resized = cv2.resize(np.rint(grey).astype(np.uint8), size_wh)
        return np.asarray(cv2.cvtColor(resized, cv2.COLOR_GRAY2RGB))


def _from_jpeg(segments: list[tuple[str, bytes]], size_wh: Size) -> Thermal | None:
    if flir := [memoryview(data)[8:] for _, data in segments if data.startswith(b"FLIR\0")]:
        found = read_fff(b"".join(flir))
        if found is None:
            return None
        raw, celsius = found
        return Thermal(raw.astype(np.float32) if celsius is None else celsius, celsius is not None)
    data = b"".join(data for marker, data in segments if marker == "APP3")
    marked = any(marker == "APP4" and b"iirp" in data for marker, data in segments)
    for width, height in *DJI_SENSORS_WH, size_wh:
        if len(data) == 2 * width * height:
            counts = np.frombuffer(data, "<u2").reshape(height, width).astype(np.float32)
            celsius = counts / np.float32(DJI_COUNTS_PER_KELVIN) - np.float32(ZERO_CELSIUS)
            return Thermal(np.asarray(celsius if marked else counts), marked)
    if marked:
        raise InputError("truncated or damaged DJI temperature data")
    return None


def _from_tiff(encoded: bytes, scale: float | None) -> Thermal | None:
    flags = cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
    try:
        raw: Any = cv2.imdecode(np.frombuffer(encoded, np.uint8), flags)
    except cv2.error:
        raw = None
    if raw is None:
        raise InputError("truncated or damaged image data")
    values = raw.astype(np.float32)
    # Mapping programs write NaN or -10000 where they have no data.
    known = np.isfinite(values) & (values > -ZERO_CELSIUS)
    if not known.any():
        return None
    low, middle, high = map(float, np.percentile(values[known][::7], [1, 50, 99]))
    values[~known] = low
    if raw.dtype.kind == "f":
        zero = ZERO_CELSIUS if low > ZERO_CELSIUS + OUTDOOR_CELSIUS[0] else 0
        outdoors = OUTDOOR_CELSIUS[0] < middle - zero < OUTDOOR_CELSIUS[1] and high - zero < 150
        # Photos are saved as floats too, from 0 to 1.
        return Thermal(values - zero, True) if outdoors and not 0 <= low <= high <= 1 else None
    if scale and 0 < scale <= 1:
        return Thermal(values * scale - ZERO_CELSIUS, True)
    return Thermal(values, False, False) if high - low < WIDEST_COUNT_BAND * middle else None


def read_thermal(
    header: Image.Image, metadata: Metadata, encoded: bytes, kelvin_per_count: float | None = None
) -> Thermal | None:
    """None for an ordinary picture. `kelvin_per_count` is for TIFFs of whole numbers."""
    if header.mode[0] in "IF" and header.width * header.height <= MOST_RAW_PIXELS:
        thermal = _from_tiff(encoded, number(metadata.xmp.get("tlineargain")) or kelvin_per_count)
    else:
        thermal = _from_jpeg(getattr(header, "applist", []), header.size)
    turn: Any = UPRIGHT.get(int(metadata.orientation or 1))
    # OpenCV has turned a TIFF already, whatever it is told.
    if thermal and turn and header.format != "TIFF":
        return thermal._replace(values=np.ascontiguousarray(turn(thermal.values)))
    return thermal

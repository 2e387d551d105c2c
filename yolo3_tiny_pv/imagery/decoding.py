"""The one way from an image file to pixels, for training and detection alike."""

import io
import re
import warnings
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import simplejpeg
from numpy.typing import NDArray
from PIL import Image, ImageOps, TiffImagePlugin

from yolo3_tiny_pv.boxes import Pixels, Size
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_bytes
from yolo3_tiny_pv.imagery.depth import to_8_bit
from yolo3_tiny_pv.imagery.metadata import orientation_of

IMAGE_SUFFIXES = {".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".tif", ".tiff", ".bmp", ".webp"}
FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP")
# Above the largest survey cameras, which have 151 million pixels.
MAX_PIXELS = 170_000_000
MAX_FILE_BYTES = 1 << 30
TOO_MANY_PIXELS = f"more than the limit of {MAX_PIXELS:,} pixels"
DAMAGED = "truncated or damaged image data"
NO_MEMORY = "too large for this computer's memory"
# The warnings after which libjpeg paints grey, or shifts the picture. Its others are harmless.
LOST_JPEG_DATA = re.compile("premature end of data|bad (Huffman|arithmetic) code|instead of RST")

ImageSource = str | Path | bytes | bytearray | NDArray[Any] | Image.Image

# Failures are reported by the caller, with the file's name.
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
# MAX_PIXELS is the limit that applies.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", "(Possibly c|C)orrupt EXIF|Truncated File", module=r"PIL\.")
# Pillow refuses the headers of these float TIFFs, which NumPy users save and OpenCV decodes.
for order, raw_mode in (TiffImagePlugin.II, "F;64F"), (TiffImagePlugin.MM, "F;64BF"):
    TiffImagePlugin.OPEN_INFO.setdefault((order, 1, (3,), 1, (64,), ()), ("F", raw_mode))
    TiffImagePlugin.OPEN_INFO.setdefault((order, 2, (3,), 1, (32,) * 3, ()), ("RGB", "RGB;F"))


def is_image_name(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES


def open_header(encoded: bytes) -> Image.Image:
    """The size and metadata, checked against the limit. No pixel is decoded."""
    try:
        header = Image.open(io.BytesIO(encoded), formats=FORMATS)
    except Image.DecompressionBombError:
        raise InputError(TOO_MANY_PIXELS) from None
    except (OSError, ValueError, OverflowError):
        raise InputError("empty, damaged, or not a JPEG, PNG, TIFF, BMP or WebP image") from None
    if header.width * header.height > MAX_PIXELS:
        raise InputError(TOO_MANY_PIXELS)
    return header


def _from_plain_jpeg(encoded: bytes) -> Pixels | None:
    """None for anything but a sound, upright JPEG. OpenCV is slower, and silent about lost data."""
    try:
        height, width, colours, _ = simplejpeg.decode_jpeg_header(encoded)
        if width * height > MAX_PIXELS:
            return None
        pixels = simplejpeg.decode_jpeg(encoded)
    except MemoryError:
        raise InputError(NO_MEMORY) from None
    except (ValueError, KeyError) as error:  # KeyError: a subsampling that it has no name for
        if LOST_JPEG_DATA.search(str(error)):
            raise InputError(DAMAGED) from None
        return None
    is_turned = b"Exif\0" in encoded and orientation_of(open_header(encoded)) != 1
    return None if is_turned or colours not in ("YCbCr", "Gray") else pixels


def _is_beyond_opencv(header: Image.Image) -> bool:
    """OpenCV darkens an 8-bit TIFF by its alpha, and lacks two compressions."""
    if not isinstance(header, TiffImagePlugin.TiffImageFile):
        return False
    has_alpha = header.mode == "RGBA" and header.tag_v2[TiffImagePlugin.BITSPERSAMPLE][0] == 8
    return has_alpha or header.info.get("compression") in ("lzma", "zstd")


def _from_pillow(image: Image.Image) -> Pixels:
    try:
        image.load()
        upright = ImageOps.exif_transpose(image)
    except (OSError, ValueError, TypeError, LookupError):
        raise InputError(DAMAGED) from None
    return _from_array(np.asarray(upright if image.mode[0] in "IF" else upright.convert("RGB")))


def decode_image(encoded: bytes) -> Pixels:
    """Upright [height, width, 3] RGB. The header is checked before any memory is spent."""
    if (plain := _from_plain_jpeg(encoded)) is not None:
        return plain
    header = open_header(encoded)
    if _is_beyond_opencv(header):
        return _from_pillow(header)
    is_grey = header.mode[0] in "IF" or header.mode == "L"
    # OpenCV cannot turn a 32-bit grey TIFF into colour, and one channel is less work.
    colour = cv2.IMREAD_GRAYSCALE if is_grey else cv2.IMREAD_COLOR_RGB
    try:
        pixels = cv2.imdecode(np.frombuffer(encoded, np.uint8), colour | cv2.IMREAD_ANYDEPTH)
    except cv2.error as error:
        if error.code == cv2.Error.StsNoMem:
            raise InputError(NO_MEMORY) from None
        pixels = None
    if pixels is None:
        raise InputError(DAMAGED)
    return _from_array(pixels)


def _from_array(array: NDArray[Any]) -> Pixels:
    pixels = array[..., None] if array.ndim == 2 else array
    if pixels.ndim != 3 or pixels.shape[2] not in (1, 3, 4) or pixels.size == 0:
        raise InputError(f"expected a [height, width, 3] RGB array, got shape {array.shape}")
    if pixels.dtype.kind not in "biuf":
        raise InputError(f"expected an array of numbers, got {pixels.dtype}")
    pixels = to_8_bit(pixels[..., :3])
    if pixels.shape[2] == 1:
        return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB))
    return np.ascontiguousarray(pixels)


def read_image(source: ImageSource) -> Pixels:
    """Read a path, encoded bytes, an array or a Pillow image. A failure is an `InputError`."""
    if isinstance(source, np.ndarray):
        return _from_array(source)
    if isinstance(source, bytes | bytearray):
        return decode_image(bytes(source))
    if isinstance(source, Image.Image):
        return _from_pillow(source)
    try:
        return decode_image(read_bytes(source, MAX_FILE_BYTES))
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def size_of(pixels: Pixels) -> Size:
    return pixels.shape[1], pixels.shape[0]


def resize(pixels: Pixels, size_wh: Size) -> Pixels:
    """Resize without aliasing, so that a thin crack survives shrinking."""
    # Halving is OpenCV's fast case of area averaging; what is left is too little to alias.
    while pixels.shape[1] >= 2 * size_wh[0] and pixels.shape[0] >= 2 * size_wh[1]:
        half = (pixels.shape[1] + 1) // 2, (pixels.shape[0] + 1) // 2
        pixels = np.asarray(cv2.resize(pixels, half, interpolation=cv2.INTER_LINEAR))
    if size_of(pixels) == size_wh:
        return pixels
    return np.asarray(cv2.resize(pixels, size_wh, interpolation=cv2.INTER_LINEAR))


def encode_image(pixels: Pixels, suffix: str = ".jpg") -> bytes:
    return cv2.imencode(suffix, cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))[1].tobytes()

"""A photo's EXIF and XMP as plain values. What is damaged is missing."""

import math
import re
import warnings
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from PIL import ExifTags, Image

# DJI writes attributes or elements, by camera.
XMP_FIELD = re.compile(r"""[\w-]{1,40}:(\w{1,40})\s*(?:=\s*["']|>)\s*([^"'<>\s][^"'<>]{0,80})""")
MOST_XMP_BYTES = 1 << 16
Tag = ExifTags.Base

warnings.filterwarnings("ignore", module="PIL.TiffImagePlugin")


def number(value: Any) -> float | None:
    try:
        return float(value) if math.isfinite(float(value)) else None
    except (ArithmeticError, TypeError, ValueError):
        return None


def orientation_of(header: Image.Image) -> float | None:
    """1 is upright, and None is damaged. This takes a fraction of the time of all the tags."""
    with suppress(Exception):
        return number(header.getexif().get(Tag.Orientation, 1))
    return None


class Metadata(NamedTuple):
    exif: dict[int, Any]
    gps: dict[int, Any]
    # By lower-case names, without their namespaces.
    xmp: dict[str, str]

    @classmethod
    def of(cls, header: Image.Image) -> "Metadata":
        # The XT2 keeps its packet inside the EXIF block.
        packet = header.info.get("xmp") or header.info.get("exif") or b""
        text = packet.decode("latin-1") if isinstance(packet, bytes) else str(packet)
        fields = XMP_FIELD.findall(text.partition("<rdf:")[2][:MOST_XMP_BYTES])
        found = cls({}, {}, {name.lower(): value.strip() for name, value in fields})
        parts = (
            (None, found.exif),
            (ExifTags.IFD.Exif, found.exif),
            (ExifTags.IFD.GPSInfo, found.gps),
        )
        for part, tags in parts:
            # Pillow fails in many ways on damaged tags.
            with suppress(Exception):
                tags.update(header.getexif().get_ifd(part) if part else header.getexif())
        return found

    @property
    def orientation(self) -> float | None:
        return number(self.exif.get(Tag.Orientation))

    @property
    def time(self) -> datetime | None:
        """By the camera's clock, which has no time zone."""
        with suppress(ValueError):
            text = str(self.exif.get(Tag.DateTimeOriginal) or self.exif.get(Tag.DateTime))
            return datetime.strptime(text[:19], "%Y:%m:%d %H:%M:%S")
        return None

    @property
    def camera(self) -> str:
        names = (str(self.exif.get(tag, "")).strip("\0 ") for tag in (Tag.Make, Tag.Model))
        return " ".join(filter(None, names))

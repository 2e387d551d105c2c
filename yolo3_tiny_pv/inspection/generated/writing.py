"""Radiometric JPEGs, laid out as a FLIR core on a DJI drone writes them."""

import io
import struct
from datetime import datetime

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image

from yolo3_tiny_pv.imagery.flir import CAMERA_LAYOUT, CAMERA_RECORD, RAW_RECORD, ZERO_CELSIUS
from yolo3_tiny_pv.imagery.pose import Pose

R1, B, OFFSET = 1_000_000, 1430, -400
SEGMENT_BYTES = 65_000


def _fff(celsius: NDArray[np.float32]) -> bytes:
    counts = np.rint(R1 / (np.exp(B / (celsius + ZERO_CELSIUS)) - 1) - OFFSET).astype("<u2")
    raw = struct.pack("<3H26x", 2, *celsius.shape[::-1]) + bytes(counts.data)
    values = 1, 0, 293, 293, 293, 1, 0.5, R1, B, 1, 0, 0, 0, 0, 1, OFFSET, 1
    camera = b"\2" + struct.pack("<" + CAMERA_LAYOUT, *values)[1:]
    header = struct.pack(">4s16x3I32x", b"FFF", 100, 64, 2)
    directory = struct.pack(">H10xII12x", RAW_RECORD, 128, len(raw))
    directory += struct.pack(">H10xII12x", CAMERA_RECORD, 128 + len(raw), len(camera))
    return header + directory + raw + camera


def _exif(pose: Pose | None, time: datetime | None) -> Image.Exif:
    exif, tag = Image.Exif(), ExifTags.Base
    exif[tag.Model] = "Generated"
    if time:
        exif.get_ifd(ExifTags.IFD.Exif)[tag.DateTimeOriginal] = f"{time:%Y:%m:%d %H:%M:%S}"
    if pose:
        exif.get_ifd(ExifTags.IFD.Exif)[tag.FocalLengthIn35mmFilm] = round(pose.focal_35mm or 0)
        gps = exif.get_ifd(ExifTags.IFD.GPSInfo)
        for key, sides, angle in (1, "NS", pose.latitude), (3, "EW", pose.longitude):
            minutes, seconds = divmod(abs(angle) * 3600, 60)
            gps[key], gps[key + 1] = (
                sides[int(angle < 0)],
                (*divmod(minutes, 60), round(seconds, 5)),
            )
    return exif


def _xmp(pose: Pose) -> bytes:
    fields = {
        "RelativeAltitude": pose.height_m,
        "GimbalYawDegree": pose.yaw,
        "GimbalPitchDegree": pose.pitch,
        "GimbalRollDegree": pose.roll,
        "LRFTargetDistance": pose.range_m,
    }
    known = " ".join(f'drone-dji:{k}="{v:+.2f}"' for k, v in fields.items() if v is not None)
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        f'<rdf:Description xmlns:drone-dji="http://www.dji.com/drone-dji/1.0/" {known}/>'
        "</rdf:RDF></x:xmpmeta>"
    ).encode()


def radiometric_jpeg(
    celsius: NDArray[np.float32],
    pose: Pose | None = None,
    time: datetime | None = None,
    palette: int = cv2.COLORMAP_INFERNO,
) -> bytes:
    grey = cv2.convertScaleAbs(celsius - celsius.min(), alpha=255 / (float(np.ptp(celsius)) or 1))
    picture = Image.fromarray(cv2.cvtColor(cv2.applyColorMap(grey, palette), cv2.COLOR_BGR2RGB))
    data, buffer = _fff(celsius), io.BytesIO()
    parts = [data[start : start + SEGMENT_BYTES] for start in range(0, len(data), SEGMENT_BYTES)]
    segments = b"".join(
        struct.pack(">HH6sBB", 0xFFE1, len(part) + 10, b"FLIR\0\1", index, len(parts) - 1) + part
        for index, part in enumerate(parts)
    )
    xmp = _xmp(pose) if pose else None
    picture.save(buffer, "JPEG", exif=_exif(pose, time), xmp=xmp, extra=segments)
    return buffer.getvalue()

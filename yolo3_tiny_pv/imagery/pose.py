"""Where a camera was and where it looked, from a photo's EXIF and XMP."""

import math
from dataclasses import dataclass
from typing import Any

from PIL import ExifTags

from yolo3_tiny_pv.boxes import Size
from yolo3_tiny_pv.imagery.metadata import Metadata, number

FILM_DIAGONAL_MM = math.hypot(36, 24)
# Wider pictures are a 4:3 sensor with its top and bottom cut off.
WIDEST_SENSOR = 1.6
LENSES_35MM = 5, 5000
MM_PER_UNIT: dict[float, float] = {2: 25.4, 3: 10.0, 4: 1.0, 5: 0.001}
# No sensor is wider, and none has so few pixels to the millimetre.
WIDEST_SENSOR_MM = 30
# The pixel pitch of the FLIR cores that state a focal length and no sensor size.
FLIR_PITCH_MM = 0.017
Tag, Gps = ExifTags.Base, ExifTags.GPS


@dataclass(frozen=True)
class Pose:
    """Degrees and metres. What the camera did not record is None."""

    latitude: float
    longitude: float
    # Above the take-off point.
    height_m: float | None = None
    # The gimbal's: yaw runs clockwise from north, and pitch is -90 straight down.
    yaw: float | None = None
    pitch: float | None = None
    roll: float | None = None
    # The focal length that shows as much on 35 mm film.
    focal_35mm: float | None = None
    # A valid laser range to the middle of the picture.
    range_m: float | None = None
    # The standard deviation that the rounding of the coordinates adds.
    error_m: float = 0

    def focal_px(self, size_wh: Size) -> float | None:
        return self.focal_35mm and self.focal_35mm * _diagonal(size_wh) / FILM_DIAGONAL_MM


def _diagonal(size_wh: Size) -> float:
    long, short = max(size_wh), min(size_wh)
    return math.hypot(long, short if long < WIDEST_SENSOR * short else long * 3 / 4)


def is_fix(latitude: float, longitude: float) -> bool:
    """A receiver without a fix writes 0, 0."""
    return abs(latitude) <= 90 and abs(longitude) <= 180 and (latitude, longitude) != (0, 0)


def _degrees(parts: Any, hemisphere: Any) -> float | None:
    values = [number(part) for part in (parts if isinstance(parts, tuple) else [parts])]
    if None in values:
        return None
    degrees = sum((value or 0) / 60**place for place, value in enumerate(values))
    return -abs(degrees) if str(hemisphere).upper().startswith(("S", "W")) else degrees


def _focal_35mm(metadata: Metadata, size_wh: Size) -> float | None:
    tags = metadata.exif
    # The pixel pitch is that of the original, which may have been resized since.
    width, height = number(tags.get(Tag.ExifImageWidth)), number(tags.get(Tag.ExifImageHeight))
    size_wh = (int(width), int(height)) if width and height and min(width, height) >= 1 else size_wh
    if equivalent := number(tags.get(Tag.FocalLengthIn35mmFilm)):
        return equivalent
    focal, across = number(tags.get(Tag.FocalLength)), number(tags.get(Tag.FocalPlaneXResolution))
    unit = MM_PER_UNIT.get(number(tags.get(Tag.FocalPlaneResolutionUnit)) or 2, 25.4)
    camera = metadata.camera.upper()
    if across and across < WIDEST_SENSOR_MM:
        # The XT2 puts the sensor's width in millimetres here.
        pitch = across / max(size_wh)
    elif across:
        pitch = unit / across
    elif "FLIR" in camera or "XT" in camera:
        pitch = FLIR_PITCH_MM
    else:
        return None
    return focal and focal / pitch / _diagonal(size_wh) * FILM_DIAGONAL_MM


def read_pose(metadata: Metadata, size_wh: Size) -> Pose | None:
    """None where the photo has no GPS fix."""
    gps, xmp = metadata.gps, metadata.xmp

    def first(*names: str) -> float | None:
        return next((value for name in names if (value := number(xmp.get(name))) is not None), None)

    latitude = _degrees(gps.get(Gps.GPSLatitude), gps.get(Gps.GPSLatitudeRef))
    longitude = _degrees(gps.get(Gps.GPSLongitude), gps.get(Gps.GPSLongitudeRef))
    if latitude is None or longitude is None:
        latitude, longitude = first("gpslatitude"), first("gpslongitude", "gpslongtitude")
    if latitude is None or longitude is None or not is_fix(latitude, longitude):
        return None
    if gps.get(Gps.GPSStatus) == "V" or xmp.get("gpsstatus") == "Invalid":
        return None
    laser, focal = first("lrftargetdistance"), _focal_35mm(metadata, size_wh)
    return Pose(
        latitude,
        longitude,
        first("relativealtitude"),
        first("gimbalyawdegree", "flightyawdegree"),
        first("gimbalpitchdegree"),
        first("gimbalrolldegree"),
        focal if focal and LENSES_35MM[0] <= focal <= LENSES_35MM[1] else None,
        laser if laser and laser > 0 and xmp.get("lrfstatus", "Normal") == "Normal" else None,
    )

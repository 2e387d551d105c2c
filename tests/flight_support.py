"""Radiometric frames for tests. The rows are drawn here, apart from the product's generator."""

import json
import struct
from dataclasses import replace

import cv2
import numpy as np
from pyproj import Geod

from yolo3_tiny_pv.imagery.pose import Pose
from yolo3_tiny_pv.inspection.generated.writing import radiometric_jpeg

from support import call, encode, write_files

EARTH = Geod(ellps="WGS84")
# Straight down with north at the top, and 2.5 cm to a pixel.
ABOVE = Pose(48.0, 11.0, height_m=28.4, yaw=0, pitch=-90, roll=0, focal_35mm=60)
PIXEL_M = 0.025
# Left, top, right and bottom in metres from the frame's middle, which is a module's corner.
FAULTS = {
    "hot_cell": (0.36, 0.7, 0.52, 0.86),
    "hot_substring": (0.35, 0, 0.67, 2),
    "hot_module": (0, 0, 1, 2),
    "hot_string": (-30, 0, 30, 2),
}


def rows(*faults, angle=0, pixel_m=PIXEL_M, ground=8, gradient=0, seed=0):
    """Tables two modules deep at 40 °C, on rough ground. A fault is (extent, kelvin)."""
    rng = np.random.default_rng(seed)
    y, x = np.indices((512, 640), np.float32)
    metres = ((x - 319.5) + 1j * (y - 255.5)) * pixel_m * np.exp(-1j * np.radians(angle))
    along, across = metres.real, metres.imag
    heat = np.where((along % 1 < 0.04) | (across % 6 % 2 < 0.04), 35.0, 40.0)
    for (left, top, right, bottom), kelvin in faults:
        heat += kelvin * ((left < along) & (along < right) & (top < across) & (across < bottom))
    soil = 40 + ground + cv2.resize(rng.normal(0, 2, (100, 120)), (640, 512))
    heat = cv2.GaussianBlur(np.where(across % 6 < 4.04, heat, soil), (0, 0), 0.7)
    return (heat + gradient * (x + y) / 1152 + rng.normal(0, 0.08, heat.shape)).astype(np.float32)


def one_hot_cell(**options):
    return rows((FAULTS["hot_cell"], 12), **options)


def moved(east, north, pose=ABOVE, **changes):
    bearing, distance = np.degrees(np.arctan2(east, north)), np.hypot(east, north)
    longitude, latitude, _ = EARTH.fwd(pose.longitude, pose.latitude, bearing, distance)
    return replace(pose, longitude=longitude, latitude=latitude, **changes)


def metres_between(lonlat, pose):
    return EARTH.inv(*lonlat, pose.longitude, pose.latitude)[2]


# Where `one_hot_cell` shows it from `ABOVE`.
CELL = moved(0.44, -0.78)


def dji_jpeg(counts, marked, size_wh=(640, 512)):
    """As DJI's own cameras write it: the counts in APP3, and maybe `iirp` in APP4."""
    data = counts.astype("<u2").tobytes()
    parts = [(0xE3, data[start : start + 65532]) for start in range(0, len(data), 65532)]
    parts.append((0xE4, b"\xff\xd2\xd1\xffiirp" if marked else b"\xaaU\x12\x06"))
    extra = b"".join(struct.pack(">BBH", 255, kind, len(part) + 2) + part for kind, part in parts)
    return encode(np.zeros(size_wh[::-1], np.uint8), "JPEG", extra=extra)


def read_findings(out):
    features = json.loads((out / "findings.geojson").read_text())["features"]
    return [
        one["properties"] | {"at": one["geometry"] and one["geometry"]["coordinates"]}
        for one in features
    ]


def inspect(folder, photos, *options, status=0):
    """`photos` maps names to bytes or to (temperatures, pose). Gives the findings and the run."""
    files = {k: v if isinstance(v, bytes) else radiometric_jpeg(*v) for k, v in photos.items()}
    card = write_files(folder / "card", files)
    done = call("inspect", card, "--out", folder / "out", *options, status=status)
    return read_findings(folder / "out") if status < 2 else None, done

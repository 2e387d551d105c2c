"""From pixels to the ground, which is taken as level. Metres are complex: east + north * 1j."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.inspection.geo import Metres, moved
from yolo3_tiny_pv.inspection.options import Options
from yolo3_tiny_pv.inspection.records import FrameRecord, LonLat, Placement

# Below the horizon. On a flatter ray, a degree of error moves a point by a quarter of the height.
LEAST_DIP = math.sin(math.radians(15))
LEAST_HEIGHT_M, MOST_HEIGHT_M = 1, 10_000


class UnplacedError(Exception):
    """Why a frame has no place on the ground."""


def _turn(degrees: float, first: int, second: int) -> NDArray[np.float64]:
    matrix, cos, sin = np.eye(3), math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    matrix[[first, first, second, second], [first, second, first, second]] = cos, -sin, sin, cos
    return matrix


@dataclass(frozen=True)
class Camera:
    lonlat: LonLat
    size_wh: tuple[int, int]
    # Takes (x, y, 1) in pixels to a ray: north, east, down.
    rays: NDArray[np.float64]
    height_m: float
    placement: Placement
    # Standard deviations of the GPS in metres, and of the angles in radians.
    gps_error: float
    angle_error: float

    @classmethod
    def of(cls, frame: FrameRecord, options: Options) -> "Camera":
        if not (pose := frame.pose) or not frame.size_wh:
            raise UnplacedError("no GPS position")
        if pose.yaw is None or pose.pitch is None or not (focal := pose.focal_px(frame.size_wh)):
            raise UnplacedError("the camera's direction is not recorded; give --yaw")
        turn = _turn(pose.yaw, 0, 1) @ _turn(pose.pitch, 2, 0) @ _turn(pose.roll or 0, 1, 2)
        if turn[2, 0] < LEAST_DIP:
            raise UnplacedError("the camera does not look down")
        if pose.range_m and (options.module_height_m is None or pose.height_m is None):
            height = pose.range_m * turn[2, 0]
        elif pose.height_m is None:
            raise UnplacedError("the height is not recorded; give --flight-height")
        else:
            height = pose.height_m - (options.module_height_m or 0)
        if height < LEAST_HEIGHT_M:
            raise UnplacedError("the camera is not above the modules; give --module-height")
        if height > MOST_HEIGHT_M:
            raise UnplacedError(f"the height is above the limit of {MOST_HEIGHT_M:,} m")
        width, tall = frame.size_wh
        rays = turn @ np.array([[0, 0, focal], [1, 0, -width / 2], [0, 1, -tall / 2]]) / focal
        return cls(
            (pose.longitude, pose.latitude),
            frame.size_wh,
            rays,
            float(height),
            frame.placement or Placement(chain=-1),
            math.hypot(options.gps_error_m, pose.error_m),
            math.radians(options.attitude_error_deg),
        )

    @property
    def homography(self) -> NDArray[np.float64]:
        """From pixels to metres east and north of the drone, by its pose alone."""
        return np.asarray(self.rays[[1, 0, 2]] * [[self.height_m], [self.height_m], [1]])

    def offsets(self, pixels: Any) -> tuple[Metres, NDArray[np.float64]]:
        """For [n, 2] pixels: metres from the drone by its pose alone, and the sines of the dips."""
        north, east, down = self.rays[:, :2] @ np.transpose(pixels) + self.rays[:, 2:]
        dips = down / np.sqrt(north**2 + east**2 + down**2)
        reach = np.maximum(down, np.hypot(north, east) * LEAST_DIP)
        return (east + 1j * north) * self.height_m / reach, dips

    @property
    def corners(self) -> NDArray[np.float64]:
        width, height = self.size_wh
        return np.array([[0, 0], [0, height], [width, height], [width, 0]], np.float64)

    @property
    def metres_per_pixel(self) -> float:
        middle = self.rays @ [self.size_wh[0] / 2, self.size_wh[1] / 2, 1]
        return float(self.height_m / middle[2] * np.linalg.norm(self.rays[:, 0]))

    def locate(self, pixels: Any) -> NDArray[np.float64]:
        """[n, 2] longitudes and latitudes. A ray too near the horizon is cut short."""
        shift, factor = complex(*self.placement.shift_m), complex(*self.placement.factor)
        return moved(self.lonlat, shift + factor * self.offsets(pixels)[0])

    def random_error(self, dip: float) -> float:
        """The standard deviation in metres, on each axis, that averages out over views."""
        attitude = self.angle_error * self.height_m / dip**2
        return self.placement.noise * math.hypot(self.gps_error, attitude)

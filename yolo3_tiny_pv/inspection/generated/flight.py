"""A survey of a generated plant, with a real drone's errors."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.imagery.pose import Pose
from yolo3_tiny_pv.inspection.generated.plant import Defect, Plant
from yolo3_tiny_pv.inspection.generated.scene import SIZE_WH, Scene
from yolo3_tiny_pv.inspection.generated.writing import radiometric_jpeg
from yolo3_tiny_pv.inspection.geo import LocalPlane
from yolo3_tiny_pv.machine import map_in_order

# The thermal lenses of common drones.
LENSES_35MM = 40, 53, 58
FORWARD_OVERLAP, SIDE_OVERLAP = 0.6, 0.3
START = datetime(2025, 6, 1, 12)


class Truth(NamedTuple):
    defect: Defect
    lonlat: tuple[float, float]
    # Frames that show its middle.
    views: int


@dataclass
class Survey:
    """Lines along the rows, back and forth. The seed decides the plant, the camera and defects."""

    plant: Plant
    frames: int
    height_m: float = 30
    defects_per_frame: float = 0.3
    # Standard deviations on each axis, drawn anew for each frame.
    gps_noise_m: float = 1
    attitude_noise_deg: float = 1

    def __post_init__(self) -> None:
        rng = np.random.default_rng([self.plant.seed, 3])
        self.plane = LocalPlane(rng.uniform(-170, 170), rng.uniform(-55, 55))
        self._lens = Pose(0, 0, focal_35mm=int(rng.choice(LENSES_35MM)))
        self._focal_px = self._lens.focal_px(SIZE_WH) or 0
        # Half of the surveys hold the camera askew to the rows.
        self._skew = rng.uniform(-45, 45) * (rng.random() < 0.5)
        width, height = np.array(SIZE_WH) * self.height_m / self._focal_px
        self._step = np.array([height * (1 - FORWARD_OVERLAP), width * (1 - SIDE_OVERLAP)])
        self.lines = max(1, round(math.sqrt(self.frames * self._step[0] / self._step[1])))
        self._per_line = math.ceil(self.frames / self.lines)
        flown = self._step * [self._per_line, self.frames // self._per_line]
        along, across = np.maximum(flown // self.plant.spacing_m, 1).astype(int).tolist()
        self.tables = across, along
        self.defects = self.draw_defects(rng, round(self.frames * self.defects_per_frame), [])

    def draw_defects(
        self, rng: np.random.Generator, count: int, others: list[Defect]
    ) -> list[Defect]:
        """Up to `count` more. They may be next to each other, but never share a module."""
        taken: dict[tuple[int, int], list[Defect]] = {}
        for defect in others:
            taken.setdefault(defect.table, []).append(defect)
        drawn = []
        for row, table in rng.integers(self.tables, size=(count, 2)).tolist():
            new, neighbours = (
                self.plant.draw_defect(rng, (row, table)),
                taken.setdefault((row, table), []),
            )
            extents = np.array([defect.extent for defect in [new, *neighbours]]).round(6)
            low, high = np.floor(extents[:, :2]), np.ceil(extents[:, 2:])
            if not ((low[1:] < high[0]) & (low[0] < high[1:])).all(axis=1).any():
                neighbours.append(new)
                drawn.append(new)
        return drawn

    def to_degrees(self, places: NDArray[np.float64], offset_m: complex = 0) -> NDArray[np.float64]:
        turn = np.exp(1j * math.radians(90 - self.plant.azimuth))
        east_north = (places[..., 0] + 1j * places[..., 1]) * turn + offset_m
        return self.plane.to_degrees(np.stack([east_north.real, east_north.imag], axis=-1))

    def fly(
        self,
        folder: Path,
        day: int = 0,
        defects: list[Defect] | None = None,
        offset_m: complex = 0,
        skipped_lines: Collection[int] = (),
    ) -> list[Truth]:
        """Write the photos. `offset_m` is the GPS's error on that day, as east + north * 1j."""
        defects = self.defects if defects is None else defects
        scene = Scene(self.plant, self.tables, defects, self._focal_px)
        centres = np.array([self.plant.centre(defect) for defect in defects]).reshape(-1, 3)

        def shoot(index: int) -> NDArray[np.bool_]:
            rng = np.random.default_rng([self.plant.seed, 4, day, index])
            line, stop = divmod(index, self._per_line)
            stop = self._per_line - 1 - stop if line % 2 else stop
            planned = np.array([*(self._step * [stop + 0.5, line + 0.5]), self.height_m])
            place, heading = planned + rng.normal(0, 0.3, 3), 90 + 180 * (line % 2) + self._skew
            # The gimbal records where it was told to look, and looks elsewhere.
            angles = rng.normal([heading, 0, 0], self.attitude_noise_deg)
            recorded = rng.normal(place, np.array([1, 1, 0.3]) * self.gps_noise_m)
            longitude, latitude = self.to_degrees(recorded, offset_m).tolist()
            yaw = (heading + self.plant.azimuth + 90) % 360 - 180
            pose = Pose(latitude, longitude, recorded[2], yaw, -90, 0, self._lens.focal_35mm)
            time = START + timedelta(days=day, seconds=2 * index)
            path = folder / f"{100 + index // 999}MEDIA" / f"DJI_{1 + index % 999:04}_R.JPG"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(radiometric_jpeg(scene.render(place, angles, rng), pose, time))
            camera = scene.camera(place, angles)
            seen = centres @ camera[:, :3].T + camera[:, 3]
            return np.asarray(
                ((seen[:, :2] > 0) & (seen[:, :2] < seen[:, 2:] * SIZE_WH)).all(axis=1)
            )

        shots = (i for i in range(self.frames) if i // self._per_line not in skipped_lines)
        views = sum(map_in_order(shoot, shots), np.zeros(len(defects), int))
        places = map(tuple, self.to_degrees(centres).tolist())
        return list(map(Truth, defects, places, views.tolist()))

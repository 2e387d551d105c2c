"""What a thermal camera sees of a generated plant."""

import math
from functools import lru_cache
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from yolo3_tiny_pv.inspection.generated.plant import TEXEL_M, Defect, Plant

SIZE_WH = 640, 512
GROUND_TEXELS, GROUND_TEXEL_M = 2048, 0.04
Image = NDArray[np.float32]


def _ground(plant: Plant, rng: np.random.Generator) -> Image:
    """Soil and plants at many scales, with hot stones and cabinets that are no findings."""
    size = GROUND_TEXELS, GROUND_TEXELS
    ground = np.full(size, plant.module_c + plant.ground_k, np.float32)
    for side in 16, 64, 256, 768:
        grain = rng.normal(0, plant.ground_spread_k / 2, (side, side)).astype(np.float32)
        ground += cv2.resize(grain, size, interpolation=cv2.INTER_CUBIC)
    for x, y in rng.integers(GROUND_TEXELS, size=(2500, 2)).tolist():
        stone = float(ground[y, x] + rng.uniform(3, 14))
        cv2.circle(ground, (x, y), int(rng.integers(1, 4)), stone, cv2.FILLED)
    for x, y, width, height in rng.integers(15, [*size, 50, 50], (25, 4)).tolist():
        ground[y : y + height, x : x + width] = plant.module_c + rng.uniform(2, 15)
    return ground


class Scene:
    """`tables` is the number of rows, and of tables in each."""

    def __init__(
        self, plant: Plant, tables: tuple[int, int], defects: list[Defect], focal_px: float
    ) -> None:
        self.plant, self._tables, self._focal_px = plant, tables, focal_px
        rng = np.random.default_rng([plant.seed, 2])
        self._ground = _ground(plant, rng)
        self._defects: dict[tuple[int, int], list[Defect]] = {}
        for defect in defects:
            self._defects.setdefault(defect.table, []).append(defect)
        self._surface = lru_cache(64)(self._blurred_surface)
        x, y = np.meshgrid(*(np.arange(n, dtype=np.float32) - (n - 1) / 2 for n in SIZE_WH))
        radius2 = (x**2 + y**2) / (x**2 + y**2).max()
        barrel = 1 + rng.uniform(0, 0.02) * (radius2 - 1)
        self._lens = x * barrel - x[0, 0], y * barrel - y[0, 0]
        # Vignetting, the sky's reflection changing with the angle, and the sensor's columns.
        self._shading = -rng.uniform(0, 2.5) * radius2 + rng.normal(0, 0.04, SIZE_WH[0]).astype("f")
        self._shading += rng.uniform(-1, 1) * x / SIZE_WH[0] + rng.uniform(-2, 2) * y / SIZE_WH[1]
        self._blur, self._noise = rng.uniform(0.5, 0.9), rng.uniform(0.04, 0.14)
        self._shadow_m = rng.uniform(-0.5, 0.5), rng.uniform(0.2, 0.7) * plant.aisle_m

    def _blurred_surface(self, table: tuple[int, int], texels_per_pixel: float) -> Image:
        surface = self.plant.surface(table, self._defects.get(table, []))
        return np.asarray(cv2.GaussianBlur(surface, (0, 0), 0.3 * texels_per_pixel))

    def camera(
        self, place: NDArray[np.float64], angles: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        """Takes (x, y, z, 1) to pixels. `angles` are degrees: the picture's top clockwise from the
        plant's second axis, then the lean towards its top and towards its right."""
        turn = Rotation.from_euler("ZXY", [-angles[0], angles[1], -angles[2]], degrees=True)
        to_camera = np.diag([1, -1, -1]) @ turn.as_matrix().T
        lens = np.diag([self._focal_px, self._focal_px, 1])
        lens[:2, 2] = (np.array(SIZE_WH) - 1) / 2
        return np.asarray(lens @ np.column_stack([to_camera, -to_camera @ place]))

    def render(
        self, place: NDArray[np.float64], angles: NDArray[np.float64], rng: np.random.Generator
    ) -> Image:
        plant, camera = self.plant, self.camera(place, angles)
        flat = camera[:, [0, 1, 3]]
        to_pixels = flat @ np.diag([GROUND_TEXEL_M, GROUND_TEXEL_M, 1])
        # The texture repeats, and OpenCV counts texels in 16 bits.
        to_pixels[:, 2] += to_pixels[:, :2] @ (
            place[:2] / GROUND_TEXEL_M // GROUND_TEXELS * GROUND_TEXELS
        )
        image = cv2.warpPerspective(self._ground, to_pixels, SIZE_WH, borderMode=cv2.BORDER_WRAP)
        reach = place[2] / self._focal_px * math.hypot(*SIZE_WH) * 0.6
        along, across = (
            range(max(0, int((at - reach) // step)), min(count, int((at + reach) // step) + 1))
            for at, step, count in zip(place[:2], plant.spacing_m, self._tables[::-1], strict=True)
        )
        corners = np.array([[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]]) * [*plant.table_m, 1]
        shade = np.zeros(image.shape, np.uint8)
        for table in product(across, along):
            shadow = (corners @ plant.table_axes(table).T) * [1, 1, 0] + [*self._shadow_m, 1]
            seen = shadow @ flat.T
            cv2.fillConvexPoly(shade, np.rint(seen[:, :2] / seen[:, 2:]).astype(np.int32), 1)
        image = image + shade * np.float32(plant.shadow_k)
        for table in product(across, along):
            surface = self._surface(table, round(place[2] / self._focal_px / TEXEL_M, 1))
            to_pixels = camera @ np.vstack([plant.table_axes(table), [0, 0, 1]])
            to_pixels = to_pixels @ [
                [TEXEL_M, 0, TEXEL_M / 2],
                [0, TEXEL_M, TEXEL_M / 2],
                [0, 0, 1],
            ]
            cv2.warpPerspective(
                surface, to_pixels, SIZE_WH, image, borderMode=cv2.BORDER_TRANSPARENT
            )
        image = cv2.remap(image, *self._lens, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
        noise = rng.standard_normal(image.shape, np.float32) * self._noise + rng.normal(0, 0.5)
        return np.asarray(cv2.GaussianBlur(image, (0, 0), self._blur) + self._shading + noise, "f")

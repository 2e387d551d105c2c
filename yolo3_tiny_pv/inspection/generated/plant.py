"""A generated plant. Its own axes are metres along the rows, across them, and up."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.inspection.records import HOT_CELL, HOT_MODULE, HOT_STRING, HOT_SUBSTRING

TEXEL_M = 0.02
CELLS_ACROSS = 6
# How often each kind of defect comes, and its range in kelvin.
KINDS = {
    HOT_CELL: (0.4, 4.5, 30),
    HOT_SUBSTRING: (0.25, 2, 4),
    HOT_MODULE: (0.25, 2, 4),
    HOT_STRING: (0.1, 2, 4),
}


class Defect(NamedTuple):
    label: str
    delta_t: float
    # The row and the table in it.
    table: tuple[int, int]
    # Left, bottom, right and top, in modules from the table's lower left corner.
    extent: tuple[float, float, float, float]


@dataclass(frozen=True)
class Plant:
    seed: int
    # Of the rows, clockwise from north.
    azimuth: float
    # Along the row and up the slope, with the gap to the next module.
    module_m: tuple[float, float]
    # Modules along a table and up it.
    table_modules: tuple[int, int]
    table_gap_m: float
    aisle_m: float
    tilt: float
    clearance_m: float
    # The rest are kelvin above a healthy module, or standard deviations.
    module_c: float
    frame_k: float
    junction_box_k: float
    module_spread_k: float
    cell_spread_k: float
    wind_k: float
    ground_k: float
    ground_spread_k: float
    shadow_k: float

    @classmethod
    def draw(cls, seed: int) -> "Plant":
        rng = np.random.default_rng([seed, 0])
        short, long = [(1.01, 1.67), (1.01, 1.98), (1.15, 2.3), (1.32, 2.4)][rng.integers(4)]
        upright = rng.random() < 0.6
        along, up = (rng.integers(12, 27), rng.integers(1, 3)) if upright else (10, 3 + seed % 2)
        return cls(
            seed,
            azimuth=rng.uniform(0, 180),
            module_m=(short, long) if upright else (long, short),
            table_modules=(int(along), int(up)),
            table_gap_m=rng.uniform(0.15, 1.5),
            aisle_m=rng.uniform(1.5, 4),
            tilt=rng.uniform(5, 28),
            clearance_m=rng.uniform(0.4, 1),
            module_c=rng.uniform(28, 58),
            # Bare aluminium mirrors the cold sky; through wide gaps, hot ground shows.
            frame_k=rng.uniform(2.5, 8) * (-1 if rng.random() < 0.8 else 1),
            junction_box_k=rng.uniform(0.5, 3),
            module_spread_k=rng.uniform(0.1, 0.25),
            cell_spread_k=rng.uniform(0.05, 0.25),
            wind_k=rng.uniform(0.2, 0.8),
            ground_k=rng.uniform(-14, 12),
            ground_spread_k=rng.uniform(0.4, 3),
            shadow_k=-rng.uniform(3, 12),
        )

    @property
    def table_m(self) -> NDArray[np.float64]:
        return np.multiply(self.module_m, self.table_modules)

    @property
    def spacing_m(self) -> tuple[float, float]:
        length, slope = self.table_m
        return length + self.table_gap_m, slope * math.cos(math.radians(self.tilt)) + self.aisle_m

    def table_axes(self, table: tuple[int, int]) -> NDArray[np.float64]:
        """Takes (metres along, metres up the slope, 1) to the plant's axes."""
        tilt, (along, across) = math.radians(self.tilt), self.spacing_m
        return np.array(
            [
                [1, 0, table[1] * along],
                [0, math.cos(tilt), table[0] * across],
                [0, math.sin(tilt), self.clearance_m],
            ]
        )

    def centre(self, defect: Defect) -> NDArray[np.float64]:
        on_table = np.reshape(defect.extent, (2, 2)).mean(axis=0) * self.module_m
        return np.asarray(self.table_axes(defect.table) @ [*on_table, 1])

    def _cells(self) -> tuple[int, int]:
        lengthwise = round(CELLS_ACROSS * max(self.module_m) / min(self.module_m))
        upright = self.module_m[0] < self.module_m[1]
        return (CELLS_ACROSS, lengthwise) if upright else (lengthwise, CELLS_ACROSS)

    def draw_defect(self, rng: np.random.Generator, table: tuple[int, int]) -> Defect:
        label = str(rng.choice(list(KINDS), p=[kind[0] for kind in KINDS.values()]))
        corner, size = rng.integers(self.table_modules).astype(float), np.ones(2)
        if label == HOT_CELL:
            size /= self._cells()
            corner += size * rng.integers(self._cells())
        elif label == HOT_SUBSTRING:
            across, thirds = int(np.argmin(self.module_m)), 1 + int(rng.random() < 0.2)
            size[across] = thirds / 3
            corner[across] += rng.integers(4 - thirds) / 3
        elif label == HOT_STRING:
            corner[0], size[0] = 0, self.table_modules[0]
            if rng.random() < 0.25:
                corner[1], size[1] = 0, self.table_modules[1]
        delta_t = math.exp(rng.uniform(*np.log(KINDS[label][1:])))
        return Defect(label, delta_t, table, (*corner.tolist(), *(corner + size).tolist()))

    def surface(self, table: tuple[int, int], defects: list[Defect]) -> NDArray[np.float32]:
        """A table's temperatures, one for each `TEXEL_M`, from its lower edge up."""
        rng = np.random.default_rng([self.seed, 1, *table])
        counts, cells = np.array(self.table_modules), np.array(self._cells())
        per_cell = rng.normal(0, self.cell_spread_k, (counts * cells)[::-1])
        per_module = rng.normal(rng.normal(0, 0.2), self.module_spread_k, counts[::-1])
        per_cell += np.kron(per_module, np.ones(cells[::-1]))
        for defect in defects:
            left, bottom, right, top = np.rint(np.tile(cells, 2) * defect.extent).astype(int)
            per_cell[bottom:top, left:right] += defect.delta_t
        size = np.rint(self.table_m / TEXEL_M).astype(int).tolist()
        heat = cv2.resize(per_cell.astype(np.float32), size, interpolation=cv2.INTER_NEAREST_EXACT)
        gusts = rng.normal(self.module_c, self.wind_k, (2, 2 + int(self.table_m[0] / 7)))
        gusts = 0.75 * gusts + 0.25 * gusts[::-1]
        heat = heat + cv2.resize(gusts.astype(np.float32), size, interpolation=cv2.INTER_CUBIC)
        # Metres from the middle of a module.
        x, y = (
            ((np.arange(texels, dtype=np.float32) + 0.5) * TEXEL_M % side - side / 2)
            for texels, side in zip(size, self.module_m, strict=True)
        )
        x, y = x[None], y[:, None]
        to_x, to_y = self.module_m[0] / 2 - abs(x), self.module_m[1] / 2 - abs(y)
        heat -= 0.7 * (np.exp(-to_x / 0.08) + np.exp(-to_y / 0.08))
        box_x, box_y = (0, max(self.module_m) / 2 - 0.14)[:: 1 if cells[0] < cells[1] else -1]
        heat += (
            self.junction_box_k
            * np.exp(-((x - box_x) ** 2) / 0.006)
            * np.exp(-((y - box_y) ** 2) / 0.006)
        )
        frame = np.maximum((2 - to_x / 0.02).clip(0, 1), (2 - to_y / 0.02).clip(0, 1))
        # A frame takes on most of its module's warmth.
        beside = np.minimum(heat - self.module_c, 4) * 0.7
        return np.asarray(heat + frame * (self.module_c + self.frame_k + beside - heat), np.float32)

"""The cameras that routes are planned for, and what a pilot may set."""

import re
from typing import Annotated, NamedTuple

from pydantic import Field, PositiveInt, field_validator

from yolo3_tiny_pv.boxes import Size
from yolo3_tiny_pv.detections import class_key
from yolo3_tiny_pv.imagery.pose import Pose
from yolo3_tiny_pv.settings import Settings


class Camera(NamedTuple):
    size_wh: Size
    focal_35mm: float
    # WPML's numbers for the aircraft and the payload, and its names of the lenses that save photos.
    drone: tuple[int, int]
    payload: int
    lenses: str


CAMERAS = {
    "m3t": Camera((640, 512), 40, (77, 1), 67, "wide,ir"),
    "m3td": Camera((640, 512), 40, (91, 1), 81, "wide,ir"),
    "m30t": Camera((640, 512), 40, (67, 1), 53, "wide,ir"),
    "m300-h20t": Camera((640, 512), 58, (60, 0), 43, "wide,ir"),
    "m350-h20t": Camera((640, 512), 58, (89, 0), 43, "wide,ir"),
    "m350-h30t": Camera((1280, 1024), 52, (89, 0), 83, "wide,ir"),
    "m3e": Camera((5280, 3956), 24, (77, 0), 66, "wide"),
}
DEGREES = r"([-+]?\d{1,3}(?:\.\d+)?)°? ?"
PLACE = re.compile(rf"{DEGREES}([NS]?)[,; ] *{DEGREES}([EW]?)")
Overlap = Annotated[float, Field(ge=0, le=0.95)]


class RouteOptions(Settings):
    camera: str = "m3t"
    # Each replaces the camera's own.
    pixels: tuple[PositiveInt, PositiveInt] | None = None
    focal_35mm: Annotated[float, Field(ge=5, le=1000)] | None = None
    # Five pixels across a cell of 15 cm.
    resolution_cm: Annotated[float, Field(ge=0.05, le=100)] = 3
    forward_overlap: Overlap = 0.7
    side_overlap: Overlap = 0.3
    # Of the lines, clockwise from north. By default they follow the outline's long side.
    direction: float | None = None
    # The most on a line. Faster flight smears a thermal picture.
    speed: Annotated[float, Field(ge=0.5, le=15)] = 3
    photo_seconds: Annotated[float, Field(ge=0.1, le=10)] = 2
    battery_minutes: Annotated[float, Field(ge=1, le=600)] = 25
    module_height: float = 0
    # The ceiling for ordinary flights in the EU and, within 2 m, the US.
    max_height: Annotated[float, Field(gt=0, le=1500)] = 120
    # Latitude, then longitude, as maps show them. By default, the outline's first corner.
    home: (
        tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]]
        | None
    ) = None

    @field_validator("camera")
    @classmethod
    def _known_camera(cls, name: str) -> str:
        for known in CAMERAS:
            if class_key(name) in (class_key(known), known.partition("-")[2]):
                return known
        raise ValueError(f"'{name}' is not one of {', '.join(CAMERAS)}")

    @field_validator("pixels", mode="before")
    @classmethod
    def _from_size(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if not (match := re.fullmatch(r"(\d{1,6})\s*[^\d\s.,-]\s*(\d{1,6})", value.strip())):
            raise ValueError("expected WIDTHxHEIGHT, such as 640x512")
        return match.groups()

    @field_validator("home", mode="before")
    @classmethod
    def _from_place(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        if not (match := PLACE.fullmatch(value.strip().upper())):
            raise ValueError("expected LATITUDE,LONGITUDE in degrees, such as 48.137,11.575")
        latitude, south, longitude, west = match.groups()
        return tuple(
            -abs(float(text)) if side in ("S", "W") else float(text)
            for text, side in ((latitude, south), (longitude, west))
        )

    @field_validator("forward_overlap", "side_overlap", mode="before")
    @classmethod
    def _from_percent(cls, value: float) -> float:
        return value / 100 if isinstance(value, int | float) and value > 1 else value

    @property
    def size_wh(self) -> Size:
        return self.pixels or CAMERAS[self.camera].size_wh

    @property
    def footprint_m(self) -> tuple[float, float]:
        """Across a line and along it: the picture's top points the way that the drone flies."""
        width, height = self.size_wh
        return width * self.resolution_cm / 100, height * self.resolution_cm / 100

    @property
    def height_m(self) -> float:
        """Above the take-off point."""
        lens = Pose(0, 0, focal_35mm=self.focal_35mm or CAMERAS[self.camera].focal_35mm)
        return (lens.focal_px(self.size_wh) or 0) * self.resolution_cm / 100 + self.module_height

    @property
    def line_spacing_m(self) -> float:
        return self.footprint_m[0] * (1 - self.side_overlap)

    @property
    def photo_spacing_m(self) -> float:
        return self.footprint_m[1] * (1 - self.forward_overlap)

    @property
    def line_speed(self) -> float:
        """Slow enough for the camera to keep up."""
        return min(self.speed, self.photo_spacing_m / self.photo_seconds)

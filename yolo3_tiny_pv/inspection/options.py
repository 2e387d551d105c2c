"""What an inspector may set, in a YAML file or on the command line."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, NonNegativeFloat, PositiveFloat, model_validator

from yolo3_tiny_pv.settings import Settings

Severity = Literal["low", "medium", "high", "not measured"]


class Site(Settings):
    """The inspector's own statements, which the report repeats."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    plant: str = ""
    inspector: str = ""
    # Taken from the photos where it is left empty.
    camera: str = ""
    irradiance_w_m2: NonNegativeFloat | None = None
    wind_m_s: NonNegativeFloat | None = None
    air_temperature_c: float | None = None
    cloud_cover: str = ""
    soiling: str = ""
    notes: str = ""


class Thresholds(Settings):
    """Kelvin above the healthy reference."""

    # The least that is reported. Junction boxes run a little warm in healthy modules.
    cell: PositiveFloat = 3
    # The same for a substring, a module or a string.
    area: PositiveFloat = 1.5
    medium: PositiveFloat = 10
    high: PositiveFloat = 20

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if self.medium > self.high:
            raise ValueError("medium must not be above high")
        return self

    def severity(self, delta_t: float | None) -> Severity:
        if delta_t is None:
            return "not measured"
        return "high" if delta_t >= self.high else "medium" if delta_t >= self.medium else "low"


class Options(Settings):
    site: Site = Site()
    thresholds: Thresholds = Thresholds()
    # Above the take-off point. It replaces a laser range.
    module_height_m: Annotated[float, Field(ge=-3000, le=3000)] | None = None
    # For frames that do not record them, as in most video.
    flight_height_m: Annotated[float, Field(ge=1, le=3000)] | None = None
    focal_35mm: Annotated[float, Field(ge=5, le=5000)] | None = None
    pitch: Annotated[float, Field(ge=-120, le=0)] | None = None
    yaw: Annotated[float, Field(ge=-360, le=360)] | None = None
    # The scale of 16-bit TIFFs that do not state one.
    kelvin_per_count: Annotated[float, Field(gt=0, le=1)] | None = None
    # Standard deviations, on each axis.
    gps_error_m: Annotated[float, Field(ge=0.01, le=50)] = 1
    attitude_error_deg: Annotated[float, Field(ge=0, le=20)] = 1

    def with_site(self, **fields: str | float | None) -> Self:
        """With those of the site's fields replaced that are not None."""
        given = {name: value for name, value in fields.items() if value is not None}
        return self.model_copy(update={"site": Site.load(None, **self.site.model_dump() | given)})

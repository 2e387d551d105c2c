"""An inspection, as `inspection.json` stores it. Every other output is made from it."""

import json
from datetime import datetime
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ValidationError

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text, write_text
from yolo3_tiny_pv.imagery.pose import Pose
from yolo3_tiny_pv.inspection.options import Options, Severity

FORMAT_VERSION = 1
RECORD_FILE = "inspection.json"
# What stands in place of a model's id for boxes that no network found.
BY_TEMPERATURE, BY_REVIEW = "temperature", "review"
HOT_CELL, HOT_SUBSTRING = "hot_cell", "hot_substring"
HOT_MODULE, HOT_STRING = "hot_module", "hot_string"
THERMAL_LABELS = HOT_CELL, HOT_SUBSTRING, HOT_MODULE, HOT_STRING
# Why a frame that was read could not be used.
MISFIT, NO_MODULES, COPY_OF = (
    "the model does not fit it",
    "no modules were recognised",
    "a copy of ",
)

# Longitude, then latitude, as in GeoJSON.
LonLat = tuple[float, float]
Status = Literal["new", "persisting", "gone", "not re-inspected"]


class Box(BaseModel):
    """A defect in one frame, in the upright picture's pixels."""

    label: str
    score: float
    xyxy: tuple[float, float, float, float]
    model: str
    delta_t: float | None = None
    temperature_c: float | None = None
    # Part of it may lie outside the frame.
    cut: bool = False
    # The two ends of a string, which may run across its box at any angle.
    ends: tuple[float, float, float, float] | None = None
    review: Literal["accepted", "rejected"] | None = None
    # Its label before a review changed it, by which it still joins its other views.
    found_as: str | None = None
    note: str = ""


class Placement(BaseModel):
    """How neighbouring frames correct a frame's own pose. Pairs are east and north."""

    # Frames of one chain were matched picture to picture.
    chain: int
    shift_m: tuple[float, float] = 0, 0
    # A complex factor that scales and turns the ground around the frame's middle.
    factor: tuple[float, float] = 1, 0
    # The share of the pose's random error that is left.
    noise: float = 1


class FrameRecord(BaseModel):
    name: str
    # An absolute path, or a stream's address without its password, if its frame was not kept.
    source: str
    # Its place in a video.
    index: int | None = None
    seconds: float | None = None
    # Empty, like the size, for a file that could not be read.
    content_id: str = ""
    size_wh: tuple[int, int] | None = None
    time: datetime | None = None
    pose: Pose | None = None
    # The fields of the pose that were neither recorded nor given.
    assumed: list[str] = []
    placement: Placement | None = None
    footprint: list[LonLat] | None = None
    # What could judge it: BY_TEMPERATURE, a model's id, both or neither.
    judged_by: list[str] = []
    # None where it is not radiometric.
    modules: int | None = None
    in_degrees: bool = False
    # Why it could not be used. Then it does not count as inspected, though it may have boxes.
    problem: str | None = None
    # Why it has no footprint, and its boxes no position.
    unplaced: str | None = None
    # As they were found. A review's decisions are applied to copies.
    boxes: list[Box] = []

    @property
    def is_copy(self) -> bool:
        return (self.problem or "").startswith(COPY_OF)


class View(BaseModel):
    # An index into `Inspection.frames`.
    frame: int
    box: Box


class Finding(BaseModel):
    """One physical defect."""

    id: str
    label: str
    score: float
    model: str
    position: LonLat | None = None
    # The radius that should hold the defect 19 times in 20.
    error_m: float | None = None
    # The two ends of a string.
    ends: tuple[LonLat, LonLat] | None = None
    delta_t: float | None = None
    temperature_c: float | None = None
    severity: Severity = "not measured"
    # The best view comes first. A finding that only an earlier inspection saw has none.
    views: list[View] = []
    images: list[str] = []
    row: str | None = None
    module: str | None = None
    # None without an earlier inspection.
    status: Status | None = None
    earlier_id: str | None = None
    earlier_delta_t: float | None = None
    accepted: bool = False
    note: str = ""


class Earlier(BaseModel):
    """The inspection that this one is compared with."""

    source: str
    flown: datetime | None = None
    findings: list[Finding]
    # How far east and north this flight's positions lie from that one's.
    offset_m: tuple[float, float] | None = None


class Inspection(BaseModel):
    format_version: int = FORMAT_VERSION
    created: datetime
    options: Options = Options()
    frames: list[FrameRecord]
    findings: list[Finding] = []
    earlier: Earlier | None = None
    # The name of the plant layout's copy, in the same folder.
    layout: str | None = None

    @property
    def flown(self) -> datetime | None:
        return min((frame.time for frame in self.frames if frame.time), default=None)

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / RECORD_FILE
        if not path.is_file():
            raise InputError(f"{folder}: not a folder that `pvdetect inspect` wrote")
        try:
            content = json.loads(read_text(path))
            if isinstance(content, dict) and content.get("format_version") != FORMAT_VERSION:
                raise InputError(
                    f"{path}: format version {content.get('format_version')}, but this release "
                    f"reads version {FORMAT_VERSION}; upgrade yolo3-tiny-pv"
                )
            return cls.model_validate(content)
        except (json.JSONDecodeError, RecursionError) as error:
            raise InputError(f"{path}: not valid JSON: {error}") from None
        except ValidationError as error:
            raise InputError.from_validation(path, error) from None

    def save(self, folder: Path) -> None:
        # ASCII escapes carry even a file name that is not valid Unicode.
        content = json.dumps(self.model_dump(exclude_none=True), default=datetime.isoformat)
        write_text(folder / RECORD_FILE, content + "\n")

"""What sites and the cloud write for each other."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError, model_validator

from yolo3_tiny_pv.errors import InputError

FORMAT_VERSION = 1
MOST_CLASSES = 100
FLOAT_SLACK = 0.01

Sha256 = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
Text = Annotated[str, Field(max_length=4096)]
ClassName = Annotated[str, Field(min_length=1, max_length=200)]


class NewerFormatError(InputError):
    """Nothing is wrong with it, so it must not be skipped."""


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def as_text(name: str) -> str:
    """A file name that JSON and SQLite can hold, whatever bytes it has on disk."""
    return name.encode(errors="backslashreplace").decode()


class Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Message(Part):
    format_version: int = FORMAT_VERSION

    def encode(self) -> bytes:
        return self.model_dump_json().encode()

    @classmethod
    def decode(cls, content: bytes, source: str) -> Self:
        try:
            if (version := Message.model_validate_json(content).format_version) > FORMAT_VERSION:
                raise NewerFormatError(f"{source}: format version {version}; upgrade yolo3-tiny-pv")
            return cls.model_validate_json(content)
        except ValidationError as error:
            raise InputError.from_validation(source, error) from None


class Label(Part):
    """A revision of an image's boxes. The latest one wins."""

    kind: Literal["label"] = "label"
    image: Sha256
    name: Text
    flight: Text
    # Shared by an image and its copies.
    group: Sha256
    # What is held out whole: the group, or the flight. It never changes.
    unit: Text
    size_wh: tuple[PositiveInt, PositiveInt]
    # The classes that were looked for. None are named where the site had only clean images.
    classes: Annotated[list[ClassName], Field(max_length=MOST_CLASSES)]
    boxes: list[tuple[ClassName, float, float, float, float]]

    @model_validator(mode="after")
    def _check_boxes(self) -> Self:
        width, height = (side + FLOAT_SLACK for side in self.size_wh)
        for name, x1, y1, x2, y2 in self.boxes:
            if not (name in self.classes and 0 <= x1 < x2 <= width and 0 <= y1 < y2 <= height):
                raise ValueError("a box is empty, outside its image, or of an unlisted class")
        return self


class Deletion(Part):
    kind: Literal["deletion"] = "deletion"
    image: Sha256


class Frame(Part):
    """An image without labels, for someone to label."""

    kind: Literal["frame"] = "frame"
    image: Sha256
    name: Text
    reason: Literal["uncertain", "random"]


class Result(Part):
    """What a model found. It is never a label."""

    kind: Literal["result"] = "result"
    image: Sha256
    model: Text
    time: datetime
    # A line of detections.jsonl.
    record: dict[str, Any]


Item = Annotated[Label | Deletion | Frame | Result, Field(discriminator="kind")]


class Entry(Message):
    items: list[Item]


class SiteStatus(Message):
    time: datetime
    model: Text
    # The cloud's version that the model is, or was tuned from.
    version: int | None
    tuned: bool
    map50: float | None
    waiting: int
    problems: list[Text]

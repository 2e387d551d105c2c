"""A model on disk: `model.json`, Keras weights, the int8 graph and the list of images it saw."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, PositiveFloat, ValidationError, model_validator

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import read_text, sha256_of

FORMAT_VERSION = 1
INFO_FILE = "model.json"
WEIGHTS_FILE = "keras.weights.h5"
GRAPH_FILE = "graph.xml"
GRAPH_WEIGHTS_FILE = "graph.bin"
IMAGES_FILE = "images.json"
HASHED_FILES = WEIGHTS_FILE, GRAPH_FILE, GRAPH_WEIGHTS_FILE, IMAGES_FILE
SHIPPED = Path(__file__).parents[1] / "shipped"
DEFAULT_MODEL = "generic"
# 64 bits of an image's SHA-256 tell a billion images apart.
IMAGE_ID_LENGTH = 16


class Imagery(BaseModel):
    """The kind of image that a model was trained on."""

    colour: Literal["grey", "colour"]
    median_size_wh: tuple[int, int]
    # A view with a higher novelty does not fit the model.
    novelty_limit: PositiveFloat


class TrainingData(BaseModel):
    fingerprint: str
    images: int
    held_out_images: int
    boxes: dict[str, int]


class ModelInfo(BaseModel):
    format_version: int = FORMAT_VERSION
    network: str
    input_size: Annotated[int, Field(ge=32, le=4096, multiple_of=32)]
    # Network pixels for each pixel of a source image.
    scale: Annotated[float, Field(gt=0, le=128)]
    classes: Annotated[list[str], Field(min_length=1)]
    anchors: list[tuple[float, float]]
    score_thresholds: dict[str, Annotated[float, Field(ge=0, le=1)]]
    nms_iou: Annotated[float, Field(gt=0, lt=1)]
    imagery: Imagery
    parent: str | None = None
    data: TrainingData
    training: dict[str, Any] = {}
    metrics: dict[str, Any] = {}
    files: dict[str, str] = {}

    @model_validator(mode="after")
    def _check_thresholds(self) -> Self:
        if set(self.score_thresholds) != set(self.classes):
            raise ValueError("score_thresholds must name each of the classes")
        return self


class SeenImages(BaseModel):
    """The ids of the images behind a model, so that no score comes from one it trained on."""

    trained: list[str]
    held_out: list[str]


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    info: ModelInfo

    @classmethod
    def open(cls, model: str | Path | None = None) -> Self:
        """Open a folder, or a shipped model by its name. A folder of that name comes first."""
        shipped = {path.parent.name: path.parent for path in SHIPPED.glob(f"*/{INFO_FILE}")}
        path = Path(model) if model else SHIPPED / DEFAULT_MODEL
        if not (path / INFO_FILE).is_file():
            if str(model) not in shipped:
                raise InputError(
                    f"{path}: not a folder with a {INFO_FILE}, "
                    f"nor a shipped model ({', '.join(sorted(shipped))})"
                )
            path = shipped[str(model)]
        return cls(path, _read_info(path / INFO_FILE))

    @classmethod
    def seal(cls, path: Path, info: ModelInfo) -> Self:
        """Write `model.json`, with the hashes of the files that are already in the folder."""
        info = info.model_copy(update={"files": {n: sha256_of(path / n) for n in HASHED_FILES}})
        (path / INFO_FILE).write_bytes(info.model_dump_json(indent=1).encode() + b"\n")
        return cls(path, info)

    def verified(self, name: str) -> Path:
        path = self.path / name
        if not path.is_file() or sha256_of(path) != self.info.files.get(name):
            raise InputError(f"{path}: missing or damaged; it does not match {INFO_FILE}'s hash")
        return path

    def seen_images(self) -> SeenImages:
        return SeenImages.model_validate_json(self.verified(IMAGES_FILE).read_bytes())


def _read_info(path: Path) -> ModelInfo:
    try:
        content = json.loads(read_text(path))
        if isinstance(content, dict) and content.get("format_version") != FORMAT_VERSION:
            raise InputError(
                f"{path}: format version {content.get('format_version')}, but this release reads "
                f"version {FORMAT_VERSION}; upgrade yolo3-tiny-pv"
            )
        return ModelInfo.model_validate(content)
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not valid JSON: {error}") from None
    except ValidationError as error:
        raise InputError.from_validation(path, error) from None

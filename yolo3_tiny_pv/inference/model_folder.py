"""A model on disk: `model.json`, Keras weights, the int8 graph and the list of images it saw."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, PositiveFloat, ValidationError, model_validator

from yolo3_tiny_pv.datasets.dataset import Sample
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import parse_json, read_text, sha256_of
from yolo3_tiny_pv.inference.repository import EXTRA_FOLDER, versions_in

FORMAT_VERSION = 1
INFO_FILE = "model.json"
WEIGHTS_FILE = "keras.weights.h5"
GRAPH_FILE = "graph.xml"
GRAPH_WEIGHTS_FILE = "graph.bin"
IMAGES_FILE = "images.json"
HASHED_FILES = WEIGHTS_FILE, GRAPH_FILE, GRAPH_WEIGHTS_FILE, IMAGES_FILE
HISTORY_PLOT, HOLDOUT_FOLDER = "history.png", "holdout"
MODEL_PARTS = {INFO_FILE, HISTORY_PLOT, HOLDOUT_FOLDER, *HASHED_FILES}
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
    """The images behind a model and its ancestors, so that no score comes from a trained one."""

    trained: list[str]
    held_out: list[str]

    def trained_groups(self, samples: Iterable[Sample]) -> set[str]:
        """The groups of copies, among `samples`, that hold an image that was trained on."""
        trained = set(self.trained)
        return {sample.group for sample in samples if sample.sha256[:IMAGE_ID_LENGTH] in trained}

    def with_samples(self, trained: Iterable[Sample], held_out: Iterable[Sample]) -> "SeenImages":
        trained_ids = {*self.trained, *(sample.sha256[:IMAGE_ID_LENGTH] for sample in trained)}
        held_ids = {*self.held_out, *(sample.sha256[:IMAGE_ID_LENGTH] for sample in held_out)}
        return SeenImages(trained=sorted(trained_ids), held_out=sorted(held_ids - trained_ids))


@dataclass(frozen=True)
class ModelFolder:
    path: Path
    info: ModelInfo

    @classmethod
    def open(cls, model: str | Path | None = None) -> Self:
        """Open a model folder, an exported version, `REPOSITORY/NAME` or a shipped model's name."""
        shipped = {path.parent.name: path.parent for path in SHIPPED.glob(f"*/{INFO_FILE}")}
        path = Path(model) if model else SHIPPED / DEFAULT_MODEL
        newest = next(iter(versions_in(path).values()), path)
        for folder in path, newest / EXTRA_FOLDER, shipped.get(str(model), path):
            if (file := folder / INFO_FILE).is_file():
                return cls(folder, parse_info(read_text(file), file))
        raise InputError(
            f"{newest}: not a folder with a {INFO_FILE}, an export of one, "
            f"or a shipped model ({', '.join(sorted(shipped))})"
        )

    @classmethod
    def seal(cls, path: Path, info: ModelInfo) -> Self:
        """Write `model.json`, with the hashes of the files that are already in the folder."""
        info = info.model_copy(update={"files": {n: sha256_of(path / n) for n in HASHED_FILES}})
        (path / INFO_FILE).write_bytes(info.model_dump_json(indent=1).encode() + b"\n")
        return cls(path, info)

    @property
    def id(self) -> str:
        """The same wherever the model is copied or exported."""
        return self.info.files.get(WEIGHTS_FILE, "")[:IMAGE_ID_LENGTH]

    def verified(self, name: str) -> Path:
        path = self.path / name
        if not path.is_file() or sha256_of(path) != self.info.files.get(name):
            raise InputError(f"{path}: missing or damaged; it does not match {INFO_FILE}'s hash")
        return path

    def parts(self) -> list[Path]:
        """The model's own files and folders, checked where they have a hash."""
        others = (self.path / name for name in MODEL_PARTS if name not in HASHED_FILES)
        return [*map(self.verified, HASHED_FILES), *filter(Path.exists, others)]

    def seen_images(self) -> SeenImages:
        return SeenImages.model_validate_json(self.verified(IMAGES_FILE).read_bytes())


def parse_info(text: str, source: object) -> ModelInfo:
    content = parse_json(text, source)
    if isinstance(content, dict) and content.get("format_version") != FORMAT_VERSION:
        raise InputError(
            f"{source}: format version {content.get('format_version')}, but this release reads "
            f"version {FORMAT_VERSION}; upgrade yolo3-tiny-pv"
        )
    try:
        return ModelInfo.model_validate(content)
    except ValidationError as error:
        raise InputError.from_validation(source, error) from None
